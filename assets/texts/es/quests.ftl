### Quests. A thing is always an object, never a subject: German gives it in the accusative,
### and Spanish never puts "a" or "de" before it.

quest-accept = Cuenta conmigo
quest-refuse = Ahora no
quest-talk = Acércate a { $who }
quest-onward = Misión: sigue hasta la estación marcada
quest-progress = { $n }/{ $of }
quest-terms = Cerca de { $time } · { $n } monedas
quest-crosses = A { $who } no le gustará
quest-resumed = Pendiente desde tu último viaje.
story-chapter = El tren de medianoche, parte { $n }
journal-title = Diario
journal-quests = Misiones
journal-cast = Gente
journal-story = Historia
journal-idle = Nada pendiente. Alguien te buscará al despejar una sala.
journal-untold = Alguien te contará una historia, una parte por viaje.
journal-unmet = Aún por conocer
journal-dealings = Ayudas { $n } · Agravios { $of }
regard-foe = Recelo ({ $n })
regard-stranger = { $n } de { $of } para la amistad
regard-friend = Amistad ({ $n })

## What is asked

ask-overhaul = Alguien ha destrozado { $thing }. Harán falta repuestos y buen pulso.
ask-rattle = Algo hace traquetear { $thing }. ¿Le echas un vistazo?
ask-shove = Solo un buen empujón pondrá en marcha { $thing }.
ask-switched_off = { $rival } ha apagado { $thing }. Arréglalo a empujones.
ask-siege = Los duendes vienen a por { $thing }. Córtales el paso.
ask-two_fronts = Primero monstruos, luego duendes: hoy todos quieren { $thing }.
ask-expert = { $friend } sabe arreglar { $thing }, pero no irá sin compañía.
ask-saboteur = { $rival } trama algo contra { $thing }. Averígualo e impídelo.
ask-knack = No logro arrancar { $thing }. { $friend } conoce el truco.
ask-gnawed = Unos monstruos mordisquean { $thing }. He marcado a los culpables.
ask-vendetta = { $outlaw } azuza duendes contra { $thing }. Solo me fío de ti.
ask-loan = { $friend } prometió limpiarme { $thing }. ¿Haces tú el recado?
ask-safekeeping = Rondan ladrones. Lleva { $thing } a { $friend }, por seguridad.
ask-stolen = { $outlaw } se ha llevado { $thing }. ¡A la carrera!
ask-scare = Los duendes siempre me esconden { $thing }. Dales un buen susto.
ask-nest = Los duendes planean robar { $thing }. Adelántate y ve a su nido.
ask-impounded = { $rival } ha metido { $thing } en una caja fuerte. Las cajas se abren.
ask-borrowed = Creo que { $rival } tiene { $thing }. Sigue sus pasos y trae pruebas.
ask-mislaid = He perdido { $thing }. { $friend } sabe dónde, pero se enrolla.
ask-spill = Un expreso ha desparramado { $thing } por toda la línea.
ask-swallowed = Unos monstruos se han tragado { $thing }. Haz que tosan.
ask-racket = { $outlaw } vende { $thing } a granel. Ciérrale el negocio.
ask-witness = He perdido { $thing }. { $friend } te mostrará el sitio, si vas de escolta.
ask-tally = Reúne { $thing } y que { $friend } haga el recuento.
ask-rumour = Alguien ha escondido { $thing }. { $friend } ha oído un rumor.
ask-heist = Entre amigos: { $rival } guarda { $thing } bajo llave. Por ahora.

## Why a sub-quest comes first

ask-barred = Las agujas están mal puestas. Mueve antes la palanca.
ask-directions = Necesitarás indicaciones. Pregunta antes a { $friend }.
ask-spares = Se han caído unos engranajes. Búscalos primero.
ask-toll = { $outlaw } cobra peaje aquí. No pagues.
ask-locked = La llave para seguir está en esa caja fuerte.
ask-trail = Aquí hay huellas. Mira adónde llevan.
ask-infested = El camino está plagado. Acaba antes con los cabecillas.

## The line on the HUD

task-gather = Recoge { $thing }
task-fetch = Recupera { $thing }
task-parts = Recoge los engranajes
task-clues = Pasa por las huellas
task-hunt = Derrota al monstruo marcado
task-corner = Acorrala a { $outlaw }
task-kick = Embiste { $thing }
task-lever = Embiste la palanca
task-mend = Párate y repara { $thing }
task-crack = Párate y abre la caja fuerte
task-carry = Lleva { $thing } a { $friend }
task-shoo = Caza duendes con { $thing }
task-tail = Sigue a { $rival } por la espalda
task-escort = Guía a { $friend } hasta la bandera
task-listen = Tras la pelea, escucha a { $friend }
task-guard = Frena a los duendes ante { $thing }

## Things

thing-clock = el reloj
thing-urn = la tetera
thing-signal = el semáforo
thing-loudspeaker = el altavoz
thing-pump = la bomba de agua
thing-dynamo = la dinamo
thing-stove = la estufa
thing-gramophone = el gramófono
thing-lantern = el farol
thing-whistle = el silbato
thing-umbrella = el paraguas
thing-timetable = el horario
thing-tin = la lata de galletas
thing-spanner = la llave inglesa
thing-bell = la campana
thing-tickets = los billetes
thing-letters = las cartas
thing-rivets = los pernos
thing-spoons = las cucharillas
thing-pearls = las perlas
thing-bulbs = las bombillas

## Outlaws

outlaw-1 = Paco Dos Paradas
outlaw-2 = Olga Hora Valle
outlaw-3 = Pepe Pies Arriba
outlaw-4 = Susi Manos Libres
outlaw-5 = Tito Tapapuertas
outlaw-6 = Concha Bocadillos
outlaw-7 = Moncho Mochilas
outlaw-8 = Lola Colona

## Motives

motive-knowledge = Por curiosidad
motive-comfort = Por comodidad
motive-reputation = Por el buen nombre
motive-serenity = Por su tranquilidad
motive-protection = Por seguridad
motive-conquest = Por ambición
motive-wealth = Por dinero
motive-ability = Por aprender
motive-equipment = Por trabajo

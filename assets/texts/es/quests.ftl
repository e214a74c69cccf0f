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
regard-stranger = Aprecio { $n }, amistad con { $of }
regard-friend = Amistad ({ $n })

## What is asked

ask-overhaul = { $wording ->
   *[0] Alguien ha destrozado { $thing }. Harán falta repuestos y buen pulso.
    [1] Encontré { $thing } en pedazos, y faltan algunos.
}
ask-rattle = { $wording ->
   *[0] Algo hace traquetear { $thing }. ¿Le echas un vistazo?
    [1] Se me cayó un bocadillo en { $thing }. No preguntes y repara.
}
ask-shove = { $wording ->
   *[0] Solo un buen empujón pondrá en marcha { $thing }.
    [1] El manual para { $thing } tiene una página. Dice: "Patada".
}
ask-switched_off = { $wording ->
   *[0] { $rival } ha apagado { $thing }. Primero la palanca, luego el hombro.
    [1] { $rival } considera { $thing } un estorbo y cortó la luz. Devuélvela.
}
ask-siege = { $wording ->
   *[0] Los duendes vienen a por { $thing }. Córtales el paso.
    [1] Los duendes quieren desmontar { $thing }. Ponte en medio.
}
ask-two_fronts = { $wording ->
   *[0] Primero monstruos, luego duendes: hoy todos quieren { $thing }.
    [1] Unos monstruos guían a los duendes hacia { $thing }. Frena a todos.
}
ask-expert = { $wording ->
   *[0] { $friend } sabe arreglar { $thing }, pero no irá sin compañía.
    [1] Solo { $friend } entiende { $thing }. Haz de guía y luego echa una mano.
}
ask-saboteur = { $wording ->
   *[0] { $rival } trama algo contra { $thing }. Averígualo e impídelo.
    [1] { $rival } ha estado midiendo { $thing }. Quiero saber para qué.
}
ask-knack = { $wording ->
   *[0] No logro arrancar { $thing }. { $friend } conoce el truco.
    [1] { $friend } hizo funcionar { $thing } una vez. Pregunta cómo, con paciencia.
}
ask-gnawed = { $wording ->
   *[0] Unos monstruos mordisquean { $thing }. He marcado a los culpables.
    [1] Hay marcas de dientes en { $thing }. Encuentra los dientes.
}
ask-vendetta = { $wording ->
   *[0] { $outlaw } azuza duendes contra { $thing }. Solo me fío de ti.
    [1] { $outlaw } juró destrozar { $thing } con sus duendes. Te necesito.
}
ask-loan = { $wording ->
   *[0] { $friend } prometió limpiarme { $thing }. ¿Haces tú el recado?
    [1] { $friend } me ha pedido { $thing }. Ve como si llevaras huevos.
}
ask-safekeeping = { $wording ->
   *[0] Rondan ladrones. Lleva { $thing } a { $friend }, por seguridad.
    [1] Alguien va tras { $thing }. Despeja el camino y busca a { $friend }.
}
ask-stolen = { $wording ->
   *[0] { $outlaw } se ha llevado { $thing }. ¡A la carrera!
    [1] Solté { $thing } un segundo, y justo pasaba { $outlaw }.
}
ask-scare = { $wording ->
   *[0] Los duendes siempre me esconden { $thing }. Dales un buen susto.
    [1] Por alguna razón, los duendes temen { $thing }. Ve a asustarlos.
}
ask-nest = { $wording ->
   *[0] Los duendes planean robar { $thing }. Adelántate y ve a su nido.
    [1] Los duendes han pringado { $thing }. Búscalos y enséñales modales.
}
ask-impounded = { $wording ->
   *[0] { $rival } ha metido { $thing } en una caja fuerte. Las cajas se abren.
    [1] { $rival } ha confiscado { $thing }. Desconfisca.
}
ask-borrowed = { $wording ->
   *[0] Creo que { $rival } tiene { $thing }. Sigue sus pasos hasta el escondite.
    [1] { $rival } "tomó en préstamo" { $thing } en primavera. Ve detrás sin ruido.
}
ask-pilfered = { $wording ->
   *[0] { $rival } me está sisando { $thing }. Mira dónde guarda el botín.
    [1] Cada noche cuento { $thing }, y cada mañana { $rival } disimula peor.
}
ask-mislaid = { $wording ->
   *[0] He perdido { $thing }. { $friend } sabe dónde, pero se enrolla.
    [1] Tenía { $thing } cuando hablé con { $friend }. Empieza por ahí.
}
ask-spill = { $wording ->
   *[0] Un carrito sin frenos ha desparramado { $thing } por toda la línea.
    [1] Tropecé llevando { $thing }. Fue un tropiezo muy completo.
}
ask-swallowed = { $wording ->
   *[0] Unos monstruos se han tragado { $thing }. Haz que tosan.
    [1] Unos monstruos tomaron { $thing } por caramelos. Suenan al andar.
}
ask-racket = { $wording ->
   *[0] { $outlaw } vende { $thing } a granel. Ciérrale el negocio.
    [1] { $outlaw } pide rescate por { $thing }. Paga en chichones.
}
ask-witness = { $wording ->
   *[0] He perdido { $thing }. { $friend } te mostrará el sitio, si vas de escolta.
    [1] { $friend } vio dónde tiraron { $thing } y no se atreve a volver.
}
ask-tally = { $wording ->
   *[0] Reúne { $thing } y que { $friend } haga el recuento.
    [1] { $friend } tiene un estante seco para { $thing }. Que no sigan en el suelo.
}
ask-rumour = { $wording ->
   *[0] Alguien ha escondido { $thing }. { $friend } ha oído un rumor.
    [1] He buscado { $thing } por todas partes. { $friend } dice saber más.
}
ask-heist = { $wording ->
   *[0] Entre amigos: { $rival } guarda { $thing } bajo llave. Por ahora.
    [1] { $rival } tiene { $thing } en su caja fuerte. Yo no te he dicho nada.
}

## Why a sub-quest comes first

ask-barred = Las agujas están mal puestas. Mueve antes la palanca.
ask-directions = Necesitarás indicaciones. Pregunta antes a { $friend }.
ask-spares = Se han caído unos engranajes. Búscalos primero.
ask-toll = { $outlaw } cobra peaje aquí. No pagues.
ask-locked = La llave para seguir está en esa caja fuerte.
ask-trail = Aquí hay huellas. Mira adónde llevan.
ask-stray = { $friend } no encuentra la salida. Eso va primero.
ask-swarm = Hay duendes por medio. Toma la escoba.
ask-fusebox = Te hará falta luz. Cuida esos fusibles.
ask-snoop = { $rival } conoce un atajo y no suelta prenda.
ask-infested = El camino está plagado. Acaba antes con los cabecillas.

## The line on the HUD

task-gather = Recoge { $thing }
task-fetch = Recupera { $thing }
task-parts = Recoge los engranajes
task-clues = Pisa las huellas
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
task-fuses = Frena a los duendes ante los fusibles
task-sweep = Caza duendes con la escoba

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

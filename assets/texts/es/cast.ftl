### The cast. See docs/quests.md for what each line is for.

faction-timekeepers = Relojeros
faction-timekeepers-help = A sus amigos les paran el reloj ante el jefe.
faction-timekeepers-ally = ¡Paren los relojes! El tiempo está de tu parte.
faction-stowaways = Polizones
faction-stowaways-help = Fijan los precios y curan a sus amigos ante el jefe.
faction-stowaways-ally = Aquí nadie pelea en ayunas. ¡Toma!
faction-menders = Remendones
faction-menders-help = Por un amigo, le tiran cosas al jefe.
faction-menders-ally = Traigo la herramienta pesada. Agáchate.

## Miss Prompt

cast-prompt = Doña Puntual
cast-prompt-about = Jefa de estación. Jamás ha llegado tarde.
cast-prompt-hello = Llegas once segundos más tarde de lo que esperaba.
cast-prompt-commuter = ¡Un abono! Por fin alguien formal.
cast-prompt-clockwork = Qué tictac tan bonito. Adelantas un pelín.
cast-prompt-fare_dodger = Te conozco. Nos debes 212 billetes.
cast-prompt-gear = "{ $gear }" no figura en el reglamento. Todavía.
cast-prompt-helped = He anotado { $thing } en el registro: satisfactorio.
cast-prompt-refused = Dijiste que no a las 8:14. No lo olvido.
cast-prompt-crossed = Sé lo que hiciste, y a qué hora exacta.
cast-prompt-friend = Por ti retendría un tren. Cuatro segundos.
cast-prompt-foe = Tienes un minuto. Empezó hace rato.
cast-prompt-thanks = Hecho, y a su hora. Voy a tener que sentarme.
cast-prompt-tale-1 = Una vez llegué pronto. Qué soledad.
cast-prompt-tale-2 = Siguiente puerta, cuarenta pasos, sin entretenerse.
cast-prompt-why-clock = La gente pone su hora con él, y me juzga por ella.
cast-prompt-why-timetable = Es el único libro que dice qué pasará después.
cast-prompt-why-whistle = Quien tiene ese silbato manda en el andén uno.
cast-prompt-why-signal = Solo eso separa el tren de las 9:02 del de las 9:03.

## Quill

cast-quill = Púa
cast-quill-about = Lleva Objetos Perdidos. A él también lo entregaron.
cast-quill-hello = ¿Te has perdido? Hay un impreso para eso.
cast-quill-clerk = Tinta en el puño. ¡Del gremio! ¿Tú también archivas?
cast-quill-foundling = Estante nueve, ¿verdad? Cómo has crecido.
cast-quill-porter = Llevas equipajes. Así que todo esto viene de ti.
cast-quill-gear = "{ $gear }", con algo de uso. ¿Tienes el recibo?
cast-quill-helped = Asunto: { $thing }. Tu ayuda consta en Alegrías.
cast-quill-refused = Tu negativa fue recibida. Y releída.
cast-quill-crossed = Consta una queja sobre ti. Por triplicado.
cast-quill-friend = Para ti, el impreso corto. Solo nueve páginas.
cast-quill-foe = Esta ventanilla está cerrada. En teoría.
cast-quill-thanks = Caso cerrado. Usaré el sello bueno.
cast-quill-tale-1 = Tenemos 4000 guantes izquierdos. Ni uno derecho.
cast-quill-tale-2 = Tu consulta se remite a la sala contigua.
cast-quill-why-umbrella = Es el objeto número uno. Si peligra, no duermo.
cast-quill-why-tickets = Leídos en orden, cuentan adónde fue todo el mundo.
cast-quill-why-spoons = Un año más sin reclamar y serán mi pensión.
cast-quill-why-stove = Por debajo de diez grados hiberno, y se forma cola.

## Crackle

cast-crackle = Chasquido
cast-crackle-about = La megafonía. No sabe hablar bajito.
cast-crackle-hello = Atención, por favor. Hola. Fin del mensaje.
cast-crackle-courier = Se ruega a mensajería no correr. Ja. Ja.
cast-crackle-troll = Viajeros altos: cuidado con todo.
cast-crackle-commuter = Rogamos disculpes tus últimos once años.
cast-crackle-gear = No pierdas de vista "{ $gear }" en ningún momento.
cast-crackle-helped = ¡Efectúa su entrada quien salvó { $thing }!
cast-crackle-refused = Tu ayuda fue cancelada. Lo lamentamos.
cast-crackle-crossed = Avisen si ven algo sospechoso. Aviso: tú.
cast-crackle-friend = Nuestra visita favorita se encuentra en el andén.
cast-crackle-foe = Apártate del borde. Más. Más, por favor.
cast-crackle-thanks = Todos los sentimientos circulan con normalidad.
cast-crackle-tale-1 = La respuesta se retrasa por una respuesta anterior.
cast-crackle-tale-2 = En la próxima sala, enlace con lo que buscas.
cast-crackle-why-loudspeaker = Es mi repuesto. Se recuerda que yo también me quedo afónico.
cast-crackle-why-bell = Sin el din-don, nadie me toma en serio.
cast-crackle-why-gramophone = Aprendo a cantar con él. Disculpen las molestias.
cast-crackle-why-letters = Son quejas. Me gusta disculparme una por una.

## Flutter

cast-flutter = Aleteo
cast-flutter-about = Paloma mensajera en prácticas. Vuelve, en teoría.
cast-flutter-hello = ¡Mensaje para ti! ¡Soy yo! ¡Yo soy el mensaje!
cast-flutter-courier = ¡Mensajería de verdad! ¿Me firmas la pata?
cast-flutter-fox = ¡Un zorro! ¡No tengo miedo! ¡Siempre tiemblo!
cast-flutter-clerk = ¿Sabes leer? ¿Qué he estado repartiendo?
cast-flutter-gear = ¡Hala, "{ $gear }"! ¿Puedo picotear?
cast-flutter-helped = ¡Eres tú! ¡Salvaste { $thing }! ¡Ya lo saben todos!
cast-flutter-refused = ¡La otra vez dijiste que no! ¡No pasa nada! ¡Lloré!
cast-flutter-crossed = ¡No te hablo! ¡A partir de luego!
cast-flutter-friend = ¡Te he puesto como mi palomar!
cast-flutter-foe = ¡Me mandan mirarte muy seria! ¡Es así!
cast-flutter-thanks = ¡Lo logramos! ¡Bueno, tú! ¡Pero yo miraba!
cast-flutter-tale-1 = ¡Giré a la izquierda! ¡Vi una patata! ¡Y era martes!
cast-flutter-tale-2 = ¡Ah! ¡Eso! ¡En la otra sala! ¡Haberlo dicho!
cast-flutter-why-letters = ¡Un reparto sin fallos y me dan una gorra de mi talla!
cast-flutter-why-whistle = ¡El viernes me examino de silbar! ¡Y no tengo labios!
cast-flutter-why-lantern = ¡Sin él me meto en los túneles! ¡En las paredes!
cast-flutter-why-tin = ¡Tiene migas dentro! ¡Pienso en ellas todo el día!

## Nan Biscuit

cast-nan = Yaya Galleta
cast-nan-about = Sirve el té. Manda en todo.
cast-nan-hello = Ahí estás, cielo. Yo siempre sé dónde estás.
cast-nan-porter = Qué brazos. Me vendrían bien, cielo.
cast-nan-foundling = ¿Sin familia? Tonterías. Ahora me tienes a mí.
cast-nan-human = Sin caparazón ni nada. Qué valor, cielo.
cast-nan-gear = ¿"{ $gear }"? A mí me bastaba un cucharón.
cast-nan-helped = Te debo una por { $thing }, cielo. La yaya lleva la cuenta.
cast-nan-refused = La otra vez, sin tiempo para la yaya. ¿Y esas rodillas?
cast-nan-crossed = No me enfado, cielo. Tengo gente para eso.
cast-nan-friend = Para ti, las de chocolate. Ni una palabra.
cast-nan-foe = He dejado enfriar tu té. A propósito.
cast-nan-thanks = Estupendo, cielo. Esto nunca ha pasado.
cast-nan-tale-1 = Mi tercer marido también preguntaba mucho. ¿Azúcar?
cast-nan-tale-2 = Prueba ahí al lado, cielo. Di que vas de mi parte.
cast-nan-why-urn = Una sala de espera sin té es solo una sala, cielo.
cast-nan-why-tin = Con esa lata tomé tres andenes. Quiero el cuarto.
cast-nan-why-spoons = Sin ellas no puedo remover nada, cielo.
cast-nan-why-signal = Mientras esté en rojo, ningún revisor halla a mis niños.

## Farthing

cast-farthing = Calderilla
cast-farthing-about = Comerciante. Ha vendido esta estación dos veces.
cast-farthing-hello = ¡Colega! Tienes cara de llevar bolsillos.
cast-farthing-fare_dodger = Te vi saltar el torno. Pura poesía.
cast-farthing-fox = ¡Un zorro! Las patas a la vista, los dos.
cast-farthing-mechanic = ¿Entiendes de cerraduras? Es para un primo.
cast-farthing-gear = ¿"{ $gear }"? Imitación. Te doy tres monedas.
cast-farthing-helped = Hice buen negocio con { $thing }. Casi te doy propina.
cast-farthing-refused = Me dijiste que no. Bien hecho. Pero oye esto.
cast-farthing-crossed = ¡A mis espaldas! ¡Ese es mi terreno!
cast-farthing-friend = Para ti, el precio real. He tenido que mirarlo.
cast-farthing-foe = Han subido los precios. Solo donde tú pisas.
cast-farthing-thanks = Un placer. Cuéntalo luego, en otra parte.
cast-farthing-tale-1 = ¿Te interesa un túnel? Un solo dueño.
cast-farthing-tale-2 = ¿No? Pues en la otra sala. El soplo es de muestra.
cast-farthing-why-tickets = Casi nuevos. Un planchado y son de primera.
cast-farthing-why-pearls = Ya las he vendido. A cuatro personas distintas.
cast-farthing-why-spanner = Con ella aprendo un oficio. Máquinas expendedoras, sobre todo.
cast-farthing-why-loudspeaker = Un falso cambio de vía y el vestíbulo es mío.

## Mr Shortly

cast-shortly = Don Enseguida
cast-shortly-about = Murió esperando un tren. Sigue esperando.
cast-shortly-hello = Vaya. Creí que eras el tren.
cast-shortly-commuter = Yo también iba y venía. Apenas se nota el cambio.
cast-shortly-human = Respirar. Lo recuerdo. Muy repetitivo.
cast-shortly-clockwork = ¿A ti te vuelven a dar cuerda? Qué suerte.
cast-shortly-gear = "{ $gear }". No te lo podrás llevar. Lo intenté.
cast-shortly-helped = Pienso a menudo en ti y en { $thing }. Casi siento calor.
cast-shortly-refused = Dijiste que no. No importa. Esperé.
cast-shortly-crossed = Te atormentaría, pero perdería mi sitio.
cast-shortly-friend = Te he guardado un trocito de banco.
cast-shortly-foe = Te veo el plumero. Y eso que el transparente soy yo.
cast-shortly-thanks = Ha pasado algo de verdad. Cielos.
cast-shortly-tale-1 = El panel decía dos minutos. Yo tenía treinta y un años.
cast-shortly-tale-2 = Es justo ahí detrás. En tu caso, usa la puerta.
cast-shortly-why-clock = Lo miro y suspiro. Es todo lo que hago.
cast-shortly-why-letters = Quizá alguna diga por qué ella tarda tanto.
cast-shortly-why-umbrella = Las goteras me atraviesan. Desanima mucho.
cast-shortly-why-lantern = Lo dejo encendido para que ella encuentre el andén.

## Lady Honk

cast-honk = Lady Graznido
cast-honk-about = Vive en primera clase. Nunca tuvo billete.
cast-honk-hello = Puedes acercarte. No tanto.
cast-honk-docker = Huele a muelle. Qué tonificante.
cast-honk-troll = Conocimos a tu tía. Tenía un puente monísimo.
cast-honk-courier = Los repartos, por la puerta de servicio.
cast-honk-gear = ¿"{ $gear }"? ¿Antes del almuerzo?
cast-honk-helped = La persona que rescató { $thing }. Quizá aprendamos tu nombre.
cast-honk-refused = Nos dijiste que no. Tuvieron que explicárnoslo.
cast-honk-crossed = Hemos dado picotazos por menos.
cast-honk-friend = ¡Nuestra plebe favorita! Sigue de pie, por favor.
cast-honk-foe = No estamos bufando. Es la tapicería.
cast-honk-thanks = ¡Aceptable! Estamos conmovidísimas.
cast-honk-tale-1 = Nuestra familia llegó en el primer coche comedor. De menú.
cast-honk-tale-2 = Pruébese en la sala contigua. Puedes retirarte.
cast-honk-why-pearls = Con tanto cuello, su ausencia se nota.
cast-honk-why-gramophone = Tapa el ruido de segunda clase.
cast-honk-why-bell = La tocamos y la gente obedece. Pensamos tocarla más.
cast-honk-why-urn = Es de plata maciza y pensamos heredarla.

## Rivet

cast-rivet = Remache
cast-rivet-about = Capataz de la fundición. Ahorra palabras.
cast-rivet-hello = Tú. Dos manos. Bien.
cast-rivet-mechanic = Del oficio. Por fin. Alguien a quien asentir.
cast-rivet-docker = ¿Del muelle? Carga con las rodillas. Ya sabes.
cast-rivet-clerk = Manos finas. Tiene arreglo.
cast-rivet-gear = "{ $gear }". Le falta aceite.
cast-rivet-helped = Revisé { $thing } después. Trabajo limpio.
cast-rivet-refused = Dijiste que no. Lo hice yo. Dolió.
cast-rivet-crossed = Vi lo que hiciste. Hm.
cast-rivet-friend = Tienes taza. Con tu nombre. Sin dramas.
cast-rivet-foe = Casco obligatorio. Para ti, más.
cast-rivet-thanks = Bien. Eso era un discurso.
cast-rivet-tale-1 = Larga historia.
cast-rivet-tale-2 = Ya está. Siguiente sala.
cast-rivet-why-rivets = Sujetan el techo. Me gusta el techo arriba.
cast-rivet-why-spanner = De mi madre. Vale para toda tuerca.
cast-rivet-why-dynamo = Mueve el taladro. La roca va ganando. Ni hablar.
cast-rivet-why-pump = La cuadrilla la necesita. No sabe nadar.

## Ohm

cast-ohm = Ohm
cast-ohm-about = Inventor. Va por su novena cabeza.
cast-ohm-hello = ¡Alguien se ofrece! ¿Conduces la corriente?
cast-ohm-clockwork = ¡Muelles! ¡Sin enchufe! ¿Puedo mirar dentro?
cast-ohm-mechanic = ¿Arreglas cosas? Espléndido, yo pongo las averías.
cast-ohm-human = ¡Casi todo agua! Ponte en la alfombrilla de goma.
cast-ohm-gear = ¡"{ $gear }"! Yo podría hacer que explotara.
cast-ohm-helped = ¡Tocaste { $thing } y sigues con vida! Fascinante.
cast-ohm-refused = Te negaste, así que repito el experimento.
cast-ohm-crossed = ¡Te entrometiste! Casi se me funde la cabeza.
cast-ohm-friend = Pondré tu nombre a una unidad. Una pequeña.
cast-ohm-foe = Detecto resistencia. Es la mía.
cast-ohm-thanks = ¡Ha funcionado! ¡No tenía plan para esto!
cast-ohm-tale-1 = Imagina un tren perfectamente esférico en el vacío.
cast-ohm-tale-2 = Me llevo dos, y se deduce: ¡siguiente sala!
cast-ohm-why-dynamo = Debo saber qué pasa si la subo al doce.
cast-ohm-why-bulbs = Son mis cabezas de repuesto. Esta ya parpadea.
cast-ohm-why-loudspeaker = Le enseño a que se le entienda. ¡Primicia mundial!
cast-ohm-why-timetable = Lo leo al revés para practicar viajes en el tiempo.

## Captain Sluice

cast-sluice = Patrón Esclusa
cast-sluice-about = Barquero del canal. Algo de lo que cuenta es cierto.
cast-sluice-hello = ¡Ah del andén! Una vez salvé a alguien como tú. Dos veces.
cast-sluice-docker = ¡Del muelle! El muelle lo inventé yo, ¿sabes?
cast-sluice-fox = Buena cola. La mía gobernó una barcaza entera.
cast-sluice-porter = Yo cargué una ballena. Como equipaje de mano.
cast-sluice-gear = ¡"{ $gear }"! Yo tuve lo mismo, pero más grande.
cast-sluice-helped = Tu aventura con { $thing } ya la cuento con kraken.
cast-sluice-refused = La otra vez desertaste. Dije que te ahogaste.
cast-sluice-crossed = ¡Motín! Y yo sin tablón.
cast-sluice-friend = ¡Camarada! Ya sales en todas mis historias.
cast-sluice-foe = Conozco icebergs más amables. Me casé con uno.
cast-sluice-thanks = ¡Tal como lo haría yo, con menos tiburones!
cast-sluice-tale-1 = La ola era tan alta que tenía nieve en la cima.
cast-sluice-tale-2 = ¡Y me dejó justo ahí, en la sala de al lado!
cast-sluice-why-pump = Mantiene el canal en el canal. Antes me bebía lo que sobraba.
cast-sluice-why-bell = Una barcaza sin campana es un cobertizo mojado.
cast-sluice-why-pearls = Se las gané a una ostra al mus. Pagarán el casco nuevo.
cast-sluice-why-gramophone = Toca la única canción sobre mí. La compuse yo.

## Floe

cast-floe = Témpano
cast-floe-about = Cuida la última garita de la nieve. Sin prisa.
cast-floe-hello = Hola. Empecé a decirlo ayer.
cast-floe-troll = Alguien de mi talla. Quedémonos un rato.
cast-floe-foundling = La nieve tampoco tiene padres. Y le va bien.
cast-floe-fare_dodger = El viento no lleva billete. Yo lo dejo pasar.
cast-floe-gear = "{ $gear }". ¿Abriga?
cast-floe-helped = Empecé a sonreír por { $thing }. Aún no he terminado.
cast-floe-refused = Dijiste que no. Acabo de asimilarlo.
cast-floe-crossed = Dejaste huellas. Las leí todas.
cast-floe-friend = Te hice en nieve. Escuchas muy bien.
cast-floe-foe = Hace más frío cuando vienes. Y sé de lo que hablo.
cast-floe-thanks = Gracias. El resto, para primavera.
cast-floe-tale-1 = Cayó un copo en la vía. Luego, más tarde, otro.
cast-floe-tale-2 = Me salto los demás copos. Siguiente sala.
cast-floe-why-stove = Junto a ella se descongelan los viajeros perdidos.
cast-floe-why-signal = Rojo, luego verde. Es mi único atardecer.
cast-floe-why-bulbs = Me gustaría ver qué hay ahí fuera, en lo oscuro.
cast-floe-why-rivets = Un raíl cada invierno. Al final, la montaña cede.

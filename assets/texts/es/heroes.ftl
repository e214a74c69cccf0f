### Heroes, heat and assist

hero-pip = Pip
hero-pip-about = Once años en el mismo tren y el mismo asiento. Hoy trae espada.
hero-odda = Odda
hero-odda-about = Ha cargado las maletas de todos, y ya está harta.
hero-tock = Tock
hero-tock-about = Lo olvidaron en el tren de las 8:15. Se fabrica compañía.
hero-fenn = Fenn
hero-fenn-about = Nunca ha fallado una entrega ni comprado un billete.

class-commuter = Viajero
class-commuter-about = Dispara en marcha. Quieto, carga un disparo pesado.
class-porter = Porteadora
class-porter-about = Lucha de cerca. Quieta, se cubre y golpea el suelo.
class-mechanic = Mecánico
class-mechanic-about = Quieto, monta torretas. Cada salto deja una mina.
class-courier = Mensajero
class-courier-about = Corre para llenar la bolsa y frena para enviarla.

people-human = Humano
people-human-about = Se adapta rápido: una mejora más.
people-troll = Trol
people-troll-about = Se cura un poco en cada sala nueva.
people-clockwork = Autómata
people-clockwork-about = Entra en cada sala con toda la cuerda.
people-fox = Zorro
people-fox-about = Esquivar devuelve el impulso.

background-clerk = Oficinista
background-clerk-about = Empieza con ahorros.
background-docker = Estibadora
background-docker-about = Empieza con un Bocadillo.
background-foundling = Expósito
background-foundling-about = Empieza con algo de Objetos Perdidos.
background-fare_dodger = Polizón
background-fare_dodger-about = Empieza con una racha que perder.

heat-0 = Hora valle
heat-0-about = La mazmorra se ajusta a cómo luchas.
heat-1 = Hora punta
heat-1-about = Los monstruos ya no esperan su turno.
heat-2 = Bultos sin dueño
heat-2-about = Y los vencidos lanzan una última bomba.
heat-3 = Sin cafetería
heat-3-about = Y toda curación se queda en la mitad.
heat-4 = Avería de señales
heat-4-about = Y tu impulso tarda en volver, salvo que mates.
heat-5 = Último tren
heat-5-about = Y con una sola caída, el jefe escapa.

assist-0 = No
assist-0-about = El juego tal cual.
assist-1 = Algo
assist-1-about = Los golpes duelen menos y esquivar es más fácil.
assist-2 = Mucha
assist-2-about = Los golpes duelen poco y la lucha va más lenta.

hint-commuter-move = Disparas en marcha. De cerca, usas la espada
hint-commuter-charge = Párate para cargar un tiro fuerte
hint-commuter-dash = Atraviesa un ataque para aturdir
hint-porter-move = Acércate mucho. El mazo hace el resto
hint-porter-charge = Párate entre ellos: te cubres y golpeas
hint-porter-dash = Embiste a los monstruos para arrollarlos
hint-mechanic-move = Tu llave es floja. Tus torretas, no
hint-mechanic-charge = Párate para montar una torreta
hint-mechanic-dash = Cada impulso deja una mina. Atráelos
hint-courier-move = Sigue corriendo: así llenas el anillo
hint-courier-charge = ¿Anillo lleno? Frena un instante y envíalo
hint-courier-dash = Puedes impulsarte dos veces seguidas

offer-evolution = ¡Evolución!
offer-weapon = Arma
offer-relic = Reliquia
offer-evolves = Evoluciona con { $name }
offer-unlocks = ¡Lleva a { $name }!

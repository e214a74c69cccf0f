### The level editor, and playing a level.

## The list of levels

levels-title = Niveles
levels-new = Nuevo nivel
levels-paste = Pegar enlace
levels-import = Abrir archivo
levels-untitled = Mi nivel { $n }
levels-copy = { $text } { $n }
levels-own = Tuyo
levels-shipped = Viene con el juego
levels-in-rides = en tus viajes
levels-full = Tienes { $n } niveles y no caben más. Borra uno o este no se guardará.
levels-kept = "{ $text }" te espera en tus niveles.
levels-no-link = Lo que has pegado no tiene ningún enlace a un nivel.
level-refused = No se puede abrir ese nivel: { $text }
document-levels = lista de niveles
card-edit = Editar
card-duplicate = Duplicar
discard-title = ¿Borrar el nivel?
discard-question = "{ $text }" se perderá para siempre. Los enlaces enviados seguirán sirviendo.
discard-keep = Conservar

## Tools

tool-brush = Pincel
tool-rectangle = Caja
tool-fill = Llenar
tool-select = Elegir
tool-pan = Vista
tool-undo = Atrás
tool-redo = Rehacer
tool-select-about = Toca una casilla o rodea varias. Luego arrástralas.
tool-pan-about = Arrastra para mirar. Pellizca o usa la rueda para acercar.
tool-stamp-about = Toca para colocar la copia, las veces que quieras.
desk-play = Jugar
desk-preview = 3D
desk-values = Valores
desk-copy = Copiar
desk-delete = Borrar
desk-colour = Color
desk-props = Elegir objeto
excess-things = En un nivel caben { $n } cosas como mucho.
excess-enemies = En un nivel caben { $n } enemigos como mucho.
excess-doors = En un nivel caben { $n } puertas como mucho.

## What they paint with

pot-wall = Muro
pot-floor = Suelo
pot-door = Puerta
pot-start = Inicio
pot-treasure = Tesoro
pot-enemy = Enemigo
pot-area = Zona
pot-trap = Trampa
pot-health = Salud
pot-buff = Mejora
pot-prop = Objeto
pot-rubber = Goma
pot-wall-about = Arrastra por la cuadrícula para levantar muros.
pot-floor-about = Abre paso entre los muros.
pot-door-about = Se abre al acercarte si no hay enemigos a la vista.
pot-start-about = Aquí empieza la partida.
pot-treasure-about = Recógelo todo para ganar.
pot-health-about = Cura a quien está herido.
pot-area-about = Un enemigo nunca sale de su zona.
pot-rubber-about = Quita lo que hay en la casilla o, si no, su muro, puerta o zona.

## Values

dial-speed = Velocidad
dial-health = Salud
dial-attack = Ataque
dial-defence = Defensa
dial-agility = Agilidad
dial-threshold = Umbral
dial-attribute = Cambia
dial-amount = En
dial-seconds = Segundos
dial-value = Valor
dial-turn = Giro
dial-size = Tamaño
effect-lowers = { $text } -{ $n }
effect-raises = { $text } +{ $n }
values-usual = Normal
values-brush = Para los próximos que pongas. Elige uno en la cuadrícula para cambiarlo.
values-start = Ataque contra defensa decide cuánto duele un golpe. La agilidad esquiva trampas.
values-enemy = Ataque contra defensa decide cuánto duele un golpe. Con velocidad 0 no anda.
values-trap = Atrapa a quien no llegue al umbral con su agilidad más una tirada de 1 a 10. También a enemigos.
values-treasure = Cuántas monedas vale.
values-health = Cuánta salud devuelve.
values-buff = Sube uno de tus atributos durante un rato.
values-prop = El giro va en grados y el tamaño en por ciento. Lo que cuelga sigue a su muro.

## The level as a whole

level-title = Este nivel
level-name = Nombre del nivel
level-name-example = La cochera maldita
level-look = Estilo
level-width = Ancho
level-length = Largo
level-furnish = Amuéblalo por mí
level-rides = Usar en mis viajes
level-rides-about = Esta sala puede aparecer en tus viajes, entre las demás.
level-rides-on = Ya aparece en tus viajes. { $text }
level-rides-unrated = Entrará en tus viajes cuando un bot la supere.

## Problems, and the bots' report

flaw-no-start = Falta el inicio. Coloca uno.
flaw-no-treasure = Coloca un tesoro para poder ganar.
flaw-start-blocked = El inicio está dentro de un objeto.
flaw-out-of-reach = No se puede llegar a este tesoro.
flaw-unknown-kind = Esto necesita un paquete que no tienes.
flaw-unknown-look = El estilo necesita un paquete que no tienes.
flaw-no-wall = Esto cuelga del muro del fondo o de un lado.
flaw-ride-size = Para viajes, hazla de 7 a 11 de ancho y de 11 a 19 de largo.
flaw-ride-start = Para viajes, pon el inicio en la fila de abajo.
flaw-ride-doors = Para viajes, necesita una o dos puertas accesibles en la fila de arriba, y ninguna más.
flaw-ride-enemies = Para viajes, necesita de 1 a 10 enemigos, todos accesibles.
report-title = Cómo se juega
report-about = Tres bots juegan tu nivel: uno novato, uno habitual y uno experto.
report-ready = Listo. Toca para que lo prueben los bots.
report-trying = Los bots lo están probando…
report-waiting = Aún no se puede ganar
report-deadly = Ningún bot sobrevive
report-stuck = Los bots se atascan
report-clean = No hay problemas.
report-place = Columna { $x }, fila { $y }
report-time = unos { $text }
report-easy = Fácil
report-fair = Normal
report-hard = Difícil
report-brutal = Brutal
report-easy-about = Han jugado tres bots. Ni el novato pasó apuros.
report-fair-about = Han jugado tres bots. Ninguno cayó, pero el novato acabó malherido.
report-hard-about = Han jugado tres bots y uno ha caído.
report-brutal-about = Han jugado tres bots y solo uno lo ha superado.

## Sharing

share-button = Compartir
share-title = Compartir el nivel
share-scan = Apunta aquí la cámara del móvil. Todo el nivel va en el enlace.
share-scan-installed = Escanéalo con un móvil que tenga el juego o pega el enlace en su lista de niveles.
share-too-large = Este nivel no cabe en un código QR. Envía el enlace o el archivo.
share-copy = Copiar enlace
share-file = Archivo
share-send = Enviar enlace
share-copied = Enlace copiado. Pégaselo a alguien.

## Playing

level-count = { $n } de { $of }
level-time = { $minutes } min { $seconds } s
level-hint-move = Arrastra en cualquier parte para moverte
level-hint-goal = Recoge todos los tesoros
level-hint-door = Se abre cuando no haya enemigos a la vista
level-won = ¡Todo el tesoro!
level-lost = Fuera de combate
level-figure-time = Tiempo
level-figure-hits = Golpes
level-again = Otra vez
level-back-to-editor = Editar
level-leave = Salir

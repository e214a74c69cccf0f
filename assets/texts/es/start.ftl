### Start

title-name = LAST STOP
title-kind = DUNGEON
title-sign = LÍNEA MAZMORRA
start-question = ¿Cuánto dura tu viaje?
start-question-learning = ¿Cuánto hay hasta { $place }?
start-question-likely = ¿Tu viaje de siempre?
start-learning = Aprendiendo
start-other = otro
start-add = añadir
start-places = lugares
start-waiting = Aún espero
start-demo = Viaje de prueba
start-play = JUGAR

held-title = { $boss } sigue esperando
held-about =
    Termina la pelea ahora: es un minuto. O guarda { $n ->
        [0] la partida
        [one] tu única moneda
       *[other] tus { $n } monedas
    } y empieza otro viaje.
held-bank = Guardar el botín
held-finish = TERMINAR

other-minutes = Minutos
other-time = Llegada
other-departure = Horario
other-leg = tramo
other-minutes-example = 12  o  8+12
other-time-example = 17:45
other-minutes-help = Escribe los minutos, con + para un transbordo
other-minutes-limits = Hasta 8 tramos de un minuto o más, y 24 horas en total
other-minutes-sum =
    { $n ->
        [one] Un minuto
       *[other] { $n } minutos
    }{ $changes ->
        [0] {""}
        [one] , con un transbordo
       *[other] , con { $changes } transbordos
    }
other-time-help = Escribe a qué hora bajas, de 0 a 24 h
other-time-limits = Eso no es una hora: de 0:00 a 23:59
other-time-sum = El jefe cae cuando el reloj marque esta hora

places-title = ¿Adónde?
places-add = Añadir un lugar
places-none = No hay lugares guardados.
places-example = Nombre, enlace o coordenadas
places-paste = Pegar
places-clear = Borrar
places-learn-about = O ve una vez por el reloj: el juego aprende el camino y guarda dónde bajas como «{ $name }».
places-learn = Aprender el viaje
places-found =
    Encontrado: { $text }
    { $taken ->
        [0] Se guardará como «{ $name }».
       *[other] Sustituye a tu «{ $name }».
    }
places-refused = Aún no es un lugar: { $text }
places-save = Guardar
place-home = Casa
place-work = Trabajo
place-school = Clase
place-gym = Gimnasio
place-numbered = Lugar { $n }
place-unnamed = Tu punto
place-about =
    { $point }
    { $n ->
        [0] Aún no has viajado allí.
       *[other] El viaje suele durar { $n } min.
    }
place-rename = Renombrar
place-delete = Borrar
place-choose = Ir allí

name-title = ¿Cómo lo llamas?
name-example = La abuela
name-taken = Otro lugar ya se llama así.
name-too-long = Un nombre tiene como mucho { $n } letras.

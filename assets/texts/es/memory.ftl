### Route memory

memory-title = Viajes guardados
memory-about =
    { $rides ->
        [one] Un viaje
       *[other] { $rides } viajes
    } y { $places ->
        [one] un lugar
       *[other] { $places } lugares
    }, solo en este dispositivo. Tras { $most } viajes se olvidan los antiguos.
memory-none = No hay viajes guardados.
memory-to = A { $place }
memory-timer = Por el reloj, sin ruta
# As for strftime.
memory-date = %-d/%-m, %H:%M
memory-erase-all = Borrar todo
erase-title = ¿Seguro?
erase-everything = ¿Borrar todos los viajes y lugares guardados? Tu botín y tus récords se quedan.
erase-place = ¿Borrar «{ $place }» y tus viajes hasta allí?
erase-ride =
    ¿Borrar este viaje?
    { $text }
erase-yes = Borrar
erase-no = Conservar

### The home station, the news on a result, and the card to share

station-entrance = Estación
station-title = Tu estación
station-heroes = Héroes
station-kiosk = Quiosco
station-heat = Calor
station-daily = Mazmorra diaria
station-wanted = Se busca
station-bestiary = Bestiario
station-log = Diario de viajes
station-levels = juega y crea
station-daily-new = nueva hoy
station-daily-best = hoy: { $n }
station-at-large = hay un fugitivo
station-all-quiet = todo en calma
station-rides =
    { $n ->
        [one] Un viaje
       *[other] { $n } viajes
    }
station-heat-locked = Gana en { $heat } (2+ min de juego).

shop-buy = DESBLOQUEAR
shop-choose = ELEGIR
shop-pack = LLEVAR
shop-unpack = Dejar en casa
shop-short = Faltan { $n } de botín
kiosk-for-all = Si lo llevas, puede salir entre las cartas.
kiosk-for-class = Si lo llevas, puede salirle a la clase { $class }.

daily-about = Hoy, la misma mazmorra, héroe y peligro para todos. Sin compras ni ayuda. Inténtalo cuanto quieras.
daily-today = mejor de hoy
daily-ever = récord
daily-days = días jugados
daily-fixed = La mazmorra diaria dura lo mismo para todos.
daily-again = Repite hasta medianoche. Mañana toca otro héroe.
until-daily = de la diaria

wanted-heading = SE BUSCA
wanted-bounty = Recompensa: { $n } de botín
wanted-at-large = { $grudge } Te espera al final de cada viaje hasta que caiga.
wanted-nobody = Nadie
wanted-vacancy = por ahora
wanted-none = Ningún jefe anda suelto.
wanted-how = El que gana el duelo vuelve con un apodo, un truco nuevo y precio por su cabeza.
wanted-beaten =
    { $n ->
        [one] 1 triunfo
       *[other] { $n } triunfos
    }

bestiary-unknown = ???
bestiary-unmet = Aún no lo has visto. Anda por algún punto de la línea.
bestiary-kills = Vencidos: { $n }

log-rides = Últimos viajes
log-records = Récords
log-none = Aquí saldrán tus viajes, con un récord para cada trayecto.
log-to-a-pin = A un punto
log-timer = Viaje de { $n } min
log-pace = por minuto

news-heat = Nuevo nivel de calor: { $name }
news-daily = Tu mejor de hoy; antes, { $n }
news-commute = Nuevo récord · { $name }
news-met =
    { $n ->
        [one] Nuevo en el bestiario: { $name }
       *[other] { $n } nuevos en el bestiario
    }
news-wanted = Se busca: { $name }
news-next = Próximo viaje: { $name }
news-affordable = Ya puedes desbloquear: { $name }
news-saving = Faltan { $n } de botín para { $name }

card-title = Comparte tu resultado
card-about = No revela ningún lugar ni la hora.
card-as-text = En texto
card-as-picture = IMAGEN
card-beat = { $hero } 1 – 0 { $boss }
card-lost = { $hero } 0 – 1 { $boss }
card-held = { $hero } 0 – 0 { $boss }
card-kills = monstruos
card-boast-daily = Last Stop Dungeon: { $score } puntos en la mazmorra diaria del { $date }.

setting-music = Música
plain-date =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }

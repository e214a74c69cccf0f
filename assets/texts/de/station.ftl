### The home station, the news on a result, and the card to share

station-entrance = Bahnhof
station-title = Heimatbahnhof
station-heroes = Helden
station-kiosk = Kiosk
station-heat = Hitze
station-daily = Tagesverlies
station-wanted = Gesucht
station-bestiary = Bestiarium
station-log = Fahrtenbuch
station-levels = spielen und bauen
station-daily-new = heute neu
station-daily-best = heute: { $n }
station-at-large = jemand ist flüchtig
station-all-quiet = alles ruhig
station-rides =
    { $n ->
        [one] Eine Fahrt
       *[other] { $n } Fahrten
    }
station-heat-locked = Siege bei { $heat } (ab 2 Min. Spiel).

shop-buy = FREISCHALTEN
shop-choose = WÄHLEN
shop-pack = EINPACKEN
shop-unpack = Zu Hause lassen
shop-short = Noch { $n } Beute
kiosk-for-all = Eingepackt kann es auf jeder Fahrt als Karte kommen.
kiosk-for-class = Eingepackt kann es für diese Klasse kommen: { $class }.

daily-about = Heute für alle dasselbe Verlies, derselbe Held, dieselbe Gefahr. Käufe und Hilfe bleiben daheim. Versuch es, so oft du willst.
daily-today = heute
daily-ever = Bestwert
daily-days = Tage gespielt
daily-fixed = Das Tagesverlies ist für alle gleich lang.
daily-again = Bis Mitternacht gilt jeder Versuch. Morgen kommt ein anderer Held.
until-daily = im Tagesverlies

wanted-heading = GESUCHT
wanted-bounty = Belohnung: { $n } Beute
wanted-at-large = { $grudge } Wartet am Ende jeder Fahrt, bis du siegst.
wanted-nobody = Niemand
wanted-vacancy = vorerst
wanted-none = Kein Boss ist auf der Flucht.
wanted-how = Wer das Duell gewinnt, kehrt zurück: mit Namen, neuem Trick und Kopfgeld.
wanted-beaten =
    { $n ->
        [one] 1 Sieg
       *[other] { $n } Siege
    }

bestiary-unknown = ???
bestiary-unmet = Noch nie gesehen. Es wartet irgendwo auf der Strecke.
bestiary-kills = Besiegt: { $n }

log-rides = Letzte Fahrten
log-records = Rekorde
log-none = Hier stehen bald deine Fahrten, mit einem Rekord für jede Strecke.
log-to-a-pin = Zu einem Punkt
log-timer = { $n }-Minuten-Fahrt
log-pace = pro Minute

news-heat = Neue Hitzestufe: { $name }
news-daily = Tagesbestwert, vorher { $n }
news-commute = Neuer Rekord · { $name }
news-met =
    { $n ->
        [one] Neu im Bestiarium: { $name }
       *[other] { $n } neu im Bestiarium
    }
news-wanted = Gesucht: { $name }
news-next = Nächste Fahrt: { $name }
news-affordable = Im Bahnhof freischaltbar: { $name }
news-saving = Noch { $n } Beute bis { $name }

card-title = Ergebnis teilen
card-about = Es verrät weder Ort noch Uhrzeit.
card-as-text = Als Text
card-as-picture = ALS BILD
card-beat = { $hero } 1 : 0 { $boss }
card-lost = { $hero } 0 : 1 { $boss }
card-held = { $hero } 0 : 0 { $boss }
card-kills = Monster
card-boast-daily = Last Stop Dungeon: { $score } Punkte im Tagesverlies vom { $date }

setting-music = Musik
plain-date =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }

### Start

title-name = LAST STOP
title-kind = DUNGEON
title-sign = DUNGEON-LINIE
start-question = Wie lange fährst du?
start-question-learning = Wie lange etwa bis { $place }?
start-question-likely = Deine übliche Fahrt?
start-learning = Wird gelernt
start-other = andere
start-add = neu
start-places = Orte
start-waiting = Warte noch
start-demo = Probefahrt
start-play = SPIELEN

held-title = { $boss } wartet noch
held-about =
    Beende den Kampf jetzt: Das dauert eine Minute. Oder sichere { $n ->
        [0] den Lauf
        [one] deine eine Münze
       *[other] deine { $n } Münzen
    } und fahr neu los.
held-bank = Beute sichern
held-finish = ZU ENDE SPIELEN

other-minutes = Minuten
other-time = Ankunft
other-departure = Fahrplan
other-leg = Etappe
other-minutes-example = 12  oder  8+12
other-time-example = 17:45
other-minutes-help = Tippe die Minuten, mit + für einen Umstieg
other-minutes-limits = Bis zu 8 Etappen ab einer Minute, zusammen 24 Stunden
other-minutes-sum =
    { $n ->
        [one] Eine Minute
       *[other] { $n } Minuten
    }{ $changes ->
        [0] {""}
        [one] , mit einem Umstieg
       *[other] , mit { $changes } Umstiegen
    }
other-time-help = Tippe die Uhrzeit, zu der du aussteigst
other-time-limits = Das ist keine Uhrzeit: 0:00 bis 23:59
other-time-sum = Der Boss fällt zu dieser Uhrzeit

places-title = Wohin?
places-add = Neuer Ort
places-none = Es sind keine Orte gemerkt.
places-example = Name, Kartenlink oder Koordinaten
places-paste = Einfügen
places-clear = Leeren
places-learn-about = Oder fahr einmal nach der Uhr hin: Das Spiel lernt den Weg und merkt sich den Ausstieg als „{ $name }“.
places-learn = Fahrt lernen
places-found =
    Gefunden: { $text }
    { $taken ->
        [0] Wird als „{ $name }“ gemerkt.
       *[other] Ersetzt dein „{ $name }“.
    }
places-refused = Noch kein Ort: { $text }
places-save = Merken
place-home = Daheim
place-work = Arbeit
place-school = Schule
place-gym = Sport
place-numbered = Ort { $n }
place-unnamed = Dein Punkt
place-about =
    { $point }
    { $n ->
        [0] Dorthin bist du noch nicht gefahren.
       *[other] Die Fahrt dauert meist { $n } Min.
    }
place-rename = Umbenennen
place-delete = Löschen
place-choose = Hinfahren

name-title = Wie nennst du ihn?
name-example = Bei Oma
name-taken = Ein anderer Ort heißt schon so.
name-too-long = Ein Name hat höchstens { $n } Zeichen.

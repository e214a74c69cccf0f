### The ride

until-stop = übrig
until-place = bis { $place }
until-change = bis Umstieg
until-guessing = geschätzt
until-waiting = angehalten
hud-more-rooms = +{ $n }
hud-score = Punkte
hud-streak =
    { $times ->
        [one] Serie { $n }
       *[other] Serie { $n } ×{ $times }
    }
dock-pause = Pause
dock-trip = Zeit

alert-next = Gleich aussteigen
alert-now = Hier aussteigen
alert-change = Gleich umsteigen

call-banked = Geheilt, und Beute gesichert
call-down =
    { $n ->
        [0] Am Boden, aber nicht besiegt!
        [one] Am Boden! Eine Münze verloren
       *[other] Am Boden! { $n } Münzen verloren
    }
call-guardian = Ein Wächter versperrt den Weg!
call-round-won = Truhe gewonnen!
call-boss-falls = Endstation!

strike-now = SCHLAG ZU!
strike-flick = Wische, oder lauf auf den Boss zu
strike-tap = Tippe doppelt, oder lauf auf den Boss zu
strike-keys = Drück { $dashKey }

hint-move = Zieh zum Laufen. Du schießt von selbst
hint-move-keys = { $moveKeys }: laufen. Du schießt von selbst
hint-door = Alles frei. Geh durch eine Tür
hint-dash-flick = Rot tut gleich weh. Wische zum Ausweichen!
hint-dash-tap = Rot tut gleich weh. Doppeltipp weicht aus!
hint-dash-keys = Rot tut gleich weh. { $dashKey } weicht aus!
hint-halt = Kurz aufschauen? Heb den Daumen
hint-halt-keys = Kurz aufschauen? { $pauseKey } pausiert
hint-halted = Berühre den Bildschirm zum Weiterspielen

offer-title = Wähl ein Upgrade
offer-new = Neu
offer-replaces = Ersetzt { $name }
offer-pass = Nein danke

pause-title = Pause
pause-note = Der Dungeon wartet. Deine Fahrt geht weiter.
pause-trip = Restzeit
pause-end = Lauf beenden
pause-leave-vault = Tresor verlassen
pause-resume = WEITER

rough-question = Wie lange noch, etwa?
trip-title = Früher oder später dran?
trip-sooner = −{ $n }
trip-later = +{ $n }
trip-here = Bin da
trip-on-board = An Bord
trip-changing = Umstieg
trip-stuck = Wir stehen
trip-moving = Wir fahren

### Route memory

memory-title = Gemerkte Fahrten
memory-about =
    { $rides ->
        [one] Eine Fahrt
       *[other] { $rides } Fahrten
    } und { $places ->
        [one] ein Ort
       *[other] { $places } Orte
    }, nur auf diesem Gerät. Ab { $most } Fahrten werden alte vergessen.
memory-none = Es sind keine Fahrten gemerkt.
memory-to = Ziel: { $place }
memory-timer = Nach der Uhr, ohne Strecke
# As for strftime.
memory-date = %-d.%-m., %H:%M
memory-erase-all = Alles löschen
erase-title = Bist du sicher?
erase-everything = Alle gemerkten Fahrten und Orte löschen? Beute und Rekorde bleiben.
erase-place = „{ $place }“ und deine Fahrten dorthin löschen?
erase-ride =
    Diese Fahrt löschen?
    { $text }
erase-yes = Löschen
erase-no = Behalten

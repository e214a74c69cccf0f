### Result

result-victory = SIEG!
result-victory-about = Die Strecke ist frei, und deine Beute ist sicher.
result-escaped = ENTKOMMEN
result-escaped-about = Die Beute bleibt dir. Der Boss kommt wieder.
result-held = FORTSETZUNG FOLGT
result-held-about = Das Finale wartet. Spiel es später, oder nimm die Beute.
result-silence-about = Eine Stunde nichts von der Fahrt gehört: Das Finale wartet.
result-record = Neue Bestleistung!
result-rank = Rang
result-score = Punkte
result-loot = Beute
result-purse = { $n } gesamt
result-streak = beste Serie
result-hits = getroffen
result-vault = Noch { $time }: ab in den Tresor
result-still-riding = Fahre noch
result-on-the-way = Behalte deinen Halt im Auge.
result-get-off = Vorsicht beim Aussteigen.
result-done = FERTIG
rank-s = S
rank-a = A
rank-b = B
rank-c = C
rank-d = D
chart-title = Dungeon und Fahrt
chart-span =
    { $n ->
        [one] Ein Raum
       *[other] { $n } Räume
    }, { $minutes } Min.
chart-played = gespielt
chart-planned = geplant
chart-boss = Boss
chart-ride = Fahrtdauer

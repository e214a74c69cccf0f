### The level editor, and playing a level.

## The list of levels

levels-title = Level
levels-new = Neues Level
levels-paste = Link einfügen
levels-import = Datei öffnen
levels-untitled = Mein Level { $n }
levels-copy = { $text } { $n }
levels-own = Deins
levels-shipped = Gehört zum Spiel
levels-in-rides = in deinen Fahrten
levels-full = Du hast { $n } Level, mehr passen nicht. Lösch eins, sonst bleibt dieses nicht erhalten.
levels-kept = "{ $text }" wartet bei deinen Leveln.
levels-no-link = Im eingefügten Text ist kein Link zu einem Level.
level-refused = Das Level lässt sich nicht öffnen: { $text }
document-levels = Verzeichnis der Level
card-edit = Ändern
card-duplicate = Kopieren
discard-title = Level löschen?
discard-question = "{ $text }" ist dann für immer weg. Verschickte Links gehen weiter.
discard-keep = Behalten

## Tools

tool-brush = Pinsel
tool-rectangle = Kasten
tool-fill = Füllen
tool-select = Wählen
tool-pan = Blick
tool-undo = Zurück
tool-redo = Vor
tool-select-about = Tipp ein Feld an oder zieh einen Rahmen. Dann verschieb es.
tool-pan-about = Zieh, um dich umzusehen. Zoom mit zwei Fingern oder dem Rad.
tool-stamp-about = Tipp, um die Kopie abzulegen, so oft du magst.
desk-play = Spielen
desk-preview = 3D
desk-values = Werte
desk-copy = Kopieren
desk-delete = Löschen
desk-colour = Farbe
desk-props = Möbel wählen
excess-things = In ein Level passen höchstens { $n } Dinge.
excess-enemies = In ein Level passen höchstens { $n } Gegner.
excess-doors = In ein Level passen höchstens { $n } Türen.

## What they paint with

pot-wall = Wand
pot-floor = Boden
pot-door = Tür
pot-start = Start
pot-treasure = Schatz
pot-enemy = Gegner
pot-area = Revier
pot-trap = Falle
pot-health = Leben
pot-buff = Bonus
pot-prop = Möbel
pot-rubber = Radieren
pot-wall-about = Zieh über das Raster, um Wände zu bauen.
pot-floor-about = Bricht einen Weg durch Wände.
pot-door-about = Geht auf, wenn du davorstehst und kein Gegner in Sicht ist.
pot-start-about = Hier geht es los.
pot-treasure-about = Wer alles einsammelt, gewinnt.
pot-health-about = Heilt, wer verletzt ist.
pot-area-about = Ein Gegner im Revier verlässt es nie.
pot-rubber-about = Entfernt, was auf dem Feld steht, sonst Wand, Tür oder Revier.

## Values

dial-speed = Tempo
dial-health = Leben
dial-attack = Angriff
dial-defence = Abwehr
dial-agility = Geschick
dial-threshold = Schwelle
dial-attribute = Ändert
dial-amount = Um
dial-seconds = Sekunden
dial-value = Wert
dial-turn = Drehung
dial-size = Größe
effect-lowers = { $text } -{ $n }
effect-raises = { $text } +{ $n }
values-usual = Standard
values-brush = Gilt für die nächsten, die du setzt. Wähl eins im Raster, um es zu ändern.
values-start = Angriff gegen Abwehr entscheidet, wie hart ein Treffer ist. Geschick hilft bei Fallen.
values-enemy = Angriff gegen Abwehr entscheidet, wie hart ein Treffer ist. Mit Tempo 0 läuft er nicht.
values-trap = Sie erwischt jeden, dessen Geschick plus ein Wurf von 1 bis 10 unter der Schwelle bleibt. Auch Gegner.
values-treasure = So viele Münzen zählt er.
values-health = So viel Leben gibt es zurück.
values-buff = Er hebt eine Weile einen deiner Werte.
values-prop = Drehung in Grad, Größe in Prozent. Was hängt, richtet sich nach der Wand.

## The level as a whole

level-title = Dieses Level
level-name = Name des Levels
level-name-example = Das Depot des Grauens
level-look = Stil
level-width = Breite
level-length = Länge
level-furnish = Für mich einrichten
level-rides = In meinen Fahrten nutzen
level-rides-about = Dieser Raum kann in deinen Fahrten zwischen den anderen auftauchen.
level-rides-on = Er taucht jetzt in deinen Fahrten auf. { $text }
level-rides-unrated = Er kommt in deine Fahrten, sobald ein Bot ihn geschafft hat.

## Problems, and the bots' report

flaw-no-start = Es fehlt ein Start. Setz einen.
flaw-no-treasure = Leg einen Schatz hin, um zu gewinnen.
flaw-start-blocked = Der Start steckt in einem Möbel.
flaw-out-of-reach = Dieser Schatz ist unerreichbar.
flaw-unknown-kind = Dafür fehlt dir ein Paket.
flaw-unknown-look = Für den Stil fehlt dir ein Paket.
flaw-no-wall = Das hängt an einer Außenwand hinten oder seitlich.
flaw-ride-size = Für Fahrten muss er 7 bis 11 breit und 11 bis 19 lang sein.
flaw-ride-start = Für Fahrten gehört der Start in die unterste Reihe.
flaw-ride-doors = Für Fahrten braucht er ein oder zwei erreichbare Türen in der obersten Reihe, und keine weiteren.
flaw-ride-enemies = Für Fahrten braucht er 1 bis 10 Gegner, alle erreichbar.
report-title = Wie es sich spielt
report-about = Drei Bots spielen dein Level: ein Neuling, ein Stammgast und ein Profi.
report-ready = Fertig. Tipp hier, dann testen es Bots.
report-trying = Die Bots testen es…
report-waiting = Noch nicht zu gewinnen
report-deadly = Kein Bot überlebt das
report-stuck = Die Bots bleiben stecken
report-clean = Keine Probleme gefunden.
report-place = Spalte { $x }, Reihe { $y }
report-time = etwa { $text }
report-easy = Leicht
report-fair = Mittel
report-hard = Schwer
report-brutal = Brutal
report-easy-about = Drei Bots haben gespielt. Selbst der Neuling war nie in Gefahr.
report-fair-about = Drei Bots haben gespielt. Keiner fiel, aber den Neuling traf es hart.
report-hard-about = Drei Bots haben gespielt, und einer ist gefallen.
report-brutal-about = Drei Bots haben gespielt, und nur einer kam durch.

## Sharing

share-button = Teilen
share-title = Level teilen
share-scan = Halt eine Handykamera darauf. Das ganze Level steckt im Link.
share-scan-installed = Scann das mit einem Handy, das das Spiel hat, oder füg den Link in der Levelliste ein.
share-too-large = Dieses Level ist zu groß für einen QR-Code. Schick den Link oder die Datei.
share-copy = Link kopieren
share-file = Als Datei
share-send = Link senden
share-copied = Der Link ist kopiert. Schick ihn weiter.

## Playing

level-count = { $n } von { $of }
level-time = { $minutes } Min. { $seconds } Sek.
level-hint-move = Zieh irgendwo, um zu laufen
level-hint-goal = Sammle alle Schätze ein
level-hint-door = Sie geht auf, wenn kein Gegner in Sicht ist
level-won = Alle Schätze!
level-lost = Am Boden
level-figure-time = Zeit
level-figure-hits = Treffer
level-again = Noch mal
level-back-to-editor = Ändern
level-leave = Verlassen

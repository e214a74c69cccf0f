### Heroes, heat and assist

hero-pip = Pip
hero-pip-about = Elf Jahre derselbe Zug, derselbe Platz. Heute mit Schwert.
hero-odda = Odda
hero-odda-about = Sie hat jedem die Koffer getragen. Jetzt reicht es ihr.
hero-tock = Tock
hero-tock-about = Im Zug vergessen, nie abgeholt. Baut sich Gesellschaft.
hero-fenn = Fenn
hero-fenn-about = Hat nie zu spät geliefert und nie ein Ticket gekauft.

class-commuter = Pendler
class-commuter-about = Schießt im Laufen. Stillstand lädt einen schweren Schuss.
class-porter = Trägerin
class-porter-about = Kämpft nah. Steht in Deckung, stampft und rempelt.
class-mechanic = Mechaniker
class-mechanic-about = Baut im Stehen Türme. Jeder Sprung legt eine Mine.
class-courier = Kurier
class-courier-about = Laufen füllt die Tasche, Anhalten verschickt alles.

people-human = Mensch
people-human-about = Lernt schnell: ein Upgrade mehr.
people-troll = Troll
people-troll-about = Heilt in jedem neuen Raum ein wenig.
people-clockwork = Uhrwerk
people-clockwork-about = Betritt jeden Raum voll aufgezogen.
people-fox = Fuchs
people-fox-about = Ausweichen gibt den Sprint zurück.

background-clerk = Bürokraft
background-clerk-about = Beginnt mit Erspartem.
background-docker = Hafenarbeiterin
background-docker-about = Beginnt mit einem Pausenbrot.
background-foundling = Fundstück
background-foundling-about = Beginnt mit etwas aus dem Fundbüro.
background-fare_dodger = Ohne Ticket
background-fare_dodger-about = Beginnt mit einer Serie.

heat-0 = Nebenzeit
heat-0-about = Das Verlies passt sich dir an.
heat-1 = Gedränge
heat-1-about = Monster warten nicht mehr, bis sie dran sind.
heat-2 = Herrenloses Gepäck
heat-2-about = Und Besiegte werfen eine letzte Bombe.
heat-3 = Bistro geschlossen
heat-3-about = Und jede Heilung wirkt nur halb.
heat-4 = Signalstörung
heat-4-about = Und dein Sprint lädt langsam, bis du etwas besiegst.
heat-5 = Letzter Zug
heat-5-about = Und nach einem Sturz entkommt der Boss.

assist-0 = Aus
assist-0-about = Das Spiel, wie es ist.
assist-1 = Etwas
assist-1-about = Treffer schaden weniger, Ausweichen ist leichter.
assist-2 = Viel
assist-2-about = Treffer schaden kaum, Kämpfe laufen langsamer.

hint-commuter-move = Du schießt im Laufen. Ganz nah nimmst du das Schwert
hint-commuter-charge = Steh still für einen schweren Schuss
hint-commuter-dash = Sprinte durch einen Angriff: Das betäubt
hint-porter-move = Geh ganz nah ran. Der Hammer macht den Rest
hint-porter-charge = Bleib mittendrin stehen: Deckung, dann Stampfer
hint-porter-dash = Sprinte in Monster hinein und wirf sie um
hint-mechanic-move = Dein Schlüssel ist schwach. Deine Türme nicht
hint-mechanic-charge = Steh still und bau einen Turm
hint-mechanic-dash = Jeder Sprint legt eine Mine. Lock sie drauf
hint-courier-move = Lauf weiter: Das füllt den Ring am Boden
hint-courier-charge = Ring voll? Kurz anhalten, und alles fliegt
hint-courier-dash = Du kannst zweimal hintereinander sprinten

offer-evolution = Evolution!
offer-weapon = Waffe
offer-relic = Relikt
offer-evolves = Evolution mit { $name }
offer-unlocks = Führt zu { $name }!

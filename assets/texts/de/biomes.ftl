### Biomes

biome-station = Alter Kopfbahnhof
biome-canal = Versunkene Docks
biome-foundry = Lokwerk
biome-frost = Verschneiter Pass
biome-night = Nachtmarkt

biome-station-hazard = Achtung, Zugdurchfahrt!
biome-canal-hazard = Die Flut! Waten bremst
biome-foundry-hazard = Der Boden wird heiß!
biome-frost-hazard = Sturm! Halte dagegen
biome-night-hazard = Licht aus! Lauf zur Laterne

call-chapter = Kapitel { $n }
call-ambush = Hinterhalt!
call-dare-lost = Diesmal keine Truhe
call-solved = Gelöst!
call-secret = Eine Geheimtür!

door-elite = Elitemonster
door-guardian = Wächter
door-flawless = Ohne Treffer
door-sprint = Auf Zeit
door-horde = Extrawelle
door-puzzle = Rätsel
door-coins = Münzen
door-heart = Leben
door-chest = Truhe
door-big-chest = Große Truhe
door-upgrade = Upgrade
door-secret = Geheimer Hort
door-shop = Händler
door-shrine = Schrein

task-sprint = Räum auf für die große Truhe: { $n } s
task-flawless = Kein Treffer, und die große Truhe ist dein
task-order = Tritt der Reihe nach auf die Zahlen
task-echo = Sieh den Glocken zu, dann lauf die Folge ab
task-pairs = Tritt auf die Platten und finde die Paare
task-switches = Mach alle an. Jede schaltet ihre Nachbarn mit
task-mirrors = Dreh die Spiegel, bis der Strahl das Juwel trifft
task-shrine = Wähle eins: Der Schrein heilt, oder eine Gabe
task-shop = Bleib zum Kaufen auf der Ware stehen. Im Beutel: { $n }

tag-coins = { $n } Münzen
tag-toll = −{ $n } % Leben

ware-sandwich = Bahnhofsstulle
ware-sandwich-about = Heilt 60 %
ware-timetable = Fahrplan von morgen
ware-timetable-about = Upgrade
ware-locker = Beute im Schließfach
ware-locker-about = Beute sichern
ware-scratch_card = Rubbellos
ware-scratch_card-about = Vielleicht fast dreifach
ware-hot_sauce = Scharfe Soße
ware-hot_sauce-about = 90 s mehr Angriff
ware-golf_umbrella = Golfschirm
ware-golf_umbrella-about = 2 min mehr Abwehr
ware-bitter_cup = Der bittere Kelch
ware-bitter_cup-about = Upgrade
ware-alms = Der Opferstock
ware-alms-about = Ein Haufen Münzen
ware-tailwind = Rückenwind
ware-tailwind-about = Tempo, Beute sicher
ware-punctuality = Pünktlichkeit
ware-punctuality-about = Serie +16

trap-barrier = Schranke
trap-belt = Förderband
trap-buffer = Puffer
trap-burner = Brenner
trap-detonator = Knallkapsel
trap-gum = Kaugummi
trap-portal = Portal
trap-saw = Säge
trap-spikes = Stacheln
trap-thin_ice = Dünnes Eis
trap-vent = Dampfdüse
trap-whirlpool = Strudel

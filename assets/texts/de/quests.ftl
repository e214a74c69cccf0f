### Quests. A thing is always an object, never a subject: German gives it in the accusative,
### and Spanish never puts "a" or "de" before it.

quest-accept = Mach ich
quest-refuse = Jetzt nicht
quest-talk = Geh zu { $who }
quest-onward = Auftrag: weiter zur markierten Station
quest-progress = { $n }/{ $of }
quest-terms = Etwa { $time } · { $n } Münzen
quest-crosses = Das wird { $who } nicht gefallen
quest-resumed = Noch offen von der letzten Fahrt.
story-chapter = Der Mitternachtszug, Teil { $n }
journal-title = Tagebuch
journal-quests = Aufträge
journal-cast = Leute
journal-story = Geschichte
journal-idle = Gerade nichts zu tun. Ist ein Raum frei, fragt bald jemand.
journal-untold = Jemand hat eine Geschichte für dich, auf jeder Fahrt einen Teil.
journal-unmet = Noch nicht getroffen
journal-dealings = Geholfen { $n } · Verärgert { $of }
regard-foe = Verstimmt ({ $n })
regard-stranger = { $n } von { $of } bis zur Freundschaft
regard-friend = Befreundet ({ $n })

## What is asked

ask-overhaul = Jemand hat { $thing } demoliert. Da braucht es Ersatzteile und Ruhe.
ask-rattle = Irgendwas bringt { $thing } zum Klappern. Siehst du mal nach?
ask-shove = Nur ein kräftiger Stoß bringt { $thing } wieder in Gang.
ask-switched_off = { $rival } hat { $thing } stillgelegt. Ändere das, mit der Schulter.
ask-siege = Kobolde haben es auf { $thing } abgesehen. Fang sie ab.
ask-two_fronts = Erst Monster, dann Kobolde: Heute wollen alle { $thing }.
ask-expert = { $friend } will sich { $thing } ansehen, traut sich aber nicht allein hin.
ask-saboteur = { $rival } führt etwas gegen { $thing } im Schilde. Komm dem zuvor.
ask-knack = Ich kriege { $thing } nicht in Gang. { $friend } kennt den Kniff.
ask-gnawed = Monster nagen ständig { $thing } an. Ich habe die Täter markiert.
ask-vendetta = { $outlaw } hetzt Kobolde auf { $thing }. Ich traue nur dir.
ask-loan = { $friend } will { $thing } für mich polieren. Übernimmst du den Weg?
ask-safekeeping = Diebe gehen um. Bring { $thing } zu { $friend } in Sicherheit.
ask-stolen = { $outlaw } hat { $thing } geklaut. Hinterher!
ask-scare = Kobolde verstecken dauernd { $thing }. Jag sie damit davon.
ask-nest = Kobolde wollen { $thing } stehlen. Scheuch sie vorher aus dem Nest.
ask-impounded = { $rival } hat { $thing } in einen Tresor gesperrt. Tresore gehen auf.
ask-borrowed = Ich glaube, { $rival } hat { $thing }. Schleich nach und beweis es.
ask-mislaid = Ich habe { $thing } verlegt. { $friend } weiß, wo, holt aber weit aus.
ask-spill = Ein Schnellzug hat { $thing } über die ganze Strecke geweht.
ask-swallowed = Monster haben { $thing } verschluckt. Hilf beim Husten nach.
ask-racket = { $outlaw } verhökert { $thing } eimerweise. Mach den Laden dicht.
ask-witness = Ich vermisse { $thing }. { $friend } zeigt dir die Stelle, aber nur mit Geleit.
ask-tally = Sammle { $thing } ein und lass { $friend } nachzählen.
ask-rumour = Jemand hat { $thing } versteckt. { $friend } hat da was gehört.
ask-heist = Unter Freunden: { $rival } hat { $thing } im Tresor. Noch.

## Why a sub-quest comes first

ask-barred = Die Weiche steht falsch. Leg erst den Hebel um.
ask-directions = Du musst nach dem Weg fragen. { $friend } kennt ihn.
ask-spares = Ein paar Zahnräder sind weggerollt. Such sie zuerst.
ask-toll = { $outlaw } kassiert hier Wegzoll. Zahl nicht.
ask-locked = Der Schlüssel für den Rest liegt im Tresor.
ask-trail = Hier sind Spuren. Sieh nach, wohin sie führen.
ask-infested = Hier wimmelt es. Erledige erst die Anführer.

## The line on the HUD

task-gather = Sammle { $thing } ein
task-fetch = Heb { $thing } auf
task-parts = Sammle die Zahnräder ein
task-clues = Lauf die Spuren ab
task-hunt = Besiege das markierte Monster
task-corner = Mach { $outlaw } mürbe
task-kick = Sprinte gegen { $thing }
task-lever = Sprinte gegen den Hebel
task-mend = Steh still und flick { $thing }
task-crack = Steh still und knack den Tresor
task-carry = Trag { $thing } zu { $friend }
task-shoo = Schwing { $thing }, jag Kobolde
task-tail = Bleib dicht hinter { $rival }
task-escort = Führ { $friend } zur Fahne
task-listen = Wenn Ruhe ist, bleib bei { $friend }
task-guard = Schütz { $thing } vor Kobolden

## Things

thing-clock = die Bahnhofsuhr
thing-urn = den Teekessel
thing-signal = das alte Signal
thing-loudspeaker = den Lautsprecher
thing-pump = die Pumpe
thing-dynamo = den Dynamo
thing-stove = den Ofen
thing-gramophone = das Grammofon
thing-lantern = die Laterne
thing-whistle = die Pfeife
thing-umbrella = den Schirm
thing-timetable = den Fahrplan
thing-tin = die Keksdose
thing-spanner = den Maulschlüssel
thing-bell = die Glocke
thing-tickets = die Fahrkarten
thing-letters = die Briefe
thing-rivets = die Nieten
thing-spoons = die Teelöffel
thing-pearls = die Perlen
thing-bulbs = die Glühbirnen

## Outlaws

outlaw-1 = Kurzstrecken-Kurt
outlaw-2 = Nebenzeit-Nora
outlaw-3 = Füße-hoch-Fritz
outlaw-4 = Freisprech-Frieda
outlaw-5 = Türsteher-Theo
outlaw-6 = Eierbrot-Erna
outlaw-7 = Rucksack-Rudi
outlaw-8 = Drängel-Dora

## Motives

motive-knowledge = Aus Neugier
motive-comfort = Für die Gemütlichkeit
motive-reputation = Für den guten Ruf
motive-serenity = Für den Seelenfrieden
motive-protection = Zur Sicherheit
motive-conquest = Aus Ehrgeiz
motive-wealth = Fürs Geld
motive-ability = Zum Üben
motive-equipment = Für die Arbeit

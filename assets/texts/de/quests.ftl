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
regard-stranger = Ansehen { $n }, Freunde ab { $of }
regard-friend = Befreundet ({ $n })

## What is asked

ask-overhaul = { $wording ->
   *[0] Jemand hat { $thing } demoliert. Da braucht es Ersatzteile und Ruhe.
    [1] Ich fand { $thing } in Einzelteilen, und ein paar fehlen.
}
ask-rattle = { $wording ->
   *[0] Irgendwas bringt { $thing } zum Klappern. Siehst du mal nach?
    [1] Mir ist ein Brot in { $thing } gefallen. Frag nicht, flick.
}
ask-shove = { $wording ->
   *[0] Nur ein kräftiger Stoß bringt { $thing } wieder in Gang.
    [1] Die Anleitung für { $thing } hat eine Seite: "Treten".
}
ask-switched_off = { $wording ->
   *[0] { $rival } hat { $thing } abgeschaltet. Erst der Hebel, dann die Schulter.
    [1] { $rival } hält { $thing } für lästig und hat den Strom gekappt. Widersprich.
}
ask-siege = { $wording ->
   *[0] Kobolde haben es auf { $thing } abgesehen. Fang sie ab.
    [1] Die Kobolde wollen { $thing } zerlegen. Stell dich dazwischen.
}
ask-two_fronts = { $wording ->
   *[0] Erst Monster, dann Kobolde: Heute wollen alle { $thing }.
    [1] Monster hetzen Kobolde auf { $thing }. Stopp erst die einen, dann die anderen.
}
ask-expert = { $wording ->
   *[0] { $friend } will sich { $thing } ansehen, traut sich aber nicht allein hin.
    [1] Nur { $friend } versteht { $thing }. Geh voran und pack dann mit an.
}
ask-saboteur = { $wording ->
   *[0] { $rival } führt etwas gegen { $thing } im Schilde. Komm dem zuvor.
    [1] { $rival } hat heimlich { $thing } vermessen. Ich wüsste gern, wozu.
}
ask-knack = { $wording ->
   *[0] Ich kriege { $thing } nicht in Gang. { $friend } kennt den Kniff.
    [1] { $friend } hat { $thing } mal zum Laufen gebracht. Frag, wie, und hab Geduld.
}
ask-gnawed = { $wording ->
   *[0] Monster nagen ständig { $thing } an. Ich habe die Täter markiert.
    [1] Jemand hat in { $thing } gebissen. Finde die Zähne.
}
ask-vendetta = { $wording ->
   *[0] { $outlaw } hetzt Kobolde auf { $thing }. Ich traue nur dir.
    [1] { $outlaw } will { $thing } mit Kobolden zerstören. Ich brauche dich.
}
ask-loan = { $wording ->
   *[0] { $friend } will { $thing } für mich polieren. Übernimmst du den Weg?
    [1] { $friend } möchte { $thing } ausleihen. Denk beim Tragen an rohe Eier.
}
ask-safekeeping = { $wording ->
   *[0] Diebe gehen um. Bring { $thing } zu { $friend } in Sicherheit.
    [1] Jemand hat es auf { $thing } abgesehen. Räum auf, dann ab zu { $friend }.
}
ask-stolen = { $wording ->
   *[0] { $outlaw } hat { $thing } geklaut. Hinterher!
    [1] Ich ließ { $thing } kurz aus den Augen, und { $outlaw } kam vorbei.
}
ask-scare = { $wording ->
   *[0] Kobolde verstecken dauernd { $thing }. Jag sie damit davon.
    [1] Aus irgendeinem Grund fürchten Kobolde { $thing }. Erschreck sie mal.
}
ask-nest = { $wording ->
   *[0] Kobolde wollen { $thing } stehlen. Scheuch sie vorher aus dem Nest.
    [1] Kobolde haben { $thing } bekleckert. Spür sie auf und bring ihnen Manieren bei.
}
ask-impounded = { $wording ->
   *[0] { $rival } hat { $thing } in einen Tresor gesperrt. Tresore gehen auf.
    [1] { $rival } hat { $thing } beschlagnahmt. Entschlagnahme.
}
ask-borrowed = { $wording ->
   *[0] Ich glaube, { $rival } hat { $thing }. Schleich nach und finde das Versteck.
    [1] { $rival } hat sich im Frühjahr { $thing } "geliehen". Geh leise hinterher.
}
ask-pilfered = { $wording ->
   *[0] { $rival } steckt heimlich { $thing } ein. Sieh nach, wo sie landen.
    [1] Ich zähle abends { $thing }, und { $rival } guckt morgens schuldbewusst.
}
ask-mislaid = { $wording ->
   *[0] Ich habe { $thing } verlegt. { $friend } weiß, wo, holt aber weit aus.
    [1] Beim Plausch mit { $friend } hatte ich { $thing } noch. Fang da an.
}
ask-spill = { $wording ->
   *[0] Ein Gepäckkarren hat { $thing } über die ganze Strecke verteilt.
    [1] Ich trug { $thing } und bin gestolpert. Sehr gründlich.
}
ask-swallowed = { $wording ->
   *[0] Monster haben { $thing } verschluckt. Hilf beim Husten nach.
    [1] Monster hielten { $thing } für Bonbons. Man hört sie klappern.
}
ask-racket = { $wording ->
   *[0] { $outlaw } verhökert { $thing } eimerweise. Mach den Laden dicht.
    [1] { $outlaw } will Lösegeld für { $thing }. Zahl in Beulen.
}
ask-witness = { $wording ->
   *[0] Ich vermisse { $thing }. { $friend } zeigt dir die Stelle, aber nur mit Geleit.
    [1] { $friend } hat { $thing } irgendwo liegen sehen und traut sich nicht zurück.
}
ask-tally = { $wording ->
   *[0] Sammle { $thing } ein und lass { $friend } nachzählen.
    [1] { $friend } hat ein trockenes Regal für { $thing }. Heb sie vom Boden auf.
}
ask-rumour = { $wording ->
   *[0] Jemand hat { $thing } versteckt. { $friend } hat da was gehört.
    [1] Ich habe { $thing } überall gesucht. { $friend } weiß es angeblich besser.
}
ask-heist = { $wording ->
   *[0] Unter Freunden: { $rival } hat { $thing } im Tresor. Noch.
    [1] { $rival } hält { $thing } unter Verschluss. Das hast du nicht von mir.
}

## Why a sub-quest comes first

ask-barred = Die Weiche steht falsch. Leg erst den Hebel um.
ask-directions = Du musst nach dem Weg fragen. { $friend } kennt ihn.
ask-spares = Ein paar Zahnräder sind weggerollt. Such sie zuerst.
ask-toll = { $outlaw } kassiert hier Wegzoll. Zahl nicht.
ask-locked = Der Schlüssel für den Rest liegt im Tresor.
ask-trail = Hier sind Fußspuren. Sieh nach, wohin sie führen.
ask-stray = { $friend } hat sich hier verlaufen. Das geht vor.
ask-swarm = Kobolde sind im Weg. Leih dir den Besen.
ask-fusebox = Du wirst Licht brauchen. Pass auf die Sicherungen auf.
ask-snoop = { $rival } kennt eine Abkürzung und verrät sie nicht.
ask-infested = Hier wimmelt es. Erledige erst die Anführer.

## The line on the HUD

task-gather = Sammle { $thing } ein
task-fetch = Heb { $thing } auf
task-parts = Sammle die Zahnräder ein
task-clues = Lauf die Fußspuren ab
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
task-fuses = Schütz die Sicherungen vor Kobolden
task-sweep = Jag Kobolde mit dem Besen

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

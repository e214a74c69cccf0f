### The cast. See docs/quests.md for what each line is for.

faction-timekeepers = Zeitwarte
faction-timekeepers-help = Für Freunde halten sie im Bosskampf die Uhr an.
faction-timekeepers-ally = Uhren anhalten! Die Zeit ist auf deiner Seite.
faction-stowaways = Blinde Passagiere
faction-stowaways-help = Sie machen die Preise und heilen Freunde im Bosskampf.
faction-stowaways-ally = Mit leerem Magen kämpft hier keiner. Fang!
faction-menders = Flicker
faction-menders-help = Für Freunde bewerfen sie den Boss.
faction-menders-ally = Das schwere Werkzeug ist dabei. Kopf runter.

## Miss Prompt

cast-prompt = Miss Punkt
cast-prompt-about = Bahnhofsvorsteherin. War noch nie zu spät.
cast-prompt-hello = Du bist elf Sekunden später als erhofft.
cast-prompt-commuter = Eine Monatskarte! Endlich jemand mit Ernst.
cast-prompt-clockwork = Du tickst wunderschön. Eine Spur zu schnell.
cast-prompt-fare_dodger = Dich kenne ich. Du schuldest uns 212 Fahrten.
cast-prompt-gear = "{ $gear }" steht nicht in der Dienstordnung. Noch nicht.
cast-prompt-helped = Ich habe { $thing } ins Dienstbuch eingetragen: zufriedenstellend.
cast-prompt-refused = Um 8:14 hast du Nein gesagt. Ich weiß es noch.
cast-prompt-crossed = Ich weiß, was du getan hast. Und wann genau.
cast-prompt-friend = Für dich hielte ich einen Zug auf. Vier Sekunden.
cast-prompt-foe = Du hast eine Minute. Sie läuft schon länger.
cast-prompt-thanks = Erledigt, und pünktlich. Ich muss mich setzen.
cast-prompt-tale-1 = Einmal war ich zu früh. Es war sehr einsam.
cast-prompt-tale-2 = Nächste Tür, vierzig Schritte, nicht trödeln.
cast-prompt-why-clock = Nach ihr stellt man die Uhren. Und beurteilt mich.
cast-prompt-why-timetable = Kein anderes Buch weiß, was als Nächstes kommt.
cast-prompt-why-whistle = Wer diese Pfeife hat, regiert Gleis eins.
cast-prompt-why-signal = Nur das hält den 9:02er aus dem 9:03er heraus.

## Quill

cast-quill = Stachel
cast-quill-about = Leitet das Fundbüro. Wurde selbst dort abgegeben.
cast-quill-hello = Verloren gegangen? Dafür gibt es ein Formular.
cast-quill-clerk = Tinte am Ärmel. Vom Fach! Heftest du auch ab?
cast-quill-foundling = Regal neun, nicht wahr? Groß bist du geworden.
cast-quill-porter = Gepäckdienst. Von dir kommt das also alles.
cast-quill-gear = Einmal "{ $gear }", gebraucht. Gibt es einen Beleg?
cast-quill-helped = Betrifft { $thing }: Deine Hilfe ist unter Freude abgelegt.
cast-quill-refused = Deine Absage ist eingegangen. Und oft gelesen.
cast-quill-crossed = Es liegt eine Beschwerde über dich vor. Dreifach.
cast-quill-friend = Für dich das kurze Formular. Nur neun Seiten.
cast-quill-foe = Dieser Schalter ist geschlossen. Eigentlich.
cast-quill-thanks = Vorgang erledigt. Ich nehme den guten Stempel.
cast-quill-tale-1 = Wir haben 4000 linke Handschuhe. Keinen rechten.
cast-quill-tale-2 = Deine Anfrage wird an den Nebenraum verwiesen.
cast-quill-why-umbrella = Er ist Fundstück Nummer eins. Sonst schlafe ich nicht.
cast-quill-why-tickets = Der Reihe nach gelesen verraten sie, wo alle hin sind.
cast-quill-why-spoons = Noch ein Jahr nicht abgeholt, und sie sind meine Rente.
cast-quill-why-stove = Unter zehn Grad halte ich Winterschlaf. Das staut sich.

## Crackle

cast-crackle = Knister
cast-crackle-about = Macht die Durchsagen. Kann nicht leise.
cast-crackle-hello = Achtung, eine Durchsage: Hallo. Ende der Durchsage.
cast-crackle-courier = Kuriere werden gebeten, nicht zu rennen. Ha. Ha.
cast-crackle-troll = Große Fahrgäste: Vorsicht an allem.
cast-crackle-commuter = Wir bitten, deine letzten elf Jahre zu entschuldigen.
cast-crackle-gear = Bitte "{ $gear }" nicht unbeaufsichtigt lassen.
cast-crackle-helped = Es fährt ein: der Fahrgast, der { $thing } gerettet hat!
cast-crackle-refused = Deine Hilfe ist ausgefallen. Wir bedauern das.
cast-crackle-crossed = Verdächtiges bitte melden. Ich melde dich.
cast-crackle-friend = Unser liebster Fahrgast steht am Gleis bereit.
cast-crackle-foe = Bitte zurücktreten. Weiter. Noch weiter.
cast-crackle-thanks = Alle Gefühle verkehren wieder planmäßig.
cast-crackle-tale-1 = Die Antwort verspätet sich wegen einer früheren Antwort.
cast-crackle-tale-2 = Im nächsten Raum Anschluss an dein Anliegen.
cast-crackle-why-loudspeaker = Er ist mein Ersatz. Hinweis: Auch ich werde heiser.
cast-crackle-why-bell = Ohne Dingdong nimmt mich niemand ernst.
cast-crackle-why-gramophone = Ich lerne damit singen. Wir bitten um Verständnis.
cast-crackle-why-letters = Es sind Beschwerden. Ich entschuldige mich gern einzeln.

## Flutter

cast-flutter = Flatter
cast-flutter-about = Nachwuchsbotin. Findet heim, theoretisch.
cast-flutter-hello = Nachricht für dich! Ich bin's! Ich bin die Nachricht!
cast-flutter-courier = Ein echter Kurier! Signierst du meinen Fuß?
cast-flutter-fox = Ein Fuchs! Ich hab keine Angst! Ich zitter immer!
cast-flutter-clerk = Du kannst lesen? Was trage ich da eigentlich aus?
cast-flutter-gear = Oh, "{ $gear }"! Darf ich mal picken?
cast-flutter-helped = Du bist's! Du hast { $thing } gerettet! Weiß jetzt jeder!
cast-flutter-refused = Letztes Mal hast du Nein gesagt! Okay! Ich hab geweint!
cast-flutter-crossed = Mit dir rede ich nicht mehr! Ab gleich!
cast-flutter-friend = Ich hab dich als Heimatschlag eingetragen!
cast-flutter-foe = Ich soll dich streng ansehen! So!
cast-flutter-thanks = Wir haben's geschafft! Also du! Ich hab zugeguckt!
cast-flutter-tale-1 = Ich also links! Dann eine Pommes! Dann war Dienstag!
cast-flutter-tale-2 = Ach! Das! Nächster Raum! Sag das doch!
cast-flutter-why-letters = Eine fehlerfreie Runde, und ich krieg eine passende Mütze!
cast-flutter-why-whistle = Freitag ist Pfeifprüfung! Und ich hab keine Lippen!
cast-flutter-why-lantern = Ohne sie flieg ich in Tunnel! In die Wände davon!
cast-flutter-why-tin = Da sind Krümel drin! Ich denk den ganzen Tag an sie!

## Nan Biscuit

cast-nan = Oma Keks
cast-nan-about = Schenkt den Tee aus. Hat alles in der Hand.
cast-nan-hello = Da bist du ja, Schatz. Ich weiß immer, wo du bist.
cast-nan-porter = Solche Arme. Die könnte ich brauchen, Schatz.
cast-nan-foundling = Niemandes Kind? Unsinn. Jetzt bist du meins.
cast-nan-human = So ganz ohne Panzer. Wie mutig, Schatz.
cast-nan-gear = "{ $gear }"? Mir hat eine Kelle gereicht.
cast-nan-helped = Für { $thing } hast du was gut, Schatz. Oma zählt mit.
cast-nan-refused = Neulich keine Zeit für Oma. Was machen die Knie?
cast-nan-crossed = Ich bin nicht böse, Schatz. Dafür habe ich Leute.
cast-nan-friend = Du kriegst die mit Schokolade. Sag's keinem.
cast-nan-foe = Ich habe deinen Tee kalt werden lassen. Mit Absicht.
cast-nan-thanks = Fein, Schatz. Das ist nie passiert.
cast-nan-tale-1 = Mein dritter Mann hat auch viel gefragt. Zucker?
cast-nan-tale-2 = Versuch's nebenan, Schatz. Sag, ich schick dich.
cast-nan-why-urn = Ein Wartesaal ohne Tee ist bloß ein Saal, Schatz.
cast-nan-why-tin = Mit der Dose habe ich drei Gleise erobert. Ich will vier.
cast-nan-why-spoons = Womit soll ich sonst mitmischen, Schatz?
cast-nan-why-signal = Solange es Rot zeigt, findet kein Kontrolleur die Kleinen.

## Farthing

cast-farthing = Heller
cast-farthing-about = Händler. Hat diesen Bahnhof zweimal verkauft.
cast-farthing-hello = Mein Freund! Du siehst nach Taschen aus.
cast-farthing-fare_dodger = Dein Sprung übers Drehkreuz: reine Poesie.
cast-farthing-fox = Ein Fuchs! Lassen wir beide die Pfoten sichtbar.
cast-farthing-mechanic = Kennst du dich mit Schlössern aus? Frage für einen Vetter.
cast-farthing-gear = "{ $gear }"? Gefälscht. Ich geb dir drei dafür.
cast-farthing-helped = Dein Einsatz für { $thing } hat sich gelohnt. Für mich.
cast-farthing-refused = Du hast abgelehnt. Klug. Aber hör dir das an.
cast-farthing-crossed = Hinter meinem Rücken! Das ist mein Revier!
cast-farthing-friend = Für dich der echte Preis. Musste ich nachschlagen.
cast-farthing-foe = Die Preise sind gestiegen. Nur da, wo du stehst.
cast-farthing-thanks = War mir ein Fest. Zähl später nach, woanders.
cast-farthing-tale-1 = Interesse an einem Tunnel? Aus erster Hand.
cast-farthing-tale-2 = Nein? Dann nächster Raum. Der Tipp ist eine Gratisprobe.
cast-farthing-why-tickets = Kaum benutzt. Einmal bügeln, schon erste Klasse.
cast-farthing-why-pearls = Ich habe sie schon verkauft. An vier verschiedene Leute.
cast-farthing-why-spanner = Ich lerne damit ein Handwerk. Vor allem an Automaten.
cast-farthing-why-loudspeaker = Ein falscher Gleiswechsel, und die Halle gehört mir.

## Mr Shortly

cast-shortly = Mister Gleich
cast-shortly-about = Starb beim Warten auf den Zug. Wartet weiter.
cast-shortly-hello = Oh. Ich dachte, du wärst der Zug.
cast-shortly-commuter = Ich war auch Pendler. Man merkt den Übergang kaum.
cast-shortly-human = Atmen. Ich erinnere mich. Sehr eintönig.
cast-shortly-clockwork = Dich zieht man wieder auf? Wie schön für dich.
cast-shortly-gear = "{ $gear }". Mitnehmen kann man nichts. Hab's versucht.
cast-shortly-helped = Ich denke oft an dich und { $thing }. Mir wird fast warm.
cast-shortly-refused = Du hast Nein gesagt. Schon gut. Ich habe gewartet.
cast-shortly-crossed = Ich würde dich heimsuchen, aber dann ist mein Platz weg.
cast-shortly-friend = Ich habe dir ein Stück Bank freigehalten.
cast-shortly-foe = Ich durchschaue dich. Sonst ist es umgekehrt.
cast-shortly-thanks = Es ist tatsächlich etwas passiert. Du liebe Zeit.
cast-shortly-tale-1 = Die Tafel sagte: zwei Minuten. Ich war einunddreißig.
cast-shortly-tale-2 = Gleich da durch. In deinem Fall durch die Tür.
cast-shortly-why-clock = Ich sehe sie an und seufze. Mehr habe ich nicht.
cast-shortly-why-letters = In einem steht vielleicht, warum sie nicht kommt.
cast-shortly-why-umbrella = Es tropft glatt durch mich durch. Das drückt aufs Gemüt.
cast-shortly-why-lantern = Ich lasse sie brennen, damit sie das Gleis findet.

## Lady Honk

cast-honk = Lady Schnatter
cast-honk-about = Wohnt in der ersten Klasse. Hatte nie eine Fahrkarte.
cast-honk-hello = Du darfst näher treten. Nicht so nah.
cast-honk-docker = Man riecht den Hafen. Wie belebend.
cast-honk-troll = Wir kannten deine Tante. Reizende Brücke.
cast-honk-courier = Lieferungen bitte hintenherum.
cast-honk-gear = "{ $gear }"? Vor dem Mittagessen?
cast-honk-helped = Die Person, die { $thing } rettete. Wie war gleich der Name?
cast-honk-refused = Du sagtest Nein. Man musste es uns erklären.
cast-honk-crossed = Wir haben schon für weniger gebissen.
cast-honk-friend = Unser Liebling aus dem Volk! Bleib ruhig stehen.
cast-honk-foe = Wir zischen nicht. Das ist das Polster.
cast-honk-thanks = Passabel! Wir sind ganz ergriffen.
cast-honk-tale-1 = Unsere Familie kam mit dem ersten Speisewagen. Als Menü.
cast-honk-tale-2 = Man versuche es nebenan. Man darf sich entfernen.
cast-honk-why-pearls = Bei so viel Hals fällt es auf, wenn sie fehlen.
cast-honk-why-gramophone = Es übertönt die zweite Klasse.
cast-honk-why-bell = Wir läuten, man gehorcht. Wir gedenken mehr zu läuten.
cast-honk-why-urn = Er ist aus Silber, und wir gedenken ihn zu erben.

## Rivet

cast-rivet = Bolze
cast-rivet-about = Vorarbeiterin der Gießerei. Spart Wörter.
cast-rivet-hello = Du. Zwei Hände. Gut.
cast-rivet-mechanic = Vom Fach. Endlich. Jemand zum Zunicken.
cast-rivet-docker = Hafen? Aus den Knien heben. Weißt du ja.
cast-rivet-clerk = Weiche Hände. Kriegen wir hin.
cast-rivet-gear = "{ $gear }". Braucht Öl.
cast-rivet-helped = Hab { $thing } nachgeprüft. Saubere Arbeit.
cast-rivet-refused = Hast Nein gesagt. Selbst gemacht. Tat weh.
cast-rivet-crossed = Hab's gesehen. Hm.
cast-rivet-friend = Hab 'nen Becher für dich. Mit Namen. Kein Theater.
cast-rivet-foe = Helmpflicht. Für dich besonders.
cast-rivet-thanks = Gut. Das war eine Rede.
cast-rivet-tale-1 = Lange Geschichte.
cast-rivet-tale-2 = Das war sie. Nächster Raum.
cast-rivet-why-rivets = Die halten das Dach oben. Ich mag das Dach oben.
cast-rivet-why-spanner = Von Mutter. Passt auf jede Mutter.
cast-rivet-why-dynamo = Treibt den Bohrer. Fels führt. Geht nicht.
cast-rivet-why-pump = Trupp braucht sie. Trupp kann nicht schwimmen.

## Ohm

cast-ohm = Ohm
cast-ohm-about = Erfinder. Trägt seinen neunten Kopf.
cast-ohm-hello = Ah, Freiwillige! Leitest du?
cast-ohm-clockwork = Federn! Ganz ohne Stecker! Darf ich reinsehen?
cast-ohm-mechanic = Du reparierst? Prächtig, ich sorge für Nachschub.
cast-ohm-human = Größtenteils Wasser! Bitte auf die Gummimatte.
cast-ohm-gear = "{ $gear }"! Das brächte ich zum Explodieren.
cast-ohm-helped = Du hast { $thing } angefasst und lebst! Faszinierend.
cast-ohm-refused = Du hast abgelehnt, also wiederhole ich den Versuch.
cast-ohm-crossed = Du hast gepfuscht! Mir ist fast der Kopf durchgebrannt.
cast-ohm-friend = Ich benenne eine Einheit nach dir. Eine kleine.
cast-ohm-foe = Ich messe Widerstand. Es ist meiner.
cast-ohm-thanks = Es hat geklappt! Darauf war ich nicht vorbereitet!
cast-ohm-tale-1 = Stell dir einen kugelrunden Zug im Vakuum vor.
cast-ohm-tale-2 = Zwei im Sinn, und es folgt: nächster Raum!
cast-ohm-why-dynamo = Ich muss wissen, was auf Stufe zwölf passiert.
cast-ohm-why-bulbs = Das sind meine Ersatzköpfe. Dieser flackert schon.
cast-ohm-why-loudspeaker = Ich bringe ihm bei, verständlich zu sein. Weltneuheit!
cast-ohm-why-timetable = Ich lese ihn rückwärts und übe so Zeitreisen.

## Captain Sluice

cast-sluice = Käpt'n Schleuse
cast-sluice-about = Kanalschiffer. Manches davon stimmt.
cast-sluice-hello = Ahoi! So jemanden wie dich hab ich mal gerettet. Zweimal.
cast-sluice-docker = Vom Hafen! Den Hafen hab ja ich erfunden.
cast-sluice-fox = Feiner Schwanz. Meiner hat mal einen Kahn gesteuert.
cast-sluice-porter = Ich hab mal einen Wal getragen. Als Handgepäck.
cast-sluice-gear = "{ $gear }"! Hatte ich auch. In größer.
cast-sluice-helped = Mein Garn über dich und { $thing } hat jetzt einen Kraken.
cast-sluice-refused = Neulich bist du von Bord. Ich sag, du seist ertrunken.
cast-sluice-crossed = Meuterei! Und ich ohne Planke.
cast-sluice-friend = Alte Teerjacke! Du kommst jetzt in jedem Garn vor.
cast-sluice-foe = Ich kenne nettere Eisberge. Hab einen geheiratet.
cast-sluice-thanks = Genau wie ich's gemacht hätte, nur mit weniger Haien!
cast-sluice-tale-1 = Die Welle war so hoch, da lag oben Schnee drauf.
cast-sluice-tale-2 = Und abgesetzt hat sie mich genau da, im Nebenraum!
cast-sluice-why-pump = Sie hält den Kanal im Kanal. Früher trank ich den Rest.
cast-sluice-why-bell = Ein Kahn ohne Glocke ist bloß ein nasser Schuppen.
cast-sluice-why-pearls = Einer Auster abgepokert. Die zahlen den neuen Rumpf.
cast-sluice-why-gramophone = Es spielt das einzige Shanty über mich. Ist von mir.

## Floe

cast-floe = Scholle
cast-floe-about = Hütet das letzte Stellwerk im Schnee. Ohne Eile.
cast-floe-hello = Hallo. Damit habe ich gestern angefangen.
cast-floe-troll = Jemand in meiner Größe. Stehen wir ein Weilchen.
cast-floe-foundling = Schnee hat auch keine Eltern. Er kommt zurecht.
cast-floe-fare_dodger = Der Wind hat keine Fahrkarte. Ich winke ihn durch.
cast-floe-gear = "{ $gear }". Hält das warm?
cast-floe-helped = Ich habe mich über { $thing } gefreut. Ich bin noch nicht fertig.
cast-floe-refused = Du hast Nein gesagt. Es ist eben angekommen.
cast-floe-crossed = Du hast Spuren hinterlassen. Ich habe alle gelesen.
cast-floe-friend = Ich habe dich aus Schnee gebaut. Du hörst gut zu.
cast-floe-foe = Es wird kälter, wenn du kommst. Ich kenne mich aus.
cast-floe-thanks = Danke. Der Rest folgt bis zum Frühling.
cast-floe-tale-1 = Eine Flocke fiel aufs Gleis. Dann, später, noch eine.
cast-floe-tale-2 = Ich überspringe die übrigen Flocken. Nächster Raum.
cast-floe-why-stove = An ihm tauen Verirrte auf. Die meisten werden wach.
cast-floe-why-signal = Rot, dann Grün. Mein einziger Sonnenuntergang.
cast-floe-why-bulbs = Ich wüsste gern, was da draußen im Dunkeln ist.
cast-floe-why-rivets = Jeden Winter eine Schiene. Irgendwann gibt der Berg nach.

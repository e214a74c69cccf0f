### Bosses, the nemesis and traits

monster-conductor-greeting = „Die Fahrkarten! Deine ist soeben abgelaufen.“
monster-conductor-cornered = „Dieser Zug endet hier. Du auch.“
monster-conductor-flees = Er setzt zurück. Hinterher!
monster-harbourmistress-greeting = „Anlegen verboten, du kleine Sprotte.“
monster-harbourmistress-cornered = „Alle Hände an Deck! Ich habe acht.“
monster-harbourmistress-flees = Sie taucht ab. Hinterher!
monster-stoker-greeting = „Gut. Mir ging gerade die Kohle aus.“
monster-stoker-cornered = „Jetzt bin ich erst richtig warm.“
monster-stoker-flees = Er hebt ab. Hinterher!
monster-mammoth-greeting = „Da liegt was Kleines auf den Gleisen.“
monster-mammoth-cornered = „Du hättest dich wärmer anziehen sollen.“
monster-mammoth-flees = Sie geht durch. Hinterher!
monster-moth-greeting = „Augen zu. Ich wecke dich an deiner Station.“
monster-moth-cornered = „Immer noch wach? Wie unhöflich.“
monster-moth-flees = Sie flattert davon. Hinterher!

stall-round = Runde { $n }: { $task }
stall-plates = Brich seine Rüstung!
stall-signals = Zerschlag die Signale!
stall-staff = Vertreib sein Personal!
stall-arms = Schlag ihre Arme zurück!
stall-lifebelts = Zerstich die Rettungsringe!
stall-crew = Versenk ihre Crew!
stall-valves = Schließ die Ventile!
stall-firedoor = Schlag die Ofentür ein!
stall-shift = Stopp die Nachtschicht!
stall-ice = Brich ihr Eis!
stall-calves = Fang die Kälber ein!
stall-herd = Zerstreu ihre Herde!
stall-candles = Lösch die Nachtlichter!
stall-cocoon = Zerreiß ihren Kokon!
stall-sleepers = Weck die Schläfer!

call-one-fall-left = Noch ein Sturz, und das Duell ist verloren!
call-duel-lost = Geschlagen! Der Boss entkommt!
call-bounty = Rache! { $n } Münzen Kopfgeld
call-robbed = Dieb! Hol dir deine { $n } zurück!

nemesis-name = { $boss }, alias { $alias }
nemesis-grudge =
    { $n ->
        [one] { $deed } und ist entkommen.
       *[other] { $deed } und ist { $n }-mal entkommen.
    }
nemesis-taunt = „{ $n } zu null. Lohnt sich schon eine Monatskarte?“
deed-shot = Hat dich abgeschossen
deed-shot-alias = Adlerauge
deed-shot-taunt = „Stell dich dahin. Da hab ich dich zuletzt getroffen.“
deed-crushed = Hat dich plattgemacht
deed-crushed-alias = Vorschlaghammer
deed-crushed-taunt = „Letztes Mal warst du flacher.“
deed-trampled = Hat dich überrollt
deed-trampled-alias = Dampfwalze
deed-trampled-taunt = „Ah, die Bodenwelle. Dich kenne ich doch.“
deed-scorched = Hat dich ohne Deckung erwischt
deed-scorched-alias = Donnerkeil
deed-scorched-taunt = „Du hast es nicht kommen sehen. Heute auch nicht.“
deed-outwitted = Hat dich umhauen lassen
deed-outwitted-alias = Weiße Weste
deed-outwitted-taunt = „Letztes Mal musste ich nicht mal selbst ran.“

trait-express = Express
trait-express-about = Läuft schneller und greift öfter an
trait-foreman = Vorarbeiter
trait-foreman-about = Halbiert deine Treffer auf alle ringsum
trait-stormy = Gewitterfront
trait-stormy-about = Ruft Blitze dorthin, wo du stehst
trait-prickly = Stacheln
trait-prickly-about = Antwortet auf Treffer mit einem Stachelring
trait-leaky = Leck
trait-leaky-about = Hinterlässt kochende Pfützen
trait-clingy = Sog
trait-clingy-about = Zieht dich immer wieder an
trait-sapper = Minenfeld
trait-sapper-about = Legt rings um dich Minen
trait-popular = Gefolge
trait-popular-about = Ruft ständig Mitläufer herbei

### Quests. A thing is always an object, never a subject: German gives it in the accusative,
### and Spanish never puts "a" or "de" before it.

quest-accept = I'll do it
quest-refuse = Not now
quest-talk = Walk up to { $who }
quest-onward = Quest: on to the marked station
quest-progress = { $n }/{ $of }
quest-terms = About { $time } · { $n } coins
quest-crosses = { $who } will not like it
quest-resumed = Still open from your last ride.
story-chapter = The Midnight Local, part { $n }
journal-title = Journal
journal-quests = Quests
journal-cast = People
journal-story = Story
journal-idle = Nothing to do for anyone. Somebody will ask, once a room is clear.
journal-untold = Somebody will have a story for you, a part on each ride.
journal-unmet = Not met yet
journal-dealings = Helped { $n } · Crossed { $of }
regard-foe = Ill will ({ $n })
regard-stranger = { $n } of { $of } to friendship
regard-friend = Friends ({ $n })

## What is asked

ask-overhaul = Somebody has wrecked { $thing }. It will take spare parts and a steady hand.
ask-rattle = Something is making { $thing } rattle. Would you take a look?
ask-shove = Nothing will start { $thing } but a good hard shove.
ask-switched_off = { $rival } has shut { $thing } down. Undo that, with your shoulder.
ask-siege = Gremlins are coming for { $thing }. Head them off.
ask-two_fronts = First monsters, then gremlins: everything wants { $thing } today.
ask-expert = { $friend } knows what ails { $thing }, but won't walk there alone.
ask-saboteur = { $rival } has plans for { $thing }. Find out what, and spoil them.
ask-knack = I can't get { $thing } going. { $friend } knows the knack.
ask-gnawed = Monsters keep chewing { $thing }. I've marked the culprits.
ask-vendetta = { $outlaw } has set gremlins on { $thing }. I trust only you with this.
ask-loan = { $friend } has promised to polish { $thing }. Would you run the errand?
ask-safekeeping = Thieves are about. Get { $thing } through to { $friend }, for safety.
ask-stolen = { $outlaw } has made off with { $thing }. Give chase!
ask-scare = Gremlins keep hiding { $thing }. Turn the tables and chase them.
ask-nest = Gremlins are plotting to steal { $thing }. Get to their nest first.
ask-impounded = { $rival } has locked { $thing } in a safe. Safes can be opened.
ask-borrowed = I think { $rival } has taken { $thing }. Follow, and get me proof.
ask-mislaid = I've mislaid { $thing }. { $friend } saw where, and will get to the point.
ask-spill = An express has blown { $thing } all over the line.
ask-swallowed = Monsters have swallowed { $thing }. Make them cough up.
ask-racket = { $outlaw } is selling { $thing } by the bucket. Close the shop.
ask-witness = I've lost { $thing }. { $friend } can show you where, with an escort.
ask-tally = Round up { $thing } and let { $friend } do the counting.
ask-rumour = Somebody has hidden { $thing }. { $friend } has heard a rumour.
ask-heist = Between friends: { $rival } has { $thing } in a safe. For now.

## Why a sub-quest comes first

ask-barred = The points are set against you. Shift that lever first.
ask-directions = You'll need directions. Ask { $friend } first.
ask-spares = A few cogs have rolled off. Find them first.
ask-toll = { $outlaw } is charging a toll here. Don't pay.
ask-locked = The key to the next bit is in that safe.
ask-trail = There are tracks here. See where they lead.
ask-infested = The way is crawling. Deal with the ringleaders first.

## The line on the HUD

task-gather = Collect { $thing }
task-fetch = Pick up { $thing }
task-parts = Collect the cogs
task-clues = Walk over the tracks
task-hunt = Defeat the marked monster
task-corner = Wear down { $outlaw }
task-kick = Dash into { $thing }
task-lever = Dash into the lever
task-mend = Stand still to mend { $thing }
task-crack = Stand still to crack the safe
task-carry = Walk { $thing } to { $friend }
task-shoo = Chase gremlins with { $thing }
task-tail = Stay close behind { $rival }
task-escort = Lead { $friend } to the flag
task-listen = Once it's quiet, stay by { $friend }
task-guard = Block the gremlins from { $thing }

## Things

thing-clock = the station clock
thing-urn = the tea urn
thing-signal = the old signal
thing-loudspeaker = the loudspeaker
thing-pump = the pump
thing-dynamo = the dynamo
thing-stove = the stove
thing-gramophone = the gramophone
thing-lantern = the lantern
thing-whistle = the whistle
thing-umbrella = the umbrella
thing-timetable = the timetable
thing-tin = the biscuit tin
thing-spanner = the spanner
thing-bell = the bell
thing-tickets = the old tickets
thing-letters = the letters
thing-rivets = the rivets
thing-spoons = the teaspoons
thing-pearls = the pearls
thing-bulbs = the light bulbs

## Outlaws

outlaw-1 = Two-Stops Tam
outlaw-2 = Off-Peak Olga
outlaw-3 = Feet-on-Seats Pete
outlaw-4 = Speakerphone Sue
outlaw-5 = Door-Blocker Doug
outlaw-6 = Egg Sandwich Meg
outlaw-7 = Backpack Jack
outlaw-8 = Queue-Jump June

## Motives

motive-knowledge = Out of curiosity
motive-comfort = For comfort
motive-reputation = For a good name
motive-serenity = For peace of mind
motive-protection = For safety
motive-conquest = Out of ambition
motive-wealth = For the money
motive-ability = For practice
motive-equipment = For the job

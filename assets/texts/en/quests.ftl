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
regard-stranger = Goodwill { $n }, friends at { $of }
regard-friend = Friends ({ $n })

## What is asked

ask-overhaul = { $wording ->
   *[0] Somebody has wrecked { $thing }. It will take spare parts and a steady hand.
    [1] I found { $thing } in pieces, and some of the pieces are missing.
}
ask-rattle = { $wording ->
   *[0] Something is making { $thing } rattle. Would you take a look?
    [1] I dropped a sandwich into { $thing }. Please don't ask. Just mend.
}
ask-shove = { $wording ->
   *[0] Nothing will start { $thing } but a good hard shove.
    [1] The manual for { $thing } has one page. It says "Kick".
}
ask-switched_off = { $wording ->
   *[0] { $rival } has cut the power to { $thing }. Throw the lever, then use your shoulder.
    [1] { $rival } calls { $thing } a nuisance and has pulled the plug. Disagree.
}
ask-siege = { $wording ->
   *[0] Gremlins are coming for { $thing }. Head them off.
    [1] The gremlins mean to unscrew { $thing }. Stand in their way.
}
ask-two_fronts = { $wording ->
   *[0] First monsters, then gremlins: everything wants { $thing } today.
    [1] Monsters are setting gremlins on { $thing }. Stop one lot, then the other.
}
ask-expert = { $wording ->
   *[0] { $friend } knows what ails { $thing }, but won't walk there alone.
    [1] Only { $friend } understands { $thing }. Be the guide, then lend a hand.
}
ask-saboteur = { $wording ->
   *[0] { $rival } has plans for { $thing }. Find out what, and spoil them.
    [1] { $rival } has been measuring { $thing }. I'd like to know why.
}
ask-knack = { $wording ->
   *[0] I can't get { $thing } going. { $friend } knows the knack.
    [1] { $friend } once got { $thing } working. Ask how, and be patient.
}
ask-gnawed = { $wording ->
   *[0] Monsters keep chewing { $thing }. I've marked the culprits.
    [1] I found tooth marks on { $thing }. Find me the teeth.
}
ask-vendetta = { $wording ->
   *[0] { $outlaw } has set gremlins on { $thing }. I trust only you with this.
    [1] { $outlaw } has sworn to wreck { $thing }, with gremlins. I need a friend.
}
ask-loan = { $wording ->
   *[0] { $friend } has promised to polish { $thing }. Would you run the errand?
    [1] { $friend } wants to borrow { $thing }. Walk as if carrying eggs.
}
ask-safekeeping = { $wording ->
   *[0] Thieves are about. Get { $thing } through to { $friend }, for safety.
    [1] Somebody is after { $thing }. See them off, and go to { $friend }.
}
ask-stolen = { $wording ->
   *[0] { $outlaw } has made off with { $thing }. Give chase!
    [1] I put { $thing } down for one second, and { $outlaw } was passing.
}
ask-scare = { $wording ->
   *[0] Gremlins keep hiding { $thing }. Turn the tables and chase them.
    [1] For some reason gremlins dread { $thing }. Go and give them a fright.
}
ask-nest = { $wording ->
   *[0] Gremlins are plotting to steal { $thing }. Get to their nest first.
    [1] Gremlins got jam on { $thing }. Track them down and teach them manners.
}
ask-impounded = { $wording ->
   *[0] { $rival } has locked { $thing } in a safe. Safes can be opened.
    [1] { $rival } has confiscated { $thing }. Unconfiscate.
}
ask-borrowed = { $wording ->
   *[0] I think { $rival } has taken { $thing }. Follow, and find the hiding place.
    [1] { $rival } "borrowed" { $thing } last spring. Tag along, quietly.
}
ask-pilfered = { $wording ->
   *[0] { $rival } has been pocketing { $thing }. See where they end up.
    [1] I count { $thing } each night, and { $rival } looks guiltier each morning.
}
ask-mislaid = { $wording ->
   *[0] I've mislaid { $thing }. { $friend } saw where, and will get to the point.
    [1] I had { $thing } when I was talking to { $friend }. Start there.
}
ask-spill = { $wording ->
   *[0] A runaway trolley has scattered { $thing } all down the line.
    [1] I tripped while carrying { $thing }. It was a very thorough trip.
}
ask-swallowed = { $wording ->
   *[0] Monsters have swallowed { $thing }. Make them cough up.
    [1] Monsters mistook { $thing } for sweets. You can hear them rattle.
}
ask-racket = { $wording ->
   *[0] { $outlaw } is selling { $thing } by the bucket. Close the shop.
    [1] { $outlaw } wants a ransom for { $thing }. Pay in bruises.
}
ask-witness = { $wording ->
   *[0] I've lost { $thing }. { $friend } can show you where, with an escort.
    [1] { $friend } saw who dumped { $thing }, and is afraid to go back alone.
}
ask-tally = { $wording ->
   *[0] Round up { $thing } and let { $friend } do the counting.
    [1] { $friend } has a dry shelf for { $thing }. Get them off the floor.
}
ask-rumour = { $wording ->
   *[0] Somebody has hidden { $thing }. { $friend } has heard a rumour.
    [1] I've looked everywhere for { $thing }. { $friend } claims to know better.
}
ask-heist = { $wording ->
   *[0] Between friends: { $rival } has { $thing } in a safe. For now.
    [1] { $rival } keeps { $thing } under lock and key. I never said this.
}

## Why a sub-quest comes first

ask-barred = The points are set against you. Shift that lever first.
ask-directions = You'll need directions. Ask { $friend } first.
ask-spares = A few cogs have rolled off. Find them first.
ask-toll = { $outlaw } is charging a toll here. Don't pay.
ask-locked = The key to the next bit is in that safe.
ask-trail = There are footprints here. See where they lead.
ask-stray = { $friend } is lost down here. That comes first.
ask-swarm = Gremlins are in the way. Borrow the broom.
ask-fusebox = You will need the lights on. Mind that fuse box.
ask-snoop = { $rival } knows a short cut, and is not telling.
ask-infested = The way is crawling. Deal with the ringleaders first.

## The line on the HUD

task-gather = Collect { $thing }
task-fetch = Pick up { $thing }
task-parts = Collect the cogs
task-clues = Step on the footprints
task-hunt = Defeat the marked monster
task-corner = Wear down { $outlaw }
task-kick = Dash into { $thing }
task-lever = Dash into the lever
task-mend = Stand still to mend { $thing }
task-crack = Stand still to crack the safe
task-carry = Carry { $thing } to { $friend }
task-shoo = Chase gremlins with { $thing }
task-tail = Stay close behind { $rival }
task-escort = Lead { $friend } to the flag
task-listen = Once it's quiet, stay by { $friend }
task-guard = Keep gremlins off { $thing }
task-fuses = Keep gremlins off the fuse box
task-sweep = Chase gremlins with the broom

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

### Bosses, the nemesis and traits

monster-conductor-greeting = “Tickets, please. Yours has just expired.”
monster-conductor-cornered = “This service terminates here. So do you.”
monster-conductor-flees = He’s backing out. After him!
monster-harbourmistress-greeting = “No mooring here, my little sprat.”
monster-harbourmistress-cornered = “All hands! And I have eight.”
monster-harbourmistress-flees = She’s diving. After her!
monster-stoker-greeting = “Good. I was running out of coal.”
monster-stoker-cornered = “Now I’m properly warmed up.”
monster-stoker-flees = He’s blasting off. After him!
monster-mammoth-greeting = “Something small is blocking the line.”
monster-mammoth-cornered = “You should have worn a thicker coat.”
monster-mammoth-flees = She’s bolting. After her!
monster-moth-greeting = “Close your eyes. I’ll wake you at your stop.”
monster-moth-cornered = “Still awake? How very rude.”
monster-moth-flees = She’s flitting off. After her!

stall-round = Round { $n }: { $task }
stall-plates = Break his armour!
stall-signals = Smash the signals!
stall-staff = See off his staff!
stall-arms = Beat back her arms!
stall-lifebelts = Pop her lifebelts!
stall-crew = Sink her crew!
stall-valves = Shut the valves!
stall-firedoor = Bash in his fire door!
stall-shift = Stop the night shift!
stall-ice = Crack her ice!
stall-calves = Round up the calves!
stall-herd = Scatter her herd!
stall-candles = Snuff the night lights!
stall-cocoon = Unravel her cocoon!
stall-sleepers = Wake the sleepers!

call-one-fall-left = One more fall, and the duel is lost!
call-duel-lost = Beaten! The boss gets away!
call-bounty = Revenge! { $n } coins of bounty
call-robbed = Thief! Get back your { $n }!

nemesis-name = { $boss }, alias { $alias }
nemesis-grudge =
    { $n ->
        [one] { $deed } and got away.
       *[other] { $deed } and has got away { $n } times.
    }
nemesis-taunt = “That’s { $n } to me. Shall I get a season ticket?”
deed-shot = Shot you down
deed-shot-alias = Deadeye
deed-shot-taunt = “Stand just there. That’s where I hit you last time.”
deed-crushed = Flattened you
deed-crushed-alias = Sledgehammer
deed-crushed-taunt = “You were flatter when I last saw you.”
deed-trampled = Ran you over
deed-trampled-alias = Steamroller
deed-trampled-taunt = “Ah, the bump in the line. I remember you.”
deed-scorched = Caught you in the open
deed-scorched-alias = Thunderbolt
deed-scorched-taunt = “You never saw it coming. You won’t today.”
deed-outwitted = Had others floor you
deed-outwitted-alias = Clean Hands
deed-outwitted-taunt = “Last time I didn’t even have to do it myself.”

trait-express = Express
trait-express-about = Moves faster, and attacks more often
trait-foreman = Foreman
trait-foreman-about = Halves your hits on all who are near
trait-stormy = Storm Front
trait-stormy-about = Calls lightning down where you stand
trait-prickly = Prickles
trait-prickly-about = Answers a hit with a ring of spines
trait-leaky = Leak
trait-leaky-about = Leaves scalding puddles behind
trait-clingy = Undertow
trait-clingy-about = Draws you in, every so often
trait-sapper = Minefield
trait-sapper-about = Sows mines all round you
trait-popular = Entourage
trait-popular-about = Keeps calling in hangers-on

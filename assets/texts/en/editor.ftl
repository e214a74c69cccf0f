### The level editor, and playing a level.

## The list of levels

levels-title = Levels
levels-new = New level
levels-paste = Paste a link
levels-import = Open a file
levels-untitled = My level { $n }
levels-copy = { $text } { $n }
levels-own = Yours
levels-shipped = Comes with the game
levels-in-rides = in your rides
levels-full = You have { $n } levels, which is all there is room for. Delete one, or this one will not be kept.
levels-kept = "{ $text }" is waiting in your levels.
levels-no-link = What you pasted holds no link to a level.
level-refused = That level cannot be opened: { $text }
document-levels = list of levels
card-edit = Edit
card-duplicate = Duplicate
discard-title = Delete the level?
discard-question = "{ $text }" will be gone for good. Links that you have sent still work.
discard-keep = Keep it

## Tools

tool-brush = Brush
tool-rectangle = Box
tool-fill = Fill
tool-select = Select
tool-pan = Pan
tool-undo = Undo
tool-redo = Redo
tool-select-about = Tap a cell or drag round some. Then drag them to move them.
tool-pan-about = Drag to look around. Pinch or scroll to zoom.
tool-stamp-about = Tap to put the copy down, as often as you like.
desk-play = Play
desk-preview = 3D
desk-values = Values
desk-copy = Copy
desk-delete = Delete
desk-colour = Colour
desk-props = Choose a prop
excess-things = A level holds { $n } things at most.
excess-enemies = A level holds { $n } enemies at most.
excess-doors = A level holds { $n } doors at most.

## What they paint with

pot-wall = Wall
pot-floor = Floor
pot-door = Door
pot-start = Start
pot-treasure = Treasure
pot-enemy = Enemy
pot-area = Area
pot-trap = Trap
pot-health = Health
pot-buff = Buff
pot-prop = Prop
pot-rubber = Erase
pot-wall-about = Drag on the grid to build walls.
pot-floor-about = Cuts a way through walls.
pot-door-about = Opens when the hero comes near with no enemy in sight.
pot-start-about = Where the hero begins.
pot-treasure-about = Collect all of it to win.
pot-health-about = Heals a hero who is hurt.
pot-area-about = An enemy on a painted patch never leaves it.
pot-rubber-about = Takes away what is on a cell, or else its wall, door or area.

## Values

dial-speed = Speed
dial-health = Health
dial-attack = Attack
dial-defence = Defence
dial-agility = Agility
dial-threshold = Threshold
dial-attribute = Changes
dial-amount = By
dial-seconds = Seconds
dial-value = Value
dial-turn = Turn
dial-size = Size
effect-lowers = { $text } -{ $n }
effect-raises = { $text } +{ $n }
values-usual = Reset
values-brush = For those that you put down next. Select one on the grid to change it.
values-start = Attack against defence decides how hard a hit lands. Agility slips through traps.
values-enemy = Attack against defence decides how hard a hit lands. At speed 0 it does not walk.
values-trap = It catches anyone whose agility plus a roll of 1 to 10 is under the threshold. Enemies too.
values-treasure = How many coins it counts for.
values-health = How much health it gives back.
values-buff = It raises one of the hero's attributes for a while.
values-prop = Turn is in degrees and size in percent. What hangs faces away from its wall.

## The level as a whole

level-title = This level
level-name = Name the level
level-name-example = The Dread Depot
level-look = Look
level-width = Width
level-length = Length
level-furnish = Furnish for me
level-rides = Use in my rides
level-rides-about = This room can turn up in your timed rides, among the others.
level-rides-on = It now turns up in your rides. { $text }
level-rides-unrated = It joins your rides once a bot has won it.

## Problems, and the bots' report

flaw-no-start = There is no start. Put one down.
flaw-no-treasure = Put down some treasure to win.
flaw-start-blocked = The start is stuck in a prop.
flaw-out-of-reach = This treasure is out of reach.
flaw-unknown-kind = This needs a pack that you lack.
flaw-unknown-look = The look needs a pack that you lack.
flaw-no-wall = This hangs on a far or side outer wall.
flaw-ride-size = For rides, make it 7 to 11 wide and 11 to 19 long.
flaw-ride-start = For rides, put the start in the bottom row.
flaw-ride-doors = For rides, it needs one or two doors in the top row, within reach, and no others.
flaw-ride-enemies = For rides, it needs 1 to 10 enemies, all within reach.
report-title = How it plays
report-about = Three bots play your level: a beginner, a regular and an expert.
report-ready = Ready. Tap to have bots try it.
report-trying = Bots are trying it…
report-waiting = It cannot be won yet
report-deadly = No bot survives it
report-stuck = The bots get stuck
report-clean = No problems found.
report-place = Column { $x }, row { $y }
report-time = about { $text }
report-easy = Easy
report-fair = Fair
report-hard = Hard
report-brutal = Brutal
report-easy-about = Three bots played it. Even the beginner was never in trouble.
report-fair-about = Three bots played it. None fell, but the beginner was badly hurt.
report-hard-about = Three bots played it, and one of them fell.
report-brutal-about = Three bots played it, and only one came through.

## Sharing

share-button = Share
share-title = Share the level
share-scan = Point a phone's camera here. The whole level is in the link.
share-scan-installed = Scan it with a phone that has the game, or paste the link into its list of levels.
share-too-large = This level is too large for a QR code. Send the link or the file.
share-copy = Copy link
share-file = Save file
share-send = Send link
share-copied = The link is copied. Paste it to a friend.

## Playing

level-count = { $n } of { $of }
level-time = { $minutes } min { $seconds } sec
level-hint-move = Drag anywhere to move
level-hint-goal = Collect all the treasure
level-hint-door = It opens once no enemy is in sight
level-won = All the treasure!
level-lost = Down and out
level-figure-time = Time
level-figure-hits = Hits taken
level-again = Play again
level-back-to-editor = Edit
level-leave = Leave

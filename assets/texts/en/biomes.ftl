### Biomes

biome-station = Old Terminus
biome-canal = Drowned Docks
biome-foundry = Engine Works
biome-frost = Snowbound Pass
biome-night = Night Market

biome-station-hazard = Express coming through!
biome-canal-hazard = The tide! Wading is slow
biome-foundry-hazard = The floor is heating up!
biome-frost-hazard = A gale! Lean into it
biome-night-hazard = Lights out! Run to a lantern

call-chapter = Chapter { $n }
call-ambush = Ambush!
call-dare-lost = No chest this time
call-solved = Solved!
call-secret = A secret door!

door-elite = Elite monster
door-guardian = Guardian
door-flawless = Take no hit
door-sprint = Beat the clock
door-horde = Extra wave
door-puzzle = Puzzle
door-coins = Coins
door-heart = Health
door-chest = Chest
door-big-chest = Big chest
door-upgrade = Upgrade
door-secret = Secret hoard
door-shop = Merchant
door-shrine = Shrine

task-sprint = Clear it for a big chest: { $n } s
task-flawless = Take no hit, and win a big chest
task-order = Step on the numbers in order
task-echo = Watch the bells, then walk their tune
task-pairs = Step on the plates to find the pairs
task-switches = Light all five. Each flips its neighbours too
task-mirrors = Step on mirrors to lead the beam to the gem
task-shrine = Stand on one: the shrine heals, or take a gift
task-shop = Stop on a ware to buy it. In your purse: { $n }

tag-coins = { $n } coins
tag-toll = −{ $n }% health

ware-sandwich = Station sandwich
ware-sandwich-about = Heal 60%
ware-timetable = Next year’s timetable
ware-timetable-about = Upgrade
ware-locker = Loot safe in a locker
ware-locker-about = Keeps loot safe
ware-scratch_card = Scratch card
ware-scratch_card-about = May pay nearly triple
ware-hot_sauce = Hot sauce
ware-hot_sauce-about = Hit harder for 90 s
ware-golf_umbrella = Golf umbrella
ware-golf_umbrella-about = Defence for 2 min
ware-bitter_cup = The bitter cup
ware-bitter_cup-about = Upgrade
ware-alms = The poor box
ware-alms-about = A heap of coins
ware-tailwind = Tailwind
ware-tailwind-about = Speed, loot kept safe
ware-punctuality = Punctuality
ware-punctuality-about = Streak +16

trap-barrier = Barrier
trap-belt = Conveyor
trap-buffer = Buffer
trap-burner = Burner
trap-detonator = Detonator
trap-gum = Chewing gum
trap-portal = Portal
trap-saw = Saw
trap-spikes = Spikes
trap-thin_ice = Thin ice
trap-vent = Steam vent
trap-whirlpool = Whirlpool

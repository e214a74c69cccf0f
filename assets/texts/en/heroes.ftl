### Heroes, heat and assist

hero-pip = Pip
hero-pip-about = Same seat, same train, eleven years. Today Pip brought a sword.
hero-odda = Odda
hero-odda-about = She has carried everyone’s bags, and has had enough.
hero-tock = Tock
hero-tock-about = Left on the 8:15 and never claimed. Builds its own company.
hero-fenn = Fenn
hero-fenn-about = Has never missed a delivery, or bought a ticket.

class-commuter = Commuter
class-commuter-about = Shoots on the move. Stand still for a heavy shot.
class-porter = Porter
class-porter-about = Fights up close. Stand still to slam; flick to barge.
class-mechanic = Mechanic
class-mechanic-about = Stand still to build a turret; flick to leave a mine.
class-courier = Courier
class-courier-about = Run to fill the bag, stop to send it all. Dashes twice.

people-human = Human
people-human-about = Quick to adapt: an extra upgrade.
people-troll = Troll
people-troll-about = Mends a little in each new room.
people-clockwork = Clockwork
people-clockwork-about = Enters each room fully wound.
people-fox = Fox
people-fox-about = A dodge gives the dash back.

background-clerk = Clerk
background-clerk-about = Starts with savings.
background-docker = Docker
background-docker-about = Starts with a Packed Lunch.
background-foundling = Foundling
background-foundling-about = Starts with something from Lost Property.
background-fare_dodger = Fare Dodger
background-fare_dodger-about = Starts with a streak to lose.

heat-0 = Off-Peak
heat-0-about = The dungeon matches how well you fight.
heat-1 = Crush Hour
heat-1-about = Monsters no longer wait their turn.
heat-2 = Unattended Bags
heat-2-about = And the slain throw a parting bomb.
heat-3 = No Buffet Car
heat-3-about = And all healing is halved.
heat-4 = Signal Failure
heat-4-about = And your dash is slow to return, until you kill.
heat-5 = Last Train
heat-5-about = And one fall before the boss lets it escape.

assist-0 = Off
assist-0-about = The game as it comes.
assist-1 = Some
assist-1-about = Hits hurt less, and dodges are easier.
assist-2 = Lots
assist-2-about = Hits hurt far less, and fights run slower.

hint-commuter-move = You fire as you go. Up close, you use the sword
hint-commuter-charge = Stand still to charge a heavy shot
hint-commuter-dash = Dash through an attack to daze the attacker
hint-porter-move = Walk right up to them. The mallet does the rest
hint-porter-charge = Stand still among them to brace and slam
hint-porter-dash = Dash into monsters to bowl them over
hint-mechanic-move = Your spanner is weak. Your turrets are not
hint-mechanic-charge = Stand still to build a turret
hint-mechanic-dash = Each dash leaves a mine. Lure them onto it
hint-courier-move = Keep running: it fills the ring at your feet
hint-courier-charge = Ring full? Stop for a moment to send it all
hint-courier-dash = You can dash twice in a row

offer-evolution = Evolution!
offer-weapon = Weapon
offer-relic = Relic
offer-evolves = Evolves with { $name }
offer-unlocks = Leads to { $name }!

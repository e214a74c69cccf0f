### Every word on screen, in Fluent (https://projectfluent.org).

plain-number = { $n }
plain-text = { $text }
plain-cut = { $text }…
plain-pair = { $first } · { $second }
list-leaf = { $n } of { $of }
unit-minutes = min
time-seconds = { $n } sec
time-minutes = { $n } min
time-hours = { $hours } h { $minutes } min
time-arrived = Your stop

## Start

title-name = LAST STOP
title-kind = DUNGEON
title-sign = DUNGEON LINE
start-question = How long is your ride?
start-question-learning = About how long to { $place }?
start-question-likely = Your usual ride?
start-learning = Learning it
start-other = other
start-add = add
start-places = places
start-waiting = Not on yet
start-demo = Demo ride
start-play = PLAY

held-title = { $boss } is still waiting
held-about =
    Finish the fight now: it takes a minute. Or bank { $n ->
        [0] the run
        [one] your one coin
       *[other] your { $n } coins
    } and start a new ride.
held-bank = Bank the loot
held-finish = FINISH IT

other-minutes = Minutes
other-time = Arrive by
other-departure = Timetable
other-leg = leg
other-minutes-example = 12  or  8+12
other-time-example = 17:45
other-minutes-help = Type the minutes, with + for a change of line
other-minutes-limits = Up to 8 legs of a minute or more, and 24 hours in all
other-minutes-sum =
    { $n ->
        [one] One minute
       *[other] { $n } minutes
    }{ $changes ->
        [0] {""}
        [one] , with one change
       *[other] , with { $changes } changes
    }
other-time-help = Type when you get off, on the 24-hour clock
other-time-limits = That is no time of day: use 0:00 to 23:59
other-time-sum = The boss falls when the clock next shows this

places-title = Where to?
places-add = Add a place
places-none = No places are saved.
places-example = Name, map link or coordinates
places-paste = Paste
places-clear = Clear
places-learn-about = Or ride there once by the clock: the game learns the way, and saves where you get off as “{ $name }”.
places-learn = Learn this ride
places-found =
    Found it: { $text }
    { $taken ->
        [0] It will be saved as “{ $name }”.
       *[other] It replaces your “{ $name }”.
    }
places-refused = Not a place yet: { $text }
places-save = Save
place-home = Home
place-work = Work
place-school = School
place-gym = Gym
place-numbered = Place { $n }
place-unnamed = Your pin
place-about =
    { $point }
    { $n ->
        [0] You have not ridden there yet.
       *[other] The ride usually takes { $n } min.
    }
place-rename = Rename
place-delete = Delete
place-choose = Go there

name-title = What do you call it?
name-example = Grandma’s
name-taken = Another place has that name.
name-too-long = A name has at most { $n } letters.

## Search and timetables

search-go = Search
search-title = Which one?
search-sends-words = A search sends these words to { $host }, and not your position.
search-sends-vicinity = A search sends these words to { $host }, with where you are to about 10 km.
search-near = Near me
search-near-unknown = Near me: no fix yet
search-asking = Asking { $host }…
search-none = Nothing of that name was found. Try adding the town.
search-no-answer = No answer from { $host }. You may be offline: a timer or a saved place still works.
search-busy = { $host } is busy. Try again in a few minutes.
search-refused = { $host } refused, with error { $n }. If that goes on, check Servers in the settings.
search-garbled = The answer from { $host } cannot be read. Is there a Wi-Fi sign-in page in the way?
credit-search = Search by Photon. Data © OpenStreetMap contributors
credit-own-transit = Times from { $host }
credit-transit = Times by Transitous. Data © OpenStreetMap contributors and

transit-title = Follow your departure?
transit-about = Pick the bus or train that you are taking, and the boss falls as it reaches your stop, even underground.
transit-terms = This asks { $host } about the stop and the departure that you pick, again and again as you ride. It may keep a log of that. You can turn it off in the settings.
transit-allow = Allow
stops-title = Where do you get on?
stops-example = The name of the stop
stops-none = No stop of that name was found. Try adding the town.
departures-none = Nothing is known to leave from here.
departures-live = Live
departures-timetabled = By the timetable
departures-track = Platform { $text }
calls-title = Where do you get off?
calls-none = It has no more stops at which to get off.
when-now = now
when-ago = { $n } min ago

servers-title = Servers
servers-transit = Timetables
servers-vicinity = Search near me
servers-about = A server is asked only when you search, or follow a departure. “Search near me” adds where you are, to about 10 km.
server-search = Place search (Photon)
server-transit = Timetables (MOTIS)
server-example = Blank for the public server
server-about = Leave it blank to use the public server.
server-refused = That is no server: { $cause }

## Route memory

memory-title = Route memory
memory-about =
    { $rides ->
        [one] One ride
       *[other] { $rides } rides
    } and { $places ->
        [one] one place
       *[other] { $places } places
    }, kept on this device and sent nowhere. Past { $most } rides, old ones are forgotten.
memory-none = No rides are remembered.
memory-to = To { $place }
memory-timer = By the clock, with no route
# As for strftime.
memory-date = %a %-d %b, %H:%M
memory-erase-all = Erase everything
erase-title = Are you sure?
erase-everything = Erase every remembered ride and saved place? Your loot and records stay.
erase-place = Delete “{ $place }” and your rides to it?
erase-ride =
    Erase this ride?
    { $text }
erase-yes = Erase
erase-no = Keep

## Settings

settings-title = Settings
settings-foot =
    More heat makes tougher monsters, from the next ride.
    Letters: Noto Sans, under the SIL Open Font License.
setting-off = Off
setting-on = On
setting-camera = Camera
setting-overhead = Overhead
setting-first-person = First person
setting-dash = Dash
setting-flick = Flick
setting-double-tap = Double-tap
setting-hand = Hand
setting-left = Left
setting-right = Right
setting-sound = Sound
setting-shake = Screen shake
setting-battery = Battery saver
setting-heat = Heat

## The ride

until-stop = to go
until-place = to { $place }
until-change = to change
until-guessing = at a guess
until-waiting = on hold
hud-more-rooms = +{ $n }
hud-score = Score
hud-streak =
    { $times ->
        [one] Streak { $n }
       *[other] Streak { $n } ×{ $times }
    }
dock-pause = Pause
dock-trip = Time

alert-next = Your stop is next
alert-now = Get off here
alert-change = Change at the next stop

call-banked = Healed, and loot banked
call-down =
    { $n ->
        [0] Down, but not out!
        [one] Down! One coin dropped
       *[other] Down! { $n } coins dropped
    }
call-last-chance = One more fall and he escapes!
call-boss-leaves = He’s running. After him!
call-boss-escapes = Two falls: he gets away!
call-guardian = A guardian bars your change!
call-armour = Break his armour!
call-dome = Smash the signals!
call-round-won = Chest won!
call-boss-falls = End of the line!

round-armour = Round { $n }: break his armour
round-dome = Round { $n }: smash the signals

strike-now = STRIKE!
strike-flick = Flick, or push towards him
strike-tap = Double-tap, or push towards him
strike-keys = Press Space

hint-move = Drag anywhere to move. You fire by yourself
hint-move-keys = Arrows or WASD move. You fire by yourself
hint-door = All clear. Walk through a door
hint-dash-flick = Red is about to hurt. Flick to dash!
hint-dash-tap = Red is about to hurt. Double-tap to dash!
hint-dash-keys = Red is about to hurt. Space to dash!
hint-charge = Stand still to charge a heavy shot
hint-halt = Need to look up? Just lift your thumb
hint-halt-keys = Need to look up? Esc pauses
hint-halted = Touch anywhere to go on

offer-title = Pick an upgrade
offer-new = New
offer-replaces = Replaces { $name }
offer-pass = No thanks

pause-title = Paused
pause-note = The dungeon waits. Your ride’s clock runs on.
pause-trip = Time left
pause-end = End the run
pause-leave-vault = Leave the vault
pause-resume = RESUME

rough-question = About how long is left?
trip-title = Running early or late?
trip-sooner = −{ $n }
trip-later = +{ $n }
trip-here = I’m here
trip-on-board = On board
trip-changing = Changing
trip-stuck = We’re stuck
trip-moving = We’re moving

## Result

result-victory = VICTORY!
result-victory-about = The line is clear, and all your loot is safe.
result-escaped = HE GOT AWAY
result-escaped-about = You keep your loot. He’ll be back on the next ride.
result-held = TO BE CONTINUED
result-held-about = The finale is held. Finish it or bank it when you like.
result-silence-about = No word of the trip for an hour, so the finale is held.
result-record = A new personal best!
result-rank = Rank
result-score = score
result-loot = loot
result-purse = { $n } in all
result-streak = best streak
result-hits = hits taken
result-vault = { $time } to go: raid the vault
result-still-riding = Still riding
result-on-the-way = Keep an eye out for your stop.
result-get-off = Mind the gap as you get off.
result-done = DONE
rank-s = S
rank-a = A
rank-b = B
rank-c = C
rank-d = D
chart-title = The dungeon and your ride
chart-span =
    { $n ->
        [one] One room
       *[other] { $n } rooms
    }, { $minutes } min
chart-played = rooms played
chart-planned = planned
chart-boss = boss
chart-ride = ride’s length

## Notices

document-profile = profile
document-memory = list of places and routes
document-run = last run
notice-restored = Your { $what } was damaged. It is set aside, and the backup is in use.
notice-lost = Your { $what } was damaged and had no good backup. It is set aside, and begun anew.
notice-newer = Your { $what } is from a newer version of the game. Nothing is saved until you update.
notice-unreadable = The saves cannot be opened, so nothing is saved: { $what }
notice-save-failed = Saving failed, and will be tried again: { $what }
notice-in-use = Another copy of the game is open, so this one saves nothing.
notice-room-restarted = The game was updated, so this room starts again.
notice-location-none = No location yet, so the time left is a guess. Tap the metro line to say about how long the ride is.
notice-cancelled = Your departure is cancelled, or skips your stop. Tap the metro line to correct the time left.
notice-change-noted = Change noted. Next time you take this ride, you are warned before it.
notice-link-copied = The link is copied, ready to paste into a browser.
notice-location-lost = No location for now, so the time left is a guess. Tap the metro line to correct it.
notice-location-denied = Location is not allowed, so the time left is a guess. Tap the metro line to set it.
notice-location-off = Location is switched off, so the time left is a guess. Tap the metro line to set it.
notice-location-coarse = Only a rough location is allowed. Tap “I’m here” as you arrive.

## Upgrades

upgrade-air_con = Air Con
upgrade-air_con-about = Your hits chill and slow monsters, and you take less damage.
upgrade-circle_line = Circle Line
upgrade-circle_line-about = A star circles you, and hurts all that it touches.
upgrade-elbow_room = Elbow Room
upgrade-elbow_room-about = Your sword reaches further and cuts deeper.
upgrade-express = Express
upgrade-express-about = You attack faster. No stopping.
upgrade-first_class = First Class
upgrade-first_class-about = Every hit lands harder.
upgrade-hi_vis = Hi-Vis
upgrade-hi_vis-about = You take less damage, and slip past more traps.
upgrade-hot_coffee = Hot Coffee
upgrade-hot_coffee-about = Your hits scald, and go on burning.
upgrade-packed_lunch = Packed Lunch
upgrade-packed_lunch-about = More health, to last the ride.
upgrade-quiet_coach = Quiet Coach
upgrade-quiet_coach-about = Your heavy shot charges faster, and bursts where it lands.
upgrade-return_ticket = Return Ticket
upgrade-return_ticket-about = One more bolt with every shot.
upgrade-rush_hour = Rush Hour
upgrade-rush_hour-about = Run faster, dash more often, and hurt all that you dash through.
upgrade-snack_trolley = Snack Trolley
upgrade-snack_trolley-about = Every kill gives back a bite of health.
upgrade-third_rail = Third Rail
upgrade-third_rail-about = Lightning jumps from your target to the next monster.
upgrade-ticket_punch = Ticket Punch
upgrade-ticket_punch-about = Bolts hit harder, and punch through one more monster.
upgrade-transfer = Transfer
upgrade-transfer-about = Bolts bounce on to another monster.
upgrade-window_seat = Window Seat
upgrade-window_seat-about = Lucky you: more critical hits, and nimbler over traps.

## Buffs

buff-chilli = Chilli: harder hits!
buff-espresso = Espresso: faster feet!
buff-umbrella = Umbrella: tougher skin!

## Monsters

monster-archer = Bone Archer
monster-bat = Tunnel Bat
monster-busker = Busker
monster-conductor = The Conductor
monster-inspector = Ticket Inspector
monster-kettle = Kettle
monster-luggage = Lost Luggage
monster-signal = Signal
monster-slime = Slime
monster-slimelet = Slimelet

## Rooms

room-armoury = Armoury
room-boiler_room = Boiler Room
room-cellar = Cellar
room-chapel = Chapel
room-concourse = Concourse
room-crypt = Crypt
room-dining_hall = Dining Hall
room-left_luggage = Left Luggage
room-library = Library
room-lost_property = Lost Property
room-spike_gallery = Spike Gallery
room-steam_tunnel = Steam Tunnel
room-strongroom = Strongroom
room-tea_room = Tea Room
room-terminus = Terminus
room-ticket_hall = Ticket Hall
room-waiting_room = Waiting Room
room-winter_garden = Winter Garden

## Location, links and the device

location-title = Where are you?
location-why = The game needs your location to end the dungeon as you arrive. It stays on this device.
location-allow = Use location
location-finding = Finding where you are…
location-denied = Location is not allowed. You can allow it in the settings of your phone or browser.
location-off = Location is switched off, or has no signal here.
location-coarse = Only a rough location is allowed, which cannot tell one stop from the next.
location-unavailable = The game cannot get a location on this device.
location-again = Try again
location-settings = Settings
location-anyway = Play anyway
location-minutes = Or go by the clock:
places-here = I’m there now
prompt-accept = OK
prompt-cancel = Cancel
link-title = Take this ride?
link-minutes = { $legs } min
link-about = The boss falls as you arrive.
link-ends-run = This ends the run that you have going. Its loot is kept.
link-refused = That cannot be opened as a trip: { $cause }
limits-on-screen = Keep the game on screen. A web page cannot warn you of your stop from the background.
limits-no-vibration = Keep the game on screen. This browser cannot vibrate, or warn you of your stop from the background.
install-offer = Install
install-title = Put it on your home screen
install-how = Tap your browser’s Share button, then “Add to Home Screen”.
install-why = It then plays full screen and offline. It starts with saves of its own, so do it before you play much.
watch-body = You may be there in about a minute.
watch-following = Following your ride, to warn you before your stop.
setting-follow = Track off screen
result-share = Share
result-copied = Your result is copied, ready to paste.
result-boast-held = Last Stop Dungeon: { $score } points in a ride of { $minutes } min, with the boss still to beat.
result-boast = Last Stop Dungeon: rank { $rank } and { $score } points in a ride of { $minutes } min.

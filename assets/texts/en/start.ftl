### Start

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

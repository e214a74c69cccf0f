### The ride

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

call-banked = Healed! Your loot is safe
call-down =
    { $n ->
        [0] Down, but not out!
        [one] Down! One coin dropped
       *[other] Down! { $n } coins dropped
    }
call-guardian = A guardian bars the way!
call-round-won = Chest won!
call-boss-falls = End of the line!

strike-now = STRIKE!
strike-flick = Flick, or push towards the boss
strike-tap = Double-tap, or push towards the boss
strike-keys = Press { $dashKey }

hint-move = Drag anywhere to move. Attacks are automatic
hint-move-keys = { $moveKeys } to move. Attacks are automatic
hint-door = All clear. Walk through a door
hint-dash-flick = Red is about to hurt. Flick to dash!
hint-dash-tap = Red is about to hurt. Double-tap to dash!
hint-dash-keys = Red is about to hurt. { $dashKey } to dash!
hint-halt = Need to look up? Just lift your thumb
hint-halt-keys = Need to look up? { $pauseKey } pauses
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

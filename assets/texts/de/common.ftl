### What many screens share.

plain-number = { $n }
plain-text = { $text }
plain-cut = { $text }…
plain-pair = { $first } · { $second }
list-leaf = { $n } von { $of }
unit-minutes = Min.
time-seconds = { $n } Sek.
time-minutes = { $n } Min.
time-hours = { $hours } Std. { $minutes } Min.
time-arrived = Dein Halt

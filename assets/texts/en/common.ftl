### What many screens share.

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

### What many screens share.

plain-number = { $n }
plain-text = { $text }
plain-cut = { $text }…
plain-pair = { $first } · { $second }
list-leaf = { $n } de { $of }
unit-minutes = min
time-seconds = { $n } s
time-minutes = { $n } min
time-hours = { $hours } h { $minutes } min
time-arrived = Tu parada

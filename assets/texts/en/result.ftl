### Result

result-victory = VICTORY!
result-victory-about = The line is clear, and all your loot is safe.
result-escaped = IT GOT AWAY
result-escaped-about = You keep your loot. It’ll be back on the next ride.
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

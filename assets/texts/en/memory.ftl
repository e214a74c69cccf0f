### Route memory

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

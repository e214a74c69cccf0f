### Saves that fail, and crashes

document-crash = crash report
notice-erased = Your saves were erased while the game was open, so it has written them again.
notice-crashed = The game crashed. Your run is safe, and this room starts again.
notice-close-anyway = { $text } Close the game again to leave without that.

crash-title = Sorry, it crashed
crash-about = Your progress is safe. A report helps to mend the fault: you get it as a file, to send to the makers.
crash-holds = It holds a replay of the last half minute of play, and no place or coordinates.
crash-export = Get report
crash-decline = No thanks

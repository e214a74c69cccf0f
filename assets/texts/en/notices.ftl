### Notices

document-profile = profile
document-memory = list of places and routes
document-run = last run
notice-restored = Your { $what } was damaged. It is set aside, and the backup is in use.
notice-lost = Your { $what } was damaged and had no good backup. It is set aside, and begun anew.
notice-newer = Your { $what } is from a newer version of the game. Nothing is saved until you update.
notice-unreadable = The saves cannot be opened, so nothing is saved: { $what }
notice-save-failed = Not saved yet: { $what }. ({ $cause })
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

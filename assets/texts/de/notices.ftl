### Notices

document-profile = Profil
document-memory = Verzeichnis der Orte und Strecken
document-run = letztes Spiel
notice-restored = Dein { $what } war beschädigt. Es ist beiseitegelegt, und die Sicherung wird benutzt.
notice-lost = Dein { $what } war beschädigt und hatte keine gute Sicherung. Es ist beiseitegelegt und neu begonnen.
notice-newer = Dein { $what } stammt aus einer neueren Version. Bis zum Update wird nichts gespeichert.
notice-unreadable = Der Spielstand lässt sich nicht öffnen, also wird nichts gespeichert: { $what }
notice-save-failed = Noch nicht gespeichert: { $what }. ({ $cause })
notice-in-use = Das Spiel ist noch einmal geöffnet, also speichert dieses nichts.
notice-room-restarted = Das Spiel wurde aktualisiert, also beginnt dieser Raum von vorn.
notice-location-none = Noch kein Standort, die Restzeit ist geraten. Tippe auf die Linie und sag, wie lange du etwa fährst.
notice-cancelled = Deine Abfahrt fällt aus oder lässt deinen Halt aus. Tippe auf die Linie, um die Restzeit zu korrigieren.
notice-change-noted = Umstieg gemerkt. Beim nächsten Mal wirst du davor gewarnt.
notice-link-copied = Der Link ist kopiert. Füge ihn in einen Browser ein.
notice-location-lost = Gerade kein Standort, die Restzeit ist geraten. Tippe auf die Linie, um sie zu korrigieren.
notice-location-denied = Der Standort ist nicht erlaubt, die Restzeit ist geraten. Tippe auf die Linie, um sie einzustellen.
notice-location-off = Der Standort ist aus, die Restzeit ist geraten. Tippe auf die Linie, um sie einzustellen.
notice-location-coarse = Nur der ungefähre Standort ist erlaubt. Tippe bei der Ankunft auf „Bin da“.

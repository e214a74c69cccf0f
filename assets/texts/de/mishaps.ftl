### Saves that fail, and crashes

document-crash = Absturzprotokoll
notice-erased = Dein Spielstand wurde bei offenem Spiel gelöscht, also ist er neu geschrieben worden.
notice-crashed = Das Spiel ist abgestürzt. Dein Lauf ist sicher, und dieser Raum beginnt von vorn.
notice-close-anyway = { $text } Schließe das Spiel noch einmal, um ohne das zu gehen.

crash-title = Abgestürzt, leider
crash-about = Dein Fortschritt ist sicher. Ein Bericht hilft, den Fehler zu beheben: Du bekommst ihn als Datei zum Einsenden.
crash-holds = Er enthält die letzte halbe Spielminute als Wiederholung, aber keine Orte oder Koordinaten.
crash-export = Bericht holen
crash-decline = Nein danke

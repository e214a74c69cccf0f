### Files

file-refused = Die Datei lässt sich nicht öffnen. { $text }
file-unknown = „{ $text }“ ist kein Level, Paket oder Profil.
file-exported = Gespeichert als { $text }
file-not-exported = Die Datei ließ sich nicht speichern: { $text }

### Files

file-refused = That file cannot be opened. { $text }
file-unknown = “{ $text }” is no level, pack or profile.
file-exported = Saved as { $text }
file-not-exported = The file could not be saved: { $text }

### Files

file-refused = Die Datei lässt sich nicht öffnen. { $text }
file-unknown = „{ $text }“ ist kein Level, Paket oder Profil.
file-exported = Gespeichert als { $text }
file-not-exported = Die Datei ließ sich nicht speichern: { $text }

document-packs = Verzeichnis der Pakete
packs-title = Pakete
packs-none = Du hast noch keine Pakete.
packs-about = Ein Paket ist eine Zip-Datei mit Monstern, Räumen oder Aufträgen. Es zu entfernen schadet deinem Fortschritt nie.
packs-add = HINZUFÜGEN
packs-in-play = Im Spiel
packs-aside = Beiseitegelegt: lädt nicht
packs-added = „{ $text }“ ist im Spiel.
packs-reloaded = Das Paket ist neu geladen.
packs-full = Das Spiel behält { $n } Pakete. Entferne erst eines.
packs-refused = Das Paket hat einen Fehler, also bleibt alles, wie es war. { $text }
packs-script = Ein Skript hat sein Monster einen Zug gekostet. { $text }
packs-set-aside = Ein Paket lädt nicht und ist beiseitegelegt. { $what }

transfer-title = Fortschritt
transfer-about = Exportiere deinen Fortschritt als Datei, und importiere sie auf einem anderen Gerät. Orte und Strecken stehen nicht darin.
transfer-export = Exportieren
transfer-import = Importieren
transfer-question = Fortschritt ersetzen?
transfer-own = Auf diesem Gerät · Fahrten: { $rides } · Beute: { $loot }
transfer-offered = In der Datei · Fahrten: { $rides } · Beute: { $loot }
transfer-replace = Ersetzen
transfer-busy = Beende erst deinen Lauf, und importiere dann.
transfer-done = Dein Fortschritt ist importiert.

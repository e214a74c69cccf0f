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
transfer-about = Exportiere deinen Fortschritt und deine Level als Datei, und importiere sie auf einem anderen Gerät.
transfer-export = Exportieren
transfer-import = Importieren
transfer-question = Fortschritt übernehmen?
transfer-own = Auf diesem Gerät · Fahrten: { $rides } · Beute: { $loot }
transfer-offered = In der Datei · Fahrten: { $rides } · Beute: { $loot }
transfer-add = Übernehmen
transfer-cancel = Abbrechen
transfer-how = Hier geht nichts verloren. Du behältst alles Freigeschaltete aus beiden, und von jeder Zahl die größere.
transfer-places = Orte
transfer-without = Ohne
transfer-with = Mit
transfer-places-out = Die Datei verrät nicht, wohin du fährst.
transfer-places-in = Die Datei enthält deine Orte und Strecken, mit Koordinaten. Gib sie nicht weiter.
transfer-too-large = Die Datei hat über { $n } MB, also liest sie nur “laststop import”. Mit weniger großen Leveln wird sie kleiner.
transfer-busy = Beende erst deinen Lauf, und importiere dann.
transfer-done = { $n ->
    [0] Dein Fortschritt ist importiert.
   *[other] Dein Fortschritt ist importiert. Alte Fahrten oder Level, für die kein Platz war: { $n }.
  }

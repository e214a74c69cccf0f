### Files

file-refused = That file cannot be opened. { $text }
file-unknown = “{ $text }” is no level, pack or profile.
file-exported = Saved as { $text }
file-not-exported = The file could not be saved: { $text }

document-packs = list of packs
packs-title = Packs
packs-none = You have no packs yet.
packs-about = A pack is a zip file of monsters, rooms or quests that somebody made. Removing one never spoils your progress.
packs-add = ADD A PACK
packs-in-play = In play
packs-aside = Set aside: it does not load
packs-added = “{ $text }” is in play.
packs-reloaded = The pack is reloaded.
packs-full = The game keeps { $n } packs. Remove one first.
packs-refused = The pack has a fault, so nothing has changed. { $text }
packs-script = A script cost its monster a turn. { $text }
packs-set-aside = A pack does not load, and is set aside. { $what }

transfer-title = Move progress
transfer-about = Export your progress and your levels as a file, and import it on another device.
transfer-export = Export
transfer-import = Import
transfer-question = Add this progress?
transfer-own = On this device · rides: { $rides } · loot: { $loot }
transfer-offered = In the file · rides: { $rides } · loot: { $loot }
transfer-add = Add
transfer-cancel = Cancel
transfer-how = Nothing here is lost. You keep all that is unlocked in either, and the larger of each count.
transfer-places = Places
transfer-without = Leave out
transfer-with = Include
transfer-places-out = The file will not say where you go.
transfer-places-in = The file will hold your places and routes, with coordinates. Keep it to yourself.
transfer-too-large = The file is over { $n } MB, so only “laststop import” can read it. Fewer large levels make it smaller.
transfer-busy = Finish or bank your run first, and then import.
transfer-done = { $n ->
    [0] Your progress is imported.
   *[other] Your progress is imported. Old rides or levels that found no room here: { $n }.
  }

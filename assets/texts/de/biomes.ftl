### Biomes

biome-station = Alter Kopfbahnhof
biome-canal = Versunkene Docks
biome-foundry = Lokwerk
biome-frost = Verschneiter Pass
biome-night = Nachtmarkt

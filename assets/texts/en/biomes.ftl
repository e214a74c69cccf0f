### Biomes

biome-station = Old Terminus
biome-canal = Drowned Docks
biome-foundry = Engine Works
biome-frost = Snowbound Pass
biome-night = Night Market

### Biomes

biome-station = Vieja Terminal
biome-canal = Muelles Hundidos
biome-foundry = Talleres
biome-frost = Puerto Nevado
biome-night = Mercado Nocturno

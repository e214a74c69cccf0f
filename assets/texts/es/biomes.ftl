### Biomes

biome-station = Vieja Terminal
biome-canal = Muelles Hundidos
biome-foundry = Talleres
biome-frost = Puerto Nevado
biome-night = Mercado Nocturno

biome-station-hazard = ¡Pasa el expreso!
biome-canal-hazard = ¡La marea! El agua frena
biome-foundry-hazard = ¡El suelo se calienta!
biome-frost-hazard = ¡Vendaval! Aguanta
biome-night-hazard = ¡Apagón! Corre a un farol

call-chapter = Capítulo { $n }
call-ambush = ¡Emboscada!
call-dare-lost = Esta vez no hay cofre
call-solved = ¡Resuelto!
call-secret = ¡Una puerta secreta!

door-elite = Monstruo de élite
door-guardian = Guardián
door-flawless = Sin un golpe
door-sprint = Contra el reloj
door-horde = Oleada extra
door-puzzle = Acertijo
door-coins = Monedas
door-heart = Salud
door-chest = Cofre
door-big-chest = Cofre grande
door-upgrade = Mejora
door-secret = Tesoro oculto
door-shop = Mercader
door-shrine = Santuario

task-sprint = Despeja y gana un cofre grande: { $n } s
task-flawless = Sin un golpe, ganas un cofre grande
task-order = Pisa los números en orden
task-echo = Mira las campanas y repite su orden
task-pairs = Pisa las losas y encuentra las parejas
task-switches = Enciende todas. Cada una cambia a sus vecinas
task-mirrors = Gira los espejos hasta iluminar la gema
task-shrine = Elige uno: el altar cura, o toma un don
task-shop = Párate en un artículo para comprar. Sin guardar: { $n }

tag-coins = { $n } monedas
tag-toll = −{ $n } % salud

ware-sandwich = Bocadillo de estación
ware-sandwich-about = Cura 60 %
ware-timetable = Horario del año que viene
ware-timetable-about = Mejora
ware-locker = Botín en consigna
ware-locker-about = Guarda el botín
ware-scratch_card = Rasca y gana
ware-scratch_card-about = Quizá casi el triple
ware-hot_sauce = Salsa picante
ware-hot_sauce-about = Más ataque 90 s
ware-golf_umbrella = Paraguas de golf
ware-golf_umbrella-about = Más defensa 2 min
ware-bitter_cup = El cáliz amargo
ware-bitter_cup-about = Mejora
ware-alms = El cepillo
ware-alms-about = Un montón de monedas
ware-tailwind = Viento de cola
ware-tailwind-about = Rapidez y botín a salvo
ware-punctuality = Puntualidad
ware-punctuality-about = Racha +16

trap-barrier = Barrera
trap-belt = Cinta
trap-buffer = Tope
trap-burner = Quemador
trap-detonator = Petardo
trap-gum = Chicle
trap-portal = Portal
trap-saw = Sierra
trap-spikes = Pinchos
trap-thin_ice = Hielo fino
trap-vent = Chorro de vapor
trap-whirlpool = Remolino

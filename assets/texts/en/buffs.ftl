### Buffs

buff-chilli = Chilli: harder hits!
buff-espresso = Espresso: faster feet!
buff-umbrella = Umbrella: tougher skin!

### Buffs

buff-chilli = Chili: härtere Treffer!
buff-espresso = Espresso: flinkere Füße!
buff-umbrella = Schirm: dickeres Fell!

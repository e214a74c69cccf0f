### Buffs

buff-chilli = Guindilla: ¡golpes más fuertes!
buff-espresso = Café solo: ¡pies más rápidos!
buff-umbrella = Paraguas: ¡piel más dura!

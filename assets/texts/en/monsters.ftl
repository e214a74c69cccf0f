### Monsters

monster-archer = Bone Archer
monster-bat = Tunnel Bat
monster-busker = Busker
monster-conductor = The Conductor
monster-inspector = Ticket Inspector
monster-kettle = Kettle
monster-luggage = Lost Luggage
monster-signal = Signal
monster-slime = Slime
monster-slimelet = Slimelet

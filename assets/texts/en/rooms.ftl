### Rooms

room-armoury = Armoury
room-boiler_room = Boiler Room
room-cellar = Cellar
room-chapel = Chapel
room-concourse = Concourse
room-crypt = Crypt
room-dining_hall = Dining Hall
room-left_luggage = Left Luggage
room-library = Library
room-lost_property = Lost Property
room-spike_gallery = Spike Gallery
room-steam_tunnel = Steam Tunnel
room-strongroom = Strongroom
room-tea_room = Tea Room
room-terminus = Terminus
room-ticket_hall = Ticket Hall
room-waiting_room = Waiting Room
room-winter_garden = Winter Garden

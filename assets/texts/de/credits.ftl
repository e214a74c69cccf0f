### Credits

credits-title = Danksagung
credits-about = Nach „Dead on Arrival“ (von Öhsen und Loviscach). Die Prognose wurde an Fahrten aus MobilityNet, e-mission, UCIs GPS Trajectories, TrafficSense und PublicTransportTracking angepasst. Das Spiel baut auf diesen Bibliotheken auf:

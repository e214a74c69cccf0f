### Credits

credits-title = Créditos
credits-about = Basado en «Dead on Arrival», de von Öhsen y Loviscach. La previsión se ajustó con viajes de MobilityNet, e-mission, GPS Trajectories de UCI, TrafficSense y PublicTransportTracking. El juego usa estas bibliotecas:

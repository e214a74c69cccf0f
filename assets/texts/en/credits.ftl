### Credits

credits-title = Credits
credits-about = After “Dead on Arrival” by von Öhsen and Loviscach. The forecast was fitted to rides from MobilityNet, e-mission, UCI’s GPS Trajectories, TrafficSense and PublicTransportTracking. The game is built on these libraries:

### Search and timetables

search-go = Search
search-title = Which one?
search-sends-words = A search sends these words to { $host }, and not your position.
search-sends-vicinity = A search sends these words to { $host }, with where you are to about 10 km.
search-near = Near me
search-near-unknown = Near me: no fix yet
search-asking = Asking { $host }…
search-none = Nothing of that name was found. Try adding the town.
search-no-answer = No answer from { $host }. You may be offline: a timer or a saved place still works.
search-busy = { $host } is busy. Try again in a few minutes.
search-refused = { $host } refused, with error { $n }. If that goes on, check Servers in the settings.
search-garbled = The answer from { $host } cannot be read. Is there a Wi-Fi sign-in page in the way?
credit-search = Search by Photon. Data © OpenStreetMap contributors
credit-own-transit = Times from { $host }
credit-transit = Times by Transitous. Data © OpenStreetMap contributors and

transit-title = Follow your departure?
transit-about = Pick the bus or train that you are taking, and the boss falls as it reaches your stop, even underground.
transit-terms = This asks { $host } about the stop and the departure that you pick, again and again as you ride. It may keep a log of that. You can turn it off in the settings.
transit-allow = Allow
stops-title = Where do you get on?
stops-example = The name of the stop
stops-none = No stop of that name was found. Try adding the town.
departures-none = Nothing is known to leave from here.
departures-live = Live
departures-timetabled = By the timetable
departures-track = Platform { $text }
calls-title = Where do you get off?
calls-none = It has no more stops at which to get off.
when-now = now
when-ago = { $n } min ago

servers-title = Servers
servers-transit = Timetables
servers-vicinity = Search near me
servers-about = A server is asked only when you search, or follow a departure. “Search near me” adds where you are, to about 10 km.
server-search = Place search (Photon)
server-transit = Timetables (MOTIS)
server-example = Blank for the public server
server-about = Leave it blank to use the public server.
server-refused = That is no server: { $cause }

### Search and timetables

search-go = Suchen
search-title = Welcher Ort?
search-sends-words = Eine Suche sendet diese Wörter an { $host }, aber nicht deinen Standort.
search-sends-vicinity = Eine Suche sendet diese Wörter an { $host }, mit deinem Standort auf etwa 10 km genau.
search-near = In der Nähe
search-near-unknown = Nähe: kein Signal
search-asking = Frage { $host }…
search-none = Nichts mit diesem Namen gefunden. Nenne auch die Stadt.
search-no-answer = Keine Antwort von { $host }. Bist du offline? Minuten und gemerkte Orte gehen trotzdem.
search-busy = { $host } ist ausgelastet. Versuch es in ein paar Minuten.
search-refused = { $host } lehnt ab, mit Fehler { $n }. Bleibt das so, prüfe „Server“ in den Einstellungen.
search-garbled = Die Antwort von { $host } ist unlesbar. Ist eine WLAN-Anmeldeseite im Weg?
credit-search = Suche: Photon. Daten © OpenStreetMap-Mitwirkende
credit-own-transit = Zeiten von { $host }
credit-transit = Zeiten: Transitous. Daten © OpenStreetMap-Mitwirkende und

transit-title = Deiner Abfahrt folgen?
transit-about = Wähl deinen Bus oder Zug, und der Boss fällt, wenn er deinen Halt erreicht, sogar im Tunnel.
transit-terms = Dafür wird { $host } während der Fahrt immer wieder nach deinem Halt und deiner Abfahrt gefragt und kann das protokollieren. Du kannst es in den Einstellungen abschalten.
transit-allow = Erlauben
stops-title = Wo steigst du ein?
stops-example = Name der Haltestelle
stops-none = Keine Haltestelle mit diesem Namen gefunden. Nenne auch die Stadt.
departures-none = Von hier ist keine Abfahrt bekannt.
departures-live = Live
departures-timetabled = Laut Fahrplan
departures-track = Gleis { $text }
calls-title = Wo steigst du aus?
calls-none = Es gibt keinen Halt mehr zum Aussteigen.
when-now = jetzt
when-ago = vor { $n } Min.

servers-title = Server
servers-transit = Fahrpläne
servers-vicinity = Suche in der Nähe
servers-about = Ein Server wird nur gefragt, wenn du suchst oder einer Abfahrt folgst. „Suche in der Nähe“ sendet deinen Standort auf etwa 10 km genau.
server-search = Ortssuche (Photon)
server-transit = Fahrpläne (MOTIS)
server-example = Leer für den öffentlichen Server
server-about = Lass es leer, um den öffentlichen Server zu nutzen.
server-refused = Das ist kein Server: { $cause }

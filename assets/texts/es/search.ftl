### Search and timetables

search-go = Buscar
search-title = ¿Cuál?
search-sends-words = Al buscar se envían estas palabras a { $host }, pero no tu posición.
search-sends-vicinity = Al buscar se envían estas palabras a { $host }, con tu posición a unos 10 km.
search-near = Cerca de mí
search-near-unknown = Cerca: sin señal
search-asking = Consultando a { $host }…
search-none = No hay nada con ese nombre. Prueba a añadir la ciudad.
search-no-answer = { $host } no responde. Quizá no tengas conexión: los minutos y los lugares guardados funcionan igual.
search-busy = { $host } está saturado. Prueba en unos minutos.
search-refused = { $host } lo rechazó con el error { $n }. Si sigue así, revisa Servidores en los ajustes.
search-garbled = No se puede leer la respuesta de { $host }. ¿Hay una página de acceso wifi de por medio?
credit-search = Búsqueda: Photon. Datos © colaboradores de OpenStreetMap
credit-own-transit = Horarios de { $host }
credit-transit = Horarios: Transitous. Datos © colaboradores de OpenStreetMap y

transit-title = ¿Seguir tu salida?
transit-about = Elige tu bus o tren, y el jefe caerá cuando llegue a tu parada, incluso bajo tierra.
transit-terms = Para ello se consulta a { $host } una y otra vez por la parada y la salida que elijas. Puede guardar un registro. Puedes desactivarlo en los ajustes.
transit-allow = Permitir
stops-title = ¿Dónde subes?
stops-example = El nombre de la parada
stops-none = No hay paradas con ese nombre. Prueba a añadir la ciudad.
departures-none = No se conocen salidas desde aquí.
departures-live = En directo
departures-timetabled = Según el horario
departures-track = Andén { $text }
calls-title = ¿Dónde bajas?
calls-none = No le quedan paradas en las que bajar.
when-now = ahora
when-ago = hace { $n } min

servers-title = Servidores
servers-transit = Horarios
servers-vicinity = Buscar cerca
servers-about = Solo se consulta a un servidor cuando buscas o sigues una salida. «Buscar cerca» añade tu posición, a unos 10 km.
server-search = Buscar lugares (Photon)
server-transit = Horarios (MOTIS)
server-example = Vacío para el servidor público
server-about = Déjalo vacío para usar el servidor público.
server-refused = Eso no es un servidor: { $cause }

### Notices

document-profile = perfil
document-memory = lista de lugares y rutas
document-run = última partida
notice-restored = Tu { $what } tenía daños. Se ha apartado y se usa la copia de seguridad.
notice-lost = Tu { $what } tenía daños y no había copia buena. Se ha apartado y empieza de cero.
notice-newer = Tu { $what } es de una versión más nueva. No se guarda nada hasta que actualices.
notice-unreadable = No se puede abrir el guardado, así que no se guarda nada: { $what }
notice-save-failed = Aún sin guardar: { $what }. ({ $cause })
notice-in-use = Hay otra copia del juego abierta, así que esta no guarda nada.
notice-room-restarted = El juego se ha actualizado, así que esta sala empieza de nuevo.
notice-location-none = Aún no hay ubicación: el tiempo es una estimación. Toca la línea de metro para decir cuánto dura el viaje.
notice-cancelled = Tu salida está cancelada o se salta tu parada. Toca la línea de metro para corregir el tiempo.
notice-change-noted = Transbordo anotado. La próxima vez te avisaremos antes.
notice-link-copied = El enlace está copiado, listo para pegar en un navegador.
notice-location-lost = Sin ubicación por ahora: el tiempo es una estimación. Toca la línea de metro para corregirlo.
notice-location-denied = La ubicación no está permitida: el tiempo es una estimación. Toca la línea de metro para fijarlo.
notice-location-off = La ubicación está apagada: el tiempo es una estimación. Toca la línea de metro para fijarlo.
notice-location-coarse = Solo se permite la ubicación aproximada. Toca «Llegué» al llegar.

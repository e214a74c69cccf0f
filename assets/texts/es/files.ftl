### Files

file-refused = No se puede abrir ese archivo. { $text }
file-unknown = «{ $text }» no es un nivel, un paquete ni un perfil.
file-exported = Guardado como { $text }
file-not-exported = No se pudo guardar el archivo: { $text }

document-packs = lista de paquetes
packs-title = Paquetes
packs-none = Aún no tienes paquetes.
packs-about = Un paquete es un zip con monstruos, salas o misiones. Quitarlo nunca estropea tu progreso.
packs-add = AÑADIR
packs-in-play = En juego
packs-aside = Apartado: no carga
packs-added = «{ $text }» está en juego.
packs-reloaded = Paquete recargado.
packs-full = El juego guarda { $n } paquetes. Quita uno antes.
packs-refused = El paquete tiene un fallo, así que nada cambia. { $text }
packs-script = Un guion le ha costado el turno a su monstruo. { $text }
packs-set-aside = Un paquete no carga y se ha apartado. { $what }

transfer-title = Mover progreso
transfer-about = Exporta tu progreso a un archivo e impórtalo en otro dispositivo. No incluye tus lugares ni tus rutas.
transfer-export = Exportar
transfer-import = Importar
transfer-question = ¿Sustituir tu progreso?
transfer-own = En este dispositivo · viajes: { $rides } · botín: { $loot }
transfer-offered = En el archivo · viajes: { $rides } · botín: { $loot }
transfer-replace = Sustituir
transfer-busy = Termina o guarda tu partida antes de importar.
transfer-done = Tu progreso se ha importado.

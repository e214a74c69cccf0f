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
transfer-about = Exporta tu progreso y tus niveles a un archivo e impórtalo en otro dispositivo.
transfer-export = Exportar
transfer-import = Importar
transfer-question = ¿Añadir este progreso?
transfer-own = En este dispositivo · viajes: { $rides } · botín: { $loot }
transfer-offered = En el archivo · viajes: { $rides } · botín: { $loot }
transfer-add = Añadir
transfer-cancel = Cancelar
transfer-how = Aquí no se pierde nada. Conservas todo lo desbloqueado en ambos, y la mayor de cada cifra.
transfer-places = Lugares
transfer-without = Sin ellos
transfer-with = Con ellos
transfer-places-out = El archivo no dirá adónde vas.
transfer-places-in = El archivo llevará tus lugares y rutas, con coordenadas. No lo compartas.
transfer-too-large = El archivo pasa de { $n } MB, así que solo lo lee “laststop import”. Con menos niveles grandes ocupa menos.
transfer-busy = Termina o guarda tu partida antes de importar.
transfer-done = { $n ->
    [0] Tu progreso se ha importado.
   *[other] Tu progreso se ha importado. Viajes antiguos o niveles que no han cabido: { $n }.
  }

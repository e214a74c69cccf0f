### Saves that fail, and crashes

document-crash = informe de error
notice-erased = Tu guardado se borró con el juego abierto, así que se ha vuelto a escribir.
notice-crashed = El juego ha fallado. Tu partida está a salvo y esta sala empieza de nuevo.
notice-close-anyway = { $text } Cierra el juego otra vez para salir sin eso.

crash-title = Vaya, ha fallado
crash-about = Tu progreso está a salvo. Un informe ayuda a arreglar el fallo: lo recibes como archivo, para enviarlo a los autores.
crash-holds = Lleva una repetición del último medio minuto de juego, sin lugares ni coordenadas.
crash-export = Obtener
crash-decline = No, gracias

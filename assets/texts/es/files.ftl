### Files

file-refused = No se puede abrir ese archivo. { $text }
file-unknown = «{ $text }» no es un nivel, un paquete ni un perfil.
file-exported = Guardado como { $text }
file-not-exported = No se pudo guardar el archivo: { $text }

### Result

result-victory = ¡VICTORIA!
result-victory-about = La vía está libre y todo tu botín, a salvo.
result-escaped = SE ESCAPÓ
result-escaped-about = Conservas tu botín. El jefe volverá.
result-held = CONTINUARÁ
result-held-about = El final te espera. Termínalo o cobra cuando quieras.
result-silence-about = Una hora sin noticias del viaje: el final te espera.
result-record = ¡Nuevo récord personal!
result-rank = Rango
result-score = puntos
result-loot = botín
result-purse = { $n } en total
result-streak = mejor racha
result-hits = heridas
result-vault = Quedan { $time }: saquea la cámara
result-still-riding = Sigo a bordo
result-on-the-way = No pierdas de vista tu parada.
result-get-off = Cuidado con el hueco al bajar.
result-done = LISTO
rank-s = S
rank-a = A
rank-b = B
rank-c = C
rank-d = D
chart-title = La mazmorra y tu viaje
chart-span =
    { $n ->
        [one] Una sala
       *[other] { $n } salas
    }, { $minutes } min
chart-played = jugadas
chart-planned = previstas
chart-boss = jefe
chart-ride = duración

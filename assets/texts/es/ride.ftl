### The ride

until-stop = para bajar
until-place = a { $place }
until-change = al cambio
until-guessing = aprox.
until-waiting = en espera
hud-more-rooms = +{ $n }
hud-score = Puntos
hud-streak =
    { $times ->
        [one] Racha { $n }
       *[other] Racha { $n } ×{ $times }
    }
dock-pause = Pausa
dock-trip = Tiempo

alert-next = Tu parada es la próxima
alert-now = Baja aquí
alert-change = Transbordo en la próxima

call-banked = Vida llena y botín a salvo
call-down =
    { $n ->
        [0] ¡Caes, pero sigues!
        [one] ¡Caes! Pierdes una moneda
       *[other] ¡Caes! Pierdes { $n } monedas
    }
call-guardian = ¡Un guardián cierra el paso!
call-round-won = ¡Cofre ganado!
call-boss-falls = ¡Fin del trayecto!

strike-now = ¡GOLPEA!
strike-flick = Desliza, o avanza hacia el jefe
strike-tap = Doble toque, o avanza hacia el jefe
strike-keys = Pulsa { $dashKey }

hint-move = Arrastra para moverte. Disparas solo
hint-move-keys = { $moveKeys }: moverte. Disparas solo
hint-door = Despejado. Cruza una puerta
hint-dash-flick = Lo rojo va a doler. ¡Desliza y esquiva!
hint-dash-tap = Lo rojo va a doler. ¡Doble toque y esquiva!
hint-dash-keys = Lo rojo va a doler. ¡Esquiva con { $dashKey }!
hint-halt = ¿Tienes que mirar? Levanta el pulgar
hint-halt-keys = ¿Tienes que mirar? { $pauseKey } pausa
hint-halted = Toca donde sea para seguir

offer-title = Elige una mejora
offer-new = Nueva
offer-replaces = Sustituye a { $name }
offer-pass = No, gracias

pause-title = En pausa
pause-note = La mazmorra espera. Tu viaje sigue.
pause-trip = Tiempo
pause-end = Terminar
pause-leave-vault = Dejar la cámara
pause-resume = SEGUIR

rough-question = ¿Cuánto falta, más o menos?
trip-title = ¿Vas pronto o tarde?
trip-sooner = −{ $n }
trip-later = +{ $n }
trip-here = Llegué
trip-on-board = A bordo
trip-changing = Cambio
trip-stuck = Parados
trip-moving = En marcha

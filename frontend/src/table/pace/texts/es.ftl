pace = Ritmo
kind-none = Sin reloj
kind-live = En vivo
kind-daily = Por días
forAMove = Tiempo por jugada
minutes =
    { $n ->
        [one] { $n } minuto
       *[other] { $n } minutos
    }
days =
    { $n ->
        [one] { $n } día
       *[other] { $n } días
    }
unhurried = Cada cual se toma el tiempo que necesite.
timed = Tras { $time }, un bot termina ese turno. Nadie pierde por tiempo.
timeLeft = Tiempo restante
unit-day = d
unit-hour = h
unit-minute = min
unit-second = s
kind-bank = Banco de tiempo
startAndIncrement = Al empezar + por jugada
banked = Cada cual empieza con { $start } y gana { $increment } por jugada, hasta { $cap }. Si se agota, un bot termina el turno.
seconds = { $n } segundos
hours =
    { $n ->
        [one] { $n } hora
       *[other] { $n } horas
    }
setRests = Fijar horas de sueño o tomar vacaciones
nextGame = Otra partida
nextGameOf =
    { $n ->
        [one] Otra partida: te espera { $n }
       *[other] Otra partida: te esperan { $n }
    }
nudge = Dar un toque a { $name }
nudged = { $name } ha recibido un toque.
nudgedBy = { $name } espera tu jugada.

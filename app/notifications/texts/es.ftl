turn = Es tu turno.
started = La partida ha comenzado.
finished = La partida ha terminado. Mira el resultado.
abandoned = La partida se ha anulado.
closed = La administración del servidor ha cerrado esta mesa.
vote = Los demás esperan tu voto.
rematch = Te invitan a una revancha.
gone = Parece que te has ido. Los demás ya pueden votar sobre tu asiento.
stand_in = Un bot juega por ti. Puedes recuperar tu asiento.
seat_link = Ahora hay un enlace que puede ceder tu asiento. Si vuelves, deja de valer.
seat_claimed = Alguien dice ser tú y pide tu asiento. Si no es así, abre la mesa.
seat_taken = { $holder } ha ocupado tu asiento. Puedes recuperarlo.
seat_returned = { $holder } ha vuelto y recupera el asiento que ocupabas.
reminder = Se te acaba el tiempo para esta jugada.
nudge = Los demás te piden que juegues.
plan = Ya puedes planear tu próxima jugada, para que nadie tenga que esperar.
lapsed = Tu plan ha caducado. Puedes hacer otro.
club-turn =
    { $n ->
        [one] Es el turno de { $who }.
       *[other] La partida espera a { $who }.
    }
club-result =
    { $n ->
        [0] La partida ha terminado y no ha ganado nadie.
        [one] Ha ganado { $who }.
       *[other] { $who } comparten la victoria.
    }
test = Esto es una prueba. Aquí llegarán las novedades de tus partidas.
mail-stop = Para no recibir más correos como este:
mail-code-subject = Tu código para Ludi Romani
mail-code =
    Tu código es { $code }. Tienes una hora para escribirlo en tu página de perfil de { $site }.
    Si no lo has pedido, ignora este correo y no le des el código a nadie. No recibirás ninguno más.
mail-link-subject = Inicia sesión en Ludi Romani
mail-link = Para jugar como { $name }, abre este enlace antes de media hora. Sirve una sola vez:
mail-link-end = Si no lo has pedido, ignora este correo.
invited = { $by } te invita a una partida.
seated = Tu mesa está lista.
night =
    { $minutes ->
        [one] Tu noche de juegos empieza en un minuto.
       *[other] Tu noche de juegos empieza en { $minutes } minutos.
    }

title-caesars-empire = Caesar's Empire

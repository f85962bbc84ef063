starts = Por sorteo, empieza { $who }.
opens = { $who } abre la partida { $game }.
enters = { $who } coloca un senador en { $committee }.
recalls = { $who } retira un senador de { $committee }.
advances =
    { $wins ->
        [true] { $who } avanza de { $from } a { $to } y gana un { $prize }.
       *[false] { $who } avanza de { $from } a { $to }.
    }
passesCaesar = { $who } avanza de { $from } a { $to } gracias a César.
votedFor =
    { $n ->
        [0] { $who } vota a favor.
       *[other] { $who } vota a favor y recibe { $rewards }.
    }
movesCaesar = { $who } pone a César en { $path }.
asks = { $who } pide votos para ir de { $from } a { $to }.
refuses = { $who } niega su voto.
drops = { $who } desiste de la moción.
offers =
    { $given ->
        [0] { $who } pide a { $to } { $take } sin dar nada.
       *[other] { $who } ofrece a { $to } { $give } a cambio de { $take }.
    }
counters =
    { $given ->
        [0] { $who } contraoferta: pide a { $to } { $take } sin dar nada.
       *[other] { $who } contraoferta: ofrece a { $to } { $give } a cambio de { $take }.
    }
accepts = { $who } cierra el trato con { $author }.
declines = { $who } rechaza la oferta de { $author }.
withdraws = { $who } retira una oferta.
overtaken = Eso deja sin efecto una oferta de { $who }.
pays =
    { $n ->
        [one] { $who } paga { $n } laurel a { $to }.
       *[other] { $who } paga { $n } laureles a { $to }.
    }
tokens =
    { $returned ->
        [0] En privado: { $who } entrega { $given }.
       *[other] En privado: { $who } entrega { $given } y recibe { $change } de cambio.
    }
promise-open = { $who } hace a { $to } { $what }.
promise-kept = { $who } cumple con { $to } { $what }.
promise-broken = { $who } incumple con { $to } { $what }.
shown = Todos muestran sus laureles.
shows =
    { $n ->
        [0] { $who } tiene { $sum }.
       *[other] { $who } tiene { $sum }: { $tokens }.
    }
idle =
    { $laps ->
        [one] Nadie avanza. La partida se puntuará dentro de { $laps } vuelta.
       *[other] Nadie avanza. La partida se puntuará dentro de { $laps } vueltas.
    }
senateFull = El Senado está completo.
stalled = Nadie avanzó, así que la partida se puntúa tal como está.
banks =
    { $n ->
        [one] { $who } tiene { $n } laurel.
       *[other] { $who } tiene { $n } laureles.
    }
forfeits =
    { $n ->
        [one] { $who } tiene { $n } laurel, pero ningún escaño en el Senado.
       *[other] { $who } tiene { $n } laureles, pero ningún escaño en el Senado.
    }

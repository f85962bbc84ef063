starts = La sorte ha deciso: inizia { $who }.
opens = { $who } apre la partita { $game }.
enters = { $who } piazza un senatore in { $committee }.
recalls = { $who } richiama un senatore da { $committee }.
advances =
    { $wins ->
        [true] { $who } avanza da { $from } a { $to } e vince un { $prize }.
       *[false] { $who } avanza da { $from } a { $to }.
    }
passesCaesar = { $who } avanza da { $from } a { $to } passando da Cesare.
votedFor =
    { $n ->
        [0] { $who } vota a favore.
       *[other] { $who } vota a favore e ottiene { $rewards }.
    }
movesCaesar = { $who } sposta Cesare sul percorso { $path }.
asks = { $who } chiede i voti per andare da { $from } a { $to }.
refuses = { $who } nega il voto.
drops = { $who } ritira la mozione.
offers = { $who } offre a { $to }: { $give } in cambio di { $take }.
counters = { $who } rilancia e offre a { $to }: { $give } in cambio di { $take }.
accepts = { $who } conclude l’accordo con { $author }.
declines = { $who } rifiuta l’offerta di { $author }.
withdraws = { $who } ritira un’offerta.
overtaken = Questo esclude un’offerta di { $who }.
pays =
    { $n ->
        [one] { $who } paga { $n } alloro a { $to }.
       *[other] { $who } paga { $n } allori a { $to }.
    }
tokens =
    { $returned ->
        [0] Tra voi due: { $who } consegna { $given }.
       *[other] Tra voi due: { $who } consegna { $given } e riceve di resto { $change }.
    }
promise-open = { $who } fa a { $to } { $what }.
promise-kept = { $who } mantiene la parola data a { $to }: { $what }.
promise-broken = { $who } non mantiene la parola data a { $to }: { $what }.
shown = Tutti mostrano i loro allori.
shows =
    { $n ->
        [0] { $who } ha { $sum }.
       *[other] { $who } ha { $sum }: { $tokens }.
    }
idle =
    { $laps ->
        [one] Nessuno avanza. I punti si conteranno tra { $laps } giro.
       *[other] Nessuno avanza. I punti si conteranno tra { $laps } giri.
    }
senateFull = Il Senato è al completo.
stalled = Nessuno è avanzato: si contano i punti così come sono.
banks =
    { $n ->
        [one] { $who } ha { $n } alloro.
       *[other] { $who } ha { $n } allori.
    }
forfeits =
    { $n ->
        [one] { $who } ha { $n } alloro, ma nessun seggio nel Senato.
       *[other] { $who } ha { $n } allori, ma nessun seggio nel Senato.
    }

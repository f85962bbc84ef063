table = Quo Vadis?
committees = Commissioni
token =
    { $caesar ->
        [true] alloro da { $value } con Cesare
       *[false] alloro da { $value }
    }
tokens =
    { $n ->
        [one] un alloro da { $values }
       *[other] allori da { $values }
    }
path = da { $from } a { $to }
committee-seats =
    { $n ->
        [one] { $name }: { $n } seggio.
       *[other] { $name }: { $n } seggi.
    }
committee-entry = Qui si piazzano i senatori.
committee-senate = La partita finisce quando sono tutti occupati.
committee-votes =
    { $n ->
        [0] Per uscire non servono voti.
        [one] Per uscire serve { $n } voto di altri che siedono qui.
       *[other] Per uscire servono { $n } voti di altri che siedono qui.
    }
committee-occupants = { $name }: { $occupants }
yours =
    { $n ->
        [one] { $n } tuo
       *[other] { $n } tuoi
    }
theirs =
    { $n ->
        [1] { $name }
       *[other] { $name } con { $n }
    }
free =
    { $n ->
        [0] al completo
        [one] { $n } seggio libero
       *[other] { $n } seggi liberi
    }
can-enter = Piazza un senatore
can-recall = Richiama un senatore
can-advance = Avanza verso { $to }
can-name_motion = Chiedi i voti per raggiungere { $to }
pickUpCaesar = Prendi Cesare
putCaesarHere = Metti Cesare qui
space-empty = Da { $from } a { $to }: nessun alloro.
space-laurel =
    { $caesar ->
        [true] Da { $from } a { $to }: un { token }. Chi lo vince può anche spostare Cesare.
       *[false] Da { $from } a { $to }: un { token }.
    }
space-caesar =
    { $covers ->
        [true] Da { $from } a { $to }: Cesare copre un { token }. Questo percorso non richiede voti e non dà allori.
       *[false] Da { $from } a { $to }: Cesare. Questo percorso non richiede voti e non dà allori.
    }
breach = { $by } infrange una promessa fatta a { $to }!

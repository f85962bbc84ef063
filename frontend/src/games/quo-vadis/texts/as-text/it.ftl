talks = Questo turno
motion =
    { $many ->
        [0] { $who } chiede i voti per andare da { $from } a { $to } ({ $prize }). { $tally }.
       *[other] { $who } chiede i voti per andare da { $from } a { $to } ({ $prize }). { $tally }, in attesa di { $asked }.
    }
terms = { $who } dà a { $to }: { $give } in cambio di { $take }.
you = La tua famiglia
holding = Hai { $tokens }: { $sum } in tutto.
aside = Hai messo da parte { $tokens } per le tue offerte e i tuoi accordi.
paths = Dove puoi avanzare
openPath = Da { $from } a { $to }. { $how }. { $outcome }
closedPath = Da { $from } a { $to }. { $why }
race = La corsa al Senato
senate =
    { $taken ->
        [0] Seggi del Senato occupati: { $taken } su { $seats }.
        [1] Seggi del Senato occupati: { $taken } su { $seats }, da { $who }.
       *[other] Seggi del Senato occupati: { $taken } su { $seats }, da { $who }, in quest’ordine.
    }
banked = { $who } { $n } in cassa
seatedIn =
    { $n ->
        [one] { $n } senatore in { $committee }
       *[other] { $n } senatori in { $committee }
    }
column-committee = Commissione
column-seats = Seggi
column-votes = Voti per uscire
column-paths = Porta a
entry = ingresso
byCaesar = Cesare: niente voti, niente alloro
noLaurel = nessun alloro
supplies = Cesare e le riserve

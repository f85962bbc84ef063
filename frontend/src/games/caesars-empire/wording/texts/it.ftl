build = Costruisci da { $from } a { $to }
buildVia = Costruisci da { $from } a { $to } via { $via }
score = Usa il percorso { $letter }
scoreVia = Usa il percorso { $letter }, via { $via }
trace = Usa il percorso via { $via }
gain =
    { $roads ->
        [0] Ottieni { gained }.
        [one] Con { $roads } strada ottieni { gained }.
       *[other] Con { $roads } strade ottieni { gained }.
    }
gained =
    { $others ->
        [0] subito { $own ->
            [one] { $own } punto
           *[other] { $own } punti
        }
       *[other] subito { $own ->
            [one] { $own } punto
           *[other] { $own } punti
        }, e gli altri { $others }
    }
motive-score = fare punti
motive-cities = fare punti con le prossime città
motive-treasures = completare serie di tesori
motive-traffic = guadagnare dai futuri percorsi per Roma
motive-openings = fare una buona mossa al prossimo turno
motive-roads = conservare abbastanza strade da costruire

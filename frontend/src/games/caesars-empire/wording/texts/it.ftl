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
motive-score = nei punti
motive-cities = in ciò che le prossime città possono ancora dare
motive-treasures = nella raccolta delle serie di tesori
motive-traffic = in ciò che le strade frutteranno nei futuri percorsi per Roma
motive-openings = in vista della prossima mossa
motive-roads = nelle strade rimaste da costruire

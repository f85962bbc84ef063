name-conqueror = Conquistatore
name-cartographer = Cartografo
name-patron = Patrono
name-favourite = Favorito della Fortuna
name-matchmaker = Sensale
name-matrons = Matrone
name-fathers = Padri
name-orator = Oratore
name-thrift = Parsimonia
name-garrison = Guarnigione
name-outposts = Avamposti
name-hospitality = Ospitalità
name-triumph = Trionfo
fixed =
    { $points ->
        [one] { $points } punto.
       *[other] { $points } punti.
    }
bonus =
    { $points ->
        [one] { $points } punto { $perThing }.
       *[other] { $points } punti { $perThing }.
    }
limitedBonus =
    { $points ->
        [one] { $points } punto { $perThing }, al massimo { $most }.
       *[other] { $points } punti { $perThing }, al massimo { $most }.
    }
per-provinces =
    { $n ->
        [one] per tessera provincia
       *[other] ogni { $n } tessere provincia
    }
per-minor_provinces =
    { $n ->
        [one] per provincia di valore { $values }
       *[other] ogni { $n } province di valore { $values }
    }
per-colours =
    { $n ->
        [one] per colore tra le tue tessere provincia
       *[other] ogni { $n } colori tra le tue tessere provincia
    }
per-patricians =
    { $n ->
        [one] per patrizio, ospitato o no
       *[other] ogni { $n } patrizi, ospitati o no
    }
per-fortuna_tiles =
    { $n ->
        [one] per tessera Fortuna
       *[other] ogni { $n } tessere Fortuna
    }
per-cards =
    { $n ->
        [one] per carta Senato, questa inclusa
       *[other] ogni { $n } carte Senato, questa inclusa
    }
per-chips =
    { $n ->
        [one] per gettone, oltre al suo valore
       *[other] ogni { $n } gettoni, oltre al loro valore
    }
per-couples =
    { $n ->
        [one] per coppia ospitata
       *[other] ogni { $n } coppie ospitate
    }
per-housed_women =
    { $n ->
        [one] per donna ospitata
       *[other] ogni { $n } donne ospitate
    }
per-housed_men =
    { $n ->
        [one] per uomo ospitato
       *[other] ogni { $n } uomini ospitati
    }
per-unhoused =
    { $n ->
        [one] per patrizio senza casa
       *[other] ogni { $n } patrizi senza casa
    }
per-empty_provinces =
    { $n ->
        [one] per tessera provincia vuota
       *[other] ogni { $n } tessere provincia vuote
    }
border =
    { $empty ->
        [0] Ospita una donna e un uomo, ciascuno di { $provinces }. Vale { $one } con uno, { $both } con entrambi.
       *[other] Ospita una donna e un uomo, ciascuno di { $provinces }. Vale { $empty } se vuota, { $one } con uno, { $both } con entrambi.
    }

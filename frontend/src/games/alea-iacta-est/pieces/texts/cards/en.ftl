name-conqueror = Conqueror
name-cartographer = Cartographer
name-patron = Patron
name-favourite = Fortuna's favourite
name-matchmaker = Matchmaker
name-matrons = Matrons
name-fathers = Fathers
name-orator = Orator
name-thrift = Thrift
name-garrison = Garrison
name-outposts = Outposts
name-hospitality = Hospitality
name-triumph = Triumph
fixed =
    { $points ->
        [one] { $points } point.
       *[other] { $points } points.
    }
# $perThing is one of the messages `per-…`.
bonus =
    { $points ->
        [one] { $points } point { $perThing }.
       *[other] { $points } points { $perThing }.
    }
limitedBonus =
    { $points ->
        [one] { $points } point { $perThing }, at most { $most }.
       *[other] { $points } points { $perThing }, at most { $most }.
    }
per-provinces =
    { $n ->
        [one] per province tile
       *[other] per { $n } province tiles
    }
per-minor_provinces =
    { $n ->
        [one] per province of value { $values }
       *[other] per { $n } provinces of value { $values }
    }
per-colours =
    { $n ->
        [one] per colour among your province tiles
       *[other] per { $n } colours among your province tiles
    }
per-patricians =
    { $n ->
        [one] per patrician, housed or not
       *[other] per { $n } patricians, housed or not
    }
per-fortuna_tiles =
    { $n ->
        [one] per Fortuna tile
       *[other] per { $n } Fortuna tiles
    }
per-cards =
    { $n ->
        [one] per Senate card, this one included
       *[other] per { $n } Senate cards, this one included
    }
per-chips =
    { $n ->
        [one] per chip, on top of its own worth
       *[other] per { $n } chips, on top of their own worth
    }
per-couples =
    { $n ->
        [one] per housed couple
       *[other] per { $n } housed couples
    }
per-housed_women =
    { $n ->
        [one] per housed woman
       *[other] per { $n } housed women
    }
per-housed_men =
    { $n ->
        [one] per housed man
       *[other] per { $n } housed men
    }
per-unhoused =
    { $n ->
        [one] per unhoused patrician
       *[other] per { $n } unhoused patricians
    }
per-empty_provinces =
    { $n ->
        [one] per empty province tile
       *[other] per { $n } empty province tiles
    }
border =
    Houses a woman and a man, each from { $provinces }.
    { $empty ->
        [0] Scores { $one } with one, { $both } with both.
       *[other] Scores { $empty } empty, { $one } with one, { $both } with both.
    }

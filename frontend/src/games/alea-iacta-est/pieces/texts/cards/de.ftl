name-conqueror = Eroberer
name-cartographer = Kartograf
name-patron = Patron
name-favourite = Fortunas Liebling
name-matchmaker = Ehestifter
name-matrons = Matronen
name-fathers = Väter
name-orator = Redner
name-thrift = Sparsamkeit
name-garrison = Garnison
name-outposts = Vorposten
name-hospitality = Gastrecht
name-triumph = Triumph
fixed =
    { $points ->
        [one] { $points } Punkt.
       *[other] { $points } Punkte.
    }
bonus =
    { $points ->
        [one] { $points } Punkt { $perThing }.
       *[other] { $points } Punkte { $perThing }.
    }
limitedBonus =
    { $points ->
        [one] { $points } Punkt { $perThing }, höchstens { $most }.
       *[other] { $points } Punkte { $perThing }, höchstens { $most }.
    }
per-provinces =
    { $n ->
        [one] je Provinz-Kärtchen
       *[other] je { $n } Provinz-Kärtchen
    }
per-minor_provinces =
    { $n ->
        [one] je Provinz mit Wert { $values }
       *[other] je { $n } Provinzen mit Wert { $values }
    }
per-colours =
    { $n ->
        [one] je Farbe unter deinen Provinz-Kärtchen
       *[other] je { $n } Farben unter deinen Provinz-Kärtchen
    }
per-patricians =
    { $n ->
        [one] je Patrizier, untergebracht oder nicht
       *[other] je { $n } Patrizier, untergebracht oder nicht
    }
per-fortuna_tiles =
    { $n ->
        [one] je Fortuna-Plättchen
       *[other] je { $n } Fortuna-Plättchen
    }
per-cards =
    { $n ->
        [one] je Senatskarte, diese mitgezählt
       *[other] je { $n } Senatskarten, diese mitgezählt
    }
per-chips =
    { $n ->
        [one] je Chip, zusätzlich
       *[other] je { $n } Chips, zusätzlich
    }
per-couples =
    { $n ->
        [one] je untergebrachtes Paar
       *[other] je { $n } untergebrachte Paare
    }
per-housed_women =
    { $n ->
        [one] je untergebrachte Frau
       *[other] je { $n } untergebrachte Frauen
    }
per-housed_men =
    { $n ->
        [one] je untergebrachten Mann
       *[other] je { $n } untergebrachte Männer
    }
per-unhoused =
    { $n ->
        [one] je nicht untergebrachten Patrizier
       *[other] je { $n } nicht untergebrachte Patrizier
    }
per-empty_provinces =
    { $n ->
        [one] je unbesetztes Provinz-Kärtchen
       *[other] je { $n } unbesetzte Provinz-Kärtchen
    }
border =
    Platz für Frau und Mann, je aus { $provinces }.
    { $empty ->
        [0] Zählt { $one } mit einem, { $both } mit beiden.
       *[other] Zählt leer { $empty }, { $one } mit einem, { $both } mit beiden.
    }

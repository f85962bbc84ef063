name-conqueror = Conquistador
name-cartographer = Cartógrafo
name-patron = Mecenas
name-favourite = Favorito de Fortuna
name-matchmaker = Casamentera
name-matrons = Matronas
name-fathers = Padres
name-orator = Orador
name-thrift = Ahorro
name-garrison = Guarnición
name-outposts = Avanzadas
name-hospitality = Hospitalidad
name-triumph = Triunfo
fixed =
    { $points ->
        [one] { $points } punto.
       *[other] { $points } puntos.
    }
bonus =
    { $points ->
        [one] { $points } punto { $perThing }.
       *[other] { $points } puntos { $perThing }.
    }
limitedBonus =
    { $points ->
        [one] { $points } punto { $perThing }, máximo { $most }.
       *[other] { $points } puntos { $perThing }, máximo { $most }.
    }
per-provinces =
    { $n ->
        [one] por loseta de provincia
       *[other] por cada { $n } losetas de provincia
    }
per-minor_provinces =
    { $n ->
        [one] por provincia de valor { $values }
       *[other] por cada { $n } provincias de valor { $values }
    }
per-colours =
    { $n ->
        [one] por color en tus losetas de provincia
       *[other] por cada { $n } colores en tus losetas de provincia
    }
per-patricians =
    { $n ->
        [one] por patricio, alojado o no
       *[other] por cada { $n } patricios, alojados o no
    }
per-fortuna_tiles =
    { $n ->
        [one] por loseta de Fortuna
       *[other] por cada { $n } losetas de Fortuna
    }
per-cards =
    { $n ->
        [one] por carta del Senado, incluida esta
       *[other] por cada { $n } cartas del Senado, incluida esta
    }
per-chips =
    { $n ->
        [one] por ficha, además de su valor
       *[other] por cada { $n } fichas, además de su valor
    }
per-couples =
    { $n ->
        [one] por pareja alojada
       *[other] por cada { $n } parejas alojadas
    }
per-housed_women =
    { $n ->
        [one] por mujer alojada
       *[other] por cada { $n } mujeres alojadas
    }
per-housed_men =
    { $n ->
        [one] por hombre alojado
       *[other] por cada { $n } hombres alojados
    }
per-unhoused =
    { $n ->
        [one] por patricio sin alojar
       *[other] por cada { $n } patricios sin alojar
    }
per-empty_provinces =
    { $n ->
        [one] por loseta de provincia vacía
       *[other] por cada { $n } losetas de provincia vacías
    }
border =
    Aloja a una mujer y a un hombre, cada uno de { $provinces }.
    { $empty ->
        [0] Puntúa { $one } con uno y { $both } con ambos.
       *[other] Puntúa { $empty } vacía, { $one } con uno y { $both } con ambos.
    }

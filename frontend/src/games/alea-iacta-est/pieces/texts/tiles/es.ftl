province = { $province } (valor { $value })
aSingle = un { $face }
joker = Provincia libre (valor { $value })
theJoker = la provincia libre (valor { $value })
patrician =
    { $sex ->
        [woman] Mujer de { $province } (valor { $value })
       *[man] Hombre de { $province } (valor { $value })
    }
aPatrician =
    { $sex ->
        [woman] una mujer de { $province } (valor { $value })
       *[man] un hombre de { $province } (valor { $value })
    }
provinceHouses = Aloja a una mujer y a un hombre de su color.
jokerHouses = Aloja a una mujer y a un hombre de un mismo color, el que sea.
patricianScores = Solo puntúa si tiene alojamiento.

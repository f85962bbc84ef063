province = { $province } (valore { $value })
aSingle = un { $face }
joker = Provincia libera (valore { $value })
theJoker = la provincia libera (valore { $value })
patrician =
    { $sex ->
        [woman] Donna di { $province } (valore { $value })
       *[man] Uomo di { $province } (valore { $value })
    }
aPatrician =
    { $sex ->
        [woman] una donna di { $province } (valore { $value })
       *[man] un uomo di { $province } (valore { $value })
    }
provinceHouses = Ospita una donna e un uomo del suo colore.
jokerHouses = Ospita una donna e un uomo dello stesso colore, qualunque sia.
patricianScores = Dà punti solo se ha una casa.

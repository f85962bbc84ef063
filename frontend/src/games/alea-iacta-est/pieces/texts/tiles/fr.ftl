province = { $province } (valeur { $value })
aSingle = un { $face }
joker = Province libre (valeur { $value })
theJoker = la province libre (valeur { $value })
patrician =
    { $sex ->
        [woman] Patricienne ({ $province }, valeur { $value })
       *[man] Patricien ({ $province }, valeur { $value })
    }
aPatrician =
    { $sex ->
        [woman] une patricienne ({ $province }, valeur { $value })
       *[man] un patricien ({ $province }, valeur { $value })
    }
provinceHouses = Loge une femme et un homme de sa couleur.
jokerHouses = Loge une femme et un homme d’une même couleur, au choix.
patricianScores = Ne rapporte rien sans logis.

province = { $province } (Wert { $value })
aSingle = eine { $face }
joker = Freie Provinz (Wert { $value })
theJoker = die freie Provinz (Wert { $value })
patrician =
    { $sex ->
        [woman] Frau aus { $province } (Wert { $value })
       *[man] Mann aus { $province } (Wert { $value })
    }
aPatrician =
    { $sex ->
        [woman] eine Frau aus { $province } (Wert { $value })
       *[man] einen Mann aus { $province } (Wert { $value })
    }
provinceHouses = Nimmt eine Frau und einen Mann ihrer Farbe auf.
jokerHouses = Nimmt eine Frau und einen Mann beliebiger gleicher Farbe auf.
patricianScores = Zählt nur untergebracht.

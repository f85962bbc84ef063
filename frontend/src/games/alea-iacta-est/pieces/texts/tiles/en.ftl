province = { $province } (worth { $value })
# One die, by its face.
aSingle = a { $face }
joker = Free province (worth { $value })
# As the object of a sentence.
theJoker = the free province (worth { $value })
patrician =
    { $sex ->
        [woman] Woman of { $province } (worth { $value })
       *[man] Man of { $province } (worth { $value })
    }
# As the object of a sentence.
aPatrician =
    { $sex ->
        [woman] a woman of { $province } (worth { $value })
       *[man] a man of { $province } (worth { $value })
    }
provinceHouses = Houses a woman and a man of its colour.
jokerHouses = Houses a woman and a man of any one colour.
patricianScores = Scores only when housed.

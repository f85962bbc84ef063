rules = Everyone hides up to { $most } fingers. Then a die is rolled, and whoever matched it scores a point.
hide =
    { $n ->
        [one] Hide { $n } finger
       *[other] Hide { $n } fingers
    }
tooMany = A hand shows { $most } fingers at most.
choose = Choose your fingers
roundsLeft =
    { $n ->
        [one] { $n } round to go
       *[other] { $n } rounds to go
    }
ready = Has chosen
hid =
    { $n ->
        [one] You hide { $n } finger.
       *[other] You hide { $n } fingers.
    }
rolled = The die shows { $die }.
matches = Matches
motive-score = score points
verdict = The most matches win.

pace = Tempo
kind-none = Ohne Uhr
kind-live = Live
kind-daily = Tageweise
forAMove = Zeit pro Zug
minutes =
    { $n ->
        [one] { $n } Minute
       *[other] { $n } Minuten
    }
days =
    { $n ->
        [one] { $n } Tag
       *[other] { $n } Tage
    }
unhurried = Alle nehmen sich die Zeit, die sie brauchen.
timed = { $time } pro Zug, dann spielt ein Bot diesen Zug zu Ende. Niemand scheidet aus.
timeLeft = Verbleibende Zeit
unit-day = T.
unit-hour = Std.
unit-minute = Min.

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
unit-second = s
kind-bank = Zeitkonto
startAndIncrement = Zu Beginn + je Zug
banked = Zu Beginn gibt es { $start }, je Zug { $increment } dazu, höchstens { $cap }. Ist das verbraucht, spielt ein Bot den Zug zu Ende.
seconds = { $n } Sekunden
hours =
    { $n ->
        [one] { $n } Stunde
       *[other] { $n } Stunden
    }
setRests = Schlafenszeit einstellen oder Urlaub nehmen
nextGame = Nächste Partie
nextGameOf = Nächste Partie: { $n } mit dir am Zug
nudge = { $name } anstupsen
nudged = { $name } wurde angestupst.
nudgedBy = { $name } wartet auf deinen Zug.

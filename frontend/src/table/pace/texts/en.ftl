pace = Pace
kind-none = No clock
kind-live = Live
kind-daily = By the day
forAMove = Time for a move
minutes =
    { $n ->
        [one] { $n } minute
       *[other] { $n } minutes
    }
days =
    { $n ->
        [one] { $n } day
       *[other] { $n } days
    }
unhurried = Everyone takes the time they need.
timed = After { $time } a bot finishes that turn. Nobody forfeits.
timeLeft = Time left
unit-day = d
unit-hour = h
unit-minute = min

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
unit-second = s
kind-bank = Time bank
startAndIncrement = At the start + for each move
banked = Everyone starts with { $start } and gains { $increment } a move, up to { $cap }. When that is used up, a bot finishes the turn.
seconds = { $n } seconds
hours =
    { $n ->
        [one] { $n } hour
       *[other] { $n } hours
    }
setRests = Set sleeping hours or take a holiday
nextGame = Next game
nextGameOf = Next game: { $n } waiting for you
nudge = Nudge { $name }
nudged = { $name } has been nudged.
nudgedBy = { $name } is waiting for your move.

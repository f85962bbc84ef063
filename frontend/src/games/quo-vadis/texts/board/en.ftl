### Names and tooltips of the board's committees, paths and pieces.

table = Quo Vadis?
committees = Committees
token =
    { $caesar ->
        [true] laurel worth { $value } with Caesar
       *[false] laurel worth { $value }
    }
tokens =
    { $n ->
        [one] a laurel worth { $values }
       *[other] laurels worth { $values }
    }
path = the path from { $from } to { $to }
committee-seats =
    { $n ->
        [one] { $name }: { $n } seat.
       *[other] { $name }: { $n } seats.
    }
committee-entry = Senators enter here.
committee-senate = The game ends when all are taken.
committee-votes =
    { $n ->
        [0] Leaving takes no votes.
        [one] Leaving takes { $n } vote from others who sit here.
       *[other] Leaving takes { $n } votes from others who sit here.
    }
committee-occupants = { $name }: { $occupants }
yours = { $n } of yours
theirs =
    { $n ->
        [1] { $name }
       *[other] { $name } with { $n }
    }
free =
    { $n ->
        [0] full
        [one] { $n } free seat
       *[other] { $n } free seats
    }
can-enter = Enter a senator
can-recall = Take a senator back
can-advance = Advance to { $to }
can-name_motion = Ask for votes to go to { $to }
pickUpCaesar = Pick up Caesar
putCaesarHere = Put Caesar here
space-empty = From { $from } to { $to }: no laurel.
space-laurel =
    { $caesar ->
        [true] From { $from } to { $to }: a { token }. Whoever wins it may also move Caesar.
       *[false] From { $from } to { $to }: a { token }.
    }
space-caesar =
    { $covers ->
        [true] From { $from } to { $to }: Caesar covers a { token }.
       *[false] From { $from } to { $to }: Caesar.
    }
    This path needs no votes and gives no laurels.
breach = { $by } breaks a promise to { $to }!

### The log's sentences.

starts = { $who } is drawn to start.
opens = { $who } opens game { $game }.
enters = { $who } enters a senator in { $committee }.
recalls = { $who } takes back a senator from { $committee }.
advances =
    { $wins ->
        [true] { $who } advances from { $from } to { $to } and wins a { $prize }.
       *[false] { $who } advances from { $from } to { $to }.
    }
passesCaesar = { $who } advances from { $from } to { $to } past Caesar.
votedFor =
    { $n ->
        [0] { $who } votes for it.
       *[other] { $who } votes for it and earns { $rewards }.
    }
movesCaesar = { $who } moves Caesar onto { $path }.
asks = { $who } asks for votes to go from { $from } to { $to }.
refuses = { $who } gives no vote.
drops = { $who } drops the motion.
# $given: how many terms $give lists
offers = { $who } offers { $to } { $give } for { $take }.
# $given: how many terms $give lists
counters = { $who } counters, and offers { $to } { $give } for { $take }.
accepts = { $who } strikes the deal with { $author }.
declines = { $who } declines the offer from { $author }.
withdraws = { $who } withdraws an offer.
overtaken = That rules out an offer from { $who }.
pays =
    { $n ->
        [one] { $who } pays { $to } { $n } laurel.
       *[other] { $who } pays { $to } { $n } laurels.
    }
tokens =
    { $returned ->
        [0] Between you two: { $who } hands over { $given }.
       *[other] Between you two: { $who } hands over { $given } and gets back { $change }.
    }
promise-open = { $who } gives { $to } { $what }.
promise-kept = { $who } keeps faith with { $to }: { $what }.
promise-broken = { $who } breaks faith with { $to }: { $what }.
shown = Everyone shows their laurels.
shows =
    { $n ->
        [0] { $who } has { $sum }.
       *[other] { $who } has { $sum }: { $tokens }.
    }
idle =
    { $laps ->
        [one] Nobody is moving on. The game will be scored in { $laps } lap.
       *[other] Nobody is moving on. The game will be scored in { $laps } laps.
    }
senateFull = The Senate is full.
stalled = Nobody moved on, so the game is scored as it stands.
banks =
    { $n ->
        [one] { $who } has { $n } laurel.
       *[other] { $who } has { $n } laurels.
    }
forfeits =
    { $n ->
        [one] { $who } has { $n } laurel, but no seat in the Senate.
       *[other] { $who } has { $n } laurels, but no seat in the Senate.
    }

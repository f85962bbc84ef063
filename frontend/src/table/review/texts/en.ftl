title = Review
working = Weighing every decision…
patience = This takes up to half a minute, or longer on a busy server. It goes on if you leave.
failed = The review could not be completed. The server's log says why.
chances = Chances of winning
chart = Each player's estimated chance of winning. Enter opens the replay at the point chosen
tapHint = Choose a point to replay it, or to play on from there
mark = { $name }: costly decision { $rank }
costliest = The costliest decisions
estimates = Each move is shown with the chance of winning after it. These are a bot's estimates, and it can be wrong. Each decision is judged only by what the player could know at the time.
method = The chart also knows everyone's secrets, so its figures can differ. Moves that were forced, taken back, or made by the clock or a stand-in do not count.
unjudged =
    { $n ->
        [one] { $n } move could not be judged, probably because the rules have changed since.
       *[other] { $n } moves could not be judged, probably because the rules have changed since.
    }
nothing = No decision stood out as costly.
played = Played
better = Better
about = ≈ { $share }
chanceAfter = The estimated chance of winning after this move
estimated = Estimated chances to win, by what was known.
retry = Try again

rank = Rank
name = Name
games = Games
rating = Rating
provisional = provisional
nobodyRated = Nobody has a rating in this game yet.
howRated = Everyone starts at 1500, and only the finishing place counts. A rating is provisional until its fifth game. Whoever resigns or leaves their seat to a bot ranks behind all who stay.
results = Results
noResults = No game has finished yet.
spreadsheet = Download as a spreadsheet
rateAfresh = Work the ratings out afresh
ratedAfresh = The ratings were worked out afresh from all results.
void = void
unrated = not rated
leftEarly = left early
score =
    { $n ->
        [one] { $score } point
       *[other] { $score } points
    }
voidIt = Void
voidGameOf = Void the game of { $names }
voidTitle = Void the game of { $names }?
voidMeans = It then counts for no rating and no season. Under “Ratings” you can count it again.
voidRunning = It ends at once, without a result. That cannot be undone. If it is the season's last game, the season ends too.
countAgain = Count again
countGameOf = Count again the game of { $names }

played = Played
won = Won
share = Win rate
byGame = By game
wonOf =
    { $played ->
        [one] { $won } of { $played } game won
       *[other] { $won } of { $played } games won
    }
best = Best score
meanScore = Mean score
meanRank = Mean place
friends = Against friends
noFriends = Finish a game with other people, and you will see here who is ahead.
together =
    { $n ->
        [one] { $n } game
       *[other] { $n } games
    }
part-ahead = You were ahead in { $n }
part-level = Level in { $n }
part-behind = You were behind in { $n }
finished = Finished games
blank = The annals are still blank
blankHint = Each game that you finish is entered here, with its replay and how you stand against your friends.
chooseGame = Choose a game
importRecord = Import a record
checking = Checking the record…
cause = Technical details

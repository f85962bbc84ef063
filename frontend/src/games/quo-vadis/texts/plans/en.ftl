votes = Your votes
meaning = When a rival asks for your votes, this is your answer at once. It stays secret until then, and stands until you change it.
ask = Ask me
refuse = Refuse
price =
    { $n ->
        [0] For free
        [one] { $n } laurel a vote
       *[other] { $n } laurels a vote
    }
senate = Also into the Senate
senateHint = Otherwise you are asked about such a move, which may end the game.
changed = A promise has been made or broken since.

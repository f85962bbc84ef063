turn = It is your turn.
started = The game has started.
finished = The game is over. See how it ended.
abandoned = The game was abandoned.
closed = The server's admin has closed this table.
vote = The others are waiting for your vote.
rematch = You are invited to a rematch.
gone = You seem to be gone. The others may now vote on your seat.
stand_in = A bot is playing for you. You can take your seat back.
seat_link = A link can now give your seat away. Coming back makes it void.
seat_claimed = Someone says they are you, and asks for your seat. If that is not so, open the table.
seat_taken = { $holder } has taken your seat. You can take it back.
seat_returned = { $holder } is back, and has taken over the seat from you.
invited = { $by } invites you to a game.
seated = Your table is ready.
night =
    { $minutes ->
        [one] Your game night begins in a minute.
       *[other] Your game night begins in { $minutes } minutes.
    }

# A game without a line here keeps its own title.
title-caesars-empire = Caesar's Empire

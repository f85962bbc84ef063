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
reminder = Your time for this move is running out.
nudge = The others are asking for your move.
plan = You can plan your next move now, so that nobody has to wait.
lapsed = Your plan has lapsed. You can make a new one.
club-turn =
    { $n ->
        [one] It is { $who }'s turn.
       *[other] The game is waiting for { $who }.
    }
club-result =
    { $n ->
        [0] The game is over, and nobody has won.
        [one] { $who } has won.
       *[other] { $who } share the victory.
    }
test = This is a test. News of your games will arrive here.
mail-stop = No more mails like this one:
mail-code-subject = Your code for Ludi Romani
mail-code =
    Your code is { $code }. Type it on your profile page at { $site } within an hour.

    If you did not ask for it, ignore this mail and give the code to nobody. No other will follow.
mail-link-subject = Sign in to Ludi Romani
mail-link = To play as { $name }, open this link within half an hour. It works once:
mail-link-end = If you did not ask for it, ignore this mail.
invited = { $by } invites you to a game.
seated = Your table is ready.
night =
    { $minutes ->
        [one] Your game night begins in a minute.
       *[other] Your game night begins in { $minutes } minutes.
    }

# A game without a line here keeps its own title.
title-caesars-empire = Caesar's Empire

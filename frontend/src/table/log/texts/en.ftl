created = { $who } opened the table.
joined = { $who } took a seat.
left = { $who } left the table.
removed = The host removed { $who }.
readmitted = { $who } may join again.
hostChanged = { $who } is now the host.
renamed = { $who } has a new name.
rematch = { $who } asks for a rematch.
muted = The host muted { $who }.
unmuted = { $who } may chat again.
allMuted = The host muted all spectators.
allUnmuted = Spectators may chat again.
botAdded = { $who }, a bot, took a seat.
configured = The host changed the settings.
started = The game begins.
paused = { $who } paused the game.
resumed = { $who } resumed the game.
timedOut = { $who } ran out of time, so a bot makes this move.
seatGone = { $who } seems to be gone. The others may vote on the seat.
seatLent = { $who } lets a bot play.
standInSeated = A bot stands in for { $who }.
seatLinkIssued = There is now a one-time link to the seat of { $who }.
seatTaken = { $who } took over a seat.
seatReclaimed = { $who } is back.
resigned = { $who } resigned.
voteCalled-stand_in = { $who } proposes a bot for { $whom }.
voteCalled-seat_link = { $who } proposes a link to the seat of { $whom }.
voteCalled-abandon = { $who } proposes to abandon the game.
voteCalled-take_back = { $who } asks to take a move back.
voteCalled-host = { $who } asks to become the host.
voteFailed-declined = { $who } said no.
voteFailed-withdrawn = { $who } withdrew the request.
voteFailed-lapsed = The request has lapsed.
tookBack = { $who } took a move back.
undone = Taken back
abandoned = The game was abandoned.
older = Show earlier
missed = While you were away
catchUp = See what you missed
toLatest = To the latest
message = Message
placeholder = Say something…
silenced = The host has muted you
send = Send
spectator = Spectator
unsent = Your unsent messages
status-sending = Sending…
status-unconfirmed = Not confirmed
status-failed = Not sent
sendAgain = Send again
discard = Discard
voteCalled-seat_claim = Someone who gives the name { $who } asks for a seat.
chatDeleted-host =
    { $n ->
        [one] The host deleted a message.
       *[other] The host deleted { $n } messages.
    }
chatDeleted-admin =
    { $n ->
        [one] The server's admin deleted a message.
       *[other] The server's admin deleted { $n } messages.
    }
blockedChat = hidden, since you blocked them
aboutLine = Delete or block: { $name }, { $text }
lineOf = A message from <bdi>{ $name }</bdi>
deleteLine = Delete it for everyone
closed-admin = The server's admin closed the table.
closed-organiser = The club's organiser called the game off.
skipMissed = Skip what you missed
chatOnly = Chat only
react-yes = Send a thumbs-up
react-laugh = Send a laugh
react-wow = Send surprise
react-plot = Send an evil grin
react-bravo = Send applause
hintsGiven =
    { $on ->
        [true] The host gives { $who } hints.
       *[false] { $who } plays without hints again.
    }
nudged = { $who } nudged { $whom }.

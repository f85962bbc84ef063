yourSeat = Is one of these seats yours?
thatsMe = That's me
thatsMeWho = That's me: { $name }
whichSeat = Which seat is yours?
othersConfirm = The others confirm that it is you, and this browser gets that seat.
connected = Connected right now
allGames = For all your games
allGamesHint = A passkey, a password or your personal link brings back your other games and your history too.
youAsked = You have asked for the seat of { $whom }.
missing =
    { $n ->
        [one] It takes one more yes. Yet to answer: { $who }.
       *[other] It takes { $n } people to say yes. Yet to answer: { $who }.
    }
tellThem = Send them a message, so that they know it is you.
claimsYours = Someone says they are you, and asks for your seat.
claimsYoursHint = If that is you on another device, close this page or sign in there.
keep = Keep my seat
claims =
    { $same ->
        [true] Someone says they are { $whom }, on a new device.
       *[false] { $who } says they are { $whom }, on a new device.
    }
makeSure = Ask { $whom } first, by call or message. They would get the seat and all that it sees.
confirm = Yes, it's them
notGiven = The request has ended, and you did not get the seat.

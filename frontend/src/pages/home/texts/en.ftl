tagline = Board games of ancient Rome, with friends, in the browser.
games = The games
noGames = This server offers no game that these pages can show.
players = { $fewest }–{ $most } players
create = Create a table
botLevel = When you play against bots
learn = Learn to play
againstBots = Play against bots
join = Join friends
joinHint = Type the table's code, or paste a link: to a table, to a seat, or your personal one.
codeOrLink = Code or link
go = Go
yours = Your games
open = Open tables
noneOpen = No table is open just now. Create one, and open it to everyone.
passphraseNeeded = This server is by invitation. Its passphrase shows you the open tables.
enterPassphrase = Enter the passphrase
more = Show more
waitingCount =
    { $n ->
        [one] { $n } game waits for you
       *[other] { $n } games wait for you
    }
status-playing = Others to play
seated = { $taken } of { $seats } seats
won = You won
lost = You lost
winner = Winner
status-finished = Finished
imported = Imported
status-paused = Paused
status-abandoned = Closed
seatLost = Seat given away

tagline = Board games of ancient Rome, with friends, in the browser.
games = The games
noGames = This server offers no game that these pages can show.
players = { $fewest }–{ $most } players
create = Create a table
botLevel = When you play against bots
learn = Learn to play
againstBots = Play against bots
join = Join friends
joinHint = Type a table's code, or paste a link.
codeOrLink = Code or link
go = Go
yours = Your games
open = Open tables
passphraseNeeded = This server is by invitation. Its passphrase shows you the open tables.
enterPassphrase = Enter the passphrase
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
minutes = { $least }–{ $most } min
difficulty-easy = Easy to learn
difficulty-medium = Some rules
difficulty-hard = Many rules
yourClubs = Your clubs
foundClub = Found a club
foundClubHint = Game nights, ratings and seasons for your group
unreadChat = Unread messages
round = Round { $round }
roundOf = Round { $round } of { $rounds }
place = You are in place { $n }
due = Due { $time }
puzzle = Today's puzzle
solved = solved
suitedBots = Bots for you: { $level }
practice = Practice

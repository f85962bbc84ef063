yourTurn = Your turn
yourVote = Your vote
turnOf = { $who } to play
waitingFor = Waiting for { $who }
sending = Sending your move…
paused = The game is paused
abandoned = The game was abandoned
youWin = You win!
nobodyWins = Nobody wins
wins = { $who } wins
shareWin = { $who } share the victory
board = Board
boardText = Board as text
table = Table
shortcuts = Shortcuts
skipTo-top-line = Go to the top line
skipTo-board = Go to the board
skipTo-board-text = Show the board as text
skipTo-players = Go to the players
skipTo-log = Go to the log
skipKeys = Ctrl ⇧ { $n }
players = Players
log = Log and chat
logTab = Chat
rules = Rules
replay = Replay
replayFromHere = Replay from here
imported = Imported game
menu = Menu
showGuide = Show the guide
unread = { $n } unread
you = you
host = Host
level-easy = Easy bot
level-normal = Normal bot
level-hard = Hard bot
connected = Connected
away = Not connected
standIn = Bot stands in
gone = Gone
resigned = Resigned
noPlayer = Not a player on this server
toPlay = to play
points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
secretScore = Score secret
watching = You are watching
spectators = Spectators
watchers = { $n } watching
nobodyWatches = Nobody is watching.
guests =
    { $n ->
        [one] { $n } guest without a name
       *[other] { $n } guests without a name
    }
muted = Muted
mute = Mute
unmute = Unmute
muteAll = Mute all spectators
invite = Invite
inviteToWatch = Invite someone to watch
inviteLink = Invitation link
code = Table code
ownComponents = This table plays with its own components:
closed = This table is closed
rest-sleep = Asleep
rest-holiday = On holiday
restingUntil = { $rest } until { $until }. The clock stands still.
practice = Practice
level-beginner = Beginner bot
level-advanced = Advanced bot

yourTurn = Dein Zug
yourVote = Deine Stimme
turnOf = { $who } ist am Zug
waitingFor = Warten auf { $who }
sending = Dein Zug wird gesendet …
paused = Spiel angehalten
abandoned = Spiel abgebrochen
youWin = Du gewinnst!
nobodyWins = Niemand gewinnt
wins = { $who } gewinnt
shareWin = { $who } teilen sich den Sieg
board = Spielplan
boardText = Spielplan als Text
table = Tisch
shortcuts = Abkürzungen
skipTo-top-line = Zur Kopfzeile
skipTo-board = Zum Spielplan
skipTo-board-text = Spielplan als Text zeigen
skipTo-players = Zu den Spielern
skipTo-log = Zum Verlauf
skipKeys = Strg ⇧ { $n }
players = Spieler
log = Verlauf und Chat
logTab = Chat
rules = Regeln
replay = Rückblick
replayFromHere = Rückblick ab hier
imported = Importierte Partie
menu = Menü
showGuide = Mit Anleitung
unread = { $n } ungelesen
you = du
host = Gastgeber
level-easy = Leichter Bot
level-normal = Normaler Bot
level-hard = Starker Bot
connected = Verbunden
away = Nicht verbunden
standIn = Bot vertritt
gone = Fort
resigned = Aufgegeben
noPlayer = Spielt nicht auf diesem Server
toPlay = am Zug
points =
    { $n ->
        [one] { $n } Punkt
       *[other] { $n } Punkte
    }
secretScore = Punktestand geheim
watching = Du schaust zu
spectators = Zuschauer
watchers = { $n } Zuschauer
nobodyWatches = Niemand schaut zu.
guests =
    { $n ->
        [one] { $n } Gast ohne Namen
       *[other] { $n } Gäste ohne Namen
    }
muted = Stumm
mute = Stummschalten
unmute = Wieder zulassen
muteAll = Alle Zuschauer stummschalten
invite = Einladen
inviteToWatch = Zum Zuschauen einladen
inviteLink = Einladungslink
code = Tischcode
ownComponents = Dieser Tisch spielt mit eigenem Spielmaterial:
closed = Dieser Tisch ist geschlossen
rest-sleep = Schläft
rest-holiday = Im Urlaub
restingUntil = { $rest } bis { $until }. Die Uhr steht still.
practice = Übung
level-beginner = Anfänger-Bot
level-advanced = Geübter Bot

yourTurn = Tocca a te
yourVote = Devi votare
turnOf = Tocca a { $who }
waitingFor = In attesa di { $who }
sending = Invio della mossa…
paused = La partita è in pausa
abandoned = La partita è stata interrotta
youWin = Hai vinto!
nobodyWins = Non vince nessuno
wins = Vince { $who }
shareWin = { $who } condividono la vittoria
board = Tabellone
boardText = Tabellone come testo
table = Tavolo
shortcuts = Scorciatoie
skipTo-top-line = Vai alla riga in alto
skipTo-board = Vai al tabellone
skipTo-board-text = Mostra il tabellone come testo
skipTo-players = Vai ai giocatori
skipTo-log = Vai al registro
skipKeys = Ctrl ⇧ { $n }
players = Giocatori
log = Registro e chat
logTab = Chat
rules = Regole
replay = Replay
replayFromHere = Rivedi da qui
imported = Partita importata
menu = Menu
showGuide = Mostra la guida
unread = { $n } da leggere
you = tu
host = Host
level-easy = Bot facile
level-normal = Bot normale
level-hard = Bot difficile
connected = Online
away = Offline
standIn = Gioca un bot
gone = Assente
resigned = Resa
noPlayer = Non gioca su questo server
toPlay = di turno
points =
    { $n ->
        [one] { $n } punto
       *[other] { $n } punti
    }
secretScore = Punteggio segreto
watching = Stai guardando
spectators = Spettatori
watchers =
    { $n ->
        [one] { $n } spettatore
       *[other] { $n } spettatori
    }
nobodyWatches = Nessuno sta guardando.
guests =
    { $n ->
        [one] { $n } ospite senza nome
       *[other] { $n } ospiti senza nome
    }
muted = Chat silenziata
mute = Silenzia
unmute = Riattiva
muteAll = Silenzia tutti gli spettatori
invite = Invita
inviteToWatch = Invita qualcuno a guardare
inviteLink = Link d’invito
code = Codice del tavolo
ownComponents = Questo tavolo usa componenti propri:
closed = Questo tavolo è chiuso
rest-sleep = Dorme
rest-holiday = In vacanza
restingUntil = { $rest } (rientro: { $until }). L’orologio è fermo.
practice = Allenamento
level-beginner = Bot principiante
level-advanced = Bot avanzato

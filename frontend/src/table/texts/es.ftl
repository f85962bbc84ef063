yourTurn = Tu turno
yourVote = Tu voto
turnOf = Turno de { $who }
waitingFor = Esperando a { $who }
sending = Enviando tu jugada…
paused = La partida está en pausa
abandoned = La partida se ha anulado
youWin = ¡Has ganado!
nobodyWins = No gana nadie
wins = Gana { $who }
shareWin = { $who } comparten la victoria
board = Tablero
boardText = Tablero como texto
table = Mesa
shortcuts = Atajos
skipTo-top-line = Ir a la línea superior
skipTo-board = Ir al tablero
skipTo-board-text = Mostrar el tablero como texto
skipTo-players = Ir a los jugadores
skipTo-log = Ir al registro
skipKeys = Ctrl ⇧ { $n }
players = Jugadores
log = Registro y chat
logTab = Chat
rules = Reglas
replay = Repetición
replayFromHere = Ver la repetición desde aquí
imported = Partida importada
menu = Menú
showGuide = Mostrar la guía
unread = { $n } sin leer
you = tú
host = Anfitrión
level-easy = Bot fácil
level-normal = Bot normal
level-hard = Bot difícil
connected = En línea
away = Sin conexión
standIn = Bot suplente
gone = Ausente
resigned = Se rindió
noPlayer = No juega en este servidor
toPlay = le toca
points =
    { $n ->
        [one] { $n } punto
       *[other] { $n } puntos
    }
secretScore = Puntuación secreta
watching = Estás mirando
spectators = Espectadores
watchers = { $n } mirando
nobodyWatches = No hay nadie mirando.
guests =
    { $n ->
        [one] { $n } visitante sin nombre
       *[other] { $n } visitantes sin nombre
    }
muted = En silencio
mute = Silenciar
unmute = Dejar escribir
muteAll = Silenciar a todos los espectadores
invite = Invitar
inviteToWatch = Invitar a alguien a mirar
inviteLink = Enlace de invitación
code = Código de la mesa
ownComponents = Esta mesa juega con sus propios componentes:
closed = Esta mesa está cerrada
rest-sleep = Durmiendo
rest-holiday = De vacaciones
restingUntil = { $rest }. Vuelve: { $until }. Su reloj está detenido.
practice = Práctica
level-beginner = Bot principiante
level-advanced = Bot avanzado

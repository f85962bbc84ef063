created = { $who } abrió la mesa.
joined = { $who } tomó asiento.
left = { $who } dejó la mesa.
removed = El anfitrión expulsó a { $who }.
readmitted = { $who } puede volver a unirse.
hostChanged = { $who } asume el papel de anfitrión.
renamed = { $who } tiene un nombre nuevo.
rematch = { $who } pide la revancha.
muted = El anfitrión silenció a { $who }.
unmuted = { $who } puede volver a escribir.
allMuted = El anfitrión silenció a todos los espectadores.
allUnmuted = Los espectadores pueden volver a escribir.
botAdded = { $who }, un bot, tomó asiento.
configured = El anfitrión cambió los ajustes.
started = Empieza la partida.
paused = { $who } pausó la partida.
resumed = { $who } reanudó la partida.
timedOut = { $who } agotó su tiempo, así que un bot hace esta jugada.
seatGone = Parece que { $who } se ha ido. Los demás pueden votar sobre su asiento.
seatLent = { $who } deja jugar a un bot.
standInSeated = Un bot sustituye a { $who }.
seatLinkIssued = Ya hay un enlace de un solo uso al asiento de { $who }.
seatTaken = { $who } ocupó un asiento.
seatReclaimed = { $who } ha vuelto.
resigned = { $who } se rindió.
voteCalled-stand_in = { $who } propone un bot en lugar de { $whom }.
voteCalled-seat_link = { $who } propone un enlace al asiento de { $whom }.
voteCalled-abandon = { $who } propone anular la partida.
voteCalled-take_back = { $who } pide deshacer una jugada.
voteCalled-host = { $who } pide el papel de anfitrión.
voteFailed-declined = { $who } dijo que no.
voteFailed-withdrawn = { $who } retiró la solicitud.
voteFailed-lapsed = La solicitud ha caducado.
tookBack = { $who } deshizo una jugada.
undone = Jugada deshecha
abandoned = La partida se anuló.
older = Ver lo anterior
missed = Mientras no estabas
catchUp = Mira lo que te perdiste
toLatest = Ir a lo último
message = Mensaje
placeholder = Di algo…
silenced = El anfitrión te ha silenciado
send = Enviar
spectator = Espectador
unsent = Tus mensajes sin enviar
status-sending = Enviando…
status-unconfirmed = Sin confirmar
status-failed = No enviado
sendAgain = Reenviar
discard = Descartar
voteCalled-seat_claim = Alguien que dice llamarse { $who } pide un asiento.
chatDeleted-host =
    { $n ->
        [one] El anfitrión eliminó un mensaje.
       *[other] El anfitrión eliminó { $n } mensajes.
    }
chatDeleted-admin =
    { $n ->
        [one] La administración del servidor eliminó un mensaje.
       *[other] La administración del servidor eliminó { $n } mensajes.
    }
blockedChat = oculto, porque bloqueaste a esta persona
aboutLine = Eliminar o bloquear: { $name }, { $text }
lineOf = Un mensaje de <bdi>{ $name }</bdi>
deleteLine = Eliminar para todos
closed-admin = La administración del servidor cerró la mesa.
closed-organiser = La organización del club anuló la partida.
skipMissed = Omitir lo que te perdiste
chatOnly = Solo chat
react-yes = Enviar un pulgar arriba
react-laugh = Enviar una risa
react-wow = Enviar una cara de sorpresa
react-plot = Enviar una sonrisa malvada
react-bravo = Enviar un aplauso
hintsGiven =
    { $on ->
        [true] El anfitrión da pistas a { $who }.
       *[false] { $who } vuelve a jugar sin pistas.
    }
nudged = { $who } dio un toque a { $whom }.

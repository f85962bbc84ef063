created = { $who } apre il tavolo.
joined = { $who } prende posto.
left = { $who } lascia il tavolo.
removed = L’host esclude { $who }.
readmitted = { $who } può sedersi di nuovo.
hostChanged = Ora l’host è { $who }.
renamed = { $who } ha un nuovo nome.
rematch = { $who } chiede la rivincita.
muted = L’host silenzia { $who }.
unmuted = { $who } può di nuovo scrivere in chat.
allMuted = L’host silenzia tutti gli spettatori.
allUnmuted = Gli spettatori possono di nuovo scrivere in chat.
botAdded = { $who }, un bot, prende posto.
configured = L’host cambia le impostazioni.
started = La partita ha inizio.
paused = { $who } mette in pausa la partita.
resumed = { $who } fa riprendere la partita.
timedOut = { $who } ha finito il tempo, quindi questa mossa la fa un bot.
seatGone = { $who } risulta assente. Gli altri possono votare sul suo posto.
seatLent = { $who } fa giocare un bot.
standInSeated = Un bot sostituisce { $who }.
seatLinkIssued = Ora c’è un link monouso per il posto di { $who }.
seatTaken = { $who } subentra in un posto.
seatReclaimed = { $who } è di nuovo qui.
resigned = { $who } si arrende.
voteCalled-stand_in = { $who } propone un bot per { $whom }.
voteCalled-seat_link = { $who } propone un link per il posto di { $whom }.
voteCalled-abandon = { $who } propone di interrompere la partita.
voteCalled-take_back = { $who } chiede di ritirare una mossa.
voteCalled-host = { $who } chiede di diventare host.
voteFailed-declined = { $who } dice di no.
voteFailed-withdrawn = { $who } ritira la richiesta.
voteFailed-lapsed = La richiesta è decaduta.
tookBack = { $who } ritira una mossa.
undone = Ritirata
abandoned = La partita è stata interrotta.
older = Mostra i precedenti
missed = Mentre non c’eri
catchUp = Guarda che cosa è successo
toLatest = Ai più recenti
message = Messaggio
placeholder = Scrivi qualcosa…
silenced = L’host ti ha tolto la parola
send = Invia
spectator = Spettatore
unsent = I tuoi messaggi non inviati
status-sending = Invio…
status-unconfirmed = Non confermato
status-failed = Non inviato
sendAgain = Invia di nuovo
discard = Scarta
voteCalled-seat_claim = Qualcuno che si presenta come { $who } chiede un posto.
chatDeleted-host =
    { $n ->
        [one] L’host elimina un messaggio.
       *[other] L’host elimina { $n } messaggi.
    }
chatDeleted-admin =
    { $n ->
        [one] L’admin del server elimina un messaggio.
       *[other] L’admin del server elimina { $n } messaggi.
    }
blockedChat = nascosto, perché hai bloccato questa persona
aboutLine = Elimina o blocca: { $name }, { $text }
lineOf = Un messaggio di <bdi>{ $name }</bdi>
deleteLine = Elimina per tutti
closed-admin = L’admin del server ha chiuso il tavolo.
closed-organiser = L’organizzatore del club ha annullato la partita.
skipMissed = Salta il riepilogo
chatOnly = Solo chat
react-yes = Invia un pollice in su
react-laugh = Invia una risata
react-wow = Invia stupore
react-plot = Invia un ghigno
react-bravo = Invia un applauso
hintsGiven =
    { $on ->
        [true] L’host concede i consigli a { $who }.
       *[false] { $who } gioca di nuovo senza consigli.
    }
nudged = { $who } sollecita { $whom }.

result = Punteggio finale
finalBoard = Tabellone
review = Analizza la partita
rematch = Rivincita
joinRematch = Accetta la rivincita
watchRematch = Guarda la rivincita
resigned =
    { $many ->
        [one] { $who } ha dichiarato la resa.
       *[other] { $who } hanno dichiarato la resa.
    }
notScored = I punti non sono stati contati.
rankLast = Chi si arrende ha l’ultima posizione, qualunque punteggio faccia il bot.
total = Totale
place = Posizione
tieBroken = La parità è stata risolta con uno spareggio. Vedi sotto.
course = L’andamento della partita
verdict = Il punteggio spiegato
start = Inizio
end = Fine
partWay = { $share } della partita
figures = Il grafico come tabella
chart = Il punteggio di ogni giocatore dall’inizio alla fine della partita
anotherGame = Stesse persone, altro gioco
ratings = Rating del club
notRated = Questa partita non è valsa per il rating.
isVoid = Un organizzatore ha invalidato questa partita.
toClub = Torna a { $club }
counting = Si contano i punti…
seasonPoints =
    { $n ->
        [one] { $n } punto per la stagione
       *[other] { $n } punti per la stagione
    }

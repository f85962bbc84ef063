rank = Pos.
name = Nome
games = Partite
rating = Rating
provisional = provvisorio
nobodyRated = Nessuno ha ancora un rating in questo gioco.
howRated = Tutti partono da 1500, e conta solo la posizione finale. Il rating è provvisorio fino alla quinta partita. Chi si arrende o lascia il posto a un bot finisce dietro a tutti quelli che restano.
results = Risultati
noResults = Ancora nessuna partita conclusa.
spreadsheet = Scarica come foglio di calcolo
rateAfresh = Ricalcola i rating
ratedAfresh = I rating sono stati ricalcolati da tutti i risultati.
void = invalidata
unrated = senza rating
leftEarly = ha lasciato prima
score =
    { $n ->
        [one] { $score } punto
       *[other] { $score } punti
    }
voidIt = Invalida
voidGameOf = Invalida la partita di { $names }
voidTitle = Invalidare la partita di { $names }?
voidMeans = Non conterà per nessun rating e nessuna stagione. In «Rating» potrai riconvalidarla.
voidRunning = Finisce subito, senza risultato. È irreversibile. Se è l’ultima partita della stagione, finisce anche la stagione.
countAgain = Riconvalida
countGameOf = Riconvalida la partita di { $names }

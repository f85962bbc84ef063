history = Il tuo storico
historyHint = Risultati, rivalità e replay
nothingToReplay = A questo tavolo non è iniziata alcuna partita, quindi non c’è nulla da rivedere.
noTable = Impossibile aprire questo tavolo
unknownGame = Queste pagine non possono mostrare il gioco di questo tavolo.
closed = Questo tavolo è chiuso
closedHint = Se ne sono andati tutti prima dell’inizio.

played = Giocate
won = Vinte
share = Vittorie
byGame = Per gioco
wonOf =
    { $won ->
        [one] { $won } partita vinta su { $played }
       *[other] { $won } partite vinte su { $played }
    }
best = Miglior punteggio
meanScore = Punteggio medio
meanRank = Posizione media
friends = Contro gli amici
noFriends = Concludi una partita con altre persone, e qui vedrai chi è in vantaggio.
together =
    { $n ->
        [one] { $n } partita
       *[other] { $n } partite
    }
part-ahead = Hai chiuso davanti: { $n }
part-level = Alla pari: { $n }
part-behind = Hai chiuso dietro: { $n }
finished = Partite concluse
blank = Gli annali sono ancora vuoti
blankHint = Ogni partita che concludi viene annotata qui, con il suo replay e il bilancio contro i tuoi amici.
chooseGame = Scegli un gioco
importRecord = Importa una registrazione
checking = Verifica della registrazione…
cause = Dettagli tecnici

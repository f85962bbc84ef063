turn = Du bist am Zug.
started = Das Spiel hat begonnen.
finished = Das Spiel ist aus. Sieh dir das Ergebnis an.
abandoned = Das Spiel wurde abgebrochen.
closed = Die Verwaltung des Servers hat diesen Tisch geschlossen.
vote = Die anderen warten auf deine Stimme.
rematch = Du bist zu einer Revanche eingeladen.
gone = Du scheinst fort zu sein. Die anderen können jetzt über deinen Platz abstimmen.
stand_in = Ein Bot spielt für dich. Du kannst deinen Platz zurücknehmen.
seat_link = Ein Link kann jetzt deinen Platz vergeben. Er verfällt, wenn du zurückkommst.
seat_claimed = Jemand gibt an, du zu sein, und bittet um deinen Platz. Wenn das nicht stimmt, öffne den Tisch.
seat_taken = { $holder } hat deinen Platz übernommen. Du kannst ihn zurücknehmen.
seat_returned = { $holder } ist zurück und hat den Platz von dir übernommen.
invited = { $by } lädt dich zu einer Partie ein.
seated = Dein Tisch ist bereit.
night =
    { $minutes ->
        [one] Euer Spieleabend beginnt in einer Minute.
       *[other] Euer Spieleabend beginnt in { $minutes } Minuten.
    }

title-caesars-empire = Cäsars Imperium

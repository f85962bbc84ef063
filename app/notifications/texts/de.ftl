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
reminder = Deine Zeit für diesen Zug wird knapp.
nudge = Die anderen bitten um deinen Zug.
plan = Du kannst deinen nächsten Zug jetzt planen, damit niemand warten muss.
lapsed = Dein Plan ist verfallen. Du kannst einen neuen machen.
club-turn =
    { $n ->
        [one] { $who } ist am Zug.
       *[other] Die Partie wartet auf { $who }.
    }
club-result =
    { $n ->
        [0] Die Partie ist zu Ende, und niemand hat gewonnen.
        [one] { $who } hat gewonnen.
       *[other] { $who } teilen sich den Sieg.
    }
test = Das ist ein Test. Neues aus deinen Partien kommt hier an.
mail-stop = Keine solchen Mails mehr:
mail-code-subject = Dein Code für Ludi Romani
mail-code =
    Dein Code ist { $code }. Gib ihn innerhalb einer Stunde auf deiner Profilseite unter { $site } ein.

    Wenn du ihn nicht angefordert hast, ignoriere diese Mail und gib den Code nicht weiter. Es folgt keine weitere.
mail-link-subject = Bei Ludi Romani anmelden
mail-link = Um als { $name } zu spielen, öffne diesen Link innerhalb einer halben Stunde. Er gilt einmal:
mail-link-end = Wenn du ihn nicht angefordert hast, ignoriere diese Mail.
invited = { $by } lädt dich zu einer Partie ein.
seated = Dein Tisch ist bereit.
night =
    { $minutes ->
        [one] Euer Spieleabend beginnt in einer Minute.
       *[other] Euer Spieleabend beginnt in { $minutes } Minuten.
    }

title-caesars-empire = Cäsars Imperium

played = Gespielt
won = Gewonnen
share = Siegquote
byGame = Nach Spiel
wonOf =
    { $played ->
        [one] { $won } von { $played } Partie gewonnen
       *[other] { $won } von { $played } Partien gewonnen
    }
best = Bestwert
meanScore = Ø Punkte
meanRank = Ø Platz
friends = Gegen Freunde
noFriends = Beende eine Partie mit anderen, dann siehst du hier, wer vorn liegt.
together =
    { $n ->
        [one] { $n } Partie
       *[other] { $n } Partien
    }
part-ahead = Du lagst { $n }-mal vorn
part-level = { $n }-mal gleichauf
part-behind = Du lagst { $n }-mal hinten
finished = Beendete Partien
blank = Die Annalen sind noch leer
blankHint = Hier steht jede Partie, die du beendest, mit ihrem Rückblick und deiner Bilanz gegen die anderen.
chooseGame = Spiel wählen
importRecord = Aufzeichnung importieren
checking = Wird geprüft …
cause = Technische Einzelheiten (auf Englisch)

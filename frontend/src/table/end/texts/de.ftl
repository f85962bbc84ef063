result = Endstand
finalBoard = Spielplan
review = Partie analysieren
rematch = Revanche
joinRematch = Zur Revanche
watchRematch = Revanche ansehen
resigned =
    { $many ->
        [one] { $who } hat aufgegeben.
       *[other] { $who } haben aufgegeben.
    }
notScored = Punkte wurden nicht gezählt.
rankLast = Wer aufgibt, liegt hinten, egal wie viele Punkte der Bot holt.
total = Gesamt
place = Platz
tieBroken = Wie der Gleichstand entschieden wurde, steht unten.
course = Der Spielverlauf
verdict = Die Wertung im Einzelnen
start = Beginn
end = Ende
partWay = Nach { $share }
figures = Das Diagramm als Tabelle
chart = Die Punkte aller Spieler vom Beginn bis zum Ende der Partie
anotherGame = Gleiche Runde, anderes Spiel
ratings = Clubwertung
notRated = Diese Partie wurde nicht gewertet.
isVoid = Die Clubleitung hat diese Partie annulliert.
toClub = Zurück zu { $club }
counting = Es wird gezählt …
seasonPoints = { $n } Punkte für die Saison

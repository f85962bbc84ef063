rank = Rang
name = Name
games = Partien
rating = Wertung
provisional = vorläufig
nobodyRated = In diesem Spiel hat noch niemand eine Wertung.
howRated = Alle beginnen bei 1500, und nur der Platz zählt. Bis zur fünften Partie ist eine Wertung vorläufig. Wer aufgibt oder den Platz einem Bot überlässt, landet hinter allen, die bleiben.
results = Ergebnisse
noResults = Noch ist keine Partie zu Ende.
spreadsheet = Als Tabelle herunterladen
rateAfresh = Wertungen neu berechnen
ratedAfresh = Die Wertungen wurden aus allen Ergebnissen neu berechnet.
void = annulliert
unrated = ohne Wertung
leftEarly = vorzeitig gegangen
score =
    { $n ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
voidIt = Annullieren
voidGameOf = Annullieren: die Partie von { $names }
voidTitle = Die Partie von { $names } annullieren?
voidMeans = Sie zählt dann für keine Wertung und keine Saison. Unter „Wertung“ kannst du sie wieder zählen lassen.
voidRunning = Sie endet sofort und ohne Ergebnis. Das lässt sich nicht rückgängig machen. Ist es die letzte Partie, endet auch die Saison.
countAgain = Wieder zählen
countGameOf = Wieder zählen: die Partie von { $names }

history = Deine Chronik
historyHint = Ergebnisse, Rivalen und Rückblicke
nothingToReplay = An diesem Tisch hat noch keine Partie begonnen, also gibt es keinen Rückblick.
noTable = Dieser Tisch lässt sich nicht öffnen
unknownGame = Diese Seiten können das Spiel an diesem Tisch nicht anzeigen.
closed = Dieser Tisch ist geschlossen
closedHint = Alle sind gegangen, bevor das Spiel begann.

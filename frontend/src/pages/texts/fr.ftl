history = Ton historique
historyHint = Résultats, rivalités et replays
nothingToReplay = Aucune partie n’a commencé à cette table : il n’y a rien à revoir.
noTable = Impossible d’ouvrir cette table
unknownGame = Ces pages ne savent pas afficher le jeu de cette table.
closed = Cette table est fermée
closedHint = Tout le monde est parti avant le début de la partie.

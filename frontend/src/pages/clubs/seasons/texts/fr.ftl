whatItIs =
    Une saison est un championnat. Le serveur forme les tables, les rangs donnent des points, et un titre est en jeu.
newSeason = Nouvelle saison
noSeason = Il n’y a pas encore de saison. Un organisateur peut en lancer une.
wonBy = Remportée par { $who }
finished = Terminée
signingUp = Inscriptions ouvertes
underWay = En cours
roundOf = Ronde { $round } sur { $rounds }
create = Créer la saison
name = Nom
mode = Se joue
mode-live = En soirée, en direct
mode-slow = En différé
modeHint-live = Une ronde à la fois, pour ceux qui sont là.
modeHint-slow = Toutes les parties commencent ensemble. À chaque ronde, chacun occupe chaque place une fois.
gamesInTurn = Jeux, en alternance d’une ronde à l’autre
optionsOf = Options pour { $game }
rounds = Rondes
tableSize = Personnes par table
tableSizeHint = Au maximum, et dans les limites du jeu.
championOf =
    { $n ->
        [one] Remporte la saison { $season }
       *[other] Remportent la saison { $season }
    }
share = Part
points = Points
hasLeft = forfait
standings = Classement
nobodyYet = Aucune inscription pour l’instant.
howScored =
    À chaque table, le premier reçoit 120 points et le dernier aucun, avec des écarts égaux entre les deux. Les ex æquo
    se partagent les leurs. À points égaux, on compare la part moyenne du score du vainqueur.
takePart = Participer
leave = Quitter la saison
leaveTitle = Quitter la saison ?
leaveMeans =
    Des bots finissent tes parties en cours, et tu y prends le dernier rang. Au classement, tu passes derrière tous ceux
    qui restent. Tu ne peux revenir que s’il reste une ronde à lancer.
games = Parties
round = Ronde { $round } : { $game }
status-playing = En cours
status-finished = Terminée
status-void = Invalidée
beginAll = Lancer toutes les parties
beginAllMeans =
    { $n ->
        [one] { $n } partie commence maintenant, environ { $each } par joueur.
       *[other] { $n } parties commencent maintenant, environ { $each } par joueur.
    }
    Plus personne ne pourra s’inscrire.
beginRound = Lancer la ronde { $round }
beginRoundMeans = { $game } commence aussitôt, à toutes les tables.
whoIsThere = Qui est là ?
takesTwo = Il faut au moins deux joueurs de la saison.
choosePlayers = Choisir les joueurs
players = Joueurs
savePlayers = Enregistrer
untickMeans = Si tu retires quelqu’un, des bots finissent ses parties en cours.
endSeason = Écourter la saison
endTitle = Écourter la saison ?
endMeans =
    Aucune autre ronde ne sera lancée. Une fois les parties en cours terminées, qui est en tête remporte le titre.
deleteSeason = Supprimer la saison
deleteTitle = Supprimer cette saison ?
deleteMeans = Aucune de ses parties n’a commencé.

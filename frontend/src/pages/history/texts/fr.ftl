played = Parties
won = Victoires
share = Taux de victoire
byGame = Par jeu
wonOf =
    { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }
    { $played ->
        [one] en { $played } partie
       *[other] en { $played } parties
    }
best = Meilleur score
meanScore = Score moyen
meanRank = Rang moyen
friends = Face aux amis
noFriends = Termine une partie avec d’autres personnes, et tu verras ici qui mène.
together =
    { $n ->
        [one] { $n } partie
       *[other] { $n } parties
    }
part-ahead = Tu as fini devant { $n } fois
part-level = À égalité { $n } fois
part-behind = Tu as fini derrière { $n } fois
finished = Parties terminées
blank = Les annales sont encore vierges
blankHint = Chaque partie que tu termines s’inscrit ici, avec son replay et ton bilan face à tes amis.
chooseGame = Choisir un jeu
importRecord = Importer un enregistrement
checking = Vérification de l’enregistrement…
cause = Détails techniques

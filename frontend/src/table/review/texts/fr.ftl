title = Analyse
working = Évaluation de chaque décision…
patience = Cela prend jusqu’à trente secondes, ou plus si le serveur est chargé. L’analyse continue si tu pars.
failed = L’analyse n’a pas pu aboutir. Le journal du serveur dit pourquoi.
chances = Chances de victoire
chart = Les chances de victoire estimées de chaque joueur. Entrée ouvre le replay au point choisi
tapHint = Choisis un point pour le revoir ou reprendre la partie de là
mark = { $name } : décision coûteuse nº { $rank }
costliest = Les décisions les plus coûteuses
estimates =
    À côté de chaque coup figurent les chances de victoire qu’il laisse. Ce sont les estimations d’un bot, qui peut se
    tromper. Chaque décision n’est jugée que sur ce que le joueur pouvait savoir alors.
method =
    Le graphique connaît aussi les secrets de chacun : ses chiffres peuvent donc différer. Les coups forcés, annulés, ou
    joués par le chrono ou un remplaçant ne comptent pas.
unjudged =
    { $n ->
        [one] { $n } coup n’a pas pu être jugé, sans doute parce que les règles ont changé depuis.
       *[other] { $n } coups n’ont pas pu être jugés, sans doute parce que les règles ont changé depuis.
    }
nothing = Aucune décision ne ressort comme coûteuse.
played = Joué
better = Mieux
about = ≈ { $share }
chanceAfter = Les chances de victoire estimées après ce coup
estimated = Chances de victoire estimées, selon ce qui était connu.
retry = Réessayer

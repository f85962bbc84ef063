title = Quo Vadis?
blurb = Négocie l’ascension de ta famille jusqu’au Sénat. Chaque voix a son prix, et les promesses ne coûtent rien.
options-limited_rewards-label = Moins de récompenses
options-limited_rewards-hint = Moins il y a de joueurs, moins il y a de lauriers pour récompenser les voix.
options-showing-label = Lauriers montrés
options-showing-hint = Chacun montre ses lauriers après chacune des premières arrivées au Sénat.
options-election-label = Élection consulaire
options-election-hint =
    Plusieurs parties de suite, trois en général. Qui a acquis le plus de lauriers en tout l’emporte.

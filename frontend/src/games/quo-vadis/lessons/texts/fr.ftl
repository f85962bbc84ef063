goal-title = Monte jusqu’au Sénat
goal-text =
    Tes sénateurs montent de commission en commission et gagnent des lauriers. Quand les { $seats } sièges du Sénat sont
    pris, qui a le plus de lauriers l’emporte, à condition d’y siéger.
actions-title = Une action par tour
actions-text =
    Place un de tes { $senators } sénateurs dans une commission du bas, avances-en un d’un chemin, ou déplace César. Tu
    ne peux pas passer.
enter-title = Place ton premier sénateur
enter-text = Choisis une commission éclairée en bas, et confirme en haut. Celle en pointillés est un bon choix.
committees-title = Il faut des voix pour partir
committees-text =
    Pour avancer, un sénateur a besoin d’un siège libre devant lui, et souvent des voix de ceux qui siègent avec lui :
    { $sizes }. Tes propres sénateurs votent pour toi.
votesBySize = { $votes } dans une commission de { $seats }
laurels-title = Des lauriers sur les chemins
laurels-text = Qui passe sur un laurier le prend, et on en pioche un autre pour sa case. Son chiffre est sa valeur.
climb-title = Fais avancer un sénateur
climb-text =
    Choisis une commission où siège ton sénateur pour voir ses chemins, et prends-en un. S’il te manque des voix,
    demande-les.
caesar-title = César ouvre un chemin
caesar-text =
    Le chemin de César ne demande aucune voix, mais ne donne aucun laurier. Tu peux consacrer ton action à le déplacer :
    pour contourner un refus, ou priver un adversaire d’un gain.
collect-title = Amasse des lauriers
collect-text =
    Joue encore quelques tours. Dans les grandes commissions, tes sénateurs gagnent deux fois : ils passent sur des
    lauriers, et tes adversaires ont besoin de leurs voix.
end-title = Ne rate pas le Sénat
end-text =
    Si tu n’y as pas de sénateur, tes lauriers ne valent rien. Fais-en monter un à temps, et laisse les autres récolter.
motion-title = Ta motion
motion-text =
    Chaque votant fixe un prix ou refuse. Un accord t’engage aussi : une fois les voix réunies, tu dois avancer et
    payer. Le laurier du chemin peut servir à payer.
asked-title = Un adversaire veut ta voix
asked-text =
    Chaque voix donnée te rapporte un laurier de valeur { $reward }, tant qu’il en reste en réserve. Tu peux demander un
    prix en plus, ou voter non.
offer-title = Une offre pour toi
offer-text =
    Accepte, refuse ou fais une contre-offre. Ce qui est convenu pour ce tour est ferme, comme les voix et les lauriers.
    Les promesses pour plus tard, non.
purse-title = Tes lauriers sont secrets
purse-text =
    Tout le monde voit chaque gain, mais personne d’autre ne voit ton total. Essaie de retenir ce que prennent tes
    adversaires.
payment-title = Payer en lauriers
payment-text =
    L’autre joueur ne rend la monnaie qu’avec ses propres jetons. Si le compte juste est impossible, on paie le moins
    possible en trop.
promise-title = Les promesses n’engagent personne
promise-text = Elles sont notées ici, tenues ou trahies. Tu as le droit d’en trahir une, mais les bots s’en souviennent.
caesar_too-title = Un laurier avec César
caesar_too-text =
    En plus de sa valeur, il te permet de déplacer César tout de suite. Choisis-lui une case laurier, ou laisse-le où il
    est.
join_in-title = Chacun peut s’en mêler
join_in-text =
    Tout se négocie en public. Même si on ne te demande rien, tu peux faire une offre à n’importe qui : payer un votant
    pour qu’il refuse, ou le joueur actif pour tenir César à l’écart.
first_senator-title = Le premier siège est pris
first_senator-text =
    Un sénateur reste au Sénat pour de bon, et les sièges se remplissent dans l’ordre. À égalité de lauriers, le premier
    arrivé l’emporte.
last_seat-title = Plus qu’un siège
last_seat-text =
    La prochaine arrivée met fin à la partie. Ne vote pour ce coup que si tu as un sénateur au Sénat et penses être en
    tête.
idle-title = Personne n’avance
idle-text =
    { $laps ->
        [one] Après { $laps } tour de table sans qu’un sénateur soit placé ou avancé, on compte les points en l’état.
       *[other] Après { $laps } tours de table sans qu’un sénateur soit placé ou avancé, on compte les points en l’état.
    }
    Si le Sénat est vide, personne ne gagne.
vote-title = Demande une voix
vote-text =
    Rejoins des adversaires dans une commission qui demande des voix. Touche ensuite un de leurs sénateurs, et confirme.
    En cas de refus, c’est toujours ton tour.

aim-title = Le but
aim-text =
    Fais gravir à ta famille les magistratures de Rome, en amassant des lauriers en chemin. Parmi les joueurs qui ont un
    sénateur au Sénat, celui qui a le plus de lauriers l’emporte ; à égalité, le premier arrivé. Les autres ne marquent
    rien et finissent derniers.
aim-picture = La partie s’achève dès que le dernier siège du Sénat est pris.
turn-title = Ton tour : une action parmi trois
turn-enter = <b>Place</b> un sénateur. Tu en as { $senators }.
turn-entering = Un sénateur se place sur un siège libre d’une commission à marches.
turn-advance =
    <b>Avance</b> un sénateur d’un chemin, jusqu’à un siège libre. Pour quitter une commission, il faut le nombre de
    voix indiqué dans son coin, données par d’autres sénateurs qui y siègent. Les tiens votent pour toi.
turn-advancing =
    Rouge part avec { $votes } voix et gagne le { $prize }. Chaque voix rapporte un { $reward } à qui la donne.
turn-votesToLeave =
    { $votes ->
        [0] Aucune voix pour quitter { $committees }.
       *[other] { $votes } voix pour quitter { $committees }.
    }
turn-caesar = <b>Déplace César</b> sur une autre case laurier.
turn-passing = Son chemin ne demande aucune voix, et ne donne de lauriers à personne.
laurels-title = Les lauriers
laurels-paths = Tu gagnes le laurier du chemin que tu empruntes, et on en pioche un autre pour la case.
laurels-votes = Chaque voix donnée à un autre joueur te rapporte un { $reward } de la réserve, tant qu’il en reste.
laurels-caesar = Un { $withCaesar } te permet en plus de déplacer César après ton coup.
laurels-secret =
    Chaque gain est annoncé, mais les lauriers restent face cachée : à toi de retenir ce qu’ont tes adversaires.
haggling-title = La négociation
haggling-voter = Bleu
haggling-picture = Une offre. Les conditions en trait plein sont fermes, celles en pointillés seulement promises.
haggling-points =
    <ul>
    <li>Choisis ton sénateur et demande des voix. Ceux qui peuvent les donner fixent un prix ou refusent. Tu peux
    accepter, faire une contre-offre ou jouer autre chose.</li>
    <li>Chacun peut faire une offre à n’importe qui, à tout moment, et tout est public.</li>
    <li>Sont fermes : les voix, les paiements, les refus de voix, et la destination du joueur actif ou de César pendant
    ce tour.</li>
    <li>Un accord sur des voix engage les deux parties : une fois les voix réunies, tu dois jouer ce coup, utiliser
    toutes les voix convenues et payer. Tu peux payer avec le laurier que ce coup rapporte. Les autres accords prennent
    effet aussitôt.</li>
    <li>Tu paies en jetons, et l’autre joueur ne rend la monnaie qu’avec les siens. Si le compte juste est impossible,
    tu paies le moins possible en trop. Tu vois d’abord le pire des cas, et ces jetons restent de côté tant que l’offre
    tient.</li>
    <li>Les promesses n’engagent personne. La promesse d’une voix est tenue quand cette voix fait passer un coup sans
    contrepartie, et trahie quand la motion est refusée. Pour la promesse de ne pas soutenir quelqu’un, c’est l’inverse.
    Les bots ont de la mémoire.</li>
    </ul>
variants-title = Les variantes à cette table
variants-limitedRewards = Chaque { $reward } qui récompense une voix vient d’une réserve réduite : { $supplies }.
variants-supply = { $n } à { $players } joueurs
variants-showing = Tous les lauriers sont montrés après chaque arrivée au Sénat, jusqu’à l’arrivée nº { $showings }.
variants-election =
    Élection consulaire : { $games } parties. Les lauriers d’une partie ne sont acquis qu’aux joueurs présents au Sénat.
    Puis on vide le Sénat et, en commençant par le joueur en tête, chacun reprend des sénateurs pour en garder au plus
    { $staying } sur le plateau. Les lauriers et César sont remis en place, et le joueur qui suit le dernier à avoir
    joué commence. Le plus haut total l’emporte ; à égalité, le premier arrivé au Sénat le plus récent, sinon la
    victoire est partagée.
rulings-title = Nos arbitrages
rulings-points =
    <ul>
    <li>Tu ne passes jamais. Faute de mieux, tu déplaces César.</li>
    <li>Quand les lauriers face cachée sont épuisés, une case reste vide. César peut toujours y aller.</li>
    <li>Le dernier { $reward } va au premier votant après le joueur actif, dans l’ordre du tour.</li>
    <li>Le coup qui termine la partie rapporte normalement.</li>
    <li>Avec une partie des voix seulement, tu peux encore renoncer, et personne n’est payé. Ce chemin t’est alors fermé
    pour le tour.</li>
    <li>Les voix que d’autres achètent pour toi ne t’engagent à rien, sauf si elles complètent un de tes propres
    accords.</li>
    <li>Un accord est refusé s’il en contredit un précédent, ou s’il ne laisse au joueur actif aucun coup à jouer sans
    aide.</li>
    <li>Par tour, chaque joueur fait au plus { $offers } offres, et la même motion revient au plus { $motions } fois.
    Les offres en cours expirent une fois le coup joué.</li>
    <li>Après { $laps } tours de table sans qu’un sénateur soit placé ou avancé, on compte les points en l’état. Si le
    Sénat est vide, personne ne gagne.</li>
    </ul>
keys-title = Au clavier
keys-points =
    <ul>
    <li>Tab mène aux offres et aux pions que tu peux utiliser, et les flèches à tous les pions du plateau.</li>
    <li>Entrée ou Espace choisit, et mène à l’étape suivante. Échap annule.</li>
    </ul>
credit-title = Matériel et crédits
credit-points =
    <ul>
    <li>Dans le matériel standard, les sénateurs et les lauriers sont conformes au livret de règles, et le plateau a été
    reconstitué d’après des images publiques d’une édition antérieure. Les noms de ses commissions et toutes les
    illustrations sont de nous.</li>
    <li>Quo Vadis? est un jeu de Reiner Knizia ; nous suivons l’édition Amigo de 2005. Ceci est une adaptation de fans,
    non officielle.</li>
    </ul>

romeIs = Sur la carte de cette table, <bdi>{ $name }</bdi> remplace Rome.
aim =
    Tu construis des routes à partir de Rome. Chaque nouvelle cité te donne sa valeur et un trésor, et rapporte à tous
    ceux dont les routes la relient à Rome. Qui a le plus de points l’emporte.
turn-title = Ton tour
turn-steps =
    <ol>
    <li><b>Construis jusqu’à une cité libre</b>, depuis Rome ou depuis une cité conquise, peu importe par qui. Chaque
    case d’une liaison demande une de tes { $roads_per_player } routes. Tu peux enchaîner des liaisons libres en
    traversant des cités conquises, mais jamais une cité libre.</li>
    <li><b>Prends la cité et son trésor.</b> Tous deux rapportent à la fin.</li>
    <li><b>Décompte le trajet vers Rome</b> qui a le moins de routes : chaque route rapporte
    { $per_road ->
        [one] { $per_road } point
       *[other] { $per_road } points
    }
    à son propriétaire, ou { $per_road_with_gold } si tu viens de prendre de l’or. Entre des trajets de même longueur, c’est
    toi qui choisis.</li>
    </ol>
end-title = Fin de la partie
end-intro = Quand la dernière cité est conquise, chacun ajoute :
end-cities = <b>Cités :</b> la valeur de ta meilleure cité dans chaque région.
end-different_goods =
    <b>Marchandises différentes :</b> une collection avec toutes les sortes que tu possèdes, une deuxième avec celles
    que tu as en double, et ainsi de suite.
end-same_goods =
    <b>Marchandises identiques :</b> une collection par sorte. Une marchandise compte dans les deux types de collection.
end-gold = <b>L’or</b>, qui n’est pas une marchandise et a son propre barème.
end-roads_left = <b>{ $most_roads_left } points</b> pour qui a le plus de routes restantes, même à égalité.
end-tie = En cas d’égalité, on compare le nombre de régions où l’on a une cité, puis l’or, puis les routes restantes.
legend-title = Trésors et régions
variants-title = Variantes jusqu’à { $most_seats_on_small_map } joueurs
variant-all_treasures =
    { $on ->
        [true] <b>Trésors inégaux</b> (en jeu à cette table) :
       *[false] <b>Trésors inégaux</b> (pas à cette table) :
    }
    les trésors sont tirés de la réserve complète, si bien que certaines sortes peuvent être rares.
variant-whole_regions =
    { $on ->
        [true] <b>Régions entières</b> (en jeu à cette table) :
       *[false] <b>Régions entières</b> (pas à cette table) :
    }
    si tu possèdes toutes les cités d’une région, elles comptent toutes.
controls-title = Sur cet écran
controls-touch =
    Touche une cité éclairée pour voir ce qu’elle coûte et rapporte, puis confirme en haut. Pour poser une chaîne plus
    longue, touche un à un les lieux entourés, en remontant depuis la cité. Touche les trésors d’un joueur pour ouvrir
    son plateau.
controls-keyboard =
    Au clavier, Tab parcourt les cités à ta portée, et les flèches tous les lieux. Entrée choisit, Entrée de nouveau
    construit, et Échap annule. Depuis une cité choisie, Tab mène aux autres chaînes qui l’atteignent.
rulings-title = Nos arbitrages
rulings =
    <ul>
    <li>Une chaîne peut être aussi longue que tes routes le permettent. Elle ne passe ni deux fois par la même cité, ni
    par Rome.</li>
    <li>Le trajet décompté est le plus court sur toutes les routes construites, même s’il laisse de côté une partie de
    ta chaîne.</li>
    <li>Tu ne choisis entre des trajets de même longueur que s’ils ne rapportent pas la même chose.</li>
    <li>Si tu ne peux payer aucune liaison, tu passes ton tour. Quand plus personne ne peut construire, la partie
    s’achève et on compte les points normalement.</li>
    <li>Les joueurs encore à égalité après tous les départages se partagent la victoire.</li>
    </ul>
origins-title = Origines
origins =
    Dans le matériel standard, le nombre de routes et de trésors et tous les points sont conformes au livret de règles.
    Les liaisons et la valeur des cités pour 2–3 joueurs ont été reconstituées d’après une version publique du jeu, et
    sont probablement celles du jeu édité. Les deux régions et les liaisons depuis Rome ajoutées pour 4–5 joueurs sont
    de notre invention, comme tous les noms et emplacements.
credits =
    Caesar's Empire est un jeu de Matthieu Podevin (Holy Grail Games, 2021). Ceci est une adaptation de fans, non
    officielle. Tracé des côtes : Natural Earth. Icônes : game-icons.net, CC BY 3.0.
before = Bleu a conquis la cité voisine de Rome. La suivante est à deux routes de là.
after =
    Rouge construit jusqu’à elle, et prend sa valeur et le raisin. Le trajet vers Rome rapporte { $blue } à Bleu et
    { $red } à Rouge.
tokens = Jetons

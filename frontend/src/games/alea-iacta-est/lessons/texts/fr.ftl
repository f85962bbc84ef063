goal-title = Gagne provinces et patriciens
goal-text =
    { $rounds ->
        [one] Pendant { $rounds } manche, tu places des dés dans ces bâtiments pour gagner ce qui attend sur leurs
            marches.
       *[other] Pendant { $rounds } manches, tu places des dés dans ces bâtiments pour gagner ce qui attend sur leurs
            marches.
    }
    Les patriciens rapportent s’ils habitent une province de leur couleur.
roll-title = Ton lancer
roll-text =
    { $dice_per_player ->
        [one] Tu commences chaque manche avec { $dice_per_player } dé.
       *[other] Tu commences chaque manche avec { $dice_per_player } dés.
    }
    À ton tour, places-en un ou plusieurs dans un seul bâtiment. Les autres seront relancés à ton prochain tour.
castrum-title = Au Castrum, des dés identiques
castrum-text =
    Le groupe le plus grand, puis le plus haut, choisit sa province en premier. Tu peux agrandir tes groupes plus tard,
    mais jamais deux ne sont identiques.
forum-title = Au Forum, les petits dés
forum-text =
    Place un dé, ou deux dont le total fait { $forum_pair_sum }. Les petits se rangent à gauche, et chaque dé sur une
    colonne gagne un patricien.
senate-title = Au Sénat, des suites
senate-text =
    Chacun en a une, comme 2-3-4, et peut la prolonger. Jamais deux identiques. La plus longue l’emporte, puis la plus
    haute.
    { $cards_won ->
        [one] La meilleure gagne une carte secrète qui rapporte des points.
       *[other] Les { $cards_won } meilleures gagnent une carte secrète qui rapporte des points.
    }
temple-title = Au Temple, les gros dés
temple-text =
    Il t’y faut exactement un dé de plus que le joueur en tête, et un total supérieur. Chaque dé fait piocher une tuile
    Fortuna, qui vaut des points.
first_dice-title = Place tes premiers dés
first_dice-text = Choisis des dés, puis un bâtiment éclairé, et confirme en haut. Les pointillés indiquent un bon coup.
more_dice-title = Continue à placer
more_dice-text =
    La manche s’achève peu après qu’un joueur a placé tous ses dés. Avant de confirmer, regarde dans l’aperçu ce que tes
    dés gagneraient.
evaluation-title = Le décompte des bâtiments
evaluation-text =
    La manche est finie. Bâtiment par bâtiment, les meilleurs dés choisissent leur récompense en premier. Ce qui reste
    sur les marches quitte le jeu.
prizes-title = Prends tes récompenses
prizes-text =
    Quand tes dés ont gagné, choisis une récompense et confirme. Chaque + indique ce qu’elle ajoute tout de suite à ton
    score.
housing-title = Seuls les patriciens logés comptent
housing-text =
    Une province loge une femme et un homme de sa couleur. Elle rapporte sa valeur, ou { $empty_province_loses } de
    moins tant qu’elle est vide. Ils sont répartis pour toi, au mieux.
end-title = Une nouvelle manche
end-text =
    Chacun récupère ses dés, et le joueur suivant commence.
    { $temple ->
        [true] Après la manche { $rounds }, le meilleur score l’emporte : provinces, patriciens logés, cartes, tuiles
            Fortuna et jetons.
       *[false] Après la manche { $rounds }, le meilleur score l’emporte : provinces, patriciens logés, cartes et
            jetons.
    }
latrine-title = Les Latrines
latrine-text =
    Si un lancer ne va nulle part, un dé vient ici, comme ceux qui ne gagnent rien ou n’ont pas été placés. Chacun
    rapporte un jeton à la fin de la manche.
pushed_out-title = Un dé éjecté du Forum
pushed_out-text =
    Un nouveau dé se range à gauche de tous les dés égaux ou supérieurs. Ce qu’il pousse hors de la dernière colonne
    tombe aux Latrines.
last_lap-title = Le dernier tour de table
last_lap-text =
    Quelqu’un a placé son dernier dé. Les suivants jouent encore une fois, jusqu’au premier joueur exclu. Puis la manche
    s’achève.
fortuna-title = Tes tuiles Fortuna
fortuna-text =
    Pour l’instant, personne d’autre ne les voit. À la fin de la manche, chacun garde ses meilleures : { $leader_keeps }
    pour le joueur en tête au Temple, { $others_keep } pour les autres.
take_card-title = Garde une carte Sénat
take_card-text =
    Elle reste secrète et rapporte à la fin ce qu’indique son texte. Si une autre suite a aussi gagné, elle choisit
    parmi les cartes restantes.
take_province-title = Choisis une province
take_province-text =
    Son chiffre est sa valeur. Regarde aussi sa couleur : seuls les patriciens de cette couleur peuvent y habiter.
take_patrician-title = Choisis un patricien
take_patrician-text =
    Cherche la couleur d’une de tes provinces. Sans logis, il ne rapporte rien pour l’instant, mais il emménagera si tu
    en gagnes une à sa couleur.
reroll-title = Les jetons paient les relances
reroll-text =
    Choisis des dés et paie un jeton pour les relancer, tant que tu peux payer. Ou garde tes jetons : chaque lot de
    { $chips_per_point } vaut un point.
joker-title = La province libre
joker-text =
    Elle loge une femme et un homme d’une même couleur, au choix. Elle vaut { $joker_value }, et
    { $empty_province_loses } de moins tant qu’elle est vide.
last_round-title = La dernière manche
last_round-text =
    Remplis tes provinces vides et loge tes patriciens. En cas d’égalité, le joueur dont les patriciens sans logis
    valent le plus l’emporte.

rolled = { $who } a obtenu { $faces }.
chooses-choosing_card = { $who } choisit une carte Sénat.
chooses-choosing_province = { $who } choisit une province.
chooses-choosing_patrician = { $who } choisit un patricien.
lastLap = Ce tour de table est le dernier.
started = { $who } a commencé cette manche.
options = Ce que tu peux placer
yourChoice = Ce que tu peux prendre
freeColumns = Colonnes libres : { $free } sur { $all }.
cardsOnOffer =
    { $n ->
        [one] { $n } carte est à gagner.
       *[other] { $n } cartes sont à gagner.
    }
players = Les joueurs en un coup d’œil
column-player = Joueur
column-points = Points
column-dice = Dés en main
column-chips = Jetons
holdingsOf = Possessions de { $who }
houses = Occupants : { $residents }.
empty = Vide.
room-woman = Il reste de la place pour une femme.
room-man = Il reste de la place pour un homme.
secretTiles = Piochées dans cette manche, encore secrètes

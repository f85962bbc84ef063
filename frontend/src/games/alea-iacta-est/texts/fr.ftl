building-temple = Temple
building-senate = Sénat
building-castrum = Castrum
building-forum = Forum
building-latrine = Latrines
inside =
    { $building ->
        [temple] au Temple
        [senate] au Sénat
        [castrum] au Castrum
        [forum] au Forum
       *[latrine] aux Latrines
    }
rule-temple = Un dé de plus, un total supérieur
rule-senate = Une suite chacun, toutes différentes
rule-castrum = Groupes de dés égaux, tous différents
rule-forum = Un dé, ou deux qui font { $pair }. Les petits d’abord
rule-latrine = Un jeton par dé
templeDice =
    { $n ->
        [one] Ajoute { $n } dé
       *[other] Ajoute { $n } dés
    }
templeDiceAndSum =
    { $n ->
        [one] Ajoute { $n } dé, total { $least } ou plus
       *[other] Ajoute { $n } dés, total { $least } ou plus
    }
prize-temple =
    { $n ->
        [one] Garderait { $n } tuile Fortuna.
       *[other] Garderait { $n } tuiles Fortuna.
    }
prize-senate = Gagnerait une carte Sénat.
prize-castrum = Gagnerait une province.
prize-forum =
    { $n ->
        [one] Gagnerait { $n } patricien.
       *[other] Gagnerait { $n } patriciens.
    }
prize-latrine =
    { $n ->
        [one] Rapporte { $n } jeton.
       *[other] Rapporte { $n } jetons.
    }
noPrize =
    { $n ->
        [one] Gagnerait seulement { $n } jeton.
       *[other] Gagnerait seulement { $n } jetons.
    }
rank =
    { $many ->
        [one] Rang { $places }.
       *[other] Rangs { $places }.
    }
ordinal = nº { $n }
draws =
    { $n ->
        [one] Tu pioches { $n } tuile.
       *[other] Tu pioches { $n } tuiles.
    }
pushesOut = Éjecte { $dice }.
loneDie = Un dé resté seul donne une deuxième tuile.
startsLastLap = Tes derniers dés : ce tour de table clôt la manche.
primer =
    À chaque tour, place des dés dans un bâtiment et relance les autres. En fin de manche, les meilleurs dés gagnent ce
    qui attend sur ses marches. Réunis provinces et patriciens de même couleur : seuls les patriciens logés comptent.
gainsShown = Chaque + indique ce que ton score gagne tout de suite.
nothingFits = Aucun de tes dés ne va ici.
placements = Ce qui va { inside }
round = Manche { $n } sur { $of }
lastLap = Dernier tour
evaluation = Décompte
over = La partie est terminée.
yourRoll = Ton lancer
youRolled = Tu as obtenu { $faces }.
rollOf = { $who } a obtenu
die = Dé de valeur { $face }
buildingButton-takes = { $building } : placer { $faces } ici
buildingButton-offers = { $building } : choisir parmi { $n } placements
buildingButton-closed = { $building } : aucun de tes dés n’y va
buildingButton-refuses = { $building } : les dés choisis n’y vont pas
buildingButton-unneeded = { $building } : seulement pour un lancer qui ne va nulle part
noDice = Aucun dé ici.
onOffer = À gagner
place = Placer
take = Prendre
reroll = Relancer
rerollNamed = Relancer { $faces } pour un jeton. Tu en as { $left }.
chosenDice = les dés de ton choix
rerollCosts = Relance les dés choisis pour un jeton. Tu en as { $left }.
chooseToReroll = Choisis d’abord les dés à relancer.
prompt-chooseDice = Choisis des dés ou un bâtiment.
prompt-chooseBuilding = Choisis un bâtiment : { $open }.
prompt-noBuilding = Ces dés ne vont dans aucun bâtiment.
prompt-onlyReroll = Ces dés ne vont dans aucun bâtiment. Tu peux les relancer.
prompt-onlyLatrine = Rien ne va : place un dé aux Latrines.
prompt-latrineOrReroll = Rien ne va : relance, ou place un dé aux Latrines.
prompt-choosePlacement = Choisis les dés à placer.
prompt-place = { $dice } { inside } ?
prompt-choosing_card = Garde une carte Sénat.
prompt-choosing_province = Choisis une province.
prompt-choosing_patrician = Choisis un patricien.
prompt-take = Prendre { $prize } ?
waiting-placing = Placement des dés.
waiting-choosing_card = Choix d’une carte Sénat.
waiting-choosing_province = Choix d’une province.
waiting-choosing_patrician = Choix d’un patricien.
category-provinces = Provinces
category-patricians = Patriciens
category-senate = Cartes Sénat
category-fortuna = Tuiles Fortuna
category-chips = Jetons
scoresNow = Rapporte { $points } pour l’instant.
fortunaTile = Tuile Fortuna de valeur { $n }
freshTile = Piochée dans cette manche, encore secrète.
hiddenTiles =
    { $n ->
        [one] { $n } tuile Fortuna face cachée
       *[other] { $n } tuiles Fortuna face cachée
    }
hiddenCards =
    { $n ->
        [one] { $n } carte Sénat face cachée
       *[other] { $n } cartes Sénat face cachée
    }
cardsWon =
    { $n ->
        [one] La meilleure suite gagne une carte
       *[other] Les { $n } meilleures gagnent une carte
    }
tilesKept =
    { $leader ->
        [one] En tête, on garde { $leader } tuile ; sinon { $others }
       *[other] En tête, on garde { $leader } tuiles ; sinon { $others }
    }
chips =
    { $n ->
        [one] { $n } jeton
       *[other] { $n } jetons
    }
aboutChips =
    { $n ->
        [one] { $n } jeton.
       *[other] { $n } jetons.
    }
    Un jeton paie une relance, et chaque lot de { $perPoint } que tu gardes vaut un point.
diceLeft =
    { $n ->
        [one] { $n } dé en main
       *[other] { $n } dés en main
    }
startPlayer = Commence cette manche
yourHoldings = Tes possessions
holdingsOf = Possessions de { $name }
nothingYet = Tes gains viendront ici, les patriciens logés au mieux.
nothing = Rien de gagné pour l’instant.
unhoused = Sans logis
withoutSecrets = Logements et score sans les cartes Sénat face cachée.
tie = <b>Égalité à { $score } points.</b> La valeur des patriciens sans logis départage : { $worths }.
tieShared = Si l’égalité persiste, le rang est partagé.
move-place = Placer { $dice } { inside }
move-reroll = Relancer { $dice }
move-take = Prendre { $prize }
move-card = la carte { $name }
move-someCard = une carte Sénat
move-expense =
    { $left ->
        [one] Cela coûte un jeton, et il te restera { $left } jeton.
       *[other] Cela coûte un jeton, et il te restera { $left } jetons.
    }
move-gain =
    { $n ->
        [0] Cela n’ajoute encore rien à ton score.
        [one] Cela rapporte { $n } point tout de suite.
       *[other] Cela rapporte { $n } points tout de suite.
    }
move-loss =
    { $n ->
        [one] Cela coûte { $n } point dans l’immédiat.
       *[other] Cela coûte { $n } points dans l’immédiat.
    }
motive-score = gagner des points et des jetons
motive-housing = loger des patriciens plus tard
motive-dice = garder des dés pour la suite de la manche
motive-temple = être en tête au Temple
motive-senate = remporter des cartes Sénat
motive-castrum = remporter des provinces
motive-forum = remporter des patriciens
log-begins = { $who } <b>commence la manche { $round }.</b>
log-rerolls = { $who } paie un jeton pour relancer { $from } et obtient { $into }.
log-places = { $who } place { $dice } { inside }.
log-mustPlace = { $who } ne peut que placer { $dice } { inside }.
log-pushedOut = { $who } voit { $dice } tomber du Forum aux Latrines.
log-draws =
    { $n ->
        [one] { $who } pioche { $n } tuile Fortuna.
       *[other] { $who } pioche { $n } tuiles Fortuna.
    }
log-lastDie = { $who } n’a plus de dés. Ce tour de table est le dernier.
log-keeps = { $who } garde { $kept }.
log-keepsAndReturns = { $who } garde { $kept } et rend { $returned }.
log-keepsNothing = { $who } n’a aucune tuile Fortuna à garder.
log-winsNothing = { $who } ne gagne rien avec { $dice } { inside }.
log-takesCard = { $who } prend une carte Sénat.
log-takes = { $who } prend { $piece }.
log-earns =
    { $n ->
        [one] { $who } reçoit { $n } jeton aux Latrines.
       *[other] { $who } reçoit { $n } jetons aux Latrines.
    }
log-shows = { $who } révèle { $cards }.
log-tiles =
    { $n ->
        [one] une tuile Fortuna de valeur { $values }
       *[other] des tuiles Fortuna de valeur { $values }
    }
log-evaluation = <b>Décompte de la manche { $round }.</b>
log-youDraw = Tu pioches { $tiles } en secret.
log-youKeep = Tu gardes { $card } en secret.
log-youKeepAndPass = Tu gardes { $card } en secret, et tu laisses { $cards }.
othersHave = Les autres :
plan-province = Provinces
plan-patrician = Patriciens
plan-changed = Un autre choix te rapporterait maintenant davantage.

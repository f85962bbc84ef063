measure-clay = argile
measure-wood = bois
measure-stone = pierre
measure-gold = or
measure-morale = moral
measure-defence = défense
measure-military = armée
measure-strength = force
measure-prestige = prestige
amount-clay =
    { $n ->
        [one] { $figure } argile
       *[other] { $figure } argiles
    }
amount-wood = { $figure } bois
amount-stone =
    { $n ->
        [one] { $figure } pierre
       *[other] { $figure } pierres
    }
amount-gold = { $figure } or
amount-morale = { $figure } de moral
amount-defence = { $figure } de défense
amount-military = { $figure } d’armée
amount-strength = { $figure } de force
amount-prestige = { $figure } de prestige
deck-opes = Production
deck-senate = Sénat
deck-buildings = Bâtiments
deckHint-opes = Matériaux et or, tout de suite.
deckHint-senate = Faveurs, échanges et complots.
deckHint-buildings = Du prestige, une fois construits.
category-production = Production
category-defence = Défense
category-warehouse = Entrepôt
category-civic = Civil
ruin-production = un bâtiment de production
ruin-defence = un bâtiment de défense
ruin-warehouse = l’entrepôt
ruin-civic = un bâtiment civil
phase-draft = Draft
phase-play = Pose
phase-fight = Combat
phase-upkeep = Entretien
phase-activate = Activation
phase-lastPlay = Dernière pose
rounds = Manches
phasesOfRound = Phases
skipped = pas dans cette manche
cities = Cités
piles = Pioches
deal = Le tirage
cityCards = Cartes de la cité
nothing = rien
oneOf = Les Gaulois viendront avec l’une de ces cartes :
seeGauls = Voir ce que préparent les Gaulois
destroyAt = Détruire chez { $name }
committed = Engagé
odds = Force de cette cité : { $strength }. Celle des Gaulois : { $gauls }.
activateFor = Activer pour { $price }
verb-choose_pile = Révéler
verb-pick = Prendre
verb-buy = Acheter
verb-build = Construire
verb-invoke = Jouer
verb-trade = Échanger
verb-bribe = Jouer
verb-extort = Jouer
verb-conspire = Détruire
verb-keep = Garder
verb-discard = Défausser
verb-commit = Engager
verb-protect = Jouer
verb-give_up = Sacrifier
verb-activate = Activer
verb-end_turn = Fin du tour
round = Manche { $round }
fightIn = Combat à la manche { $round } : Gaulois de force { $range }
reviewFight = Revoir le combat de la manche { $round }
nextFight = Gaulois, manche { $round }
tokenFor = { $value } pour { $name }
startPlayer = Premier joueur
strengthHint = Force { $n } au prochain combat, avant les jetons, si rien d’autre n’est joué
visit = Voir { $city }, la cité de { $name }
personal = Emblématique : { $building }
personalHint = { $building } est le bâtiment emblématique de cette cité, et le premier départage.
stores = Stocke jusqu’à { $limit } de chaque matériau
income = Par manche
noTax = Pas d’impôt
penalties = Pénalités
inHand =
    { $buildings ->
        [one] En main : { $buildings } bâtiment,
       *[other] En main : { $buildings } bâtiments,
    }
    { $senate ->
        [one] { $senate } carte Sénat
       *[other] { $senate } cartes Sénat
    }
state-dormant = inactif
state-activated = activé
hand = Ta main
handLimit =
    { $held ->
        [one] { $held } carte, limite { $limit }
       *[other] { $held } cartes, limite { $limit }
    }
emptyHand = Aucune carte en main
tokens = Tes jetons de combat
pile =
    { $cards } dans la pioche, { $discards } dans la défausse.
    { $markers ->
        [0] Ne peut plus être choisie dans cette manche.
       *[other] Peut encore être choisie { $markers } fois dans cette manche.
    }
faceDown = Carte face cachée
faceDownAt = Carte face cachée { $place }.
otherPlayers = Les autres
takenBy = Prise par { $name }
supply = Réserve
market = Marché
buy = Acheter { $goods }
buyFor = Acheter { $goods } pour { $price }
buyToPlay = Acheter { $goods } pour { $price }, afin de jouer { $card }
justPlayed = Vient d’être joué
ready = Jouable
missing = Manque
anyMaterials =
    { $n ->
        [one] { $n } matériau
       *[other] { $n } matériaux
    }
bar-unique_built = Déjà construit
bar-wrong_city = Pas pour ta cité
bar-only_a_reaction = En réaction
bar-no_target = Aucune cible
bar-no_room = Pas de place
question-build = Ta réduction
question-trade = Combien de fois
question-bribe = Payer avec
question-extort = Contre
question-conspire = Bâtiment à détruire
offer-give_up = En danger
offer-protect = Le sauve
offer-activate = Activer
onTop = Dessus
putOnTop = Mettre { $card } sur le dessus de la pioche
place = Position { $n }
fight-title = Le combat de la manche { $round }
fight-tokens = Jetons joués
fight-gauls = Les Gaulois
gaulsCard = Manche { $round }, force { $strength } :
fight-tokensShort = jetons
fight-penalty = Pénalité :
fight-otherwise = sinon
orElse = { $first }, sinon { $second }
fight-holds = Résiste
fight-falls = Vaincue
strengthNow = Force { $n } dans ce combat

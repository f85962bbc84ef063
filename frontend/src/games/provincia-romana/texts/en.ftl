### The texts of the table, and the words that several of its parts share.

measure-clay = clay
measure-wood = wood
measure-stone = stone
measure-gold = gold
measure-morale = morale
measure-defence = defence
measure-military = military
measure-strength = strength
measure-prestige = prestige
# An amount such as "2 wood" or "−1 morale". $figure is the number as it is shown.
# $n: the amount without its sign
amount-clay = { $figure } { measure-clay }
# $n: the amount without its sign
amount-wood = { $figure } { measure-wood }
# $n: the amount without its sign
amount-stone = { $figure } { measure-stone }
# $n: the amount without its sign
amount-gold = { $figure } { measure-gold }
# $n: the amount without its sign
amount-morale = { $figure } { measure-morale }
# $n: the amount without its sign
amount-defence = { $figure } { measure-defence }
# $n: the amount without its sign
amount-military = { $figure } { measure-military }
# $n: the amount without its sign
amount-strength = { $figure } { measure-strength }
# $n: the amount without its sign
amount-prestige = { $figure } { measure-prestige }
deck-opes = Production
deck-senate = Senate
deck-buildings = Buildings
deckHint-opes = Materials and gold, at once.
deckHint-senate = Favours, trades and plots.
deckHint-buildings = Prestige, once they are built.
category-production = Production
category-defence = Defence
category-warehouse = Warehouse
category-civic = Civic
ruin-production = a production building
ruin-defence = a defence building
ruin-warehouse = the warehouse
ruin-civic = a civic building
phase-draft = Draft
phase-play = Play
phase-fight = Fight
phase-upkeep = Upkeep
phase-activate = Activate
phase-lastPlay = Last play
rounds = Rounds
phasesOfRound = Phases
skipped = not in this round
cities = Cities
piles = Piles
deal = The deal
cityCards = Cards in the city
nothing = nothing
oneOf = The Gauls bring one of these cards:
seeGauls = See what the Gauls may bring
destroyAt = Destroy in the city of { $name }
committed = Committed
odds = That city has strength { $strength }, and the Gauls { $gauls }.
activateFor = Activate for { $price }
verb-choose_pile = Deal
verb-pick = Take
verb-buy = Buy
verb-build = Build
verb-invoke = Play
verb-trade = Trade
verb-bribe = Play
verb-extort = Play
verb-conspire = Destroy
verb-keep = Keep
verb-discard = Discard
verb-commit = Commit
verb-protect = Play
verb-give_up = Sacrifice
verb-activate = Activate
verb-end_turn = End turn
round = Round { $round }
fightIn = Fight in round { $round }: Gauls of strength { $range }
reviewFight = See the fight of round { $round } again
nextFight = Gauls in round { $round }
tokenFor = { $value } for { $name }
startPlayer = Start player
strengthHint = Strength { $n } in the next fight, before tokens, if nothing more is played
visit = Look at { $city }, the city of { $name }
personal = Own building: { $building }
personalHint = { $building } is this city's own building, and the first tie-break.
stores = Stores up to { $limit } of each material
income = Each round
noTax = No tax
penalties = Penalties
inHand =
    In hand:
    { $buildings ->
        [one] { $buildings } building
       *[other] { $buildings } buildings
    },
    { $senate ->
        [one] { $senate } Senate card
       *[other] { $senate } Senate cards
    }
state-dormant = not activated
state-activated = activated
hand = Your hand
handLimit =
    { $held ->
        [one] { $held } card, limit { $limit }
       *[other] { $held } cards, limit { $limit }
    }
emptyHand = No cards in hand
tokens = Your combat tokens
pile =
    { $cards } in the pile, { $discards } discarded.
    { $markers ->
        [0] Cannot be chosen again this round.
        [one] Can be chosen { $markers } more time this round.
       *[other] Can be chosen { $markers } more times this round.
    }
faceDown = Face-down card
faceDownAt = Face-down card { $place }.
otherPlayers = Other players
takenBy = Taken by { $name }
supply = Supply
market = Market
buy = Buy { $goods }
buyFor = Buy { $goods } for { $price }
buyToPlay = Buy { $goods } for { $price }, to play { $card }
justPlayed = Just played
ready = Affordable
missing = Missing
anyMaterials =
    { $n ->
        [one] { $n } material
       *[other] { $n } materials
    }
bar-unique_built = Already built
bar-wrong_city = Not for this city
bar-only_a_reaction = Only as a reaction
bar-no_target = No target
bar-no_room = No room
question-build = Your discount
question-trade = How often
question-bribe = Pay with
question-extort = Against
question-conspire = Building to destroy
offer-give_up = At stake
offer-protect = Saves it
offer-activate = Activate
onTop = On top
putOnTop = Put { $card } on top of the pile
place = No. { $n } from the top
fight-title = The fight of round { $round }
fight-tokens = Tokens played
fight-gauls = The Gauls
gaulsCard = Round { $round }, strength { $strength }:
fight-tokensShort = tokens
fight-penalty = Penalty:
fight-otherwise = or else
orElse = { $first }, or else { $second }
fight-holds = Holds
fight-falls = Defeated
strengthNow = Strength { $n } in this fight

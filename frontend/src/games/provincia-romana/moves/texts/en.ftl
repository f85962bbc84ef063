### What the player is asked to do, the names of moves, and why a move is refused.

## The top line

yours-choosing = Choose a pile to deal from.
yours-picking = Take one card.
yours-quaestor = Take one card. As Quaestor you get its upper half.
yours-produce = Take one card. You get its lower half.
yours-playing = Play cards from your hand, or buy materials.
yours-last = Your last chance to play cards.
yours-searching = Put the buildings in order, and keep one.
yours-discarding =
    { $n ->
        [one] Discard { $n } card.
       *[other] Discard { $n } cards.
    }
yours-marked = { $n } of { $of } cards marked to discard.
yours-arming = Commit one token in secret. It counts for the city of its colour.
yours-gauls = The Gauls are about to destroy this building.
yours-gaulsChoice = Choose the building that the Gauls destroy.
yours-conspiracy = A conspiracy is about to destroy your building.
yours-activating = Activate buildings, or end your turn.
theirs-choosing = A pile is being chosen.
theirs-picking = Everyone takes one card in turn.
theirs-playing = Cards are being played.
theirs-searching = The top buildings are being looked through.
theirs-discarding = Hands are cut down to the limit.
theirs-arming = Tokens are being committed in secret.
theirs-threatened = A building is at stake.
theirs-activating = Buildings are being activated.
confirm = Confirm: { $move }
carryOn = Continue
fought = The Gauls have attacked.

## The names of moves, and hints

deal = Deal from the { $pile } pile
take = Take { $what }
takeFaceDown = Take card { $place }, which lies face down
buy = Buy { $goods }
build = Build { $card }
buildSaving = Build { $card }, saving { $saved }
play = Play { $card }
trade = Trade { $give } for { $get } with { $card }
bribe = Play { $card }, paying { $goods }
extort = Play { $card } against { $who }
conspire = Play { $card } against { $building } of { $who }
keep = Keep { $card }
keepAndStack = Keep { $card }, and put { $top } on top
discard = Discard { $cards }
commit = Commit the { $value } for { $who }
giveUp = Sacrifice { $card }
activate = Activate { $card }
endTurn = End the turn
atOnce = At once: { $changes }
lost = (lost: { $goods })
# Each motive ends both "This move helps to …" and "This move makes it harder for the others to …".
motive-score = gain prestige
motive-plans = put up more buildings
motive-goods = gather materials and gold
motive-economy = earn more, store more or save on costs
motive-gauls = hold off the Gauls
motive-senate = get useful Senate cards

## Refusals, by the server's reason

refusal-cannot_pay = You are short of { $missing }.
# $good: clay, wood or stone
refusal-store_full = Your city can store only { $number } { $material }.
# $good: clay, wood or stone
refusal-supply_short = The supply has no { $material } left.
refusal-unique_built = Your city may have only one { $card }.
refusal-wrong_city = { $card } is the own building of other cities, and does not fit yours.
refusal-no_discount = You have no such discount on this building.
refusal-no_marker = That pile cannot be chosen again this round.
refusal-pile_empty = That pile has no cards left.
refusal-slot_empty = That card has been taken.
refusal-not_in_hand = You do not hold that card.
refusal-wrong_use = That card is not played in that way.
refusal-wrong_phase = That cannot be done in this phase.
refusal-only_a_reaction = That card is played only when a building is about to fall.
refusal-nothing_chosen = Choose at least one.
refusal-material_count = Pay exactly { $number } materials.
refusal-not_a_rival = Choose one of your rivals.
refusal-no_such_building = That building does not stand in that city.
refusal-not_those_cards = Keep one of the cards you drew, and put back all the others.
refusal-warehouse_stays = The warehouse cannot be discarded.
refusal-discard_count = Discard exactly { $number } of your cards.
refusal-not_your_token = You do not hold that token.
refusal-not_threatened = That building is not the one at stake.
refusal-nothing_to_activate = Your city has no such building waiting to be activated.
yours-protect =
    { $byGauls ->
        [true] The Gauls will destroy a building. Play { $card } to save it, or give it up.
       *[false] A conspiracy will destroy your building. Play { $card } to save it, or give it up.
    }
plan-pick = Card
plan-pile = Pile
plan-turn = Turn
plan-activation = Activating
plan-turnChanged = Your city, your goods or your hand have changed.
plan-activationChanged = You have lost a fight, or your buildings have changed.

building-temple = Temple
building-senate = Senate
building-castrum = Castrum
building-forum = Forum
building-latrine = Latrine
# Only quoted by other messages, which are given the building's id as $building.
inside =
    { $building ->
        [temple] in the Temple
        [senate] in the Senate
        [castrum] in the Castrum
        [forum] in the Forum
       *[latrine] in the Latrine
    }
rule-temple = One die more, and a higher sum
rule-senate = One straight each, no two alike
rule-castrum = Sets of equal dice, no two alike
rule-forum = One die, or two that make { $pair }. Low goes first
rule-latrine = A chip for each die
templeDice =
    { $n ->
        [one] Add { $n } die
       *[other] Add { $n } dice
    }
templeDiceAndSum =
    { $n ->
        [one] Add { $n } die, at least { $least } in all
       *[other] Add { $n } dice, at least { $least } in all
    }
prize-temple =
    { $n ->
        [one] Would keep { $n } Fortuna tile.
       *[other] Would keep { $n } Fortuna tiles.
    }
prize-senate = Would win a Senate card.
prize-castrum = Would win a province.
prize-forum =
    { $n ->
        [one] Would win a patrician.
       *[other] Would win { $n } patricians.
    }
prize-latrine =
    { $n ->
        [one] Earns { $n } chip.
       *[other] Earns { $n } chips.
    }
noPrize =
    { $n ->
        [one] Would win only { $n } chip.
       *[other] Would win only { $n } chips.
    }
# $many: how many places are listed
rank = Rank { $places }.
ordinal = #{ $n }
draws =
    { $n ->
        [one] You draw { $n } tile.
       *[other] You draw { $n } tiles.
    }
pushesOut = Pushes out { $dice }.
loneDie = A lone die gets a second tile.
startsLastLap = Your last dice: the round ends with this lap.
primer =
    Each turn, put dice in one building and roll the rest anew. When the round ends, the best dice win what lies on its
    steps. Collect provinces and patricians of the same colour: only housed patricians score.
gainsShown = Each + shows what it adds to your score now.
nothingFits = Nothing in your roll fits here.
placements = What fits { inside }
round = Round { $n } of { $of }
lastLap = Last lap
evaluation = Evaluation
over = The game is over.
yourRoll = Your roll
youRolled = You rolled { $faces }.
rollOf = { $who } rolled
die = Die showing { $face }
buildingButton-takes = { $building }: place { $faces } here
buildingButton-offers = { $building }: choose among { $n } placements
buildingButton-closed = { $building }: nothing in your roll fits
buildingButton-refuses = { $building }: does not take the chosen dice
buildingButton-unneeded = { $building }: only for a roll that fits nowhere
noDice = No dice lie here.
onOffer = On offer
place = Place
take = Take
reroll = Reroll
rerollNamed = Reroll { $faces } for a chip. You have { $left }.
chosenDice = the dice that you choose
rerollCosts = Rolls the chosen dice again for one chip. You have { $left }.
chooseToReroll = First choose the dice to roll again.
prompt-chooseDice = Choose dice, or a building.
prompt-chooseBuilding = Choose a building: { $open }.
prompt-noBuilding = No building takes just these dice.
prompt-onlyReroll = No building takes just these dice. You may reroll them.
prompt-onlyLatrine = Nothing fits: put one die in the Latrine.
prompt-latrineOrReroll = Nothing fits: reroll, or put one die in the Latrine.
prompt-choosePlacement = Choose which dice to place.
prompt-place = { $dice } { inside }?
prompt-choosing_card = Keep one Senate card.
prompt-choosing_province = Choose a province.
prompt-choosing_patrician = Choose a patrician.
prompt-take = Take { $prize }?
waiting-placing = Dice are being placed.
waiting-choosing_card = A Senate card is being chosen.
waiting-choosing_province = A province is being chosen.
waiting-choosing_patrician = A patrician is being chosen.
category-provinces = Provinces
category-patricians = Patricians
category-senate = Senate cards
category-fortuna = Fortuna tiles
category-chips = Chips
# $points is written with a true minus sign.
# $n: the same as a number
scoresNow = Scores { $points } now.
fortunaTile = Fortuna tile worth { $n }
freshTile = Drawn this round, and still secret.
hiddenTiles =
    { $n ->
        [one] { $n } face-down Fortuna tile
       *[other] { $n } face-down Fortuna tiles
    }
hiddenCards =
    { $n ->
        [one] { $n } face-down Senate card
       *[other] { $n } face-down Senate cards
    }
cardsWon =
    { $n ->
        [one] The best straight wins a card
       *[other] The best { $n } win a card
    }
tilesKept =
    { $leader ->
        [one] The leader keeps { $leader } tile, others { $others }
       *[other] The leader keeps { $leader } tiles, others { $others }
    }
chips =
    { $n ->
        [one] { $n } chip
       *[other] { $n } chips
    }
aboutChips =
    { $n ->
        [one] { $n } chip.
       *[other] { $n } chips.
    }
    One pays for a reroll, and every { $perPoint } that you keep are a point.
diceLeft =
    { $n ->
        [one] { $n } die in hand
       *[other] { $n } dice in hand
    }
startPlayer = Starts this round
yourHoldings = Your holdings
holdingsOf = Holdings of { $name }
nothingYet = What you win will lie here, housed for the most points.
nothing = Nothing won yet.
unhoused = Unhoused
withoutSecrets = Housed and scored without the face-down Senate cards.
tie = <b>Tied on { $score } points.</b> Whoever's unhoused patricians are worth more comes first: { $worths }.
tieShared = Players level in that too share the place.
move-place = Place { $dice } { inside }
move-reroll = Reroll { $dice }
# Its first letter is made a capital, so it may begin with $prize.
move-take = Take { $prize }
# The object of `move-take` and `prompt-take`.
move-card = the card { $name }
move-someCard = a Senate card
move-expense =
    { $left ->
        [one] It costs a chip, and leaves you { $left } chip.
       *[other] It costs a chip, and leaves you { $left } chips.
    }
move-gain =
    { $n ->
        [0] It adds nothing to your score yet.
        [one] It adds { $n } point now.
       *[other] It adds { $n } points now.
    }
move-loss =
    { $n ->
        [one] It costs { $n } point now.
       *[other] It costs { $n } points now.
    }
# Each motive ends both "This move helps to …" and "This move makes it harder for the others to …".
motive-score = collect points and chips
motive-housing = house patricians later
motive-dice = keep dice for the rest of the round
motive-temple = lead in the Temple
motive-senate = win Senate cards
motive-castrum = win provinces
motive-forum = win patricians
log-begins = { $who } <b>begins round { $round }.</b>
log-rerolls = { $who } pays a chip to reroll { $from } and gets { $into }.
log-places = { $who } places { $dice } { inside }.
log-mustPlace = { $who } can only place { $dice } { inside }.
log-pushedOut = { $who } loses { $dice } from the Forum to the Latrine.
log-draws =
    { $n ->
        [one] { $who } draws { $n } Fortuna tile.
       *[other] { $who } draws { $n } Fortuna tiles.
    }
log-lastDie = { $who } has no dice left. This lap is the last.
log-keeps = { $who } keeps { $kept }.
log-keepsAndReturns = { $who } keeps { $kept } and returns { $returned }.
log-keepsNothing = { $who } has no Fortuna tile to keep.
log-winsNothing = { $who } wins nothing with { $dice } { inside }.
log-takesCard = { $who } takes a Senate card.
log-takes = { $who } takes { $piece }.
log-earns =
    { $n ->
        [one] { $who } gets { $n } chip from the Latrine.
       *[other] { $who } gets { $n } chips from the Latrine.
    }
log-shows = { $who } reveals { $cards }.
# The name of a row of tiles, which a screen reader says in place of $kept, $returned or $tiles.
log-tiles =
    { $n ->
        [one] a Fortuna tile worth { $values }
       *[other] Fortuna tiles worth { $values }
    }
log-evaluation = <b>Round { $round } is evaluated.</b>
log-youDraw = You draw { $tiles } in secret.
log-youKeep = You keep { $card } in secret.
log-youKeepAndPass = You keep { $card } in secret, and pass up { $cards }.
othersHave = Others:
plan-province = Provinces
plan-patrician = Patricians
plan-changed = Another one would now score more for you.

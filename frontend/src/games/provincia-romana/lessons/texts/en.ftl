### The lessons of the guided first game.

goal-title = This is your city
goal-text =
    { $rounds ->
        [one] In { $rounds } round you take cards, build them and hold off the Gauls.
       *[other] In { $rounds } rounds you take cards, build them and hold off the Gauls.
    }
    Buildings bring prestige, and the most prestige wins.
stock-title = Your goods
stock-text = You pay for cards with clay, wood, stone and gold. Your warehouse holds up to { $room } of each material.
piles-title = Each round starts with a draft
piles-text =
    { $twice ->
        [true] In turn, each player chooses a pile, twice a round.
       *[false] In turn, each player chooses a pile.
    }
    It deals { $faceUp } cards face up and { $faceDown } face down, and everyone takes one for free.
draft-title = Draft your cards
draft-text =
    Choose a lit card or pile, and confirm at the top. Hold or point at a card to have it explained. The dashed one
    is a good choice.
costs-title = Now play from your hand
costs-text =
    You may play as many cards as you can pay for. A card's cost is on its left, and a building's prestige in its
    wreath.
tax-title = Keep gold for the tax
tax-text = Each round ends with a tax of { $tax } gold. If you cannot pay, you lose { $unpaidTaxPenalty } prestige.
play-title = Build now, or save up
play-text =
    Choose a lit card and confirm, or keep cards and goods for a later round. When you have finished, end your turn
    at the top.
upkeep-title = Upkeep
upkeep-text =
    Besides the tax, every city loses { $upkeep } each round. Some cards raise them again. Then the next player
    starts a new round.
gauls-title = The Gauls are coming
gauls-text =
    { $fightCount ->
        [one] They attack in round { $fights }.
       *[other] They attack in rounds { $fights }.
    }
    Your morale, defence and military together must match their strength, or you pay a penalty.
choose_pile-title = You choose the pile
choose_pile-text =
    Whoever chooses takes the first card. Each choice uses up a marker, and a pile has { $markers } a round.
opes-title = Production cards pay at once
opes-text =
    Whoever chose the pile is the Quaestor, and gets a card's upper half. Everyone else gets the lower half of
    theirs.
buildings-title = Buildings go to your hand
buildings-text = They count only once you have paid to build them. Under each card you see what you still lack.
senate-title = Senate cards go to your hand
senate-text = They bring favours, trades and plots when you play them later. Each says what it does.
market-title = The market
market-text =
    { $materialPrice } gold buy one wood or one stone, but never clay. A button under a card buys just what it
    lacks.
barred-title = Not every building fits
barred-text =
    One marked 1× may stand only once in your city. And of the cities' own buildings, you may build only the one on
    your board.
discount-title = You have a discount
discount-text = It makes each of your buildings cheaper, and you choose what to save. Several discounts do not add up.
full_store-title = Some goods were lost
full_store-text =
    You get only what the supply still has and your store can hold: { $room } of each material, or
    { $storageWithoutWarehouse } without your warehouse. The rest is lost, also in a trade.
discard-title = The hand limit
discard-text =
    { $handLimit ->
        [one] Once everyone has played, you may keep only { $handLimit } card.
       *[other] Once everyone has played, you may keep only { $handLimit } cards.
    }
    Choose which to discard.
activate-title = Some buildings need activating
activate-text =
    An amber building's effect starts only when you activate it. That costs { $activationPrestige } prestige, once,
    and can wait for a later round.
income-title = Income
income-text = One of your buildings has just produced. It does so at the end of every round while it stands.
tokens-title = Commit a token in secret
tokens-text =
    It counts for the city of its colour, whoever plays it. So help yourself or harm a rival: nobody learns who
    played which. Each is used once.
fight-title = The fight
fight-text =
    Each city adds up morale, defence, military and the tokens of its colour. It holds if that is at least the
    Gauls' strength.
defeat-title = Your city was too weak
defeat-text =
    You pay the first of the Gauls' penalties that you can pay in full. Morale, defence and military will protect
    you next time.
threatened-title = A building is at stake
threatened-text = Only a Senate card that protects buildings can save it. Otherwise, choose the one to give up.
destroyed-title = Your building was destroyed
destroyed-text =
    It is back in your hand, and its prestige and lasting effects are gone. You can pay to build it again.
last_play-title = The last play
last_play-text =
    Play what you still can.
    { $hasGlory ->
        [true] Then your best { $glory } counts, and every { $goldPerPrestige } gold are 1 prestige.
       *[false] Then every { $goldPerPrestige } gold are 1 prestige.
    }
    A tie goes to a city's own building, then to gold, materials and morale.

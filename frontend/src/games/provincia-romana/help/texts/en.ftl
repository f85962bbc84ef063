### The rules. Numbers and the names of cards come from the table's own components.

goal =
    You govern a ruined city in Gaul. Over { $rounds } rounds you draft cards, put up buildings and hold off the
    Gauls. The most prestige wins.
draft-title = 1. Draft
draft-text =
    In turn, each player chooses a pile; with up to { $twiceUpToSeats } players, everyone chooses twice.
    { $markers ->
        [one] A pile can be chosen { $markers } time a round.
       *[other] A pile can be chosen { $markers } times a round.
    }
    { $faceUp ->
        [one] It deals { $faceUp } card face up
       *[other] It deals { $faceUp } cards face up
    }
    and { $faceDown } face down, and everyone takes one, starting with the chooser.
# $warehouse: the name on the card, which a language may replace with its own word
draft-taking =
    Buildings and Senate cards go to your hand. A production card pays at once: the upper half to the chooser, who
    is Quaestor, and the lower half to anyone else. What your store or the supply cannot hold is lost. Without your
    { $warehouse } you store only { $storageWithoutWarehouse } of each material.
play-title = 2. Play
play-text =
    In turn, play as many cards as you can pay for. The cost runs down a card's left side, and a building's prestige
    is in the wreath. A building marked 1× may stand only once in a city. For { $materialPrice } gold you can buy
    one wood or one stone, but never clay. Afterwards everyone discards down to { $handLimit } cards.
fight-title = 3. Fight
fight-text =
    { $fightCount ->
        [0] Rounds in which the Gauls attack: none.
       *[other] Rounds in which the Gauls attack: { $fights }.
    }
    Everyone commits one combat token in secret. A token counts for the city of its colour, and nobody learns who
    played it. Your strength is morale + defence + military + the tokens of your colour. If it is at least the
    Gauls', your city holds.
fight-penalty =
    Otherwise you pay the first penalty on their card that you can pay in full, failing that { $fallbackPenalties }.
    A destroyed building returns to your hand.
upkeep-title = 4. Upkeep
upkeep-text =
    You lose { $upkeep }, but morale and defence never fall below { $moraleFloor } and { $defenceFloor }. You pay
    { $tax } gold in tax, or lose { $unpaidTaxPenalty } prestige if you cannot.
activate-title = 5. Activate
activate-text =
    Buildings with an amber picture do nothing until you activate them, which costs { $activationPrestige } prestige
    each. Then all your buildings pay their income, and the next player starts the next round.
end-title = The end
end-text =
    After the last round everyone plays cards once more.
    { $hasGlory ->
        [true] Then your best { $glory } counts, and every { $goldPerPrestige } gold are 1 prestige.
       *[false] Then every { $goldPerPrestige } gold are 1 prestige.
    }
    A tie goes to whoever built their city's own building ({ $personal }), then to the most gold left over, the most
    materials, and the highest morale.
cards = The cards
rulings = Rulings
origins-title = Where the components come from
origins-text =
    A host can enter a box of their own. In the standard set, the copies, costs, prestige and effects of the
    buildings and Senate cards are those of the rulebook's entries, Strata and Aurifex are not unique, and the
    cities' names are the published game's. These are our own design and may differ from the box: the production and
    Bellum cards, the figures on Commercium, Patronus and Gloria, the buildings' categories, the common combat
    tokens, the upper ends of the tracks, and who starts with what.
credits =
    Provincia Romana is by Pierluigi Frumusa (Stratelibri, 2014). This is an unofficial fan implementation, with its
    own words and art.

## Captions

caption-piles = The three piles, each with its action markers.
caption-halves = This card gives the Quaestor { $upper }, and anyone else { $lower }.
caption-anatomy =
    { $name } costs { $cost }, on its left, and is worth { $prestige }, in the wreath. Below are its effect and its
    category.
caption-fight =
    { $sum } and a token of +1 make a strength of { $strength }. That equals these Gauls', so the city holds.
caption-activation = { $name } before and after you activate it for { $price }.

## How this table settles what the rulebook leaves open

ruling-setup = The start player and the cities are drawn at random.
ruling-supply =
    Gold never runs out. A short supply serves players in turn order. Whatever does not fit your store or is not in
    the supply is lost, also in a purchase or trade.
ruling-shortPile =
    A short pile deals what it has, face-up cards first. An empty pile cannot be chosen, and a player with no pile
    to choose is skipped.
ruling-unseen =
    Face-down cards that nobody takes, and discards to the hand limit, stay unseen. A face-down production card is
    shown when it pays.
ruling-endingTurn =
    You end phase 2 yourself even if you can play nothing, so that nobody can tell. A move that everyone can see is
    your only one is made for you.
ruling-prestige = Prestige may be negative, and you may activate at any score.
ruling-destroyed =
    A destroyed building returns inactive. Its prestige and lasting effects end; what it gave once stays, and is
    given again when it is rebuilt.
# $warehouse: the name on the card, which a language may replace with its own word
ruling-warehouse =
    When the { $warehouse } falls, materials over the limit are lost at once. It counts toward the hand limit, and
    cannot be discarded.
ruling-discount = A building gets one discount at most, of your choice.
ruling-glory = You may play a second { $glory }, but only the best counts.
ruling-relief = { $relief } covers the round in which it is played.
ruling-extortion = The target of { $extortion } pays the usual tax every round, and never more.
ruling-paying =
    Tax and penalties are paid whenever they can be paid in full. The loser picks which building of the named
    category falls. Morale cannot be paid below its floor.
ruling-protection =
    Playing { $protection } cancels one destruction, and the penalty counts as paid. Whoever holds any Senate card,
    and has what that would cost, is asked.
ruling-conspiracy = { $conspiracy } may hit any building, even the warehouse.
ruling-foresight =
    If the pile is short, { $foresight } goes on into the shuffled discards. Only its player sees the cards and
    their new order.
ruling-activation =
    In phase 5 each player in turn activates, then collects income. The last play begins with the last round's start
    player.
ruling-goldTie = The gold tie-break counts the coins left after the conversion.

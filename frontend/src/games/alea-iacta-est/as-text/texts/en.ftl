rolled = { $who } rolled { $faces }.
chooses-choosing_card = { $who } chooses a Senate card.
chooses-choosing_province = { $who } chooses a province.
chooses-choosing_patrician = { $who } chooses a patrician.
lastLap = This lap is the last.
started = { $who } began this round.
options = What you can place
yourChoice = What you can take
freeColumns = Free columns: { $free } of { $all }.
cardsOnOffer =
    { $n ->
        [one] { $n } card is on offer.
       *[other] { $n } cards are on offer.
    }
players = Players at a glance
column-player = Player
column-points = Points
column-dice = Dice in hand
column-chips = Chips
holdingsOf = Holdings of { $who }
houses = Houses { $residents }.
empty = Empty.
room-woman = Room for a woman.
room-man = Room for a man.
secretTiles = Drawn this round, and still secret

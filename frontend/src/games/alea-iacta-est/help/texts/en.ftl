title-turn = Your turn
title-score = The final score
title-cards = The Senate cards
title-rulings = Rulings at this table
title-keys = By keyboard
title-origin = Where this comes from
aim =
    Your dice compete in the buildings of Rome for provinces, patricians, Senate cards and Fortuna's favour. Patricians
    score only if you can house them in a province of their colour. The most points win.
turn =
    { $dice_per_player ->
        [one] You start each round with { $dice_per_player } die.
       *[other] You start each round with { $dice_per_player } dice.
    }
    Those that you have left are rolled, and you must place at least one, in <b>one building and in one way</b>. Before
    that, each chip you pay rerolls any dice you like. Once someone has placed their last die, the lap is played to its
    end, and the buildings pay out in the order below. The next player then starts a new round.
rerolling = One chip rerolls as many dice as you like.
onlyWith = Only in games of { $seats } players.
building-temple =
    Bring your dice here to exactly one more than the leader has, with a higher sum. Each new die draws you a secret
    Fortuna tile. When the round ends, the leader keeps their best { $leader_keeps } and everyone else their best
    { $others_keep }. A lone die in the Temple gets a second tile.
building-senate =
    You may have one straight, even of one die, and extend it later at either end. No two straights may ever be alike.
    Longer beats shorter, and then higher beats lower.
    { $cards_drawn ->
        [one] The best keeps one of { $cards_drawn } secret Senate card and hands the rest to the next winner.
       *[other] The best keeps one of { $cards_drawn } secret Senate cards and hands the rest to the next winner.
    }
building-castrum =
    Start a set of equal dice, or add to your own set of that number. No two sets may ever be alike. Larger beats
    smaller, and then higher beats lower. In that order each set takes a province, while they last.
building-forum =
    Place one die, or two that add up to { $forum_pair_sum }. Low dice stand on the left, and a new die goes ahead of
    equal ones. Dice pushed past the last column fall into the Latrine. From the left, each die takes a patrician.
building-latrine =
    Here end the dice that were pushed out, never placed, or won nothing in Senate or Castrum. Each earns a chip. If
    your roll fits nowhere, one die of it goes here.
example-temple = Blue leads with a sum of 9. Red must add two dice to the 5, and reach 10.
example-senate = With two cards to win, 3-4-5 comes too late and earns only chips.
example-castrum = Three 3s beat two 6s, and those beat two 5s.
example-forum = Red's new 3 goes ahead of Yellow's. The next low die pushes the 5 out.
example-latrine = Blue gets two chips.
layout-seats = Players
layout-rounds = Rounds
layout-cards_won = Senate cards won
layout-provinces = Provinces on offer
layout-columns = Columns and patricians
housing = A province with a couple scores { $full }, an empty one { $empty }, and the man without a home nothing.
score-provinces =
    A <b>province</b> houses one woman and one man of its colour; the grey free province, of any one colour. It scores
    its value, or { $empty_province_loses } less if nobody lives there.
score-others =
    Housed <b>patricians</b> and <b>Fortuna tiles</b> score their values, and <b>Senate cards</b> what they say. You
    get a point for every { $chips_per_point } of your <b>chips</b>.
score-tie = A tie goes to the player whose unhoused patricians are worth more, and failing that is shared.
cards = They stay secret until the end. For a card that counts colours, the free province has none.
borders =
    Cards with two emblems are border provinces. Their patricians count as housed, but they are not province tiles.
# $many: how many cards are listed
leftOut = A game without the Temple leaves out { $cards }.
rulings =
    <ul>
    <li>The start player is drawn by lot. The server rolls as your turn opens, for all to see.</li>
    <li>The leader in the Temple may add one die to their own.</li>
    <li>You keep your highest Fortuna tiles, and all see what is kept and returned. If the heap runs out, returned
    tiles are shuffled in; if that is not enough, you take what there is.</li>
    <li>Every die you put in the Forum must find a column. You may push out your own.</li>
    <li>You cannot choose the Latrine, and never have to spend a chip to avoid it. Chips never run out.</li>
    <li>The empty free province scores { $points }.</li>
    <li>Your patricians are housed for you: for the most points, and then for the best tie-break. Until the end, others
    see your housing and score without your Senate cards.</li>
    <li>A move with no alternative is made for you.</li>
    </ul>
keys =
    Tab leads from your dice to the reroll and the buildings. The arrow keys walk along dice, placements and prizes,
    Enter chooses, and Escape starts over.
origin =
    Alea Iacta Est is by Jeffrey D. Allers and Bernd Eisenstein (alea, 2009). This is an unofficial fan implementation.
    In the standard set, dice, provinces, patricians and Fortuna tiles are as printed in the rulebook. <b>Its Senate
    cards are our own design</b>, because we lack the sheet that explains the originals. The name Gallia, every colour
    but Germania's green, and the drawings are ours too. A host who owns the box can enter its real pieces.

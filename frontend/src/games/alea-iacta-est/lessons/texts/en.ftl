goal-title = Win provinces and patricians
goal-text =
    { $rounds ->
        [one] For { $rounds } round you place dice in these buildings to win what lies on their steps.
       *[other] For { $rounds } rounds you place dice in these buildings to win what lies on their steps.
    }
    Patricians score when they live in a province of their colour.
roll-title = Your roll
roll-text =
    { $dice_per_player ->
        [one] You start each round with { $dice_per_player } die.
       *[other] You start each round with { $dice_per_player } dice.
    }
    On your turn, put one or more in a single building. The rest are rolled anew on your next turn.
castrum-title = The Castrum takes equal dice
castrum-text =
    The largest set, then the highest, chooses a province first. You may add to your sets later, but no two may be
    alike.
forum-title = The Forum takes low dice
forum-text =
    Place one die, or two that add up to { $forum_pair_sum }. Low dice stand on the left, and each die on a column wins
    a patrician.
senate-title = The Senate takes straights
senate-text =
    Each player has one, such as 2-3-4, and may extend it. No two may be alike. Longer beats shorter, then higher beats
    lower.
    { $cards_won ->
        [one] The best wins a secret card for extra points.
       *[other] The best { $cards_won } win a secret card for extra points.
    }
temple-title = The Temple takes high dice
temple-text =
    You need exactly one die more there than the leader, and a higher sum. Each die draws a Fortuna tile, which is
    worth points.
first_dice-title = Place your first dice
first_dice-text = Choose dice, then a glowing building, and confirm at the top. The dashed marks show a good move.
more_dice-title = Keep placing
more_dice-text =
    The round ends soon after anyone runs out of dice. Before you confirm, the preview tells you what your dice would
    win.
evaluation-title = The buildings pay out
evaluation-text =
    The round is over. Building by building, the best dice choose their prizes first. Whatever is left on the steps
    leaves the game.
prizes-title = Take your prizes
prizes-text = When your dice have won, choose a prize and confirm. Each + shows what it adds to your score now.
housing-title = Only housed patricians score
housing-text =
    A province houses one woman and one man of its colour. It scores its value, or { $empty_province_loses } less while
    empty. They are arranged for you, for the most points.
end-title = A new round
end-text =
    Everyone has all their dice back, and the next player starts.
    { $temple ->
        [true]
            After round { $rounds }, the most points win: from provinces, housed patricians, cards, Fortuna tiles
            and chips.
       *[false] After round { $rounds }, the most points win: from provinces, housed patricians, cards and chips.
    }
latrine-title = The Latrine
latrine-text =
    If a roll fits nowhere, one die goes here. So do dice that win nothing or were never placed. Each earns its owner a
    chip when the round ends.
pushed_out-title = Pushed out of the Forum
pushed_out-text =
    A new die goes left of all equal and higher ones. Whatever it pushes off the last column lands in the Latrine.
last_lap-title = The last lap
last_lap-text =
    Someone has placed their last die. Those after them still get this lap's turn, up to the start player. Then the
    round ends.
fortuna-title = Your Fortuna tiles
fortuna-text =
    Only you see them for now. When the round ends, the Temple's leader keeps their best { $leader_keeps }, and
    everyone else there their best { $others_keep }.
take_card-title = Keep one Senate card
take_card-text =
    It stays secret and scores at the end, as its text says. If another straight has won too, it chooses among the
    rest.
take_province-title = Choose a province
take_province-text = Its numeral is its value. Mind the colour too: only patricians of that colour can live there.
take_patrician-title = Choose a patrician
take_patrician-text =
    Look for the colour of one of your provinces. One without a home scores nothing yet, but can move in when you win
    one.
reroll-title = Chips buy rerolls
reroll-text =
    Choose any of your dice and pay one chip to roll them again, as often as you can pay. Or keep them: every
    { $chips_per_point } chips are a point.
joker-title = The free province
joker-text =
    It houses a woman and a man of any one colour. Its value is { $joker_value }, and it too loses
    { $empty_province_loses } while empty.
last_round-title = The last round
last_round-text =
    Fill your empty provinces, and find homes for your patricians. A tie goes to the player whose unhoused patricians
    are worth more.

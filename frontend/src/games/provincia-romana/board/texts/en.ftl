### The tips for beginners.

tip-draft =
    <b>The most prestige after { $rounds } rounds wins.</b> Take cards for free, pay to build them, and hold off the
    Gauls. Hold or point at a card to have it explained.
tip-play =
    <b>Keep { $tax } gold for each round's tax,</b> or you lose { $unpaidTaxPenalty } prestige. A card's cost is on
    its left, its prestige in the green wreath.
tip-activate =
    <b>Amber buildings do nothing until activated.</b> That costs { $activationPrestige } prestige, once, and can
    wait for a later round.
tip-fight =
    <b>A city weaker than the Gauls pays a penalty.</b> Help yourself or harm a rival: nobody learns who played
    which token.

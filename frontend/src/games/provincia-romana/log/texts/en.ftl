### The lines of the log.

round = <b>Round { $round }</b> begins with { $who }.
pile = { $who } deals from the { $deck } pile.
noPile = { $who } has no pile left to choose.
picks =
    { $kind ->
        [faceDown] { $who } takes a face-down card.
        [opes] { $who } takes a production card.
       *[named] { $who } takes { $card }.
    }
drew =
    { $kind ->
        [opes] You get a production card. Only you see this.
       *[named] You get { $card }. Only you see this.
    }
# $empty: true if $goods is the word "nothing"
gets =
    { $quaestor ->
        [true] { $who } receives { $goods } as Quaestor.
       *[false] { $who } receives { $goods } from production.
    }
pays = That costs { $goods }.
forfeits = That loses { $goods }.
brings = That brings { $goods }.
noRoom = No room for { $goods }.
buys = { $who } buys { $goods } for { $price }.
builds = { $who } builds { $card }.
plays = { $who } plays { $card }.
playsAgainst = { $who } plays { $card } against { $target }.
playsAgainstBuilding = { $who } plays { $card } against { $target }: { $building }.
stacked = You put back, from the top: { $cards }.
discards =
    { $n ->
        [one] { $who } discards { $n } card.
       *[other] { $who } discards { $n } cards.
    }
attack = The Gauls attack with strength { $strength }. Tokens: { $tokens }.
allHold = Every city holds.
loses = { $who } is defeated. Penalty: { $penalty }.
protects = { $who } saves the building with { $card }.
destroyed = { $card } is destroyed, and { $who } takes it back.
upkeep = Upkeep costs { $loss }, and the tax is { $tax }.
# $many: how many players
exempt = Exempt: { $who }.
# $many: how many players
defaulted = Unable to pay: { $who }, for { $fine }.
activates = { $who } activates { $card }.
earns = { $who } collects { $goods } from buildings.
lastPlay = The last round is over. Everyone may play cards once more.

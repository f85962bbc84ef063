treasure-meat = Meat
treasure-grapes = Grapes
treasure-wheat = Wheat
treasure-wine = Wine
treasure-oil = Oil
treasure-gems = Gems
treasure-wood = Wood
treasure-olives = Olives
treasure-gold = Gold
# Only quoted by other messages, which are given the treasure's id as $treasure.
treasureInSentence =
    { $treasure ->
        [meat] meat
        [grapes] grapes
        [wheat] wheat
        [wine] wine
        [oil] oil
        [gems] gems
        [wood] wood
        [olives] olives
       *[gold] gold
    }
category-ways = Ways to Rome
category-cities = Cities
category-different_goods = Different goods
category-same_goods = Same goods
category-gold = Gold
category-roads_left = Most roads left
prompt-chooseCity = Choose a glowing city.
prompt-build =
    { $n ->
        [one] { $n } road to { $city }?
       *[other] { $n } roads to { $city }?
    }
prompt-enterAgain = Press Enter again to build, or Escape to cancel.
prompt-chooseWay = Choose the way to { $rome }.
prompt-choosingWay = The way to { $rome } is being chosen.
prompt-citiesLeft =
    { $n ->
        [one] { $n } city left.
       *[other] { $n } cities left.
    }
log-starts = The lot falls on { $who } to begin.
log-claims =
    { $n ->
        [one] { $who } reaches { $city } with { $n } road and takes { treasureInSentence }.
       *[other] { $who } reaches { $city } with { $n } roads and takes { treasureInSentence }.
    }
log-skipped = { $who } has too few roads and is skipped.
log-roadsRanOut =
    Nobody can build on.
    { $n ->
        [one] { $n } city stays unclaimed.
       *[other] { $n } cities stay unclaimed.
    }
refusal-not_a_shortest_way = That is not a shortest way to { $rome }.
refusal-choose_way_first = Choose the way to { $rome } first.
refusal-through_rome = A chain may start in { $rome }, but not pass through it.
refusal-link_taken = That link has roads already.
refusal-goal_claimed = That city has been claimed already.
refusal-too_few_roads =
    { $needed ->
        [one] That takes { $needed } road, and you have { $left }.
       *[other] That takes { $needed } roads, and you have { $left }.
    }
tie-regions =
    { $n ->
        [one] Level on points, so regions decide: cities in { $n } region.
       *[other] Level on points, so regions decide: cities in { $n } regions.
    }
tie-gold = Level on points and regions, so gold decides: { $n } gold.
tie-roads_left =
    { $n ->
        [one] Level on points, regions and gold, so roads decide: { $n } road left.
       *[other] Level on points, regions and gold, so roads decide: { $n } roads left.
    }
sharedPlace = Level on points, regions, gold and roads: the place is shared.
map = Map of the empire
zoomIn = Zoom in
zoomOut = Zoom out
build = Build
scoreTraced = Score this way
scoreWay = Score way { $letter }
roads =
    { $n ->
        [one] { $n } road
       *[other] { $n } roads
    }
city = City
treasure = Treasure
wayHome = Way to { $rome }
wayWithGold = Way to { $rome }, { $each } a road for gold
onlyBestCity = Only your best city of a region counts.
onlyInSets = Treasures score in sets.
primer =
    Build roads to new cities, and take their value and treasure. Each time, every road on the way back to { $rome }
    earns its owner points, so build where others must follow.
way = Way { $letter }
wayVia = Way { $letter }, via { $via }
equalWays = Equally short ways
anyOtherWay = There are more. Change the marked way at any fork:
onFrom = From { $place } to
manyWaysAhead = You will choose among several equally short ways.
approaches = Where to build from
from = From { $city }
fromVia = From { $city } via { $via }
# $approach is `from` or `fromVia`.
built = { $name } built to { $city }. { $approach }.
share =
    { $points ->
        [one] { $name } { $points } point
       *[other] { $name } { $points } points
    }
ownShare =
    { $points ->
        [one] you { $points } point
       *[other] you { $points } points
    }
# $shares is a list of `share` and `ownShare`: "you 2 points and Ada 1 point".
pays = The way to { $rome } pays { $shares }.
paysNothing = The way to { $rome } pays nothing.
adds =
    { $city ->
        [one] The city adds { $city } point, the treasure { $treasure }.
       *[other] The city adds { $city } points, the treasure { $treasure }.
    }
waysAhead = You will choose among { $n } equally short ways.
furtherBack = further back
startHere = You can start your chain here.
cityFacts = { $region }, value { $value }, { treasureInSentence }.
cityToken = { $city }: { $region }, value { $value }
spareCityToken = { $city }: { $region }, value { $value }, does not score
# The $rome of other messages, unless the table's map has another capital.
rome = Rome
aboutRome = Every way is scored back to here.
claimedBy = Claimed by { $name }.
withinReach = You can build here.
unclaimed = Unclaimed.
notYourTurn = Unclaimed. It is not your turn.
notAdjacent = Out of reach: none of its neighbours is joined to { $rome } yet.
freeLink =
    { $n ->
        [one] { $city }–{ $other }: takes { $n } road
       *[other] { $city }–{ $other }: takes { $n } roads
    }
pavedLink =
    { $n ->
        [one] { $city }–{ $other }: { $n } road built by { $owner }
       *[other] { $city }–{ $other }: { $n } roads built by { $owner }
    }
boardOf = { $name }'s board
standing =
    { $left ->
        [one] { $left } road left.
       *[other] { $left } roads left.
    }
    Points: { $ways } from ways, { $cities } from cities, { $treasures } from treasures.
# $stacks is a list of `stack`.
ownsTreasures = Treasures: { $stacks }.
noTreasures = No treasures.
stack = { treasureInSentence } ×{ $n }
roadsLeft = Roads left
pointsFromWays = Points from ways to { $rome }
pointsFromCities = Points for cities so far
pointsFromTreasures = Points for treasures so far
eachColumn = each column, by its height
eachRow = each row, by its length
bestOfRegion = the best of each region
bestOrWhole = the best of each region, or all of a whole one
roadBonus =
    { $left ->
        [one] { $left } road left.
       *[other] { $left } roads left.
    }
    Whoever has the most at the end scores { $bonus } more.
plan-city = Next city
plan-changed = A new road has opened a shorter way home, which pays you less.

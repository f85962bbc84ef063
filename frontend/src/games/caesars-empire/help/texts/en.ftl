romeIs = On this table's map, <bdi>{ $name }</bdi> takes the place of Rome.
aim =
    You build roads outward from Rome. Each new city gives you its value and a treasure, and pays everyone whose roads
    lead from it to Rome. The most points win.
turn-title = Your turn
turn-steps =
    <ol>
    <li><b>Build to one unclaimed city</b>, from Rome or from any claimed city, whoever owns it. Each slot of a link
    takes one of your { $roads_per_player } roads. You may chain free links through claimed cities, but never through
    an unclaimed one.</li>
    <li><b>Take the city and its treasure.</b> Both score at the end.</li>
    <li><b>Score the way to Rome</b> that has the fewest roads:
    { $per_road ->
        [one] { $per_road } point
       *[other] { $per_road } points
    }
    a road for its owner, or { $per_road_with_gold } if you just took gold. Among equally short ways, you choose.</li>
    </ol>
end-title = The end
end-intro = When the last city is claimed, everyone adds:
end-cities = <b>Cities:</b> the value of your best city in each region.
end-different_goods =
    <b>Different goods:</b> one set with every kind you own, a second with every kind you own twice, and so on.
end-same_goods = <b>Same goods:</b> one set for each kind. A good counts in both sorts of set.
end-gold = <b>Gold</b>, which is not a good and has a scale of its own.
end-roads_left = <b>{ $most_roads_left } points</b> for the most roads left, to all who tie for it.
end-tie = A tie goes to cities in more regions, then to more gold, then to more roads left.
legend-title = Treasures and regions
variants-title = Variants for up to { $most_seats_on_small_map } players
variant-all_treasures =
    { $on ->
        [true] <b>Uneven treasures</b> (on at this table):
       *[false] <b>Uneven treasures</b> (off at this table):
    }
    treasures are drawn from the full supply, so some kinds may be scarce.
variant-whole_regions =
    { $on ->
        [true] <b>Whole regions</b> (on at this table):
       *[false] <b>Whole regions</b> (off at this table):
    }
    if you own every city of a region, they all score.
controls-title = On this screen
controls-touch =
    Tap a glowing city to see what it costs and pays, then confirm at the top. To lay a longer chain, tap the ringed
    places one after another, backward from the city. Tap a player's treasures to open their board.
controls-keyboard =
    By keyboard, Tab leads through the cities you can build to, and the arrows to any place. Enter chooses, Enter again
    builds, and Escape cancels. From a chosen city, Tab leads to the other chains that reach it.
rulings-title = Our rulings
rulings =
    <ul>
    <li>A chain may be as long as you can pay for. It visits no city twice and does not pass through Rome.</li>
    <li>The scored way is the shortest over all roads now built, even if it leaves out part of your chain.</li>
    <li>You are asked to choose among equally short ways only when they pay differently.</li>
    <li>If you can afford no link, you are skipped. When nobody can build, the game ends and is scored as usual.</li>
    <li>Players who are still tied after all tie-breaks share the win.</li>
    </ul>
origins-title = Origins
origins =
    In the standard components, the numbers of roads and treasures and all points are as printed in the rulebook. The
    links and city values for 2–3 players were recovered from a public copy of the game, and are probably the published
    ones. The two further regions and the extra links from Rome for 4–5 players are our design, as are all names and
    positions.
credits =
    Caesar's Empire is by Matthieu Podevin (Holy Grail Games, 2021). This is an unofficial fan implementation.
    Coastlines: Natural Earth. Icons: game-icons.net, CC BY 3.0.
# The captions of the two pictures of a turn.
before = Blue has claimed the city next to Rome. The city beyond it is two roads away.
after = Red builds there, and takes its value and the grapes. The way to Rome pays Blue { $blue } and Red { $red }.
tokens = Tokens

goal-title = All roads start in { $rome }
goal-text =
    Each turn you build a road to one new city. You score for cities, for their treasures, and whenever your roads are
    used. The most points win.
cities-title = Cities within reach
cities-text =
    You can build to any glowing city. Each shows its value, its treasure and, by colour and emblem, its region.
first_city-title = Claim your first city
first_city-text =
    Choose a glowing city to see what it costs and brings, then confirm at the top. The dashed one is a good choice.
way_home-title = The way back to { $rome } pays
way_home-text =
    The city and its treasure are yours.
    { $per_road ->
        [one]
            Then its way to { $rome } with the fewest roads is scored: { $per_road } point for each road, to that
            road's owner.
       *[other]
            Then its way to { $rome } with the fewest roads is scored: { $per_road } points for each road, to that
            road's owner.
    }
second_city-title = Build on, from anywhere
second_city-text =
    You may start from { $rome } or from any claimed city, even a rival's. But their roads on your way home pay them.
    Claim a second city.
regions-title = One city for each region
regions-text =
    At the end, only your best city in each region scores its value. So spread out. In the ringed row, the figure
    beside the pillars is what your cities are worth so far.
third_city-title = Weigh what a city brings
third_city-text =
    Claim a third city. Its preview shows what the way, the city and its treasure would each add to your score.
sets-title = Treasures score in sets
sets-text =
    Each good counts twice: among equal goods ({ $same_tokens } alike score { $same_points }) and among different ones
    ({ $different_tokens } kinds score { $different_points }). Choose the ringed row to see the scales.
fourth_city-title = Think of your sets
fourth_city-text = Claim a fourth city. The first treasures of a set score little, and later ones far more.
roads-title = Roads run out
roads-text =
    You have { $roads } roads for the whole game, and a link takes one for each of its spaces. Whoever has the most
    left at the end scores { $most_roads_left } points.
fifth_city-title = Build where others must follow
fifth_city-text = A road with many unclaimed cities behind it will pay again and again. Claim a fifth city.
end-title = How it ends
end-text =
    The game ends when the last city is claimed. Then cities, treasures and the bonus for roads are added to what your
    ways have earned.
toll-title = A rival just paid you
toll-text =
    The new city's way to { $rome } runs over your road, so you score although it was not your turn. It costs them
    nothing.
equal_ways-title = You choose the way
equal_ways-text =
    Several ways to { $rome } are equally short, and they pay different players. Choose the one that suits you, and
    confirm.
gold-title = Gold
gold-text =
    When a city with gold is claimed, its way to { $rome } pays { $per_road_with_gold } a road instead of
    { $per_road }, to every owner. Gold is kept apart from goods, on a scale where { $gold_tokens } tokens score
    { $gold_points }.
chain-title = Several links at once
# $rome: the name of the capital
chain-text =
    You may lay a chain of free links through claimed cities, never through unclaimed ones. It costs more roads, but
    can make the way home yours. A city's preview offers such chains.
skipped-title = Too few roads
skipped-text = Whoever cannot pay for any link is skipped. If nobody can build, the game ends and is scored as usual.
last_cities-title = The last cities
last_cities-text =
    Complete your sets, and mind the { $most_roads_left } points for the most roads left. A tie goes to cities in more
    regions, then to more gold, then to more roads.

"""Sets up a new game."""

from app.engine import Context
from app.games.caesars_empire.components import Components, MapSize
from app.games.caesars_empire.model.events import StartDrawn
from app.games.caesars_empire.model.state import Building, State
from app.games.caesars_empire.options import Options


def set_up(components: Components, seats: int, options: Options, ctx: Context) -> State:
    size: MapSize = "small" if seats <= components.most_seats_on_small_map else "large"
    supplies = components.treasures
    bag = (supplies.large if size == "large" or options.all_treasures else supplies.small).tokens()
    treasures = {city.id: ctx.draw(bag) for city in components.map(size).cities}
    start = ctx.below(seats)
    ctx.log(StartDrawn(start))
    return State(
        map=size,
        whole_regions=options.whole_regions,
        start=start,
        treasures=treasures,
        roads_left=[components.roads_per_player] * seats,
        claims=[],
        phase=Building(start),
    )

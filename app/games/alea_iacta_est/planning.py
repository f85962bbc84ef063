"""What can be planned: a ranking of the provinces or patricians on offer, for dice that would win one."""

from collections.abc import Sequence

from app.engine import Decision, Json, Planning, Seat, Supposed
from app.games.alea_iacta_est.components import Building
from app.games.alea_iacta_est.game import AleaIactaEst
from app.games.alea_iacta_est.model.actions import TakePatrician, TakeProvince
from app.games.alea_iacta_est.model.holdings import with_prize
from app.games.alea_iacta_est.model.state import ChoosingPatrician, ChoosingProvince, Placing, State
from app.games.alea_iacta_est.rules.evaluation import on_offer, winning_groups

_KINDS = (
    ("province", Building.CASTRUM, TakeProvince, ChoosingProvince),
    ("patrician", Building.FORUM, TakePatrician, ChoosingPatrician),
)


def ahead(_rules: AleaIactaEst, state: State, seat: Seat) -> list[Decision]:
    found = []
    for kind, building, take, phase in _KINDS:
        if places := _winning_places(state, building, seat):
            # While dice are placed, any number of rivals may still get ahead.
            choices = winning_groups(state, building) if isinstance(state.phase, Placing) else places[-1] + 1
            found.append(Decision(kind, state.round, (take,), state.phase == phase(seat), choices=choices))
    return found


def _winning_places(state: State, building: Building, seat: Seat) -> list[int]:
    places = [place for place, group in enumerate(state.buildings[building]) if group.seat == seat]
    return places and [place for place in places if place < winning_groups(state, building)]


def suppose(
    _rules: AleaIactaEst,
    state: State,
    seat: Seat,
    decision: Decision,
    earlier: Sequence[TakeProvince | TakePatrician],
) -> Supposed:
    """Patricians are ranked as if the player got the provinces that they have ranked first."""
    if decision.kind == "province":
        state.phase = ChoosingProvince(seat)
        return "open"
    ranked = [order.slot for order in earlier if isinstance(order, TakeProvince)]
    offered = dict(enumerate(state.provinces))
    hoped_for = [province for slot in dict.fromkeys(ranked) if (province := offered.get(slot))]
    player = state.players[seat]
    for province in hoped_for[: len(_winning_places(state, Building.CASTRUM, seat))]:
        player.holdings = with_prize(player.holdings, province)
    state.phase = ChoosingPatrician(seat)
    return "open"


def basis(rules: AleaIactaEst, state: State, seat: Seat, order: TakeProvince | TakePatrician) -> Json:
    """By slot, how many more points each prize on offer would add than the chosen one."""
    prizes = on_offer(state, Building.CASTRUM if isinstance(order, TakeProvince) else Building.FORUM)
    holdings = state.players[seat].holdings
    gains = {slot: rules.quick_scorer.gain(holdings, prize) for slot, prize in enumerate(prizes) if prize}
    return {str(slot): gain - gains[order.slot] for slot, gain in gains.items() if order.slot in gains}


def has_changed(then: dict[str, int], now: dict[str, int]) -> bool:
    """Another prize has got ahead of the chosen one, or further ahead."""
    return any(lead > max(0, then.get(slot, 0)) for slot, lead in now.items())


PLANNING = Planning(ahead=ahead, suppose=suppose, basis=basis, has_changed=has_changed)

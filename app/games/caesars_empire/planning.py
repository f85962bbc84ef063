"""What can be planned: a ranking of the cities to build to, each with its chain of roads."""

from collections.abc import Sequence
from operator import gt

from msgspec.structs import replace

from app.engine import Decision, IllegalAction, Planning, Seat, Supposed
from app.games.caesars_empire.game import CaesarsEmpire
from app.games.caesars_empire.model.actions import Action, Build, ChooseWay
from app.games.caesars_empire.model.state import Building, ChoosingWay, Over, State


def ahead(_rules: CaesarsEmpire, state: State, seat: Seat) -> list[Decision]:
    phase = state.phase
    if isinstance(phase, Over) or not (state.roads_left[seat] or phase.seat == seat):
        return []
    turns = sum(claim.seat == seat and claim.way is not None for claim in state.claims)
    before = (seat - phase.seat) % len(state.seats)
    return [Decision("city", turns, (Build,), not before, choices=before + 1)]


def suppose(
    _rules: CaesarsEmpire, state: State, seat: Seat, _decision: Decision, _earlier: Sequence[Build]
) -> Supposed:
    if isinstance(phase := state.phase, ChoosingWay):
        if phase.seat == seat:
            return "complete"
        state.claims[-1] = replace(state.claims[-1], way=phase.ways[0])
    state.phase = Building(seat)
    return "open"


def basis(rules: CaesarsEmpire, state: State, seat: Seat, order: Build) -> int:
    """What the way home pays the player. A rival's new road can make a way the shortest that pays less."""
    try:
        return max(way.points[seat] for way in rules.preview(state, seat, order).ways)
    except IllegalAction:
        return 0


def actions(_rules: CaesarsEmpire, state: State, seat: Seat, order: Build) -> list[Action]:
    """The build, and then the way home that pays the player most and the others least."""
    phase = state.phase
    if not (isinstance(phase, ChoosingWay) and state.claims[-1].chain == order.chain):
        return [order]
    merits = [(way.points[seat], -sum(way.points)) for way in phase.ways]
    return [ChooseWay(merits.index(max(merits)))]


PLANNING = Planning(ahead=ahead, suppose=suppose, basis=basis, has_changed=gt, actions=actions)

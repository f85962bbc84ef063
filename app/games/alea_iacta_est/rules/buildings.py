"""Decides which dice each building takes, and where they go. Nothing here changes a state."""

from bisect import bisect_left
from collections.abc import Container, Iterator
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from app.engine import IllegalAction, Seat
from app.games.alea_iacta_est.components import FACES, Building, Components, Dice
from app.games.alea_iacta_est.model.actions import Place
from app.games.alea_iacta_est.model.state import Group, State


class Landing(NamedTuple):
    """A building after a placement."""

    groups: list[Group]
    places: list[int]
    """Which of the groups hold the new dice."""
    pushed_out: list[Group]


class Demand(Struct, frozen=True):
    """What a player must add to lead in the Temple."""

    dice: int
    least_sum: int


def land(components: Components, state: State, seat: Seat, building: Building, dice: Dice) -> Landing:
    """Where dice from the present roll would lie. Raises `IllegalAction` if the building refuses them."""
    if building not in state.buildings:
        raise IllegalAction("no_temple", "The Temple is in play only with four or five players.")
    groups = state.buildings[building]
    match building:
        case Building.TEMPLE:
            return _enter_temple(groups, seat, dice)
        case Building.SENATE:
            return _enter_senate(groups, seat, dice)
        case Building.CASTRUM:
            return _enter_castrum(groups, seat, dice)
        case _:
            return _enter_forum(groups, seat, dice, state.layout.columns, components.forum_pair_sum)


def temple_demand(temple: list[Group], seat: Seat) -> Demand:
    lead = temple[0].dice if temple else ()
    own = _dice_of(temple, seat)
    return Demand(len(lead) + 1 - len(own), sum(lead) + 1 - sum(own))


def _enter_temple(temple: list[Group], seat: Seat, dice: Dice) -> Landing:
    needed, least = astuple(temple_demand(temple, seat))
    if len(dice) != needed:
        message = f"The Temple takes exactly {needed} of your dice now."
        raise IllegalAction("temple_count", message, needed=needed)
    if sum(dice) < least:
        raise IllegalAction("temple_sum", f"Your new dice must add up to at least {least}.", least=least)
    return _grown(temple, seat, _dice_of(temple, seat), dice)


def _enter_senate(senate: list[Group], seat: Seat, dice: Dice) -> Landing:
    own = _dice_of(senate, seat)
    straight = tuple(sorted(own + dice))
    if straight != tuple(range(straight[0], straight[0] + len(straight))):
        if own:
            raise IllegalAction("straight_not_extended", "Those dice do not extend your one straight.")
        raise IllegalAction("not_a_straight", "The Senate takes only consecutive numbers.")
    if any(group.dice == straight for group in senate):
        raise IllegalAction("straight_taken", "That straight is already in the Senate.")
    return _grown(senate, seat, own, dice)


def _enter_castrum(castrum: list[Group], seat: Seat, dice: Dice) -> Landing:
    if dice[0] != dice[-1]:
        raise IllegalAction("not_a_set", "The Castrum takes only dice that show the same number.")
    own = _dice_of([group for group in castrum if group.dice[0] == dice[0]], seat)
    if any(group.dice == own + dice for group in castrum):
        raise IllegalAction("set_taken", "That set is already in the Castrum.")
    return _grown(castrum, seat, own, dice)


def _enter_forum(forum: list[Group], seat: Seat, dice: Dice, columns: int, pair_sum: int) -> Landing:
    if len(dice) > 2 or (len(dice) == 2 and sum(dice) != pair_sum):
        message = f"The Forum takes one die, or two that add up to {pair_sum}."
        raise IllegalAction("not_a_forum_pair", message, sum=pair_sum)
    row = list(forum)
    places: list[int] = []
    for face in dice:
        column = bisect_left(row, face, lo=places[-1] + 1 if places else 0, key=lambda group: group.dice[0])
        if column >= columns:
            raise IllegalAction("no_column", f"The {face} would find no column in the Forum.", face=face)
        row.insert(column, Group(seat, (face,)))
        places.append(column)
    return Landing(row[:columns], places, row[columns:])


def _dice_of(groups: list[Group], seat: Seat) -> Dice:
    for group in groups:
        if group.seat == seat:
            return group.dice
    return ()


def _grown(groups: list[Group], seat: Seat, own: Dice, dice: Dice) -> Landing:
    """Adds dice to the seat's group, and ranks the groups: by the number of dice, and then by their faces."""
    old, new = Group(seat, own), Group(seat, tuple(sorted(own + dice)))
    ranked = [new, *(group for group in groups if group != old)]
    ranked.sort(key=lambda group: (len(group.dice), group.dice), reverse=True)
    return Landing(ranked, [ranked.index(new)], [])


def landings(components: Components, state: State, seat: Seat, roll: Dice) -> Iterator[tuple[Place, Landing]]:
    for place in placements(components, state, seat, roll):
        yield place, land(components, state, seat, place.building, place.dice)


def placements(components: Components, state: State, seat: Seat, roll: Dice) -> Iterator[Place]:
    """Every placement of a roll that `land` accepts, each once. Judging all its subsets would be slow."""
    buildings, faces = state.buildings, dict.fromkeys(roll)
    if (temple := buildings.get(Building.TEMPLE)) is not None:
        needed, least = astuple(temple_demand(temple, seat))
        for dice in dict.fromkeys(combinations(roll, needed)):
            if sum(dice) >= least:
                yield Place(Building.TEMPLE, dice)
    yield from _straights(buildings[Building.SENATE], seat, faces)
    sets = {group.dice: group.seat for group in buildings[Building.CASTRUM]}
    own = {dice[0]: dice for dice, owner in sets.items() if owner == seat}
    for face in faces:
        for count in range(1, roll.count(face) + 1):
            if own.get(face, ()) + (dice := (face,) * count) not in sets:
                yield Place(Building.CASTRUM, dice)
    row, columns = [group.dice[0] for group in buildings[Building.FORUM]], state.layout.columns
    for face in faces:
        if bisect_left(row, face) < columns:
            yield Place(Building.FORUM, (face,))
        partner = components.forum_pair_sum - face
        if (
            partner >= face
            and roll.count(partner) > (partner == face)
            and bisect_left(row, partner) + 1 < columns
        ):
            yield Place(Building.FORUM, (face, partner))


def _straights(senate: list[Group], seat: Seat, faces: Container[int]) -> Iterator[Place]:
    own, taken = _dice_of(senate, seat), [group.dice for group in senate]
    for low in range(FACES.start, own[0] + 1) if own else FACES:
        dice: Dice = ()
        for high in range(low, FACES.stop):
            if high not in own:
                if high not in faces:
                    break
                dice += (high,)
            if dice and (not own or own[-1] <= high) and tuple(range(low, high + 1)) not in taken:
                yield Place(Building.SENATE, dice)

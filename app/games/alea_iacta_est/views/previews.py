"""Previews what an action would do, without making a draw."""

from typing import TypeAlias

from app.engine import Seat, Tagged
from app.games.alea_iacta_est.components import Building
from app.games.alea_iacta_est.model.actions import Action, Place, Reroll
from app.games.alea_iacta_est.model.state import Group, State
from app.games.alea_iacta_est.rules.buildings import Landing, land
from app.games.alea_iacta_est.rules.fortuna import tiles_left
from app.games.alea_iacta_est.rules.scoring import Scorer
from app.games.alea_iacta_est.rules.turns import chosen_prize, judge
from app.games.alea_iacta_est.views.view import Standing, standings


class Placement(Tagged, frozen=True):
    standings: list[Standing]
    """The building afterwards."""
    places: list[int]
    """Which of the standings hold the new dice."""
    pushed_out: list[Group]
    tiles_drawn: int
    starts_last_lap: bool


class Expense(Tagged, frozen=True):
    chips_left: int


class Gain(Tagged, frozen=True):
    points: int
    """What the prize adds to the chooser's score as it stands."""


Preview: TypeAlias = Placement | Expense | Gain


def preview(scorer: Scorer, state: State, seat: Seat, action: Action) -> Preview:
    components, player = scorer.components, state.players[seat]
    judge(components, state, seat, action)
    if isinstance(action, Reroll):
        return Expense(player.holdings.chips - 1)
    if not isinstance(action, Place):
        return Gain(scorer.gain(player.holdings, chosen_prize(state, action)))
    building, dice = action.building, tuple(sorted(action.dice))
    in_latrine = building is Building.LATRINE
    landing = Landing([], [], []) if in_latrine else land(components, state, seat, building, dice)
    return Placement(
        standings=standings(components, state, building, landing.groups),
        places=landing.places,
        pushed_out=landing.pushed_out,
        tiles_drawn=min(len(dice), tiles_left(state)) if building is Building.TEMPLE else 0,
        starts_last_lap=len(dice) == player.dice and not state.last_lap,
    )

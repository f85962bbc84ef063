"""Computes prestige, always from what lies on the table, and ranks the players."""

from typing import Literal, TypeAlias

from msgspec import Struct

from app.engine import Result, rank, settled_by
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import MATERIALS
from app.games.provincia_romana.model.state import City, State

TieBreak: TypeAlias = Literal["personal_building", "gold", "materials", "morale"]
TIE_BREAKS: tuple[TieBreak, ...] = ("personal_building", "gold", "materials", "morale")


class Sheet(Struct, frozen=True):
    tie_breaks: dict[TieBreak, int]
    tie: TieBreak | Literal["shared"] | None
    """The last tie-break needed to tell this city from those with the same score."""


def prestige(box: Box, city: City) -> int:
    """A city's prestige during the game, before Gloria and gold count."""
    perks = box.perks(city)
    return perks.prestige - perks.activations - city.penalties


def _breakdown(box: Box, city: City) -> dict[str, int]:
    perks = box.perks(city)
    return {
        "buildings": perks.prestige,
        "activations": -perks.activations,
        "penalties": -city.penalties,
        "gloria": perks.glory,
        "gold": city.stock["gold"] // box.figures.gold_per_prestige,
    }


def _standing(box: Box, city: City) -> tuple[int, ...]:
    """The final score, then the tie-breaks."""
    return (
        sum(_breakdown(box, city).values()),
        int(any(standing.card == box.personal_building(city) for standing in city.buildings)),
        city.stock["gold"] % box.figures.gold_per_prestige,
        sum(city.stock[material] for material in MATERIALS),
        city.stock["morale"],
    )


def sheets(box: Box, state: State) -> list[Sheet]:
    standings = [_standing(box, city) for city in state.cities]
    return [
        Sheet(dict(zip(TIE_BREAKS, own[1:], strict=True)), settled_by(standings, seat, TIE_BREAKS))
        for seat, own in enumerate(standings)
    ]


def final_result(box: Box, state: State) -> Result:
    standings = [_standing(box, city) for city in state.cities]
    scores = [standing[0] for standing in standings]
    breakdown = [_breakdown(box, city) for city in state.cities]
    return Result(scores, rank(standings), breakdown, [*map(list, state.course), scores])

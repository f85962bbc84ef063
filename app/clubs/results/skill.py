"""Ratings by finishing place, with OpenSkill's Plackett-Luce model. It is pure."""

from collections.abc import Mapping
from typing import NamedTuple

from openskill.models import PlackettLuce

from app.accounts.people import PlayerId

PROVISIONAL_GAMES = 5

_MODEL = PlackettLuce()
_AT_FIRST, _SCALE = 1500, 20


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def rating(self) -> int:
        """The estimate itself. With the usual deduction for doubt, even a loss could raise it."""
        return round(_AT_FIRST + _SCALE * (self.mu - _MODEL.mu))


def after_game(skills: Mapping[PlayerId, Skill], places: Mapping[PlayerId, int]) -> dict[PlayerId, Skill]:
    """The new skills of those who played."""
    before = {player: skills.get(player, Skill()) for player in sorted(places)}
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before.values()]
    rated = _MODEL.rate(teams, ranks=[places[player] for player in before])
    return {
        player: Skill(new.mu, new.sigma, old.games + 1)
        for (player, old), [new] in zip(before.items(), rated, strict=True)
    }

"""The bots that need no search. They see what a player sees."""

from collections.abc import Iterator
from operator import add, mul
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeAlias

from app.engine import View, best_of
from app.games.caesars_empire.game import CaesarsEmpire
from app.games.caesars_empire.model.actions import Action, Build
from app.games.caesars_empire.model.board import Board
from app.games.caesars_empire.rules.scoring import points_from_ways
from app.games.caesars_empire.views.previews import Preview, choice
from app.games.caesars_empire.views.view import Private, Public

SeatView: TypeAlias = View[Public, Private, Action]

LEADER_BIAS = 6
"""A rival counts by their points from ways, raised to this power. At 0, all rivals count alike."""


class Style(NamedTuple):
    """A bot that makes the move which gains most at once, less what it pays to rivals."""

    jitter: float
    """By up to how many points it misjudges a move."""
    envy: float
    """How much it minds a point for a rival."""
    per_road: float
    """What a road is worth unspent: it may pay for a later city, or win the bonus for most roads left."""
    per_exit: float
    """What it expects to earn from each unclaimed city next to its new one, while much is left to claim."""
    per_treasure: float
    """How much it counts what a treasure adds to its sets."""

    def decide(self, rules: CaesarsEmpire, view: SeatView, rng: Random) -> Action:
        return best_of(view.actions, self.merits(rules, view), rng, jitter=self.jitter)

    def merits(self, rules: CaesarsEmpire, view: SeatView) -> list[float]:
        """Of the listed actions."""
        prospects, weights = view.private.prospects, self._weights(view)
        previews = prospects.previews if prospects else map(choice, view.public.ways or [])
        merits = [self._merit(preview, weights) for preview in previews]
        if prospects and self.per_exit:
            merits = list(map(add, merits, self._hopes(rules.boards[view.public.map], view)))
        return merits

    def _weights(self, view: SeatView) -> list[float]:
        """What a point for each seat is worth to the bot. One for the leader is the worst."""
        seats = range(len(view.public.tallies))
        rivals = [seat for seat in seats if seat != view.seat]
        threat = {seat: (points_from_ways(view.public.claims, seat) + 1) ** LEADER_BIAS for seat in rivals}
        average = fmean(threat.values())
        return [1 if seat == view.seat else -self.envy * threat[seat] / average for seat in seats]

    def _merit(self, preview: Preview, weights: list[float]) -> float:
        payout = max(sum(map(mul, way.points, weights)) for way in preview.ways)
        return (
            payout
            + preview.city_adds
            + self.per_treasure * preview.treasure_adds
            - preview.roads * self.per_road
        )

    def _hopes(self, board: Board, view: SeatView) -> Iterator[float]:
        reached = {board.rome, *(claim.city for claim in view.public.claims)}
        worth = self.per_exit * (1 - len(view.public.claims) / len(board.cities))
        for action in view.actions:
            assert isinstance(action, Build)
            yield worth * sum(city not in reached for city in board.links[action.chain[-1]])


beginner = Style(jitter=9, envy=0.1, per_road=1, per_exit=0, per_treasure=1).decide
easy = Style(jitter=4, envy=0.8, per_road=0.6, per_exit=0.2, per_treasure=1).decide
SOUND = Style(jitter=0.5, envy=1.6, per_road=0.1, per_exit=2.8, per_treasure=0.6)
normal = SOUND.decide

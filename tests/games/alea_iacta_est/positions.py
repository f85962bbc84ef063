"""Positions written as at the table. Dice are digits: 345 is a 3, a 4 and a 5."""

from contextlib import contextmanager
from copy import deepcopy
from random import Random

import pytest
from msgspec.structs import replace

from app.engine import Context, FastChance, IllegalAction
from app.games.alea_iacta_est import GAME
from app.games.alea_iacta_est.components import Building, Patrician, Province
from app.games.alea_iacta_est.model.actions import Place
from app.games.alea_iacta_est.model.holdings import Holdings
from app.games.alea_iacta_est.model.state import Placing
from app.games.alea_iacta_est.options import Options
from app.games.alea_iacta_est.rules.evaluation import evaluate

COMPONENTS = GAME.components
RULES = GAME.rules(COMPONENTS)
A, B, C, D, E = range(5)
TEMPLE, SENATE, CASTRUM, FORUM, LATRINE = Building


def dice(digits):
    return tuple(map(int, str(digits)))


def holdings(provinces="", patricians="", cards="", fortuna=(), chips=0):
    """Provinces as "gallia3 joker0", patricians as "gallia-woman2", cards by their ids."""
    return Holdings(
        provinces=tuple(sorted(Province(text[:-1], int(text[-1])) for text in provinces.split())),
        patricians=tuple(sorted(Patrician(*t[:-1].split("-"), int(t[-1])) for t in patricians.split())),
        cards=tuple(sorted(cards.split())),
        fortuna=fortuna,
        chips=chips,
    )


class Position:
    """The first round, which A starts. A test may give any seat the turn and the roll that it needs."""

    def __init__(self, seats=4):
        self.ctx = Context(FastChance(Random(seats)))
        self.state = RULES.setup(seats, Options(), self.ctx)
        self.state.start = A
        self.players = self.state.players

    def roll(self, seat, digits):
        self.state.phase = Placing(seat, tuple(sorted(dice(digits))))
        return self

    def give(self, seat, **fields):
        self.players[seat].holdings = replace(self.players[seat].holdings, **fields)
        return self

    def act(self, seat, action):
        RULES.apply(self.state, seat, action, self.ctx)
        return self

    def place(self, seat, building, digits):
        """Rolls just these dice, and places them."""
        return self.roll(seat, digits).act(seat, Place(building, dice(digits)))

    def end_round(self):
        evaluate(RULES.scorer, self.state, self.ctx)
        return self

    def take_first_until_next_round(self):
        while not isinstance(self.state.phase, Placing) and (seat := self.state.mover) is not None:
            self.act(seat, RULES.actions(self.state, seat)[0])
        return self

    @contextmanager
    def refuses(self, reason):
        """Apart from the roll that the test hands out, nothing may change."""
        before, logged = deepcopy(self.state), len(self.ctx.events)
        with pytest.raises(IllegalAction) as caught:
            yield
        assert caught.value.reason == reason
        assert replace(self.state, phase=before.phase) == before
        assert len(self.ctx.events) == logged

    def lying(self, building):
        return [(group.seat, int("".join(map(str, group.dice)))) for group in self.state.buildings[building]]

    def logged(self, kind):
        return [event for event, _ in self.ctx.events if isinstance(event, kind)]

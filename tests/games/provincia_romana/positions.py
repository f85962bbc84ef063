"""Positions set up by hand, and moves made in them as at a table."""

from bisect import insort
from contextlib import contextmanager
from random import Random

import pytest
from msgspec.structs import replace

from app.engine import Context, FastChance, IllegalAction, plain
from app.games.provincia_romana import GAME
from app.games.provincia_romana.components import Bellum
from app.games.provincia_romana.game import ProvinciaRomana
from app.games.provincia_romana.model.actions import Commit, EndTurn
from app.games.provincia_romana.model.state import Activating, Arming, Playing, Standing, Token
from app.games.provincia_romana.options import Options

RULES = ProvinciaRomana(GAME.components)
GIORGIO, PIERO, ALESSANDRA = 0, 1, 2
INLAND, COASTAL = 0, 2
FILLER = "circus"
"""A card that nobody here can pay for. It keeps a player from being passed over."""


def idle(card):
    return Standing(card, activated=False)


def active(card):
    return Standing(card, activated=True)


class Table:
    """Round 1 of a game that Giorgio starts. Every city is inland, and has its warehouse and no goods."""

    def __init__(self, seats=3, *, seed=0):
        self.rules = RULES
        self.chance = FastChance(Random(seed))
        self.state = RULES.setup(seats, Options(), Context(self.chance))
        self.logged = []
        self.state.start = GIORGIO
        self.state.phase = replace(self.state.phase, queue=self.state.turn_order * (2 if seats <= 3 else 1))
        for seat, city in enumerate(self.state.cities):
            city.board, city.penalties, city.hand = INLAND, 0, [FILLER]
            self.give(seat, clay=0, wood=0, stone=0, gold=0)

    def give(self, seat, *hand, built=(), favours=(), **stock):
        """Adds cards, and sets goods and tracks. Materials come out of the supply."""
        city = self.state.cities[seat]
        city.hand = sorted([*city.hand, *hand])
        city.buildings += tuple(idle(each) if isinstance(each, str) else each for each in built)
        city.favours += tuple(favours)
        for material in stock.keys() & self.state.supply.keys():
            self.state.supply[material] -= stock[material] - city.stock[material]
        city.stock |= stock
        return self

    def playing(self, *, last=False):
        self.state.phase = Playing(self.state.turn_order, last)
        return self

    def activating(self):
        self.state.phase = Activating(self.state.turn_order)
        return self

    def fight(self, strength, *penalties, tokens=None):
        """Round 2's fight against these Gauls. Unless given, the tokens are worth nothing."""
        gauls = [Bellum(2, strength, penalties)]
        self.rules = ProvinciaRomana(replace(GAME.components, bellum=gauls))
        self.state.round, self.state.phase = 2, Arming(self.state.turn_order)
        for seat, token in enumerate(tokens or [Token(0, 0)] * len(self.state.cities)):
            insort(self.state.cities[seat].tokens, token)
            self.act(seat, Commit(token))
        return self.state.fights[-1]

    def act(self, seat, action):
        ctx = Context(self.chance)
        self.rules.apply(self.state, seat, action, ctx)
        self.logged += ctx.events
        self.revealed = ctx.revealed
        return self

    def end_phase(self):
        """Everyone still to play ends their turn."""
        kind = type(self.state.phase)
        while isinstance(self.state.phase, kind):
            self.act(self.turn[0], EndTurn())
        return self

    @contextmanager
    def refusing(self, reason, **params):
        """Nothing may change, and nothing be logged."""
        before, logged = plain(self.state), len(self.logged)
        with pytest.raises(IllegalAction) as refusal:
            yield
        assert (refusal.value.reason, plain(self.state), len(self.logged)) == (reason, before, logged)
        assert params.items() <= refusal.value.params.items()

    def refuses(self, seat, action, reason, **params):
        with self.refusing(reason, **params):
            self.act(seat, action)
        with self.refusing(reason, **params):
            self.rules.preview(self.state, seat, action)
        assert action not in self.actions(seat)

    @property
    def turn(self):
        return self.rules.turn(self.state)

    def actions(self, seat):
        return self.rules.actions(self.state, seat)

    def city(self, seat):
        """As everyone sees it."""
        return self.rules.public(self.state).cities[seat]

    def private(self, seat):
        return self.rules.private(self.state, seat)

    def goods(self, seat):
        stock = self.city(seat).stock.amounts()
        return {good: stock[good] for good in ("clay", "wood", "stone", "gold") if stock[good]}

    def hand(self, seat):
        hand = self.private(seat).hand
        return [card for card in hand if card != FILLER] + [FILLER] * (hand.count(FILLER) - 1)

    def events(self, kind):
        return [event for event, _ in self.logged if isinstance(event, kind)]

    def seen_by(self, seat):
        """All that a seat has been sent. None is a spectator."""
        told = [event for event, seats in self.logged if seats is None or seat in seats]
        own = None if seat is None else (self.private(seat), self.actions(seat))
        return plain((self.rules.public(self.state), self.turn, own, told))

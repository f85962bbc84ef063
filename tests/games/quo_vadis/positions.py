"""Positions to test from, and a short way to play them."""

from contextlib import contextmanager
from random import Random

import msgspec
import pytest

from app.engine import Context, FastChance, IllegalAction, view_of
from app.games.quo_vadis import GAME
from app.games.quo_vadis.components import Laurel
from app.games.quo_vadis.model.actions import Accept, Advance, MakeOffer, MoveCaesar, NameMotion
from app.games.quo_vadis.model.state import Acting
from app.games.quo_vadis.model.terms import Votes
from app.games.quo_vadis.options import Options
from tests.games.quo_vadis import invariants

RULES = GAME.rules(GAME.components)
RED, BLACK, WHITE, BLUE, GREEN = range(5)
II, III, IV, V = (Laurel(value, caesar=False) for value in (2, 3, 4, 5))
II_WITH_CAESAR = Laurel(2, caesar=True)


class Table:
    """Checks the invariants after every action."""

    def __init__(self, state):
        self.state = state
        self.log = []

    @property
    def purses(self):
        return self.state.purses

    @property
    def turn(self):
        return RULES.turn(self.state)

    @property
    def result(self):
        return RULES.result(self.state)

    def view(self, seat):
        return view_of(RULES, self.state, seat)

    def events(self, kind):
        return [event for event, _ in self.log if isinstance(event, kind)]

    def act(self, seat, action):
        RULES.preview(self.state, seat, action)
        ctx = Context(FastChance(Random(0)))
        RULES.apply(self.state, seat, action, ctx)
        invariants.check(GAME.components, self.state)
        self.log += ctx.events
        self.revealed = ctx.revealed
        return self

    def motion(self, path):
        return self.act(self.state.mover, NameMotion(path))

    def votes(self, count=1):
        return Votes(self.state.motions - 1, count)

    def offer(self, seat, to, give=(), take=(), replaces=None):
        """The new offer's id."""
        self.act(seat, MakeOffer(self.state.talks.turn, to, tuple(give), tuple(take), replaces))
        return len(self.state.fates) - 1

    def deal(self, seat, to, give=(), take=()):
        offer = self.offer(seat, to, give, take)
        self.act(to, Accept(offer))
        return offer

    def buy(self, voter, *price, votes=1):
        return self.deal(voter, self.state.mover, [self.votes(votes)], price)

    def advance(self, path, *deals):
        return self.act(self.state.mover, Advance(path, deals))

    def idle(self, turns=1):
        """Caesar goes to and fro."""
        for _ in range(turns):
            self.act(self.state.mover, MoveCaesar("m-senate" if self.state.caesar != "m-senate" else "i-m"))
        return self

    @contextmanager
    def refuses(self, reason):
        before = msgspec.json.encode(self.state)
        with pytest.raises(IllegalAction) as caught:
            yield
        assert caught.value.reason == reason
        assert msgspec.json.encode(self.state) == before


def position(*, seats=3, mover=RED, laurels=None, purses=None, caesar=None, options=None, **committees):
    """`d=[RED, BLACK]` seats senators. Every space without a laurel of its own gets a III."""
    state = RULES.setup(seats, Options(**options or {}), Context(FastChance(Random(0))))
    state.phase = Acting(mover)
    state.caesar = caesar or state.caesar
    state.pile = GAME.components.pile()
    state.spaces = dict.fromkeys(state.spaces, III) | (laurels or {})
    for laurel in state.spaces.values():
        state.pile.remove(laurel)
    for committee, senators in committees.items():
        state.committees[committee][: len(senators)] = senators
        for seat in senators:
            state.reserve[seat] -= 1
    for seat, tokens in (purses or {}).items():
        state.purses[seat] = sorted(tokens)
        state.rewards -= tokens.count(1)
        for token in tokens:
            if token > 1:
                state.pile.remove(Laurel(token, caesar=False))
    invariants.check(GAME.components, state)
    return Table(state)

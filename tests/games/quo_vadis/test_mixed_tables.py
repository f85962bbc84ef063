"""Bots at a table with people who say anything, in turn or not."""

from contextlib import suppress
from random import Random

import pytest

from app.engine import IllegalAction
from app.games.quo_vadis import GAME
from app.games.quo_vadis.model.actions import MakeOffer
from app.games.quo_vadis.model.terms import Advancing, CaesarOn, Entering, NoSupport, Pay, Support, Withhold
from tests.games.quo_vadis.positions import RULES, position

BOARD = RULES.board


def any_offer(table, seat, rng):
    seats = table.state.seats
    terms = [
        Pay(rng.randint(1, 4)),
        Withhold(),
        Support(),
        NoSupport(rng.choice(seats)),
        CaesarOn(rng.choice(BOARD.spaces), rng.random() < 0.5),
        Entering(rng.choice(BOARD.entries), rng.random() < 0.5),
        Advancing(rng.choice(list(BOARD.paths)), rng.random() < 0.5),
    ]
    if table.state.talks.motion:
        terms += [table.votes(), table.votes(), table.votes(), table.votes(2)]
    give, take = (tuple(rng.sample(terms, rng.randint(0, 2))) for _ in range(2))
    return MakeOffer(table.state.talks.turn, rng.choice(seats), give, take)


def play(seats, seed, **options):
    """Nobody but a person in turn is ever waited for, and no bot tries an illegal action."""
    rng, table = Random(seed), position(seats=seats, options=options)
    people = rng.sample(range(seats), rng.randint(1, seats - 1))
    while not table.result:
        seat = rng.choice(people)
        with suppress(IllegalAction):
            table.act(seat, any_offer(table, seat, rng))
        if rng.random() < 0.2 and seat not in table.turn and (listed := RULES.actions(table.state, seat)):
            table.act(seat, rng.choice(listed))
        if bots := [seat for seat in GAME.bot_turn(RULES, table.state) if seat not in people]:
            policy = GAME.policies["normal" if bots[0] % 2 else "easy"]
            table.act(bots[0], policy(RULES, table.view(bots[0]), rng))
        else:
            awaited = [seat for seat in table.turn if seat in people]
            assert awaited
            table.act(awaited[-1], rng.choice(RULES.actions(table.state, awaited[-1])))
    return table


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_the_game_goes_on_whatever_people_offer_and_leave_unanswered(seats):
    fates = play(seats, seed=0, election=seats == 3).state.fates
    assert {"accepted", "declined", "lapsed"} <= set(fates)

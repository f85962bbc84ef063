"""Two tables that differ only in a secret send the same to whoever may not know it.

Before moves of every kind in a random game, a twin of the table is made with a secret changed. A viewer
must get the same state, previews and errors from both, and the same patch and events when the move is made.
What a seat can plan, and what its plan does and when, must be the same too.

Every game is checked against its own `sample_state`. A game with secrets also lists them, as `SECRETS` in
tests/games/<package>/secrets.py: that relies on no view, and covers the moves that draw something.
"""

from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import pytest

from app.bots.budget import Budget
from app.bots.search import Search, policy
from app.engine import Context, plain, view_of
from app.games import GAMES
from app.games.alea_iacta_est.rules import scoring as alea_scoring
from app.refusal import Refusal
from app.tables.model import commands
from app.tables.model.diff import diff
from app.tables.model.events import tell
from app.tables.model.games import resume
from app.tables.rules import plans, play
from app.tables.rules.judge import Facts, judge
from app.tables.views.plan import plan_view
from app.tables.views.state import Views
from tests.rig.games import WITH_EXAMPLE, own_tests
from tests.rig.offline_table import NAMES, PLAYERS, OfflineTable, with_state
from tests.rig.planning_table import random_orders

MOVES_OF_A_KIND = 5

pytestmark = pytest.mark.usefixtures("micatio")


def listed_secrets(game):
    is_listed = Path(__file__).with_name(game.replace("-", "_")).joinpath("secrets.py").exists()
    return own_tests(game, "secrets").SECRETS if is_listed else []


def seat_counts(game):
    return GAMES[game].standard_seat_limits


def state_for(table, viewer):
    views = Views(table, NAMES)
    return {**views.shared, "components": None, "you": views.you(viewer)}


def act(table, seat, action):
    return judge(table, PLAYERS[seat], commands.Act("id", action, table.version), Facts(NAMES, 0))


def answers(table, viewer, actions):
    """What a seat is told when it previews some actions, and when it sends those that are refused."""
    told = []
    for action in [] if viewer is None else actions:
        try:
            told.append(plain(play.preview(table, viewer, action)))
        except Refusal as refusal:
            with pytest.raises(Refusal) as sent:
                act(table, viewer, action)
            told.append((refusal.problem, sent.value.problem))
    return told


def patch(seen, change, viewer):
    events = tell(change.events, viewer, version=change.table.version, names=NAMES, chat=None)
    return diff(seen, state_for(change.table, viewer)), events


def moves(game, seats, rng):
    """Each move of a random game: the table before it, who makes it, the action, and what it does."""
    offline = OfflineTable(game, seats)
    while (table := offline.table).turn:
        seat = rng.choice(table.turn)
        actions = offline.views.you(seat)["actions"]
        kind = rng.choice(sorted({action["type"] for action in actions}))
        action = rng.choice([action for action in actions if action["type"] == kind])
        yield table, seat, action, offline.act(seat, action)


@cache
def spread_of_moves(game, seats):
    """Some moves of each kind, where a kind is the events that it causes, so that no rare one is missed."""
    rng, kinds = Random(seats), defaultdict(list)
    for move in moves(game, seats, rng):
        *_, change = move
        kinds[frozenset(recorded.event["type"] for recorded in change.events)].append(move)
    return [move for alike in kinds.values() for move in rng.sample(alike, min(len(alike), MOVES_OF_A_KIND))]


def compare_at_rest(table, twin, viewer, tries):
    seen = state_for(table, viewer)
    assert state_for(twin, viewer) == seen, "the state differs"
    tries = tries + seen["you"]["actions"][:2]
    assert answers(twin, viewer, tries) == answers(table, viewer, tries), "a preview or an error differs"
    return seen


def check_listed(played, secret):
    """Counts the twins that differed from their table, and the moves that were compared at them."""
    rng, made, counts = Random(0), [], Counter()
    for table, seat, action, change in played:
        made.append(action)
        for viewer in (seat, rng.choice([None, *range(len(table.seats))])):
            state = resume(table).state
            secret.change(state, viewer, rng)
            twin = with_state(table, state)
            if twin == table:
                continue
            counts["twins"] += 1
            seen = compare_at_rest(table, twin, viewer, [rng.choice(made)])
            if secret.shown(resume(table).state, resume(change.table).state, viewer):
                continue
            with suppress(Refusal):  # The move may name a secret that the twin's mover does not have.
                same_move = act(twin, seat, action)
                assert patch(seen, same_move, viewer) == patch(seen, change, viewer), "the patch differs"
                counts["moves"] += 1
    return counts


@pytest.mark.parametrize(
    ("game", "secret"),
    [
        pytest.param(game, each, id=f"{game}-{each.name}")
        for game in WITH_EXAMPLE
        for each in listed_secrets(game)
    ],
)
def test_changing_a_secret_changes_nothing_that_others_receive(game, secret):
    counts = check_listed(
        [move for seats in seat_counts(game) for move in spread_of_moves(game, seats)], secret
    )
    assert counts["moves"] > counts["twins"] / 3 > 0


def planned(table, after, seat):
    """A random plan, what its player is shown, and what has become of it one move later."""
    orders = random_orders(table, seat, Random(table.version))
    plan = plans.make(table, seat, orders)
    previews = [] if GAMES[table.game].planning.order_type else answers(table, seat, orders)
    reviewed = after and plans.review(after, PLAYERS[seat], plan)
    return plan, plain(plan_view(table, seat, plan)), previews, reviewed


@pytest.mark.parametrize("game", [game for game in GAMES if listed_secrets(game) and GAMES[game].planning])
def test_changing_a_secret_changes_no_plan_and_nobody_is_told_of_a_decision_sooner(game):
    rng, compared = Random(0), Counter()
    for table, seat, action, change in spread_of_moves(game, 3):
        viewer, secret = rng.randrange(3), rng.choice(listed_secrets(game))
        state = resume(table).state
        secret.change(state, viewer, rng)
        twin, twin_after = with_state(table, state), None
        if not secret.shown(resume(table).state, resume(change.table).state, viewer):
            with suppress(Refusal):
                twin_after = act(twin, seat, action).table
                assert twin_after.match.to_plan == change.table.match.to_plan
        plan, *_ = outcome = planned(table, twin_after and change.table, viewer)
        assert planned(twin, twin_after, viewer) == outcome
        compared[bool(twin != table and twin_after and plan.orders)] += 1
    assert compared[True] >= 3


@pytest.mark.parametrize("game", WITH_EXAMPLE)
def test_a_seat_cannot_tell_its_table_from_one_that_it_samples(game):
    seats, rng, made, differed = seat_counts(game).most, Random(0), [], False
    for table, _, action, _ in spread_of_moves(game, seats):
        made.append(action)
        viewer = rng.randrange(seats)
        rules, state = resume(table)
        sampled = rules.sample_state(rules.public(state), rules.private(state, viewer), rng)
        compare_at_rest(table, with_state(table, sampled), viewer, [rng.choice(made)])
        differed |= sampled != state
    assert listed_secrets(game) or not differed, "A game that hides something must list its secrets"


@pytest.mark.parametrize("game", [game for game in WITH_EXAMPLE if listed_secrets(game)])
def test_changing_a_secret_changes_nothing_that_a_bot_of_any_level_thinks(game):
    def thoughts(rules, state, seat):
        view, budget = view_of(rules, state, seat), Budget(samples=1, decisions=3)
        bots = [policy(GAMES[game], rules, level, lambda: budget) for level in GAMES[game].levels]
        advice = Search(GAMES[game], rules).advise(view, Random(1), budget)
        return [bot(rules, view, Random(1)) for bot in bots], advice

    rng, played = Random(0), spread_of_moves(game, seat_counts(game).most)
    for secret in listed_secrets(game):
        compared = 0
        for table, *_ in rng.sample(played, len(played)):
            (rules, state), twin, seat = resume(table), resume(table).state, table.turn[0]
            secret.change(twin, seat, rng)
            if twin != state and compared < 2:
                assert thoughts(rules, twin, seat) == thoughts(rules, state, seat)
                compared += 1
        assert compared, secret.name


@pytest.fixture
def leaky_game():
    """Plays Alea Iacta Est afresh, once a test has made it leak."""
    return lambda: spread_of_moves.__wrapped__("alea-iacta-est", 4)


def test_a_secret_event_told_to_everyone_is_noticed(monkeypatch, leaky_game):
    log = Context.log
    monkeypatch.setattr(Context, "log", lambda ctx, event, only=None: log(ctx, event))
    for secret in listed_secrets("alea-iacta-est"):
        with pytest.raises(AssertionError, match="the patch differs"):
            check_listed(leaky_game(), secret)


def test_secret_points_in_a_running_score_are_noticed(monkeypatch, leaky_game):
    monkeypatch.setattr(alea_scoring, "face_up", lambda holdings: holdings)
    with pytest.raises(AssertionError, match="differs"):
        check_listed(leaky_game(), listed_secrets("alea-iacta-est")[0])


@pytest.mark.parametrize("game", WITH_EXAMPLE)
def test_a_game_says_whether_it_has_secrets(game):
    assert GAMES[game].has_secrets == bool(listed_secrets(game))

import pytest

from app.engine import IllegalAction
from app.games.quo_vadis.model.actions import Decline, DeclineMotion, SettlePromise
from app.games.quo_vadis.model.events import Promised
from app.games.quo_vadis.model.terms import NoSupport, Pay, Support, Word
from app.games.quo_vadis.rules.promises import owes_a_vote
from tests.games.quo_vadis.positions import BLACK, RED, WHITE, position


def asked_after(promise, *, to):
    """Black has made the promise, and Red now asks for Black's vote."""
    table = position(d=[RED, BLACK], purses={RED: [1], BLACK: [1]})
    table.deal(BLACK, to, [promise])
    return table.motion("d-g")


def standings(table):
    return [promise.standing for promise in table.state.promises]


@pytest.mark.parametrize(
    ("promise", "to", "if_voted", "if_declined"),
    [
        (Support(), RED, "kept", "broken"),
        (Support(), WHITE, "open", "open"),
        (NoSupport(RED), WHITE, "broken", "kept"),
        (Word("I shall be grateful 🙏"), RED, "open", "open"),
    ],
)
def test_a_promise_is_judged_by_the_first_vote_that_tests_it(promise, to, if_voted, if_declined):
    table = asked_after(promise, to=to)
    deal = table.buy(BLACK)
    assert standings(table) == ["open"]
    assert standings(table.advance("d-g", deal)) == [if_voted]
    assert standings(asked_after(promise, to=to).act(BLACK, DeclineMotion(0))) == [if_declined]


def test_a_vote_that_had_to_be_bought_again_leaves_the_promise_open():
    table = asked_after(Support(), to=RED)
    assert standings(table.advance("d-g", table.buy(BLACK, Pay(1)))) == ["open"]


@pytest.mark.parametrize(("more", "standing"), [([], "broken"), ([Pay(1)], "open")])
def test_declining_a_request_breaks_the_promise_unless_it_asked_for_more_than_the_vote(more, standing):
    table = asked_after(Support(), to=RED)
    request = table.offer(RED, BLACK, take=[table.votes(), *more])
    assert standings(table.act(BLACK, Decline(request))) == [standing]


def test_one_vote_repays_one_promise():
    table = asked_after(Support(), to=RED)
    table.deal(BLACK, RED, [Support()])
    assert standings(table.advance("d-g", table.buy(BLACK))) == ["kept", "open"]


@pytest.mark.parametrize(
    ("promise", "to", "standing"), [(Support(), RED, "kept"), (NoSupport(RED), WHITE, "broken")]
)
@pytest.mark.parametrize("path", ["d-g", "d-h"])
def test_a_vote_outweighs_a_refusal_earlier_in_the_turn(promise, to, standing, path):
    table = asked_after(promise, to=to).act(BLACK, DeclineMotion(0))
    if path != "d-g":
        table.motion(path)
    assert standings(table.advance(path, table.buy(BLACK))) == [standing]


@pytest.mark.parametrize(
    ("promise", "to", "standing"), [(Support(), RED, "broken"), (NoSupport(RED), WHITE, "kept")]
)
def test_a_refusal_stands_once_its_turn_is_over(promise, to, standing):
    table = asked_after(promise, to=to).act(BLACK, DeclineMotion(0)).idle(3).motion("d-g")
    assert standings(table.advance("d-g", table.buy(BLACK))) == [standing]


def test_asking_again_and_again_breaks_only_one_promise():
    table = asked_after(Support(), to=RED)
    table.deal(BLACK, RED, [Support()])
    table.act(BLACK, DeclineMotion(0))
    table.act(BLACK, Decline(table.offer(RED, BLACK, take=[table.votes()])))
    assert standings(table) == ["broken", "open"]
    assert [event.promise.standing for event in table.events(Promised)] == ["open", "open", "broken"]


@pytest.mark.parametrize(("kept", "standing"), [(True, "kept"), (False, "broken")])
def test_a_promise_in_words_is_settled_once_and_only_by_whom_it_was_made_to(kept, standing):
    table = asked_after(Word("wine"), to=WHITE)
    settling = SettlePromise(table.state.talks.turn, 0, kept)
    for seat in (RED, BLACK):
        with pytest.raises(IllegalAction, match="made to you"):
            table.act(seat, settling)
    assert standings(table.act(WHITE, settling)) == [standing]
    with pytest.raises(IllegalAction, match="open promise"):
        table.act(WHITE, settling)


@pytest.mark.parametrize("index", [0, 1])
def test_no_other_promise_can_be_settled_by_hand(index):
    table = asked_after(Support(), to=RED)
    with pytest.raises(IllegalAction, match="in words"):
        table.act(RED, SettlePromise(table.state.talks.turn, index, kept=True))


@pytest.mark.parametrize(("promise", "to"), [(Support(), RED), (Support(), WHITE), (Word("a vote"), RED)])
def test_a_voter_is_warned_exactly_when_a_no_would_break_a_promise(promise, to):
    table = asked_after(promise, to=to)
    warned = owes_a_vote(table.state, BLACK)
    assert warned == (standings(table.act(BLACK, DeclineMotion(0))) == ["broken"])

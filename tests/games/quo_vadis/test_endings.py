"""The end of a game, and the three variants."""

from random import Random

import pytest

from app.bots.budget import Budget
from app.bots.search import Search
from app.games.quo_vadis import GAME
from app.games.quo_vadis.model.actions import Enter, MoveCaesar, Recall
from app.games.quo_vadis.model.events import IdleWarning, LaurelsShown
from app.games.quo_vadis.model.state import Acting, Recalling
from app.games.quo_vadis.model.terms import Pay
from app.games.quo_vadis.rules.scoring import Tie
from app.reviews.critic import Critic
from tests.games.quo_vadis.positions import BLACK, BLUE, GREEN, II_WITH_CAESAR, RED, RULES, WHITE, position

ELECTION = {"election": True}


def test_the_fifth_senator_ends_the_game_at_once_and_the_move_pays_in_full():
    table = position(
        senate=[BLACK] * 4, m=[RED, BLACK], laurels={"m-senate": II_WITH_CAESAR}, purses={RED: [1]}
    )
    table.advance("m-senate", table.motion("m-senate").buy(BLACK, Pay(1)))
    assert (table.turn, table.result.scores) == ([], [2, 2, 0])
    assert table.result.breakdown[BLACK] == {"paths": 0, "votes": 1, "deals": 1, "forfeited": 0}


def test_those_outside_the_senate_share_the_last_rank_whatever_they_hold():
    table = position(
        seats=5, senate=[BLACK, WHITE] * 2, j=[RED], purses={BLACK: [2], BLUE: [5, 5], GREEN: [4]}
    )
    result = table.advance("j-senate").result
    assert result.ranks == [3, 1, 2, 4, 4]
    assert (result.scores[BLUE], result.breakdown[BLUE]["forfeited"]) == (0, -10)


def test_a_tie_goes_to_whoever_entered_the_senate_first():
    table = position(senate=[WHITE, BLACK, BLACK, BLACK], j=[RED], purses={RED: [4], BLACK: [4], WHITE: [4]})
    assert table.advance("j-senate").result.ranks == [3, 2, 1]


def test_after_five_idle_laps_the_game_is_scored_as_it_stands_with_warnings_from_the_third():
    table = position(senate=[BLACK], purses={RED: [5], BLACK: [2]}).idle(8)
    assert table.view(RED).public.idle_laps_left is None
    assert table.idle().view(RED).public.idle_laps_left == 2
    assert table.idle(5).result is None
    assert table.idle().result.ranks == [2, 1, 2]
    assert table.events(IdleWarning) == [IdleWarning(2), IdleWarning(1)]


def test_a_senator_who_enters_starts_the_count_of_idle_laps_again():
    table = position().idle(14).act(WHITE, Enter("a")).idle(14)
    assert table.result is None


def test_with_an_empty_senate_all_score_nothing_and_nobody_has_won():
    result = position(purses={RED: [2], BLACK: [5], WHITE: [2]}).idle(15).result
    assert (result.scores, result.ranks, result.winners) == ([0, 0, 0], [3, 3, 3], [])
    assert result.breakdown[BLACK]["forfeited"] == -5


def test_a_game_that_nobody_has_won_gives_nobody_a_chance():
    state = position(purses={BLACK: [5]}).idle(15).state
    assert Critic(Search(GAME, RULES), seats=3).chances(state) == [0, 0, 0]


def test_the_hard_bot_does_not_let_the_game_run_out_on_its_laurels_while_the_senate_is_empty():
    view = position(mover=BLACK, j=[RED], caesar="i-m", purses={RED: [5]}).idle(14).view(RED)
    assert not isinstance(Search(GAME, RULES).choose(view, Random(0), Budget(samples=2)), MoveCaesar)


@pytest.mark.parametrize(("seats", "rewards"), [(3, 10), (4, 14), (5, 18)])
def test_the_variant_limits_the_rewards(seats, rewards):
    assert position(seats=seats, options={"limited_rewards": True}).state.rewards == rewards
    assert position(seats=seats).state.rewards == 18


@pytest.mark.parametrize(
    ("showing", "earlier", "shown"), [(True, 0, 1), (True, 2, 1), (True, 3, 0), (False, 0, 0)]
)
def test_the_variant_shows_all_laurels_after_the_first_three_arrivals(showing, earlier, shown):
    table = position(
        options={"showing": showing}, senate=[BLACK] * earlier, m=[RED, RED], purses={WHITE: [1, 4]}
    )
    assert table.advance("m-senate").events(LaurelsShown) == [LaurelsShown(((3,), (), (1, 4)))] * shown


def test_between_the_games_of_an_election_senators_go_back_in_turn_from_the_leader():
    table = position(
        options=ELECTION,
        senate=[BLACK, BLACK, RED, BLACK],
        j=[RED],
        b=[RED, RED, WHITE, WHITE, WHITE],
        d=[BLACK, BLACK, BLACK],
        g=[WHITE],
        purses={RED: [2], BLACK: [3], WHITE: [5]},
    ).advance("j-senate")
    assert table.state.reckonings[0].banked == (2, 3, 0)
    assert (table.state.seated("senate"), table.state.phase) == ([], Recalling(BLACK, starter=BLACK))
    with table.refuses("recall_first"):
        table.act(BLACK, Enter("a"))
    with table.refuses("no_senator_there"):
        table.act(BLACK, Recall("b"))
    with table.refuses("turn_over"):
        table.offer(RED, BLACK, [Pay(1)])

    table.act(BLACK, Recall("d")).act(WHITE, Recall("g")).act(WHITE, Recall("b"))
    assert (table.state.phase, table.state.reserve) == (Acting(BLACK), [6, 6, 6])
    assert (table.purses, table.state.rewards, len(table.state.pile)) == ([[], [], []], 18, 34)


def test_a_reckoning_shows_every_purse_so_the_move_that_led_to_it_stands():
    table = position(options=ELECTION, b=[RED] * 3, d=[RED, RED], purses={BLACK: [3]})
    while not table.idle().state.reckonings:
        assert not table.revealed
    assert isinstance(table.state.phase, Recalling)
    assert table.view(RED).public.reckonings[0].laurels == (0, 3, 0)
    assert table.revealed


def test_caesar_is_set_up_afresh():
    table = position(options=ELECTION, senate=[BLACK] * 4, m=[RED], caesar="m-senate").advance("m-senate")
    assert table.state.caesar == "j-senate"


def test_a_tie_for_the_lead_goes_to_the_earlier_arrival_and_else_to_the_earlier_seat():
    crowd = {"b": [BLACK] * 3, "g": [WHITE] * 3, "options": ELECTION}
    assert position(senate=[WHITE, BLACK], **crowd).idle(15).turn == [WHITE]
    assert position(purses={BLACK: [2], WHITE: [5]}, **crowd).idle(15).turn == [BLACK]


def finish_election(*games):
    """Each game is its Senate and everyone's one token."""
    table = position(options=ELECTION)
    for senate, tokens in games:
        ending = position(senate=senate, purses={seat: [token] for seat, token in enumerate(tokens)})
        ending.state.variant, ending.state.reckonings = table.state.variant, table.state.reckonings
        table = ending.idle(15)
    return table


def test_the_banked_totals_alone_decide_an_election():
    result = finish_election(([RED], [5, 4, 4]), ([RED, WHITE], [5, 4, 2]), ([BLACK], [5, 4, 4])).result
    assert (result.scores, result.ranks) == ([10, 4, 2], [1, 2, 3])


def test_an_empty_senate_banks_nothing_in_an_election_and_three_of_them_elect_nobody():
    empty = ([], [5, 4, 2])
    result = finish_election(empty, ([WHITE], [5, 4, 2]), empty).result
    assert (result.scores, result.ranks) == ([0, 0, 2], [2, 2, 1])
    assert finish_election(empty, empty, empty).result.winners == []


def test_an_election_is_won_only_by_someone_who_has_sat_in_a_senate():
    table = position(options=ELECTION, senate=[BLACK]).idle(45)
    assert (table.result.scores, table.result.winners) == ([0, 0, 0], [BLACK])


def test_a_tied_election_goes_to_the_earlier_arrival_in_the_last_senate_and_else_is_shared():
    first = ([RED, BLACK], [4, 4, 2])
    assert finish_election(first, first, ([BLACK, RED], [2, 2, 2])).result.ranks == [2, 1, 3]
    assert finish_election(first, first, ([WHITE], [2, 2, 2])).result.ranks == [1, 1, 3]


def test_the_end_lists_the_ties_within_the_senate_and_none_with_those_outside():
    table = position(seats=5, senate=[WHITE, BLACK, BLUE], purses={BLACK: [4], WHITE: [4]})
    assert table.view(RED).public.ties == []
    assert table.idle(25).result.scores == [0, 4, 4, 0, 0]
    assert table.view(RED).public.ties == [Tie(WHITE, BLACK, "arrival")]


@pytest.mark.parametrize(
    ("senate", "tie"),
    [
        ([BLACK, RED], Tie(BLACK, RED, "arrival")),
        ([WHITE], Tie(WHITE, RED, "last_senate")),
        ([], Tie(RED, BLACK, None)),
    ],
)
def test_the_end_of_an_election_says_what_settled_a_tie(senate, tie):
    table = finish_election(([RED, BLACK], [4, 4, 2]), ([], [2, 2, 2]), (senate, [2, 2, 4]))
    assert table.view(RED).public.ties[0] == tie


def test_a_tie_at_nothing_is_settled_by_an_earlier_senate_and_those_never_scored_have_none():
    table = position(seats=4, options=ELECTION, senate=[BLACK]).idle(60)
    assert table.view(RED).public.ties == [Tie(BLACK, RED, "earlier_senate")]

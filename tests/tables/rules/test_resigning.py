import pytest

from app.engine import Result
from app.tables.model.pace import DAY
from app.tables.rules.resigning import with_resigned_last
from tests.rig.micatio import hide
from tests.rig.offline_table import PLAYERS, OfflineTable, refused

pytestmark = pytest.mark.usefixtures("micatio")


@pytest.mark.parametrize("is_paused", [False, True])
def test_the_one_rival_who_is_left_has_won(is_paused):
    offline = OfflineTable("micatio", 3)
    if is_paused:
        offline.do(1, "pause")
    assert offline.do(0, "resign") == ["resigned", "host_changed"]
    assert offline.do(2, "resign") == ["resigned", "finished"]
    state = offline.views.state_at(1)
    assert (state["table"]["status"], state["table"]["resigned"], state["turn"]) == ("finished", [0, 2], [])
    assert (state["result"]["ranks"], state["result"]["scores"]) == ([3, 1, 2], [0, 0, 0])
    assert offline.reload().result.winners == [1]


def test_a_bot_finishes_the_seat_and_it_ranks_last_whatever_it_scores():
    rehearsal, offline = OfflineTable("micatio", 3), OfflineTable("micatio", 3)
    offline.do(0, "resign")
    while offline.table.turn:
        *_, last = (rehearsal.act(seat, hide(0)) for seat in range(3))
        die = last.draws[0].outcome
        offline.bot_act(0, hide(die))
        for seat in (1, 2):
            offline.act(seat, hide(int(not die)))
    result = offline.table.result
    assert (result.scores[0] > 0, result.scores[1:], result.ranks) == (True, [0, 0], [3, 1, 1])
    assert offline.entries[-1].events[-1].event == {"type": "finished", "winners": [1, 2]}


@pytest.mark.parametrize(
    ("ranks", "resigned", "right"),
    [
        ([1, 2, 3, 4], [0], [4, 1, 2, 3]),
        ([1, 3, 1, 3], [2, 0], [3, 1, 4, 1]),
        ([4, 4, 4, 4], [1], [3, 4, 3, 3]),
    ],
)
def test_the_others_keep_their_order(ranks, resigned, right):
    assert with_resigned_last(Result([], ranks, [], []), resigned).ranks == right


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("act", {"action": hide(0), "seen": 4}),
        ("propose", {"question": "abandon"}),
        *((kind, {}) for kind in ("reclaim_seat", "lend_seat", "take_back", "pause", "resume", "resign")),
    ],
)
def test_whoever_has_resigned_has_no_more_say(kind, fields):
    offline = OfflineTable("micatio", 3)
    offline.do(0, "resign")
    assert offline.views.you(0)["actions"] == []
    with refused("resigned"):
        offline.do(0, kind, **fields)


def test_they_are_not_asked_and_their_seat_is_not_given_away():
    offline = OfflineTable("micatio", 3)
    offline.do(0, "propose", question="abandon")
    assert offline.do(0, "resign") == ["resigned", "host_changed", "vote_failed"]
    offline.wait(2 * DAY)
    with refused("not_awaited"):
        offline.do(1, "propose", question="seat_link", seat=0)
    offline.do(1, "propose", question="abandon")
    assert offline.do(2, "propose", question="abandon") == ["abandoned"]


def test_bots_play_on_when_the_last_person_resigns_in_a_pause():
    offline = OfflineTable("micatio", 1, start=False)
    for kind, fields in [*[("add_bot", {"level": "easy"})] * 2, ("start", {}), ("pause", {})]:
        offline.do(0, kind, **fields)
    assert offline.do(0, "resign") == ["resigned", "resumed"]
    assert (offline.table.bot_to_move, offline.table.host) == (0, PLAYERS[0])

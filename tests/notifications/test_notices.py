import pytest

from app.notifications.choosing import worth_sending
from app.tables.model import commands
from app.tables.model.pace import DAY, HOUR, Daily, Live
from app.tables.rules.notices import notices
from app.tables.rules.seats import link_token
from tests.rig.micatio import hide
from tests.rig.offline_table import PLAYERS, OfflineTable

pytestmark = pytest.mark.usefixtures("micatio")

LIVIA, TITUS, JULIA, GAIUS = PLAYERS[:4]


class Noticed(OfflineTable):
    def __init__(self, game="micatio", **fields):
        self.gathered = []
        super().__init__(game, 3, **fields)

    def send(self, player, command):
        before = self.table
        change = super().send(player, command)
        self.gathered += notices(before, change.table, change.events) if change else []

    def told(self):
        """What would be sent now, of all that has happened since the last time."""
        gathered, self.gathered = self.gathered, []
        sent = {p: worth_sending([n for n in gathered if n.player == p], self.table) for p in PLAYERS}
        return {p: [notice.kind for notice in topics.values()] for p, topics in sent.items() if topics}


def test_a_turn_is_told_once_and_only_to_a_person_who_has_yet_to_move():
    offline = Noticed(options={"rounds": 2})
    offline.act(0, hide(1))
    offline.send(TITUS, commands.LendSeat("lend"))
    assert offline.told() == {TITUS: ["started"], JULIA: ["turn"]}
    offline.send(None, commands.BotAct(1, hide(1), offline.table.version))
    offline.act(2, hide(1))
    assert offline.told() == {LIVIA: ["turn"]}, "Julia's turn goes on, and Titus has a bot"
    offline.send(LIVIA, commands.Chat("chat", "Ave"))
    assert offline.told() == {}
    for seat in range(3):
        offline.act(seat, hide(1))
    offline.send(TITUS, commands.ProposeRematch("K7QM2XHE", replacing=None))
    assert offline.told() == {LIVIA: ["rematch"], TITUS: ["finished"], JULIA: ["rematch"]}


def test_a_vote_is_told_to_those_who_have_not_cast_theirs():
    offline = Noticed()
    offline.told()
    offline.send(LIVIA, commands.Propose("end", "abandon"))
    vote = offline.table.votes[0].id
    offline.send(TITUS, commands.CastVote("yes", vote, agree=True))
    assert offline.told() == {JULIA: ["vote"]}
    offline.send(JULIA, commands.CastVote("yes", vote, agree=True))
    assert offline.told() == {player: ["abandoned"] for player in (LIVIA, TITUS, JULIA)}


def test_an_owner_hears_of_everything_that_happens_to_their_seat():
    offline = Noticed()
    offline.act(0, hide(1))
    offline.act(1, hide(1))
    offline.now += 2 * DAY
    offline.send(None, commands.Tick())
    assert offline.told() == {JULIA: ["gone", "turn"]}
    for question in ("stand_in", "seat_link"):
        for player in (LIVIA, TITUS):
            offline.send(player, commands.Propose(question, question, 2))
        assert offline.told() == {JULIA: [question]}
    offline.send(GAIUS, commands.TakeSeat("take", link_token(offline.table, offline.table.seats[2].link, 2)))
    assert offline.told() == {JULIA: ["seat_taken"]}
    offline.send(JULIA, commands.ReclaimSeat("back"))
    assert offline.told() == {GAIUS: ["seat_returned"]}


@pytest.mark.parametrize("start", [True, False])
def test_a_claim_is_told_to_the_seats_owner_and_the_others_and_so_is_its_outcome(start):
    offline = Noticed(start=start)
    offline.told()
    offline.do(3, "claim_seat", seat=0)
    assert offline.told() == {LIVIA: ["seat_claimed"], TITUS: ["vote"], JULIA: ["vote"]}
    for seat in (1, 2)[: 1 + start]:
        offline.do(seat, "vote", vote=offline.table.votes[0].id, agree=True)
    assert offline.told() == {LIVIA: ["seat_taken"]}


def test_the_players_hear_that_an_admin_has_closed_their_table():
    offline = Noticed()
    offline.send(None, commands.Close())
    assert offline.told() == {player: ["closed"] for player in (LIVIA, TITUS, JULIA)}


def test_a_reminder_comes_once_with_a_quarter_of_the_time_left():
    offline = Noticed(pace=Daily(1))
    offline.act(0, hide(1))
    offline.act(1, hide(1))
    offline.told()
    told = []
    for time in (18 * HOUR - 1, 1, HOUR):
        offline.wait(time)
        told.append(offline.told())
    assert told == [{}, {JULIA: ["reminder"]}, {}]


def test_a_nudge_is_told_unless_the_move_has_been_made():
    offline = Noticed()
    offline.wait(HOUR)
    offline.told()
    for seat in (1, 2):
        offline.do(0, "nudge", seat=seat)
    offline.act(1, hide(1))
    assert offline.told() == {JULIA: ["nudge"]}


@pytest.mark.parametrize(("pace", "others"), [(Daily(1), ["plan"]), (Live(5), None)])
def test_a_deal_that_can_be_ranked_is_told_at_a_slow_table(pace, others):
    offline = Noticed("provincia-romana", pace=pace)
    offline.told()
    [chooser] = offline.table.turn
    offline.act(chooser, {"type": "choose_pile", "deck": "opes"})
    told = offline.told()
    assert [told.get(PLAYERS[seat]) for seat in range(3) if seat != chooser] == [others] * 2

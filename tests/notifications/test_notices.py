import pytest

from app.notifications.notices import notices, worth_sending
from app.tables.model import commands
from app.tables.model.pace import DAY
from app.tables.rules.seats import link_token
from tests.rig.micatio import hide
from tests.rig.offline_table import PLAYERS, Sitting

pytestmark = pytest.mark.usefixtures("micatio")

LIVIA, TITUS, JULIA, GAIUS = PLAYERS[:4]


class Noticed(Sitting):
    def __init__(self, **fields):
        self.gathered = []
        super().__init__("micatio", 3, **fields)

    def send(self, player, command):
        before = self.table
        change = super().send(player, command)
        self.gathered += notices(before, change.table, change.events)

    def told(self):
        """What would be sent now, of all that has happened since the last time."""
        gathered, self.gathered = self.gathered, []
        sent = {p: worth_sending([n for n in gathered if n.player == p], self.table) for p in PLAYERS}
        return {p: [notice.kind for notice in topics.values()] for p, topics in sent.items() if topics}


def test_a_turn_is_told_once_and_only_to_a_person_who_has_yet_to_move():
    sitting = Noticed(options={"rounds": 2})
    sitting.act(0, hide(1))
    sitting.send(TITUS, commands.LendSeat("lend"))
    assert sitting.told() == {TITUS: ["started"], JULIA: ["turn"]}
    sitting.send(None, commands.BotAct(1, hide(1), sitting.table.version))
    sitting.act(2, hide(1))
    assert sitting.told() == {LIVIA: ["turn"]}, "Julia's turn goes on, and Titus has a bot"
    sitting.send(LIVIA, commands.Chat("chat", "Ave"))
    assert sitting.told() == {}
    for seat in range(3):
        sitting.act(seat, hide(1))
    sitting.send(TITUS, commands.ProposeRematch("K7QM2XHE", replacing=None))
    assert sitting.told() == {LIVIA: ["rematch"], TITUS: ["finished"], JULIA: ["rematch"]}


def test_a_vote_is_told_to_those_who_have_not_cast_theirs():
    sitting = Noticed()
    sitting.told()
    sitting.send(LIVIA, commands.Propose("end", "abandon"))
    vote = sitting.table.votes[0].id
    sitting.send(TITUS, commands.CastVote("yes", vote, agree=True))
    assert sitting.told() == {JULIA: ["vote"]}
    sitting.send(JULIA, commands.CastVote("yes", vote, agree=True))
    assert sitting.told() == {player: ["abandoned"] for player in (LIVIA, TITUS, JULIA)}


def test_an_owner_hears_of_everything_that_happens_to_their_seat():
    sitting = Noticed()
    sitting.act(0, hide(1))
    sitting.act(1, hide(1))
    sitting.now += 2 * DAY
    sitting.send(None, commands.Tick())
    assert sitting.told() == {JULIA: ["gone", "turn"]}
    for question in ("stand_in", "seat_link"):
        for player in (LIVIA, TITUS):
            sitting.send(player, commands.Propose(question, question, 2))
        assert sitting.told() == {JULIA: [question]}
    sitting.send(GAIUS, commands.TakeSeat("take", link_token(sitting.table, sitting.table.seats[2].link, 2)))
    assert sitting.told() == {JULIA: ["seat_taken"]}
    sitting.send(JULIA, commands.ReclaimSeat("back"))
    assert sitting.told() == {GAIUS: ["seat_returned"]}

import pytest

from app.tables.model import commands
from app.tables.rules.judge import Facts, judge
from app.tables.rules.setup import rematch
from tests.rig.offline_table import NAMES, PLAYERS, OfflineTable

pytestmark = pytest.mark.usefixtures("micatio")


def rematch_of(seats):
    played = OfflineTable("micatio", seats).table
    return rematch.create(
        played, code="2XHDK7QM", seed=bytes(32), host=PLAYERS[0], entropy=None, names=NAMES
    ).table


def without(seat):
    return Facts({player: name for player, name in NAMES.items() if player != PLAYERS[seat]}, 0)


def test_a_rematch_does_not_wait_for_someone_who_has_deleted_their_identity():
    joined = judge(rematch_of(3), PLAYERS[1], commands.JoinRematch(None), without(2))
    assert (joined.table.status, joined.table.players) == ("playing", PLAYERS[:2])


def test_only_a_tap_on_an_open_rematch_starts_it_for_someone_who_is_seated():
    table = judge(rematch_of(3), PLAYERS[1], commands.JoinRematch(None), Facts(NAMES, 0)).table
    facts = without(2)
    assert judge(table, PLAYERS[1], commands.Join("again"), facts) is None
    closed = judge(table, None, commands.Close(), facts).table
    assert judge(closed, PLAYERS[1], commands.JoinRematch(None), facts) is None
    assert judge(table, PLAYERS[1], commands.JoinRematch(None), facts).table.status == "playing"


def test_a_rematch_waits_for_its_host_once_one_of_its_players_was_removed():
    facts = Facts(NAMES, 0)
    table = judge(rematch_of(3), PLAYERS[1], commands.JoinRematch(None), facts).table
    table = judge(table, PLAYERS[0], commands.RemovePlayer("remove", PLAYERS[1]), facts).table
    table = judge(table, PLAYERS[2], commands.JoinRematch(None), facts).table
    assert (table.status, table.expected) == ("lobby", ())


@pytest.mark.parametrize(
    "answers", [[commands.DeclineRematch()], [commands.JoinRematch(None), commands.Leave("")]]
)
def test_a_rematch_does_not_wait_for_someone_who_has_declined_or_left(answers):
    table, facts = rematch_of(3), Facts(NAMES, 0)
    for answer in answers:
        table = judge(table, PLAYERS[2], answer, facts).table
    table = judge(table, PLAYERS[1], commands.JoinRematch(None), facts).table
    assert (table.status, table.players) == ("playing", PLAYERS[:2])


def test_a_rematch_is_left_to_its_host_once_the_last_one_has_declined():
    facts = Facts(NAMES, 0)
    table = judge(rematch_of(3), PLAYERS[1], commands.JoinRematch(None), facts).table
    assert judge(table, PLAYERS[1], commands.DeclineRematch(), facts) is None, "they have a seat"
    table = judge(table, PLAYERS[2], commands.DeclineRematch(), facts).table
    assert (table.status, table.expected) == ("lobby", ())

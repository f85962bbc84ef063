"""Whatever a table's status and whoever asks, a command is carried out or refused, and never fails."""

from contextlib import suppress
from itertools import product
from typing import get_args

import pytest

from app.refusal import Refusal
from app.tables.model import commands
from tests.rig.micatio import hide
from tests.rig.offline_table import PLAYERS, OfflineTable, refused

pytestmark = pytest.mark.usefixtures("micatio")

VALUES = {
    "action": hide(1),
    "agree": True,
    "colour": "red",
    "level": "easy",
    "line": 1,
    "player": PLAYERS[1],
    "question": "stand_in",
    "seat": 1,
    "seen": 1,
    "text": "Ave",
    "token": "",
    "vote": 1,
}
HOST, GUEST, SPECTATOR = range(3)


def table_that_is(status):
    offline = OfflineTable("micatio", 2, start="lobby" not in status)
    if status.startswith("closed"):
        offline.send(None, commands.Close())
    elif status == "paused":
        offline.do(HOST, "pause")
    elif status == "finished":
        offline.do(HOST, "resign")
    return offline


@pytest.mark.parametrize("status", ["lobby", "closed lobby", "playing", "paused", "finished", "closed"])
def test_no_command_fails_or_leaves_a_table_that_cannot_be_shown_and_loaded(status):
    for kind, sender in product(get_args(commands.PublicCommand), (HOST, GUEST, SPECTATOR)):
        offline = table_that_is(status)
        fields = {name: VALUES[name] for name in kind.__struct_fields__ if name in VALUES}
        with suppress(Refusal):
            offline.do(sender, kind.__struct_config__.tag, **fields)
        assert offline.views.state_at(0)["table"]["status"] == offline.table.status
        assert offline.table == offline.reload()


def test_a_take_back_in_a_lobby_is_refused():
    with refused("not_playing"):
        table_that_is("lobby").do(HOST, "take_back")

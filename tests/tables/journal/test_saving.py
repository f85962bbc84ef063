import msgspec
import pytest

from app.engine import IllegalAction, Upgrade
from app.games import GAMES
from app.tables.journal import upgrades
from app.tables.journal.saving import SNAPSHOT_EVERY, Saved
from app.tables.journal.upgrades import Schema, TableUpgrade, upgrade_events
from app.tables.model import commands
from tests.rig.micatio import Components, Micatio, hide, release
from tests.rig.offline_table import NAMES, PLAYERS, OfflineTable, refused, state_of

pytestmark = pytest.mark.usefixtures("micatio")


@pytest.fixture
def offline():
    offline = OfflineTable("micatio", 2)
    offline.act(0, hide(3))
    return offline


def test_a_move_that_later_rules_forbid_still_stands(offline, monkeypatch):
    class Stricter(Micatio):
        def apply(self, state, seat, action, ctx):
            raise IllegalAction("never", "No longer allowed.")

    release(monkeypatch, rules=Stricter, rules_version=2)
    assert state_of(offline.reload())["hidden"] == [3, None]
    with refused("never"):
        offline.act(1, hide(3))


def test_a_table_keeps_the_components_it_started_with(offline, monkeypatch):
    release(monkeypatch, components=Components(fingers=2))
    offline.reload()
    assert len(offline.views.you(1)["actions"]) == 5
    assert len(OfflineTable("micatio", 2).views.you(1)["actions"]) == 2


def test_an_older_game_schema_is_upgraded_and_the_next_entry_is_a_snapshot(offline, monkeypatch):
    step = Upgrade(
        state=lambda state: state | {"points": [points + 10 for points in state["points"]]},
        options=lambda options: {"rounds": options["rounds"] * 2},
        components=lambda components: {"fingers": 6},
        event=lambda event: event | {"upgraded": True},
    )
    release(monkeypatch, upgrades=[step])
    table = offline.reload()
    assert (state_of(table)["points"], table.options, table.components) == (
        [10, 10],
        {"rounds": 6},
        {"fingers": 6},
    )

    started, hid = (upgrade_events(entry.events, "micatio", entry.schema) for entry in offline.entries[-2:])
    assert started[0].event == {"type": "started"}
    assert (hid[0].event["upgraded"], hid[0].seats) == (True, (0,))

    played = offline.act(1, hide(5)).table
    assert (offline.entries[-1].schema, offline.entries[-1].patch) == (
        Schema(upgrades.FIRST_TABLE_SCHEMA + len(upgrades.TABLE_UPGRADES), 2),
        None,
    )
    assert offline.reload() == played


def test_an_older_table_schema_is_upgraded(offline, monkeypatch):
    step = TableUpgrade(lambda table: table | {"listed": True}, lambda event: event | {"upgraded": True})
    monkeypatch.setattr(upgrades, "TABLE_UPGRADES", [*upgrades.TABLE_UPGRADES, step])
    assert offline.reload().listed
    assert upgrade_events(offline.entries[0].events, "micatio", Schema(3, 1))[0].event["upgraded"]


@pytest.mark.parametrize("schema", [Schema(99, 1), Schema(3, 99)])
def test_a_newer_schema_is_refused(offline, schema):
    with refused("newer_release"):
        Saved(schema, offline.saved.document).table()


def test_a_game_that_this_release_lacks_is_refused(offline, monkeypatch):
    monkeypatch.delitem(GAMES, "micatio")
    with refused("newer_release"):
        offline.reload()


def test_a_missing_option_is_an_error_and_never_its_default(offline):
    with pytest.raises(ValueError, match="Options differs from its type at /rounds"):
        Saved(offline.saved.schema, offline.saved.document | {"options": {}}).table()


def test_a_gap_in_the_journal_is_noticed(offline):
    del offline.entries[1]
    with pytest.raises(ValueError, match="gap before version 2"):
        offline.reload()


def test_a_long_journal_loads_from_its_latest_snapshot(offline):
    for number in range(SNAPSHOT_EVERY):
        offline.send(PLAYERS[0], commands.Chat(str(number), "Ave"))
    assert Saved.replay(offline.entries[SNAPSHOT_EVERY:]).table() == offline.table


def test_the_journal_holds_no_names_and_no_chat(offline):
    offline.send(PLAYERS[0], commands.Chat("1", "Carthago delenda est"))
    journal = msgspec.json.encode(offline.entries).decode()
    assert PLAYERS[0] in journal
    assert [text for text in (*NAMES.values(), "Carthago") if text in journal] == []

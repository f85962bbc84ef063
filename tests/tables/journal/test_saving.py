import msgspec
import pytest

from app.engine import IllegalAction, Upgrade
from app.games import GAMES
from app.tables.journal import upgrades
from app.tables.journal.saving import SNAPSHOT_EVERY, Saved
from app.tables.journal.upgrades import Schema, TableUpgrade, upgrade_events
from app.tables.model import commands
from tests.rig.micatio import Components, Micatio, hide, release
from tests.rig.offline_table import NAMES, PLAYERS, Sitting, refused

pytestmark = pytest.mark.usefixtures("micatio")


@pytest.fixture
def sitting():
    sitting = Sitting("micatio", 2)
    sitting.act(0, hide(3))
    return sitting


def test_a_move_that_later_rules_forbid_still_stands(sitting, monkeypatch):
    class Stricter(Micatio):
        def apply(self, state, seat, action, ctx):
            raise IllegalAction("never", "No longer allowed.")

    release(monkeypatch, rules=Stricter, rules_version=2)
    assert sitting.reload().play["hidden"] == [3, None]
    with refused("never"):
        sitting.act(1, hide(3))


def test_a_table_keeps_the_components_it_started_with(sitting, monkeypatch):
    release(monkeypatch, components=Components(fingers=2))
    sitting.reload()
    assert len(sitting.views.you(1)["actions"]) == 5
    assert len(Sitting("micatio", 2).views.you(1)["actions"]) == 2


def test_an_older_game_schema_is_upgraded_and_the_next_entry_is_a_snapshot(sitting, monkeypatch):
    step = Upgrade(
        state=lambda state: state | {"points": [points + 10 for points in state["points"]]},
        options=lambda options: {"rounds": options["rounds"] * 2},
        components=lambda components: {"fingers": 6},
        event=lambda event: event | {"upgraded": True},
    )
    release(monkeypatch, upgrades=[step])
    table = sitting.reload()
    assert (table.play["points"], table.options, table.components) == (
        [10, 10],
        {"rounds": 6},
        {"fingers": 6},
    )

    started, hid = (upgrade_events(entry.events, "micatio", entry.schema) for entry in sitting.entries[-2:])
    assert started[0].event == {"type": "started"}
    assert (hid[0].event["upgraded"], hid[0].seats) == (True, (0,))

    played = sitting.act(1, hide(5)).table
    assert (sitting.entries[-1].schema, sitting.entries[-1].patch) == (
        Schema(upgrades.FIRST_TABLE_SCHEMA + len(upgrades.TABLE_UPGRADES), 2),
        None,
    )
    assert sitting.reload() == played


def test_an_older_table_schema_is_upgraded(sitting, monkeypatch):
    step = TableUpgrade(lambda table: table | {"listed": True}, lambda event: event | {"upgraded": True})
    monkeypatch.setattr(upgrades, "TABLE_UPGRADES", [*upgrades.TABLE_UPGRADES, step])
    assert sitting.reload().listed
    assert upgrade_events(sitting.entries[0].events, "micatio", Schema(3, 1))[0].event["upgraded"]


@pytest.mark.parametrize("schema", [Schema(99, 1), Schema(3, 99)])
def test_a_newer_schema_is_refused(sitting, schema):
    with refused("newer_release"):
        Saved(schema, sitting.saved.document).table()


def test_a_game_that_this_release_lacks_is_refused(sitting, monkeypatch):
    monkeypatch.delitem(GAMES, "micatio")
    with refused("newer_release"):
        sitting.reload()


def test_a_missing_option_is_an_error_and_never_its_default(sitting):
    with pytest.raises(ValueError, match="Options differs from its type at /rounds"):
        Saved(sitting.saved.schema, sitting.saved.document | {"options": {}}).table()


def test_a_gap_in_the_journal_is_noticed(sitting):
    del sitting.entries[1]
    with pytest.raises(ValueError, match="gap before version 2"):
        sitting.reload()


def test_a_long_journal_loads_from_its_latest_snapshot(sitting):
    for number in range(SNAPSHOT_EVERY):
        sitting.send(PLAYERS[0], commands.Chat(str(number), "Ave"))
    assert Saved.replay(sitting.entries[SNAPSHOT_EVERY:]).table() == sitting.table


def test_the_journal_holds_no_names_and_no_chat(sitting):
    sitting.send(PLAYERS[0], commands.Chat("1", "Carthago delenda est"))
    journal = msgspec.json.encode(sitting.entries).decode()
    assert PLAYERS[0] in journal
    assert [text for text in (*NAMES.values(), "Carthago") if text in journal] == []

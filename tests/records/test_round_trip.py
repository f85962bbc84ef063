import json

import pytest

from app.engine import IllegalAction, Upgrade
from app.games import GAMES
from app.tables.journal.saving import Saved
from app.tables.views.state import Views
from tests.rig.micatio import Micatio, hide, release
from tests.rig.offline_table import NAMES, PLAYERS, OfflineTable, refused
from tests.rig.records import (
    VERSION_1,
    eventful_game,
    exported,
    imported,
    keys_reversed,
    record_of,
    under_other_rules,
)


def again(versions):
    return exported(versions[-1].table, [version.entry for version in versions])


def seen(table):
    views = Views(table, NAMES, past=True)
    return [views.shared["game"], table.turn, table.result, *map(views.you, range(len(table.seats)))]


def short_game():
    offline = OfflineTable("micatio", 2, options={"rounds": 1}, entropy="Ave", seed=bytes(range(32)))
    offline.act(0, hide(1))
    offline.do(0, "take_back")
    offline.act(0, hide(2))
    return offline


@pytest.mark.parametrize("game", GAMES)
def test_an_import_shows_every_seat_what_it_saw_and_exports_the_same(game):
    record = record_of(game)
    assert {step.get("by", step["type"]) for step in record["steps"]} == {
        *("start", "player", "bot", "clock", "take_back")
    }
    assert [
        text for text in (*PLAYERS[1:], "delenda", "K7QM2XHD", "act-") if text in json.dumps(record)
    ] == []

    versions = imported(keys_reversed(record))
    assert again(versions) == record
    originals, saved = [], None
    for entry in eventful_game(game).entries:
        saved = Saved.replay([entry], saved)
        if entry.command["type"] in ("start", "act", "bot_act", "take_back"):
            originals.append(seen(saved.table()))
    assert [seen(version.table) for version in versions[1:]] == originals


def test_only_dice_are_marked_as_dice():
    games = "caesars-empire", "alea-iacta-est", "provincia-romana", "quo-vadis"
    draws = {game: [draw for step in record_of(game)["steps"] for draw in step["draws"]] for game in games}
    assert [game for game in games if any(draw["die"] for draw in draws[game])] == ["alea-iacta-est"]
    assert {draw["bound"] for draw in draws["alea-iacta-est"] if draw["die"]} == {6}
    assert any(draw["bound"] == 6 for draw in draws["caesars-empire"])


def test_a_whole_number_is_the_same_with_a_point_or_without():
    record = under_other_rules(record_of("caesars-empire"))
    assert again(imported(json.loads(json.dumps(record), parse_int=float))) == record
    record["components"]["rome"]["lon"] = 12
    assert repr(imported(record)[0].table.components["rome"]["lon"]) == "12.0"


def test_version_1_is_written_and_read_as_it_was_released(micatio):
    offline = short_game()
    with refused("no_record_yet"):
        exported(offline.table, offline.entries)
    offline.act(1, hide(4))
    released = json.loads(VERSION_1.read_text())
    assert exported(offline.table, offline.entries) == released
    assert again(imported(released)) == released


def test_a_very_long_game_is_imported_as_it_was_exported(micatio):
    record = json.loads(VERSION_1.read_text())
    start, move, take_back, *rest = record["steps"]
    wavering = [step for n in range(5215) for step in (move, take_back | {"move": 1 + 2 * n})]
    record["steps"] = [start, *wavering, *rest]
    assert len(record["steps"]) == 10_433
    assert again(imported(record)) == record


def test_a_take_back_during_a_pause_leaves_no_trace_of_the_pause(micatio):
    offline = OfflineTable("micatio", 3, options={"rounds": 1})
    offline.act(0, hide(1))
    offline.act(1, hide(1))
    offline.do(0, "take_back")
    [vote] = offline.table.votes
    offline.do(1, "vote", vote=vote.id, agree=True)
    offline.do(2, "pause")
    assert "took_back" in offline.do(2, "vote", vote=vote.id, agree=True)
    offline.do(2, "resume")
    for seat in range(3):
        offline.act(seat, hide(0))
    record = exported(offline.table, offline.entries)
    assert record["steps"][3].items() >= {"type": "take_back", "move": 1, "turn": [0, 1, 2]}.items()
    assert again(imported(record)) == record


def test_a_rule_fix_does_not_break_a_record(monkeypatch):
    class Stricter(Micatio):
        def apply(self, state, seat, action, ctx):
            raise IllegalAction("never", "No longer allowed.")

    released = json.loads(VERSION_1.read_text())
    release(monkeypatch, rules=Stricter, rules_version=2)
    assert again(imported(released)) == released
    release(monkeypatch, rules=Stricter)
    with refused("record_moves"):
        imported(released)


def test_a_game_that_spans_a_rule_fix_is_not_played_again_under_either(micatio, monkeypatch):
    class Generous(Micatio):
        def apply(self, state, seat, action, ctx):
            super().apply(state, seat, action, ctx)
            state.points[seat] += 1

    offline = short_game()
    release(monkeypatch, rules=Generous, rules_version=2)
    offline.act(1, hide(4))
    record = exported(offline.table, offline.entries)
    assert (record["rules_version"], record["final_rules_version"]) == (1, 2)
    assert again(imported(record)) == record
    release(monkeypatch)
    assert again(imported(record)) == record


def test_an_older_schema_passes_through_the_upgrade_steps_and_is_still_played_again(monkeypatch):
    """Under schema 1, say, everything had other names."""
    old = VERSION_1.read_text().replace("fingers", "digits").replace('"rounds"', '"laps"')
    old = old.replace("points", "wins")

    def renaming(before, after):
        return lambda value: {after if key == before else key: item for key, item in value.items()}

    fingers = renaming("digits", "fingers")
    step = Upgrade(
        components=fingers,
        event=fingers,
        action=fingers,
        options=renaming("laps", "rounds"),
        state=renaming("wins", "points"),
    )
    release(monkeypatch, upgrades=[step])
    assert again(imported(json.loads(old))) == json.loads(VERSION_1.read_text()) | {"schema_version": 2}
    with refused("record_moves"):
        imported(json.loads(old.replace('"digits": 4', '"digits": 3', 1)))


def test_a_journal_of_an_older_schema_is_exported_under_the_present_one(micatio, monkeypatch):
    offline = short_game()
    offline.act(1, hide(4))

    def more(value):
        return value | {"fingers": value["fingers"] + 1} if "fingers" in value else value

    step = Upgrade(action=more, event=more, state=lambda state: state | {"points": [7, 7]})
    release(monkeypatch, upgrades=[step])
    record = exported(offline.reload(), offline.entries)
    start, move, *_ = record["steps"]
    assert (record["schema_version"], start["patch"][0]["value"]["points"]) == (2, [7, 7])
    assert (move["action"], move["events"][0]["event"]["fingers"]) == (hide(2), 2)

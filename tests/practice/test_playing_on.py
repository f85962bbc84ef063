"""Play from here. In an imported game, step n of the record is version n + 1."""

from tests.rig.bot_games import record_of, table_of
from tests.rig.client import CAESAR, play_out, refusal, started_table
from tests.rig.databases import sqlite_only
from tests.rig.games import each_game
from tests.rig.records import under_other_rules
from tests.rig.server import eventually


def practice(player, code, **body):
    return player.ok("POST", f"/tables/{code}/practice", body)["state"]


def then(player, code, at, seat):
    return player.ok("GET", f"/tables/{code}", params={"at": at, "seat": seat})["state"]


@sqlite_only
@each_game("alea-iacta-est")
def test_anyone_goes_on_from_a_position_in_that_seat_against_bots(server, game):
    record, livia = record_of(game), server.player("Livia")
    code, seat = table_of(server.player("Julia"), record), record["steps"][20]["seat"]
    state, before = practice(livia, code, at=20, seat=seat, level="easy"), then(livia, code, 20, seat)
    table = state["table"]
    assert (state["game"], state["turn"], state["you"]["seat"]) == (before["game"], before["turn"], seat)
    assert [each["bot"] for each in table["seats"]] == [
        None if each == seat else "easy" for each in range(len(record["seats"]))
    ]
    assert (table["status"], table["is_practice"], table["code"] != code) == ("playing", True, True)


@sqlite_only
def test_the_dice_are_fresh_each_time(server):
    record, julia = record_of("alea-iacta-est"), server.player("Julia")
    code, seat, courses = table_of(julia, record), record["steps"][1]["seat"], set()
    for _ in range(3):
        again = practice(julia, code, at=1, seat=seat)["table"]["code"]
        julia.do(again, "act", **julia.first_move(again))
        eventually(lambda again=again: julia.first_move(again))
        courses.add(str(julia.state(again)["game"]))
    assert len(courses) > 1


def test_a_practice_game_ends_counts_for_nothing_and_can_be_replayed(server):
    record, julia = record_of(CAESAR), server.player("Julia")
    code = practice(julia, table_of(julia, record), at=len(record["steps"]) - 4, seat=0)["table"]["code"]
    assert play_out(code, julia)
    assert julia.ok("GET", "/me/history")["games"] == []
    assert then(julia, code, 0, 0)["table"]["status"] == "playing"
    assert practice(julia, code, at=1, seat=1)["table"]["is_practice"]


@sqlite_only
def test_only_a_finished_game_is_played_on_and_a_refusal_names_its_cause(server):
    record, julia = record_of(CAESAR), server.player("Julia")

    def refused(code, **body):
        return refusal(julia.call("POST", f"/tables/{code}/practice", {"at": 3, "seat": 0} | body))

    assert refused(started_table(julia, bots=["easy"])) == (403, "not_finished")
    assert refused(table_of(julia, under_other_rules(record))) == (403, "other_rules")
    assert refused(code := table_of(julia, record), seat=2) == (400, "no_such_seat")
    assert refused(code, at=10_000) == (400, "not_under_way")

"""Being up for a game."""

from app.clubs.seating.wishes import Wish, agreeing
from app.tables.model.pace import Daily, NoClock
from tests.rig.client import CAESAR
from tests.rig.clubs import Club

QUO_VADIS = "quo-vadis"


def wish(player, *games, at_least=2, pace=None):
    return Wish(player, list(games), pace or NoClock(), at_least, 0)


def table_for(new, *waiting, apart=()):
    seating = agreeing(new, waiting, apart)
    return seating and (seating.choice.game, "".join(seating.players))


def test_people_agree_on_a_game_a_pace_and_a_size():
    new = wish("a", CAESAR, QUO_VADIS)
    assert table_for(new, wish("b", CAESAR)) == (CAESAR, "ab")
    assert table_for(new, wish("b", QUO_VADIS)) is None
    assert table_for(new, wish("b", CAESAR, pace=Daily(1))) is None
    assert table_for(new, wish("b", CAESAR, at_least=3)) is None
    assert table_for(new, wish("b", CAESAR), apart={frozenset("ab")}) is None
    assert table_for(new, wish("b", CAESAR), wish("c", QUO_VADIS), wish("d", QUO_VADIS)) == (QUO_VADIS, "acd")


def test_a_table_opens_as_soon_as_enough_agree(server):
    club = Club(server, 4)
    livia, titus, julia, gaius = club.members
    wanted = {"games": [QUO_VADIS], "pace": {"type": "live", "minutes": 2}}
    assert club.ok("PUT", "/wish", wanted, by=gaius) == {"tables": []}
    club.ok("DELETE", "/wish", by=gaius)
    for player in (livia, titus, titus):
        assert club.ok("PUT", "/wish", wanted, by=player) == {"tables": []}
    assert [each["player"] for each in club.page()["wishes"]] == [livia.id, titus.id]
    [code] = club.ok("PUT", "/wish", wanted, by=julia)["tables"]
    assert club.seated_at(code) == [julia, livia, titus]
    assert julia.state(code)["table"]["pace"] == wanted["pace"]
    assert club.page()["wishes"] == []

"""Results, the ratings that follow from them, and the spreadsheet."""

import csv
import io

from openskill.models import PlackettLuce

from tests.rig.cli import done
from tests.rig.client import CAESAR, gathered_table, started_table
from tests.rig.clubs import Club, concede
from tests.rig.databases import sqlite_only


def by_openskill(*games):
    """Each game lists names from first to last."""
    model, skills = PlackettLuce(), {}
    for names in games:
        rated = model.rate([[skills.get(name) or model.rating()] for name in names])
        skills |= {name: skill for name, [skill] in zip(names, rated, strict=True)}
    return {name: round(1500 + 20 * (skill.mu - 25)) for name, skill in skills.items()}


def test_ratings_are_openskills_also_after_a_game_is_voided_and_counted_again(server):
    club = Club(server)
    livia, titus, julia = club.members
    games = [["Titus", "Livia", "Julia"], ["Julia", "Titus"], ["Livia", "Julia"]]
    club.result(titus, livia, julia)
    second, last = club.result(julia, titus), club.result(livia, julia)
    assert club.ratings() == by_openskill(*games)
    assert club.ratings("quo-vadis") == {}

    club.ok("PATCH", f"/results/{second}", {"is_void": True})
    assert club.ratings() == by_openskill(games[0], games[2])
    before = {each["name"]: each["rating_before"] for each in club.ok("GET", f"/results/{last}")["places"]}
    assert before.items() <= by_openskill(games[0]).items()
    club.ok("PATCH", f"/results/{second}", {"is_void": False})
    server.sql("UPDATE club_ratings SET mu = 0 WHERE club_id = :id", id=club.id)
    club.ok("POST", "/ratings")
    assert club.ratings() == by_openskill(*games)

    record = club.ok("GET", f"/members/{julia.id}")
    [course] = record["ratings"]
    assert [rating for _, rating in course["course"]] == [
        by_openskill(*games[:n])["Julia"] for n in (1, 2, 3)
    ]
    assert [(each["name"], each["ahead"], each["behind"]) for each in record["rivals"]] == [
        ("Livia", 0, 2),
        ("Titus", 1, 1),
    ]


@sqlite_only
def test_a_rating_is_provisional_until_its_fifth_game(server):
    club, seen = Club(server, 2), []
    for _ in range(5):
        club.result(*club.members)
        seen.append(club.ok("GET", f"/ratings?game={CAESAR}")["ratings"][0])
    assert [(each["games"], each["provisional"]) for each in seen[-2:]] == [(4, True), (5, False)]


@sqlite_only
def test_the_lobby_says_why_a_game_will_be_unrated_and_then_it_is(server):
    club = Club(server, 2)
    livia, titus = club.members
    code = gathered_table(livia, club=club.id, bots=["easy"])
    assert livia.state(code)["table"]["unrated"] == "too_few_people"
    titus.do(code, "join")
    assert livia.state(code)["table"]["unrated"] is None
    livia.do(code, "configure", hints=True)
    assert livia.state(code)["table"]["unrated"] == "hints"
    code = club.result(livia, titus, hints=True)
    assert not club.ok("GET", f"/results/{code}")["is_rated"]
    assert club.ratings() == {}


@sqlite_only
def test_a_rematch_stays_in_the_club_only_for_a_member_to_host(server):
    club, guest = Club(server, 1), server.player("Hospes")
    first, second = (
        club.result(club.organiser, guest),
        club.result(guest, club.organiser, host=club.organiser),
    )
    assert club.organiser.ok("POST", f"/tables/{first}/rematch", {})["state"]["table"]["club"] == club.id
    assert guest.ok("POST", f"/tables/{second}/rematch", {})["state"]["table"]["club"] is None
    assert list(club.ratings()) == ["Livia"]


def test_the_spreadsheet_has_a_row_for_each_place_and_no_formula_or_deleted_name(server):
    club = Club(server)
    livia, titus, julia = club.members
    titus.ok("PATCH", "/me", {"name": '=A1,"Ünï"'})
    code = club.result(titus, livia, julia)
    julia.ok("DELETE", "/me")
    reply = club.call("GET", "/results.csv")
    assert reply.headers["content-type"] == "text/csv; charset=utf-8"
    assert reply.content.startswith(b"\xef\xbb\xbfresult,")
    rows = list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))
    assert [(row["name"], row["place"], row["points"]) for row in rows] == [
        ('\'=A1,"Ünï"', "1", "120"),
        ("Livia", "2", "60"),
        ("Anonymous", "3", "0"),
    ]
    assert rows[0]["table"] == f"{server.url}/t/{code}"


def test_a_club_moves_whole_from_sqlite_to_postgresql_by_a_backup(serve, databases, tmp_path):
    old = serve()
    club = Club(old)
    club.result(*club.members)
    club.ok("POST", "/chat", {"text": "Salvete"})
    club.ok("PUT", f"/nights/{club.night(weekly=True)}/answer", {"answer": "yes"})
    club.ok("PUT", "/wish", {"games": [CAESAR]})
    season = club.season()
    [code] = club.ok("POST", f"{season}/rounds", {"round": 1})["tables"]
    running = started_table(*club.members, club=club.id)
    concede(code, *club.members)
    club.ok("GET", f"/results/{code}")
    paths = ["", "/chat", "/results", season]
    before = [club.ok("GET", path) for path in paths]

    done(old.database_url, "backup", str(tmp_path / "backup"))
    done(target := databases.empty("postgresql"), "restore", str(tmp_path / "backup"))
    new = serve(target)
    for member in club.members:
        member.server = new
    assert [club.ok("GET", path) for path in paths] == before
    concede(running, *club.members)
    assert club.ok("GET", f"/results/{running}")["number"] == 3

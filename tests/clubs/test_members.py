"""Founding, joining and leaving a club, its page and its chat."""

import asyncio

import pytest
from sqlalchemy import select

from app.clubs import clubs
from app.clubs.models import ClubRow
from app.clubs.nights.storage import NewNight
from app.clubs.seating.wishes import NewWish
from app.refusal import Refusal
from tests.rig.client import CAESAR, gathered_table, refusal, started_table
from tests.rig.clubs import Club, in_minutes
from tests.rig.databases import sqlite_only
from tests.rig.server import eventually


def roles(club, by=None):
    return {each["name"]: each["is_organiser"] for each in club.page(by)["members"]}


def test_people_join_by_a_link_until_it_is_replaced(server):
    club, titus, julia = Club(server, 1), server.player("Titus"), server.player("Julia")
    pasted = {"invite": f" https://example.org/clubs#{club.invite}. See you!"}
    assert server.guest().ok("POST", "/clubs/invitation", pasted) == {
        "id": club.id,
        "name": "Amici",
        "members": 1,
        "next_night": None,
    }
    for _ in range(2):
        assert titus.ok("POST", "/clubs/join", pasted)["members"] == 2
    club.night()
    start = club.page()["nights"][0]["starts_at"]
    assert titus.ok("GET", "/clubs") == [{"id": club.id, "name": "Amici", "members": 2, "next_night": start}]
    new = club.ok("POST", "/invite")["invite"]
    assert refusal(julia.call("POST", "/clubs/join", pasted)) == (404, "invite_void")
    julia.ok("POST", "/clubs/join", {"invite": new})
    assert roles(club) == {"Livia": True, "Titus": False, "Julia": False}


@sqlite_only
def test_a_namesake_is_refused_if_they_wish_and_otherwise_gets_a_number(server):
    club, other = Club(server, 1), server.player("livia")
    careful = {"invite": club.invite, "namesake": False}
    assert refusal(other.call("POST", "/clubs/join", careful)) == (409, "name_taken_in_club")
    club.admit(other)
    assert list(roles(club)) == ["Livia", "livia (2)"]


def test_the_last_organisers_role_passes_on_and_the_club_goes_with_its_last_member(server):
    club = Club(server)
    livia, titus, julia = club.members
    assert refusal(club.call("PATCH", f"/members/{livia.id}", {"is_organiser": False})) == (
        403,
        "last_organiser",
    )
    club.result(titus, livia)
    club.ok("DELETE", f"/members/{livia.id}")
    assert roles(club, titus) == {"Titus": True, "Julia": False}
    titus.ok("DELETE", "/me")
    assert roles(club, julia) == {"Julia": True}
    club.ok("DELETE", f"/members/{julia.id}", by=julia)
    assert server.sql("SELECT id FROM clubs WHERE id = :id", id=club.id) == []
    assert server.sql("SELECT number FROM club_places WHERE club_id = :id", id=club.id) == []


def test_someone_who_is_removed_hears_no_more_and_cannot_come_back_by_the_old_link(server):
    club = Club(server, 2)
    titus = club.members[1]
    lobby = gathered_table(titus, club.organiser, club=club.id)
    with titus.connect(f"{club.path}/ws") as socket:
        socket.next("club_changed")
        assert [each["is_online"] for each in club.page()["members"]] == [False, True]
        club.ok("DELETE", f"/members/{titus.id}")
        assert socket.next("error")["reason"] == "no_such_club"
    assert refusal(club.call("GET", by=titus)) == (404, "no_such_club")
    assert refusal(titus.call("POST", "/clubs/join", {"invite": club.invite})) == (404, "invite_void")
    assert club.seated_at(lobby) == [club.organiser]
    assert refusal(titus.call("POST", "/tables", {"game": CAESAR, "club": club.id})) == (404, "no_such_club")


def test_the_page_lists_running_tables_and_hears_of_them_from_another_node(serve, databases):
    database = databases.migrated("postgresql")
    here, there = serve(database), serve(database)
    club = Club(here, 2)
    watcher = there.guest()
    watcher.token = club.members[1].token
    with watcher.connect(f"{club.path}/ws") as socket:
        socket.next("club_changed")
        code = started_table(*club.members, club=club.id, title=" Friday ")
        socket.next("club_changed")
        [table] = club.page(watcher)["tables"]["tables"]
        assert (table["code"], table["title"], table["status"]) == (code, "Friday", "playing")
        assert eventually(lambda: club.page()["members"][1]["is_online"])


def test_chat_is_paged_and_lines_go_with_their_author(server):
    club = Club(server)
    _, titus, julia = club.members
    for number in range(31):
        club.ok("POST", "/chat", {"text": f"<b>{number}"}, by=titus)
    club.ok("POST", "/chat", {"text": "Vale"}, by=julia)
    latest = club.ok("GET", "/chat")
    assert [line["text"] for line in latest["lines"][:2]] == ["Vale", "<b>30"]
    assert [line["text"] for line in club.ok("GET", f"/chat?cursor={latest['next']}")["lines"]] == [
        "<b>1",
        "<b>0",
    ]
    line = f"/chat/{latest['lines'][0]['id']}"
    assert refusal(club.call("DELETE", line, by=titus)) == (403, "not_organiser")
    assert club.ok("GET", "/chat") == latest
    club.ok("DELETE", line)
    titus.ok("DELETE", "/me")
    assert server.sql("SELECT text FROM club_lines WHERE club_id = :id", id=club.id) == []


@sqlite_only
def test_a_banned_player_leaves_their_clubs_and_the_link_that_they_know_is_replaced(server):
    club = Club(server, 2)
    server.admin().ok("PUT", f"/admin/players/{club.organiser.id}/ban")
    assert roles(club, club.members[1]) == {"Titus": True}
    under_a_new_name = server.player("Drusilla").call("POST", "/clubs/join", {"invite": club.invite})
    assert refusal(under_a_new_name) == (404, "invite_void")


@sqlite_only
@pytest.mark.parametrize("other", ["has left", "is banned"])
def test_the_last_member_to_be_banned_has_the_club_back_when_the_ban_is_lifted(server, other):
    club, admin = Club(server, 2), server.admin()
    livia, titus = club.members
    club.result(livia, titus)
    club.ok("POST", "/chat", {"text": "Vale"})
    ratings = club.ratings()
    if other == "has left":
        club.ok("DELETE", f"/members/{livia.id}")
    else:
        admin.ok("PUT", f"/admin/players/{livia.id}/ban")
    known = {"invite": club.page(titus)["invite"]}
    for _ in range(2):
        admin.ok("PUT", f"/admin/players/{titus.id}/ban")
    assert refusal(server.player("Otho").call("POST", "/clubs/join", known)) == (404, "invite_void")

    for member in club.members:
        admin.ok("DELETE", f"/admin/players/{member.id}/ban")
    assert roles(club, titus) == {"Titus": True}
    livia.ok("POST", "/clubs/join", {"invite": club.page(titus)["invite"]})
    assert club.ratings() == ratings
    assert [line["text"] for line in club.ok("GET", "/chat")["lines"]] == ["Vale"]


async def test_of_members_who_are_banned_at_once_one_keeps_the_club_until_they_are_deleted(parts):
    (livia, _), (titus, _) = await parts.players.create("Livia"), await parts.players.create("Titus")
    own = parts.clubs.clubs
    founded = await own.found(livia, "Amici")
    await own.join(titus, founded.invite)
    await asyncio.gather(parts.roles.ban(livia), parts.roles.ban(titus))
    [kept] = [player for player in (livia, titus) if await own.of(player)]
    assert (await own.membership(founded.id, kept)).is_organiser
    await parts.clubs.remove(kept)
    assert not await parts.database.fetch(select(ClubRow.id).filter_by(id=founded.id))


async def test_a_request_that_is_under_way_when_its_member_is_removed_leaves_nothing(parts):
    (livia, _), (titus, _) = await parts.players.create("Livia"), await parts.players.create("Titus")
    own = parts.clubs
    founded = await own.clubs.found(livia, "Amici")
    await own.clubs.join(titus, founded.invite)
    night = await own.nights.plan(founded.id, NewNight(**in_minutes(5)))
    member = await own.clubs.membership(founded.id, titus)
    await own.clubs.remove(founded.id, titus)
    for request in (
        lambda: own.wishes.put(member, NewWish([CAESAR])),
        lambda: own.nights.answer(member, night, "yes"),
        lambda: own.chat.say(member, "Vale"),
    ):
        with pytest.raises(Refusal, match="not a member"):
            await request()


@sqlite_only
@pytest.mark.parametrize(
    ("name", "reason"), [(" ", "name_empty"), ("a\nb", "name_control"), ("x" * 61, "name_too_long")]
)
def test_a_name_that_cannot_be_used_is_refused_with_its_cause(server, name, reason):
    assert refusal(server.player("Livia").call("POST", "/clubs", {"name": name})) == (400, reason)


@sqlite_only
async def test_the_limits_of_members_and_of_clubs_are_named(parts, monkeypatch):
    monkeypatch.setattr(clubs, "MOST_MEMBERS", 1)
    monkeypatch.setattr(clubs, "MOST_CLUBS_OF_A_PLAYER", 1)
    (livia, _), (titus, _) = await parts.players.create("Livia"), await parts.players.create("Titus")
    founded = await parts.clubs.clubs.found(livia, "Amici")
    with pytest.raises(Refusal, match="limit of 1 members"):
        await parts.clubs.clubs.join(titus, founded.invite)
    with pytest.raises(Refusal, match="limit of 1 clubs"):
        await parts.clubs.clubs.found(livia, "Alii")

"""A table's name, its preview in a messenger, and favourite colours."""

from tests.rig.client import gathered_table, refusal
from tests.rig.databases import sqlite_only


def test_a_name_is_listed_and_goes_with_its_author(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    code = gathered_table(livia, titus, title="Ides of Livia")
    assert refusal(livia.attempt(code, "configure", title="x" * 61)) == (400, "name_too_long")
    livia.do(code, "configure", title=" Nones of Livia ")
    assert titus.listed("mine")[0]["title"] == titus.state(code)["table"]["title"] == "Nones of Livia"
    livia.ok("DELETE", "/me")
    assert titus.listed("mine")[0]["title"] is titus.state(code)["table"]["title"] is None
    assert "of Livia" not in str(server.sql("SELECT * FROM journal WHERE table_code = :code", code=code))
    assert titus.ok("GET", f"/tables/{code}?at=0")["state"]["table"]["title"] in (None, "…")


@sqlite_only
def test_a_links_preview_has_the_game_and_a_picture_and_no_players_name(server):
    code = server.player("Livia").create("quo-vadis", title='"><script>')
    page = server.http.get(f"/t/{code.lower()}").text
    assert '<meta property="og:title" content="&quot;&gt;&lt;script&gt; · Quo Vadis?">' in page
    assert f'<meta property="og:image" content="{server.url}/preview-quo-vadis.jpg">' in page
    assert "Livia" not in page
    assert server.http.get("/preview-quo-vadis.jpg").headers["content-type"] == "image/jpeg"
    assert '<meta property="og:title" content="Ludi Romani">' in server.http.get("/t/22222222").text


def test_a_player_gets_their_favourite_colour_where_it_is_free(server):
    players = [server.player(name) for name in ("Livia", "Titus", "Julia")]
    for player, colour in zip(players, ("purple", "purple", "green"), strict=True):
        player.ok("PUT", "/me/colour", {"colour": colour})
    seats = players[0].state(gathered_table(*players))["table"]["seats"]
    assert [seat["colour"] for seat in seats] == ["purple", "red", "green"]

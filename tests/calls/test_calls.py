"""The link to a table's call."""

import pytest

from app.refusal import Refusal
from app.tables.rules.setup.lobby import TableSettings
from tests.rig.client import CAESAR, play_out, refusal, started_table
from tests.rig.server import eventually

LINK = "https://ludi.test/call?room=1"


@pytest.fixture
def table(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    return started_table(livia, titus), livia, titus


def link_at(code, player):
    return player.ok("GET", f"/tables/{code}/call")["url"]


def test_only_those_with_a_seat_see_it_and_any_of_them_can_remove_it(server, table):
    code, livia, titus = table
    titus.ok("PUT", f"/tables/{code}/call", {"url": LINK})
    assert link_at(code, livia) == LINK
    otho = server.player("Otho")
    assert refusal(otho.call("GET", f"/tables/{code}/call"))[0] == 403
    assert LINK not in str([otho.look(code), otho.events(code)])
    livia.ok("PUT", f"/tables/{code}/call", {"url": ""})
    assert link_at(code, titus) is None


@pytest.mark.parametrize("url", ["javascript:alert(1)", "data:text/html,x", "https://ludi.test/" + "a" * 500])
def test_what_is_no_web_address_is_refused_and_the_old_one_stays(table, url):
    code, livia, _ = table
    livia.ok("PUT", f"/tables/{code}/call", {"url": LINK})
    assert refusal(livia.call("PUT", f"/tables/{code}/call", {"url": url}))[0] == 400
    assert link_at(code, livia) == LINK


def test_a_rematch_keeps_it_and_it_goes_with_whoever_pinned_it(table):
    code, livia, titus = table
    titus.ok("PUT", f"/tables/{code}/call", {"url": LINK})
    play_out(code, livia, titus)
    rematch = livia.ok("POST", f"/tables/{code}/rematch", {})["state"]["table"]["code"]
    assert eventually(lambda: link_at(rematch, livia)) == LINK
    titus.ok("DELETE", "/me")
    eventually(lambda: link_at(code, livia) is link_at(rematch, livia) is None)


async def test_a_link_that_arrives_after_its_player_was_deleted_is_not_stored(parts):
    livia, _ = await parts.players.create("Livia")
    code = await parts.creation.create(livia, TableSettings(CAESAR, {}))
    lobby = (await parts.registry.current(code)).table
    await parts.deletions.delete(livia)
    with pytest.raises(Refusal):
        await parts.calls.pin(lobby, LINK, livia)
    assert await parts.calls.url_of(code) is None

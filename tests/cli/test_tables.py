import json

import pytest
from websockets.exceptions import ConnectionClosed

from app.db.database import now
from app.db.models import Row
from app.tables.model.pace import HOUR
from app.tables.rules.setup.lobby import TableSettings
from tests.rig.cli import done, refused, run
from tests.rig.client import CAESAR, refusal, started_table
from tests.rig.parts import idle_parts
from tests.rig.server import sql


def test_a_host_lists_closes_and_prunes_tables_under_a_running_server(server):
    database_url = server.database_url
    censor, marcus = server.player("Ödipus"), server.player("[b]Marcus 100%")
    playing, lobby, damaged = started_table(censor, marcus), censor.create("quo-vadis"), censor.create()
    marcus.do(playing, "chat", text="Salve")

    def listed(*filters):
        found = json.loads(done(database_url, "tables", "list", "--json", *filters))
        return {table["code"] for table in found} & {playing, lobby, damaged}

    assert "Ödipus, [b]Marcus 100%" in done(database_url, "tables", "list")
    assert listed("--status", "lobby", "--status", "paused") == {lobby, damaged}
    assert listed("--game", "quo-vadis") == {lobby}
    assert listed("--player", "marcus") == listed("--player", "%") == {playing}
    assert listed("--player", "öDI") == {playing, lobby, damaged}
    assert "Choose from" in refused(database_url, "tables", "list", "--game", "chess")

    assert "no table 22222222" in refused(database_url, "tables", "close", lobby, "2222-2222")
    with marcus.watch(playing) as watching:
        assert done(database_url, "tables", "close", f"{server.url}/t/{playing}") == f"Closed {playing}.\n"
        assert watching.reach(watching.version + 1)["table"]["status"] == "abandoned"
    assert "over already" in done(database_url, "tables", "close", playing)

    server.sql("UPDATE journal SET snapshot = '{' WHERE table_code = :code", code=damaged)
    assert f"ludi tables prune {damaged}" in refused(database_url, "tables", "close", damaged)
    assert "Deleted 1 table" in done(database_url, "tables", "prune", damaged, "--yes")

    assert "Say which" in refused(database_url, "tables", "prune", "--yes")
    ageing = "UPDATE tables SET active_at = :then WHERE code IN (:playing, :lobby)"
    server.sql(ageing, then=now() - 31 * 24 * HOUR, playing=playing, lobby=lobby)
    assert (listed("--idle-days", 30), listed("--idle-days", 32)) == ({playing, lobby}, set())
    for answer in ("n\n", ""):
        declined = run(database_url, "tables", "prune", "--idle-days", 30, typing=answer)
        assert (declined.exit_code, playing in declined.output, listed()) == (1, True, {playing, lobby})
    with censor.watch(playing) as watching:
        done(database_url, "tables", "prune", "--idle-days", 30, typing="y\n")
        assert refusal(censor.attempt(playing, "chat", text="Hello?")) == (404, "no_such_table")
        with pytest.raises(ConnectionClosed):
            watching.next("nothing more")
    with censor.connect(f"/tables/{playing}/ws") as again:
        assert again.receive()["code"] == "not_found"
    assert refusal(censor.call("GET", f"/tables/{damaged}")) == (404, "no_such_table")
    assert listed() == {lobby}
    for table in Row.metadata.sorted_tables:
        if "table_code" in table.c:
            assert not server.sql(f"SELECT 1 FROM {table.name} WHERE table_code = :code", code=playing)


async def test_closing_a_table_waits_for_the_work_that_its_end_starts(database_url):
    async with idle_parts(database_url) as parts:
        livia, _ = await parts.players.create("Livia")
        code = await parts.creation.create(livia, TableSettings(CAESAR, {}, club="0" * 16))
    assert done(database_url, "tables", "close", code) == f"Closed {code}.\n"
    assert not sql(database_url, "SELECT 1 FROM endings")

import asyncio

import pytest
from sqlalchemy import event, exc, text

from app.tables.journal.saving import SNAPSHOT_EVERY, Saved
from app.tables.journal.writer import Receipt
from app.tables.lists.queries import OPEN_FOR, PAGE_SIZE
from tests.rig.journal_writes import chat_write, create_write

pytestmark = pytest.mark.usefixtures("micatio")


@pytest.fixture
async def host(parts):
    player, _ = await parts.players.create("Livia")
    return player


@pytest.fixture
async def table(parts, host):
    write = create_write(host)
    await parts.journal.append(write)
    return write.after


async def append_together(parts, writes):
    return await asyncio.gather(*map(parts.journal.append, writes), return_exceptions=True)


async def test_entries_come_back_as_they_were_written(parts, table):
    write = chat_write(table, "1", "Salve \U0001f3db")
    assert await parts.journal.append(write)
    assert (await parts.history.span(table.code, 0, 9))[1:] == [(write.entry, "Salve \U0001f3db")]
    assert await parts.history.acknowledged_at(Receipt(table.code, table.host, "1")) == 1
    assert await parts.history.acknowledged_at(Receipt(table.code, "someone else", "1")) is None


async def test_waiting_entries_share_one_transaction(parts, host):
    commits = []
    event.listen(parts.database.journal_engine.sync_engine, "commit", commits.append)
    assert await append_together(parts, [create_write(host) for _ in range(40)]) == [True] * 40
    assert len(commits) == 1


async def test_the_loser_of_a_race_does_not_fail_the_rest_of_its_batch(parts, host, table):
    writes = [chat_write(table, "1", "first"), chat_write(table, "2", "second"), create_write(host)]
    assert await append_together(parts, writes) == [True, False, True]
    assert await append_together(parts, [chat_write(table, "3", "late"), create_write(host)]) == [False, True]
    assert [chat for _, chat in await parts.history.span(table.code, 0, 9)] == [None, "first"]


async def test_a_command_id_is_taken_once(parts, table):
    first = chat_write(table, "1")
    await parts.journal.append(first)
    assert not await parts.journal.append(chat_write(first.after, "1"))
    assert await parts.history.versions([table.code]) == {table.code: 1}


async def test_one_bad_entry_harms_no_other_and_leaves_nothing_behind(parts, host):
    good, bad = create_write(host), create_write("nobody")
    written, error = await append_together(parts, [good, bad])
    assert written is True
    assert isinstance(error, exc.IntegrityError)
    assert await parts.history.versions([good.after.code, bad.after.code]) == {good.after.code: 0}
    assert await parts.history.span(bad.after.code, 0, 0) == []


async def test_loading_reads_no_further_back_than_the_latest_snapshot(parts, table):
    for number in range(SNAPSHOT_EVERY + 2):
        write = chat_write(table, str(number))
        await parts.journal.append(write)
        table = write.after
    entries = [entry for entry, _ in await parts.history.span(table.code, table.version, table.version)]
    assert len(entries) == 3
    assert Saved.replay(entries).table() == table


@pytest.mark.parametrize("shown", ["open", "mine"])
async def test_pages_hold_every_table_once_even_if_all_are_equally_new(parts, host, shown):
    writes = [create_write(host, listed=True) for _ in range(PAGE_SIZE + 5)]
    await append_together(parts, writes)
    first = await parts.listings.page(shown, host, None)
    second = await parts.listings.page(shown, host, first.next)
    assert (len(first.tables), second.next) == (PAGE_SIZE, None)
    assert sorted(row.code for row in first.tables + second.tables) == sorted(w.after.code for w in writes)


async def test_a_lobby_that_has_gone_quiet_is_no_longer_advertised(parts, host):
    await parts.journal.append(create_write(host, listed=True))
    async with parts.database.write() as connection:
        await connection.execute(text("UPDATE tables SET active_at = active_at - :day"), {"day": OPEN_FOR})
    assert (await parts.listings.page("open", host, None)).tables == []
    assert len((await parts.listings.page("mine", host, None)).tables) == 1


async def test_no_token_is_stored(parts):
    player, device = await parts.players.create("Livia")
    link = await parts.links.replace_personal(await parts.players.bearer([device]))
    async with parts.database.read() as connection:
        stored = str((await connection.execute(text("SELECT * FROM tokens, players"))).all())
    assert player in stored
    assert device not in stored
    assert link not in stored

"""Look-ups that share a query, and reads that wait for a connection."""

import asyncio

import pytest
from sqlalchemy import event, text

from app.db.lookups import Lookups
from app.refusal import Refusal


async def test_sign_ins_that_arrive_one_in_each_turn_share_a_query_and_get_only_their_own(parts):
    tokens = [(await parts.players.create(f"Player {n}"))[1] for n in range(20)]
    queries = []
    event.listen(parts.database.engine.sync_engine, "before_cursor_execute", lambda *_: queries.append(1))
    asking = []
    for token in [*tokens, "unknown"]:
        asking.append(asyncio.create_task(parts.players.bearer([token])))
        await asyncio.sleep(0)

    names = [bearer and bearer.name for bearer in await asyncio.gather(*asking)]
    assert names == [*(f"Player {n}" for n in range(20)), None]
    assert len(queries) == 1


async def test_a_caller_never_gets_the_answer_of_a_query_that_was_sent_before_it_asked():
    stored, sent, may_answer = {"a": 1}, asyncio.Event(), asyncio.Event()

    async def fetch(_query, keys):
        rows = [(key, stored[key]) for key in keys]
        sent.set()
        await may_answer.wait()
        return rows

    lookups = Lookups(fetch)
    early = asyncio.create_task(lookups.rows("query", ["a"]))
    await sent.wait()
    stored["a"] = 2
    late = asyncio.create_task(lookups.rows("query", ["a"]))
    await asyncio.sleep(0)
    may_answer.set()
    assert await asyncio.gather(early, late) == [[("a", 1)], [("a", 2)]]


async def test_a_caller_that_leaves_harms_no_other_and_a_failure_reaches_all():
    async def fetch(_query, keys):
        if "bad" in keys:
            raise Refusal("unavailable", "Away")
        return [(key,) for key in keys]

    lookups = Lookups(fetch)
    leaving, staying = (asyncio.create_task(lookups.rows("query", [key])) for key in "ab")
    await asyncio.sleep(0)
    leaving.cancel()
    assert await staying == [("b",)]

    for asking in [asyncio.create_task(lookups.rows("query", [key])) for key in ("a", "bad")]:
        with pytest.raises(Refusal):
            await asking
    assert await lookups.rows("query", ["a"]) == [("a",)]


async def test_readers_get_a_connection_in_the_order_in_which_they_asked(parts):
    served = []

    async def read_twice(reader):
        for turn in range(2):
            async with parts.database.read() as connection:
                served.append((turn, reader))
                await connection.execute(text("SELECT 1"))

    await asyncio.gather(*(read_twice(reader) for reader in range(12)))  # Opens the connections.
    served.clear()
    await asyncio.gather(*(read_twice(reader) for reader in range(60)))
    assert {turn for turn, _ in served[:50]} == {0}

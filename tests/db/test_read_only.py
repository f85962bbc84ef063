"""A full disk, or a standby after a failover: the database answers, and takes nothing."""

import pytest
from sqlalchemy import event

from app.refusal import Refusal


async def test_a_database_that_takes_no_writes_is_unavailable_and_is_reported_once(parts, caplog):
    database = parts.database
    await parts.clock.sync()
    livia, _ = await parts.players.create("Livia")
    read_only = "PRAGMA query_only = ON" if database.is_sqlite else "SET TRANSACTION READ ONLY"

    def refuse_writes(connection, _cursor, statement, *_):
        if statement.startswith("UPDATE"):
            connection.exec_driver_sql(read_only)

    event.listen(database.engine.sync_engine, "before_cursor_execute", refuse_writes)
    for _ in range(3):
        with pytest.raises(Refusal, match="Nothing is lost"):
            await parts.players.rename(livia, "Julia")
        assert await parts.players.names([livia]) == {livia: "Livia"}
        with pytest.raises(Refusal):
            await database.ping()
    assert [message.partition(":")[0] for message in caplog.messages] == ["The database is not answering"]

    event.remove(database.engine.sync_engine, "before_cursor_execute", refuse_writes)
    await database.engine.dispose()
    await parts.clock.sync()
    await database.ping()
    assert caplog.messages[1:] == ["The database is answering again"]

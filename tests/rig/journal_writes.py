"""Writes for the journal, made without a live table."""

from app.tables.journal.saving import record
from app.tables.journal.writer import Write
from app.tables.model import commands
from app.tables.model.codes import new_code
from app.tables.rules.judge import Facts, judge
from tests.rig.offline_table import new_table


def create_write(host, **fields):
    created = new_table("micatio", host=host, code=new_code(), **fields)
    return Write(record(None, created, host, commands.Create()), None, created.table)


def chat_write(table, command_id, line="Ave"):
    command = commands.Chat(command_id, line)
    change = judge(table, table.host, command, Facts({table.host: "Livia"}, 0))
    return Write(record(table, change, table.host, command), table, change.table, change.chat)

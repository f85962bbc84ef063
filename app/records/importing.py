"""Converts a record to the journal entries of a new, finished table."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

import msgspec
from msgspec.structs import astuple, replace

from app.accounts.people import PlayerId
from app.components.files import STANDARD
from app.engine import Draw, Result, Tagged, plain
from app.records.bounds import SizeCheck, check_length
from app.records.errors import game_may_fail
from app.records.format import GameRecord, MoveStep, ResignStep, StartStep, Step
from app.records.reader import Position, RecordReader
from app.records.verifier import checked_positions
from app.tables.journal import saving
from app.tables.journal.saving import Entry
from app.tables.model import commands, events, match
from app.tables.model.change import Change
from app.tables.model.events import Recorded
from app.tables.model.pace import USUAL_GRACE, NoClock
from app.tables.model.table import Occupant, Table
from app.tables.views.state import Views


class Version(NamedTuple):
    entry: Entry
    table: Table


def versions_of(
    record: GameRecord,
    *,
    code: str,
    importer: PlayerId,
    showing: Callable[[], AbstractContextManager[None]] = nullcontext,
) -> Iterator[Version]:
    """Yields the lobby, and then a version for each step. Each is test-loaded, and its views are built.

    `showing` wraps the work that a server repeats whenever it shows the version, so that it can be timed.
    """
    check_length(len(record.steps))
    table, loaded, sizes = None, None, SizeCheck()
    for change, command in _changes(RecordReader(record), code, importer):
        entry, table = saving.record(table, change, None, command), change.table
        with game_may_fail(f"step {max(0, entry.version - 1)}"), showing():
            loaded = saving.Saved(entry.schema, saving.document_of(table)).table(trusting=loaded)
            views = Views(loaded, {}, past=True, seats=range(len(record.seats)))
        sizes.add(entry, loaded, views)
        yield Version(entry, table)


def _changes(reader: RecordReader, code: str, importer: PlayerId) -> Iterator[tuple[Change, Tagged]]:
    record = reader.record
    table = Table(
        code=code,
        game=record.game,
        host=importer,
        listed=False,
        hints=False,
        max_seats=len(record.seats),
        pace=NoClock(),
        grace=USUAL_GRACE,
        seed=record.seed,
        options=reader.options,
        components=reader.components,
        component_set=record.component_set or STANDARD,
        imported=True,
        seats=tuple(
            Occupant(player=None, bot=s.bot, label=s.name, colour=s.colour, entropy=s.contribution)
            for s in reader.seats
        ),
        match=match.Match(rules_version=record.rules_version, seats=(match.Progress(),) * len(reader.seats)),
    )
    yield Change.to(table), commands.Create()
    for position in checked_positions(reader):
        change = _advance(table, position)
        if not position.step.turn:
            change = change.then(_finish(change.table, record))
        yield change, _command(position.step, seen=table.version)
        table = change.table


def _advance(table: Table, position: Position) -> Change:
    step, version = position.step, table.version + 1
    counter = step.draws[-1].counter + 1 if step.draws else table.match.draws
    table = table.with_match(position=match.Position.of(position.state), turn=tuple(step.turn), draws=counter)
    table = replace(table, version=version)
    if isinstance(step, StartStep):
        change = Change.to(replace(table, status="playing", started_at=version), events.Started())
    elif isinstance(step, MoveStep):
        timed_out = [events.TimedOut(step.seat)] if step.by == "clock" else []
        change = Change.to(table.with_progress(step.seat, acted_at=version), *timed_out)
    elif isinstance(step, ResignStep):
        change = Change.to(
            replace(table, resigned=(*table.resigned, step.seat)), events.Resigned(None, step.seat)
        )
    else:
        change = Change.to(table, events.TookBack(None, step.seat, step.move + 1))
    logged = [Recorded(each.event, None if each.seats is None else tuple(each.seats)) for each in step.events]
    draws = [Draw(*astuple(draw)) for draw in step.draws]
    return change.then(Change(change.table, logged, draws, revealed=bool(draws)))


def _finish(table: Table, record: GameRecord) -> Change:
    result = msgspec.convert(plain(record.result), Result)
    finished = table.ended("finished", result).with_match(rules_version=record.final_rules_version)
    return Change.to(finished, events.Finished(result.winners))


def _command(step: Step, seen: int) -> Tagged:
    """Rebuilds the command behind a step, so that the table can be exported like any other."""
    if isinstance(step, StartStep):
        return commands.Start(str(seen))
    if isinstance(step, ResignStep):
        return commands.Resign(str(seen))
    if not isinstance(step, MoveStep):
        return commands.TakeBack(str(seen))
    if step.by == "player":
        return commands.Act(str(seen), step.action, seen)
    return commands.BotAct(step.seat, step.action, seen)

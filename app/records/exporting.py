"""Builds a finished table's record from its journal."""

from collections.abc import Iterable
from typing import Any

import msgspec

from app.accounts.people import Names
from app.components.files import STANDARD
from app.engine import Json, plain
from app.games import GAMES
from app.records.format import (
    FORMAT,
    GameRecord,
    MoveStep,
    RecordDraw,
    RecordEvent,
    RecordResult,
    RecordSeat,
    ResignStep,
    StartStep,
    Step,
    TakeBackStep,
)
from app.records.moves import move_in
from app.refusal import Refusal
from app.tables.journal.saving import Entry, Saved
from app.tables.journal.upgrades import upgrade_document, upgrade_events
from app.tables.model.diff import diff
from app.tables.model.events import TABLE_EVENT_TYPES
from app.tables.model.table import Table


class Exporter:
    """Builds a record. Pass the journal to `take` from its first entry on, in batches of any size."""

    def __init__(self, table: Table) -> None:
        if table.status != "finished":
            raise Refusal("forbidden", "Only a finished game has a record.", "no_record_yet")
        if table.is_practice:
            raise Refusal("forbidden", "A game that began in the middle has no record.", "practice_game")
        self.next_version = 0
        self.is_complete = False
        self._table = table
        self._game = GAMES[table.game]
        self._saved: Saved | None = None
        self._state: Json = None
        self._steps: list[Step] = []
        self._resignations = 0
        self._step_at: dict[int, int] = {}
        self._first_rules_version = table.match.rules_version

    def take(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if entry.version == self.next_version and not self.is_complete:
                self._saved = Saved.replay([entry], self._saved)
                document = upgrade_document(self._saved.document, entry.schema)
                self._add_resignation(document)
                if step := self._step(entry, document):
                    self._step_at[entry.version] = len(self._steps)
                    self._steps.append(step)
                self.next_version += 1
                self.is_complete = document["status"] == "finished"

    def record(self, names: Names) -> GameRecord:
        table = self._table
        return GameRecord(
            format=FORMAT,
            version=2 if table.resigned else 1,
            game=table.game,
            schema_version=self._game.schema_version,
            rules_version=self._first_rules_version,
            final_rules_version=table.match.rules_version,
            seed=table.seed,
            seed_hash=table.seed_hash,
            seats=[
                RecordSeat(seat.name(names), seat.colour, None if seat.player else seat.bot, seat.entropy)
                for seat in table.seats
            ],
            options=table.options,
            result=msgspec.convert(plain(table.result), RecordResult),
            draw_count=sum(len(step.draws) for step in self._steps),
            components=table.components,
            component_set=msgspec.UNSET if table.component_set == STANDARD else table.component_set,
            steps=self._steps,
        )

    def _add_resignation(self, document: Json) -> None:
        if len(document["resigned"]) > self._resignations:
            self._resignations += 1
            turn = [] if document["status"] == "finished" else self._steps[-1].turn
            self._steps.append(ResignStep(document["resigned"][-1], draws=[], events=[], patch=[], turn=turn))

    def _step(self, entry: Entry, document: Json) -> Step | None:
        """The entry as a step. None if it does not change the game: lobby, chat, votes and seats."""
        events = upgrade_events(entry.events, self._game.id, entry.schema)
        by_type = {recorded.event["type"]: recorded.event for recorded in events}
        move = move_in(entry, document)
        if move is None and "started" not in by_type and "took_back" not in by_type:
            return None
        # Sorted keys make the patch depend on the states alone, and not on how they came to be stored.
        before, self._state = self._state, _with_sorted_keys(document["match"]["position"])
        outcome: dict[str, Any] = {
            "draws": [RecordDraw(*msgspec.structs.astuple(draw)) for draw in entry.draws],
            "events": [
                RecordEvent(each.event, None if each.seats is None else list(each.seats))
                for each in events
                if each.event["type"] not in TABLE_EVENT_TYPES
            ],
            "patch": diff(before, self._state),
            "turn": document["match"]["turn"],
        }
        if "started" in by_type:
            self._first_rules_version = document["match"]["rules_version"]
            return StartStep(**outcome)
        if took_back := by_type.get("took_back"):
            undone = self._step_at[took_back["move"]]
            # The turn of a paused table is empty, but a record has no pauses.
            outcome["turn"] = self._steps[undone - 1].turn
            return TakeBackStep(took_back["seat"], undone, **outcome)
        assert move is not None
        return MoveStep(*move, **outcome)


def _with_sorted_keys(value: Json) -> Json:
    return msgspec.json.decode(msgspec.json.encode(value, order="sorted"))

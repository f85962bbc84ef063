"""Brings what was stored under an older schema up to date, and refuses what is newer."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from app.engine import Json, plain
from app.games import GAMES
from app.refusal import Refusal
from app.tables.journal.errors import DamagedJournal
from app.tables.model.events import TABLE_EVENT_TYPES, Recorded


class TableUpgrade(NamedTuple):
    document: Callable[[Json], Json]
    event: Callable[[Json], Json]


def _split_off_the_match(table: Json) -> Json:
    """Also adds what schema 3 did not keep: used time, resignations and who came by which link."""
    pace = table["pace"]
    allowed = pace.get("minutes", 0) * 60_000 + pace.get("days", 0) * 86_400_000
    progress = []
    for seat in table["seats"]:
        awaited_since, due_at, acted_at, last_move = map(
            seat.pop, ("awaited_since", "due_at", "acted_at", "last_move")
        )
        since = awaited_since if due_at is None else due_at - allowed
        is_awaited = due_at is not None or (not allowed and seat["bot"] is None)
        wait, last_wait = (
            [0, start, False, False, 0, None, False] for start in (since if is_awaited else None, None)
        )
        # Where it is not known when the person last moved, a take-back rather asks them once too often.
        own_move_at = last_move if isinstance(last_move, int) else acted_at if seat["player"] else 0
        progress.append([acted_at, last_move, own_move_at, 0, wait, last_wait, []])
        seat["absent_since"] = None if seat["attendance"] == "present" else awaited_since
        seat["link"] = seat["link"] and seat["link"] | {"is_vouched_for": True}
        seat |= {
            "provisional": [],
            "has_departed": False,
            "has_hints": False,
            "rest": None,
            "nudged_at": None,
        }
    position = table.pop("play")
    moved = ("rules_version", "draws", "moved_at", "turn", "bot_turn", "result")
    match = {name: table.pop(name) for name in moved}
    match |= {"position": position, "to_plan": [], "seats": [] if position is None else progress}
    votes = [vote | {"applicant": None} for vote in table["votes"]]
    added: Json = {"paused_by": None, "resigned": [], "was_closed": False, "title": None, "club": None}
    added["is_practice"] = False
    return table | added | {"match": match, "votes": votes}


def _add_to_chat(event: Json) -> Json:
    return event | {"spectator": None, "at": None} if event["type"] == "chat" else event


FIRST_TABLE_SCHEMA = 3
"""That of the first release."""
TABLE_UPGRADES = [TableUpgrade(_split_off_the_match, _add_to_chat)]
"""Pure steps from each schema of `Table` and its events to the next. Never deleted once released."""


class Schema(NamedTuple):
    table: int
    game: int


def current_schema(game_id: str) -> Schema:
    return Schema(FIRST_TABLE_SCHEMA + len(TABLE_UPGRADES), GAMES[game_id].schema_version)


def upgrade_document(document: Json, schema: Schema) -> Json:
    if _is_current(document["game"], schema):
        return document
    document = plain(document)
    for table_step in TABLE_UPGRADES[schema.table - FIRST_TABLE_SCHEMA :]:
        document = table_step.document(document)
    game = GAMES[document["game"]]
    document["components"] = game.upgraded("components", document["components"], schema.game)
    document["options"] = game.upgraded("options", document["options"], schema.game)
    if (match := document["match"])["position"] is not None:
        match["position"] = game.upgraded("state", match["position"], schema.game)
    return document


def upgrade_events(events: Iterable[Recorded], game_id: str, schema: Schema) -> list[Recorded]:
    if _is_current(game_id, schema):
        return list(events)
    upgraded = []
    for recorded in events:
        event = plain(recorded.event)
        for table_step in TABLE_UPGRADES[schema.table - FIRST_TABLE_SCHEMA :]:
            event = table_step.event(event)
        if event["type"] not in TABLE_EVENT_TYPES:
            event = GAMES[game_id].upgraded("event", event, schema.game)
        upgraded.append(Recorded(event, recorded.seats))
    return upgraded


def _is_current(game_id: str, schema: Schema) -> bool:
    current = current_schema(game_id) if game_id in GAMES else None
    if current is None or schema.table > current.table or schema.game > current.game:
        message = "This table was saved by a newer release of Ludi Romani. Update the server to open it."
        raise Refusal("unreadable", message, "newer_release")
    if schema.table < FIRST_TABLE_SCHEMA:
        raise DamagedJournal(f"no release wrote table schema {schema.table}")
    return schema == current

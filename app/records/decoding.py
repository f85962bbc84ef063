"""From a stranger's bytes to a record of the right shape, or to a refusal that names the cause."""

import json

import msgspec

from app.engine import Json
from app.games import GAMES
from app.http.decoding import DEEPEST_NESTING
from app.records.faults import damaged
from app.records.format import FORMAT, VERSION, GameRecord
from app.refusal import Refusal

LARGEST_NUMBER = 10**9


def read_record(data: bytes) -> GameRecord:
    document = _parse(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal("invalid", "This file is not the record of a Ludi Romani game.", "not_a_record")
    _refuse_newer(document.get("version"), VERSION, "format")
    try:
        _check_values(document, 1)
        record = msgspec.convert(document, GameRecord)
    except UnicodeError:
        raise damaged("it holds text that is not Unicode") from None
    except msgspec.ValidationError as error:
        raise damaged(str(error)) from None
    if record.game not in GAMES:
        game = record.game[:40]
        message = f"This record is of {game!r}, a game that this release does not have."
        raise Refusal("invalid", message, "record_unknown_game", game=game)
    _refuse_newer(record.schema_version, GAMES[record.game].schema_version, "game's schema")
    return record


def _parse(data: bytes) -> Json:
    try:
        # Given bytes, the standard library reads UTF-8, UTF-16 and UTF-32, with a BOM or without.
        return json.loads(data, parse_float=_number)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        message = f"This file is cut short, or is not JSON: {error}."
        raise Refusal("invalid", message, "record_not_json", cause=str(error)) from None


def _number(text: str) -> float:
    """To JSON, and to many programs that save it, 3.0 is 3."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _refuse_newer(version: Json, known: int, what: str) -> None:
    if type(version) is int and version > known:
        message = (
            f"This record comes from a newer release of Ludi Romani: its {what} is beyond version {known}."
            " Update this one to read it."
        )
        raise Refusal("invalid", message, "record_newer")


def _check_values(value: Json, depth: int) -> None:
    if isinstance(value, str):
        value.encode()
    elif isinstance(value, dict | list):
        if depth > DEEPEST_NESTING:
            raise _too_deep()
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_values(inner, depth + 1)
    elif value is not None and not abs(value) <= LARGEST_NUMBER:
        raise damaged(f"it holds a number that is not within ±{LARGEST_NUMBER:,}")


def _too_deep() -> Refusal:
    return damaged(f"it is nested more than {DEEPEST_NESTING} levels deep")

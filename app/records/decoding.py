"""Decodes an untrusted file into a `GameRecord`, or raises a refusal that names the cause."""

import json

import msgspec

from app.engine import Json
from app.games import GAMES
from app.http.decoding import DEEPEST_NESTING, is_too_deep, levels
from app.records.errors import damaged
from app.records.format import FORMAT, VERSION, GameRecord
from app.refusal import Refusal

LARGEST_NUMBER = 10**9


def read_record(data: bytes) -> GameRecord:
    document = _parse(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal("invalid", "This file is not the record of a Ludi Romani game.", "not_a_record")
    _refuse_newer(document.get("version"), VERSION, "format")
    _check_limits(document)
    try:
        msgspec.json.encode(document)  # Fails on half a surrogate pair, which `json` lets through.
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
    """Reads 3.0 as 3, since some programs save it so. msgspec's lax mode would accept "3" as well."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _refuse_newer(version: Json, known: int, what: str) -> None:
    if type(version) is int and version > known:
        message = (
            f"This record comes from a newer release of Ludi Romani: its {what} is beyond version {known}."
            " Update this one to read it."
        )
        raise Refusal("invalid", message, "record_newer")


def _check_limits(document: Json) -> None:
    """Checks depth and numbers everywhere, since the record's type leaves a game's own parts untyped."""
    if is_too_deep(document):
        raise _too_deep()
    numbers = (each for level in levels(document) for each in level if type(each) in (int, float))
    if not all(abs(number) <= LARGEST_NUMBER for number in numbers):
        raise damaged(f"it holds a number that is not within ±{LARGEST_NUMBER:,}")


def _too_deep() -> Refusal:
    return damaged(f"it is nested more than {DEEPEST_NESTING} levels deep")

"""Reads and exports component files: TOML with a name, a game and a format, and then the game's keys."""

import sys
import unicodedata
from importlib.resources import files
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from app.components.checking import Inspection, path_as_text
from app.components.conversion import Conversion, folded, match_word
from app.components.lines import LineFinder
from app.components.syntax import BadFile, Finding, parse, text_of
from app.engine import Game, Json, KeyPath, Mistake, Name, quoted, unknown
from app.games import GAMES

STANDARD = "standard"
"""The name of the set that comes with a game."""
LARGEST_FILE = 256 * 1024
_MOST_LINES_FOUND = 100
"""Finding a line takes several parses, so further mistakes are reported with their key path alone."""

_HEADING = """\
# The components of {title}, for Ludi Romani. Correct them in any text editor, and then run:
#   ludi components check FILE
# A server offers the files in the folder that LUDI_COMPONENTS_DIR names. Each table keeps its own copy.
#
# Whatever follows a # is a comment. Texts stand in "quotation marks", and commas separate the entries
# between [square] or {{curly}} brackets. An id has up to 32 letters, digits, - and _, and a name up to 32
# characters of any kind. Letter case matters only in names. "(1-9)" gives the limits of a figure.
# To translate the name of a piece, repeat its key with a language's code, as in name_fr or name_de.

# What the lobby calls this set. Without a name, it takes that of the file.
name = "My box"

# Leave these two as they are.
game = "{game}"
format = {format}

"""


class ComponentFile(NamedTuple):
    game: Game
    name: str
    components: Any
    """In the game's own type."""
    stored: Json
    """As a table keeps them, with their translations."""


def exported(game: Game) -> str:
    """The standard components as the text of a file. It is copied, not generated, to keep the comments."""
    package = sys.modules[game.types.components.__module__].__package__ or ""
    heading = _HEADING.format(title=game.title, game=game.id, format=game.schema_version)
    return heading + files(package).joinpath("components.toml").read_text(encoding="utf-8")


def read_file(path: Path) -> ComponentFile:
    """Reads and checks a file. Raises `BadFile`, with every mistake that can be found."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadFile(Finding(None, "", f"The file cannot be read: {error.strerror}.")) from None
    if len(data) > LARGEST_FILE:
        raise BadFile(Finding(None, "", f"The file is larger than {LARGEST_FILE // 1024} KB."))
    return read_bytes(data, unicodedata.normalize("NFC", path.stem))


def read_bytes(data: bytes, file_name: str) -> ComponentFile:
    text = text_of(data)
    document = parse(text)

    def bad_file(*mistakes: Mistake) -> BadFile:
        finder = LineFinder(text)
        lines = [finder.line_of(path) for path, _ in mistakes[:_MOST_LINES_FOUND]]
        found = [
            Finding(line, path_as_text(path, document), message)
            for (path, message), line in zip_longest(mistakes, lines)
        ]
        return BadFile(*sorted(found[: len(lines)], key=lambda each: each.line or 0), *found[len(lines) :])

    keys = {key: match_word(key, document) or key for key in ("game", "format", "name")}
    named, version, name = (document.get(key) for key in keys.values())
    if not isinstance(named, str) or not (game := game_called(named)):
        raise bad_file(Mistake((keys["game"],), _no_game(named)))
    if type(version) is not int or not 1 <= version <= game.schema_version:
        raise bad_file(Mistake((keys["format"],), _no_format(version, game)))
    name, mistakes = _name(file_name[:32] if name is None else name, (keys["name"],))

    body = {key: value for key, value in document.items() if key not in keys.values()}
    try:
        body = game.upgraded("components", body, version, prepare=_with_folded_keys)
    except Exception as error:  # An upgrade step trusts its input, and so can fail in any way.
        message = f"The file does not keep to format {version} ({error!r}). Export a new one to compare."
        raise bad_file(Mistake((keys["format"],), message)) from None
    inspection = Inspection(game, body)
    mistakes += [
        Mistake(inspection.conversion.as_typed(path), message) for path, message in inspection.mistakes
    ]
    if mistakes:
        raise bad_file(*mistakes)
    return ComponentFile(game, name, inspection.components, inspection.stored)


def game_called(name: str) -> Game | None:
    """Finds a game by its id or its title."""
    names = {each: game for game in GAMES.values() for each in (game.id, game.title)}
    return names.get(match_word(name, names) or "")


def format_finding(finding: Finding, file: Path) -> str:
    """One line for a terminal or log: file, line, key path and message."""
    where = f"{file}:{finding.line}" if finding.line else str(file)
    return ": ".join(filter(None, [where, finding.place, finding.message]))


def _name(given: Json, path: KeyPath) -> tuple[str, list[Mistake]]:
    conversion = Conversion(given, Name, "")
    messages = [mistake.message for mistake in conversion.mistakes]
    if match_word(conversion.value, [STANDARD]):
        messages.append(f"{quoted(STANDARD)} is the set that comes with the game. Choose another name.")
    return conversion.value, [Mistake(path, message) for message in messages]


def _no_game(named: Json) -> str:
    if isinstance(named, str):
        return unknown("game", named, GAMES)
    return 'The file must name its game near the top, as in game = "quo-vadis". An exported file does.'


def _no_format(version: Json, game: Game) -> str:
    if type(version) is int and version > game.schema_version:
        return "This file is for a newer release of Ludi Romani. Update the server to use it."
    return f"The file must give its format near the top, as a plain number: format = {game.schema_version}."


def _with_folded_keys(value: Json, key: str = "") -> Json:
    """Puts keys and type tags in lower case, so that an upgrade step need not handle letter case."""
    if isinstance(value, dict):
        return {folded(key): _with_folded_keys(entry, folded(key)) for key, entry in value.items()}
    if isinstance(value, list):
        return [_with_folded_keys(entry) for entry in value]
    return folded(value) if key == "type" and isinstance(value, str) else value

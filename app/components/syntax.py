"""Decodes and parses a TOML file as any editor saved it, and explains its syntax errors in plain words."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import charset_normalizer
import tomli

from app.engine import Json

_MOST_FINDINGS = 30
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_NOT_TEXT = "This is not a plain text file. Save it as plain text, in UTF-8."

_TYPOGRAPHY = re.compile(
    r"""
    (?P<kept> \#.* | " (?: \\. | [^"\\\n] )* " | ' [^'\n]* ' )
    | [\u201c-\u201e] (?P<quoted> [^"\u201c-\u201e\n]* ) ["\u201c\u201d]
    | (?P<minus> [\u2013\u2212] (?=\d) )
    | (?P<space> [\u00a0\u202f\u200b\ufeff] )
    | (?<![\w-]) (?i: true | false ) (?![\w-])
    """,
    re.VERBOSE,
)
_STATEMENT = re.compile(r"\s*(\[+[\w.]+\]+\s*(#.*)?$|[\w-]+\s*=)")
_QUOTATION_OPEN = "A text lacks its closing quotation mark."
_KEY = 'A key needs = and a value here. A key with spaces or umlauts stands in quotation marks: "köln" = ...'
_TWICE = "This key or [heading] has been given before. Is the [[heading]] of a new block missing?"
_ADVICE = {
    "Invalid value": 'This is no value. Write a number, true, false, or a text in "quotation marks".',
    "Unclosed array": "A comma is missing between two entries, or the ] that ends the list.",
    "Unclosed inline table": "A comma is missing, or the }.",
    "Expected newline": 'The value ends here, but the line goes on. A text stands in "quotation marks".',
    "Expected '='": _KEY,
    "Expected ']": "A heading looks like [name] or [[name]]. Or else this list lacks its key and =.",
    "Invalid initial character": "A key is missing here.",
    "Invalid statement": "A line starts with a key, a [heading], or # for a comment. Is a [ missing above?",
    "Illegal character '\\n'": _QUOTATION_OPEN,
    "Unterminated string": _QUOTATION_OPEN,
    "Found invalid character '\\n'": _QUOTATION_OPEN,
    "Expected \"'": _QUOTATION_OPEN,
    "Unescaped": "A backslash in a text must be written twice.",
    "Cannot": _TWICE,
    "Duplicate": "This key has been given before, within the same curly brackets.",
    "Illegal character": "There is an invisible control character here. Type the line afresh.",
    "Found invalid character": "There is an invisible control character here. Type the line afresh.",
}


class Finding(NamedTuple):
    line: int | None
    place: str
    message: str


class BadFile(Exception):
    """A component file cannot be used, for the reasons in `findings`."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(findings[0].message)
        self.findings = findings


def text_of(data: bytes) -> str:
    """Decodes the bytes, and undoes what word processors do to quotation marks, minus, spaces and true."""
    text = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=10).best()
    if text is None or "\0" in str(text) or str(text).startswith("{\\rtf"):
        raise BadFile(Finding(None, "", _NOT_TEXT))
    return _TYPOGRAPHY.sub(_plain_form, re.sub(r"\r\n?", "\n", str(text)))


def parse(text: str) -> Json:
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError:
        raise BadFile(*islice(_syntax_errors(text.split("\n")), _MOST_FINDINGS)) from None
    except (RecursionError, ValueError):
        raise BadFile(Finding(None, "", "A number, or a run of brackets, is far too long.")) from None


def _plain_form(match: re.Match[str]) -> str:
    forms = {"kept": match[0], "quoted": f'"{match["quoted"]}"', "minus": "-", "space": " "}
    return forms.get(match.lastgroup or "", match[0].lower())


def _syntax_errors(lines: list[str]) -> Iterator[Finding]:
    """The parser stops at the first error. To find more, blank that line, if the rest can do without it."""
    while True:
        try:
            tomli.loads("\n".join(lines))
        except tomli.TOMLDecodeError as error:
            finding, can_go_on = _explained(lines, error)
            yield finding
            if finding.line and can_go_on:
                lines[finding.line - 1] = ""
                continue
        except (RecursionError, ValueError):
            pass
        return


def _explained(lines: list[str], error: tomli.TOMLDecodeError) -> tuple[Finding, bool]:
    """The error in a layperson's words, and whether the text still makes sense without its line."""
    cause, number, column = error.msg, error.lineno, error.colno
    advice = next((text for start, text in _ADVICE.items() if cause.startswith(start)), f"{cause}.")
    if error.pos >= len(error.doc):
        return Finding(number, "", f"The file ends too soon. {advice}"), False
    line = lines[number - 1]
    starts_the_line = not line[: column - 1].strip()
    if starts_the_line and cause.startswith(("Unclosed inline table", "Invalid initial character")):
        return Finding(number, "", "A } or a comma is missing above this line."), False
    if _STATEMENT.match(line) and cause.startswith(("Invalid value", "Unclosed array")):
        if column <= len(line) - len(line.lstrip(" \t[")) + 1:
            return Finding(number, "", "The list above this line lacks the ] that ends it."), False
    elif cause == "Unclosed array" and starts_the_line:
        while not lines[number - 2].partition("#")[0].strip():
            number -= 1
        number, line = number - 1, lines[number - 2]
        return Finding(number, "", "A comma is missing at the end of this line."), _can_be_blanked(line)
    if re.search(r"\d,\d+\s*(,|}|#|$)", line[max(0, column - 4) : column + 4]):
        advice = "A fraction is written with a point, as in 12.5."
    elif re.search(r"[\u2018-\u201e]", line.partition("#")[0]):
        advice += " This line has curly quotation marks."
    can_go_on = _can_be_blanked(line) and not cause.startswith("Cannot")
    return Finding(number, f"column {column}", advice), can_go_on


def _can_be_blanked(line: str) -> bool:
    """Whether the line is neither a heading, nor the start or the end of a list."""
    return line.count("[") == line.count("]") and not line.lstrip().startswith("[")

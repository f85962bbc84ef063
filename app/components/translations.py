"""Translations in a set of components: `name_fr` is `name` in French.

Only the pages read them, so they are in the JSON that a table keeps, and not in the game's types.
"""

import re
from collections.abc import Mapping

from babel import Locale
from babel.core import get_global

from app.engine import Json, quoted

_KEY = re.compile(r"\w+_[a-z]{2,3}")


def _languages() -> Mapping[str, str]:
    """Their English names, by code."""
    return Locale("en").languages


def is_language(code: str) -> bool:
    return bool(re.fullmatch("[a-z]{2,3}", code)) and code in _languages() and _usual_code(code) == code


def _usual_code(code: str) -> str:
    """Some languages have a second code, which no browser gives."""
    return str(get_global("language_aliases").get(code, code)).partition("_")[0]


def no_language(key: str, ending: str) -> str:
    """The message for a key that ends in something else than a language's code."""
    by_name = {name.lower(): code for code, name in _languages().items()}
    first = re.split(r"[\s_-]", ending)[0]
    meant = by_name.get(first) or _usual_code(first)
    message = f"{quoted(ending)} is not the code of a language."
    if is_language(meant):
        return f"{message} Did you mean {quoted(f'{key}_{meant}')}?"
    return f"{message} Write one such as de, es, fr or it: {key}_fr."


def with_translations(understood: Json, given: Json) -> Json:
    """Components as their type gives them, with the translations of those that they were read from."""
    if isinstance(understood, list) and isinstance(given, list) and len(understood) == len(given):
        return list(map(with_translations, understood, given))
    if not (isinstance(understood, dict) and isinstance(given, dict)):
        return understood
    known = {key: with_translations(value, given.get(key)) for key, value in understood.items()}
    return known | {key: value for key, value in given.items() if key not in known and _KEY.fullmatch(key)}

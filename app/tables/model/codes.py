"""Table codes, made to be read aloud and typed."""

import re
import secrets
from urllib.parse import unquote

from app.refusal import Refusal

# No 0, O, 1, I or L to confuse. 31^8 is about 2^39.6 codes.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_LENGTH = 8
_SEPARATORS = r"[\s\u2010-\u2015\u2212-]*"
_CODE = f"[{_ALPHABET}](?:{_SEPARATORS}[{_ALPHABET}]){{{_LENGTH - 1}}}"
_TYPED = re.compile(rf"[\W_]*({_CODE})[\W_]*")
_LINKED = re.compile(f"/T/{_SEPARATORS}({_CODE})(?![A-Z0-9])")


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def read_code(typed: str) -> str:
    """The code in what someone typed or pasted: in any case, with spaces or punctuation, or in a link."""
    text = unquote(typed).upper()
    found = _TYPED.fullmatch(text) or _LINKED.search(text)
    if not found:
        raise no_such_table()
    return re.sub(_SEPARATORS, "", found[1])


def no_such_table() -> Refusal:
    return Refusal("not_found", "There is no table with that code.", "no_such_table")

"""Table codes, made to be read aloud and typed."""

import re
import secrets

from app.tables.refusal import Refusal

# No 0, O, 1, I or L to confuse. 31^8 is about 2^39.6 codes.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_LENGTH = 8
_CODE = re.compile(f"[{_ALPHABET}]{{{_LENGTH}}}")
_LINK = re.compile(r"/t/([^/?#]+)", re.IGNORECASE)
_SEPARATORS = re.compile(r"[\s\u2010-\u2015\u2212-]")


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def read_code(typed: str) -> str:
    """The code in what someone typed or pasted: in any case, with spaces or dashes, or in a link."""
    link = _LINK.search(typed)
    code = _SEPARATORS.sub("", link[1] if link else typed).upper()
    if not _CODE.fullmatch(code):
        raise no_such_table()
    return code


def no_such_table() -> Refusal:
    return Refusal("not_found", "There is no table with that code.", "no_such_table")

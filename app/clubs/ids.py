"""The ids of clubs, nights and seasons."""

import secrets
from typing import Annotated

from fastapi import Path

ID = "^[0-9a-f]{16}$"
IdInPath = Annotated[str, Path(pattern=ID)]


def new_id() -> str:
    return secrets.token_hex(8)

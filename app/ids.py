"""Makes ids that sort by the time of their making, so that a list can be paged by them."""

import secrets
import time

SORTED_ID = "^[0-9a-f]{24}$"


def new_sorted_id() -> str:
    return f"{time.time_ns():016x}{secrets.token_hex(4)}"

"""The commands for chat: writing and deleting lines, and muting spectators."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from app.accounts.people import Names, PlayerId
from app.refusal import Refusal
from app.tables.model import events
from app.tables.model.change import Change
from app.tables.model.table import Table
from app.text import checked_chat_line


def chat(table: Table, player: PlayerId, text: str, at: int) -> Change:
    table.require_welcome(player)
    is_spectator = table.seat_of(player) is None
    if is_spectator and (table.spectators_muted or player in table.muted):
        raise Refusal("forbidden", "The host has muted you at this table.", "muted")
    return Change.to(table, events.Said(player, is_spectator, at), chat=checked_chat_line(text))


def delete(table: Table, lines: Sequence[int], by: Literal["host", "admin"]) -> Change | None:
    """`lines` are those that exist, so deleting one twice changes nothing."""
    deleted = Change.to(table, events.ChatDeleted(list(lines), by))
    return replace(deleted, deleted_lines=lines) if lines else None


def mute(table: Table, player: PlayerId | None, names: Names) -> Change | None:
    if player is None:
        muted = replace(table, spectators_muted=True)
    elif player not in names:
        raise Refusal("invalid", "There is no such player.", "no_such_player")
    elif table.seat_of(player) is not None:
        raise Refusal("invalid", "Only spectators can be muted.", "mute_seated")
    else:
        muted = table if player in table.muted else replace(table, muted=(*table.muted, player))
    return None if muted == table else Change.to(muted, events.Muted(player))


def unmute(table: Table, player: PlayerId | None) -> Change | None:
    if player is None:
        unmuted = replace(table, spectators_muted=False)
    else:
        unmuted = replace(table, muted=tuple(other for other in table.muted if other != player))
    return None if unmuted == table else Change.to(unmuted, events.Unmuted(player))

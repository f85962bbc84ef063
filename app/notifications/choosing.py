"""Chooses which of a player's notices are worth sending."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, assert_never, get_args

from app.accounts.people import PlayerId
from app.tables.model.pace import is_slow
from app.tables.model.table import Table
from app.tables.rules.notices import GameKind, Kind, Notice, SeatKind
from app.tables.rules.votes import asked

Topic: TypeAlias = Literal["seat", "game"]

# There are two topics so that game news never replaces seat news.
_TOPICS: dict[Topic, tuple[Kind, ...]] = {"seat": get_args(SeatKind), "game": get_args(GameKind)}


def worth_sending(pending: Iterable[Notice], table: Table) -> dict[Topic, Notice]:
    """Picks from one player's notices the most important of each topic that still applies."""
    valid = {notice.kind: notice for notice in pending if still_applies(notice, table)}
    return {
        topic: valid[kind] for topic, kinds in _TOPICS.items() for kind in reversed(kinds) if kind in valid
    }


def worth_telling_a_club(pending: Iterable[Notice], table: Table) -> Notice | None:
    """The result, or at a table that is played over days, that it waits for someone."""
    kinds = ("finished", "turn") if is_slow(table.pace) else ("finished",)
    return worth_sending((notice for notice in pending if notice.kind in kinds), table).get("game")


def is_still_invited(player: PlayerId | None, table: Table, *, was_seated: bool) -> bool:
    if was_seated:
        return player in table.players and not table.is_over
    return player not in table.players and table.has_room


def still_applies(notice: Notice, table: Table) -> bool:
    if notice.seat >= len(table.seats):
        return False  # Someone has left the lobby since.
    occupant = table.seats[notice.seat]
    is_theirs = occupant.player == notice.player and table.is_under_way
    has_not_moved = is_theirs and table.match.seats[notice.seat].acted_at <= notice.version
    match notice.kind:
        case "turn" | "reminder" | "nudge":
            return has_not_moved and occupant.in_person and notice.seat in table.turn
        case "plan":
            return has_not_moved and any(seat == notice.seat for seat, _ in table.match.to_plan)
        case "started" | "lapsed":
            return has_not_moved
        case "vote":
            return occupant.player == notice.player and notice.seat in asked(table)
        case "gone" | "stand_in":
            return is_theirs and occupant.attendance == "gone"
        case "seat_link":
            return is_theirs and occupant.link is not None
        case "seat_taken":
            return not table.is_over and notice.player in occupant.claimants
        case "seat_claimed":
            return any(vote.applicant and vote.seat == notice.seat for vote in table.votes)
        case "seat_returned" | "closed" | "finished" | "abandoned" | "rematch":
            return True
        case _:
            assert_never(notice.kind)

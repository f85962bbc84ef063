"""Works out which players to notify of a change at a table. It uses only what any viewer sees."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias, assert_never, get_args

from app.accounts.people import PlayerId
from app.engine import Json, Seat
from app.tables.model.events import TABLE_EVENT_TYPES, Recorded
from app.tables.model.table import Table
from app.tables.rules.votes import asked

SeatKind: TypeAlias = Literal["seat_taken", "seat_returned", "seat_claimed", "seat_link", "stand_in", "gone"]
GameKind: TypeAlias = Literal["closed", "vote", "rematch", "finished", "abandoned", "turn", "started"]
Kind: TypeAlias = SeatKind | GameKind
Topic: TypeAlias = Literal["seat", "game"]

# The most important kind comes first. There are two topics so that game news never replaces seat news.
_TOPICS: dict[Topic, tuple[Kind, ...]] = {"seat": get_args(SeatKind), "game": get_args(GameKind)}


class Notice(NamedTuple):
    player: PlayerId
    kind: Kind
    seat: Seat
    version: int


def notices(before: Table, after: Table, events: Iterable[Recorded]) -> list[Notice]:
    """The notices that one change causes. This runs for every move, so it must be fast."""
    found = []
    for seat in after.turn:
        if seat not in before.turn and (player := after.seats[seat].player) and not after.seats[seat].bot:
            found.append(Notice(player, "turn", seat, after.version))
    for recorded in events:
        if recorded.event["type"] in TABLE_EVENT_TYPES:
            of_event = _notices_of(recorded.event, before, after)
            found += [Notice(player, kind, seat, after.version) for player, kind, seat in of_event if player]
    return found


def worth_sending(pending: Iterable[Notice], table: Table) -> dict[Topic, Notice]:
    """Picks from one player's notices the most important of each topic that still applies."""
    valid = {notice.kind: notice for notice in pending if _still_applies(notice, table)}
    return {
        topic: valid[kind] for topic, kinds in _TOPICS.items() for kind in reversed(kinds) if kind in valid
    }


def _notices_of(event: Json, before: Table, after: Table) -> Iterator[tuple[PlayerId | None, Kind, Seat]]:
    seat = event.get("seat")
    match event["type"]:
        case "started" | "finished" | "abandoned" | "rematch" as kind:
            for seat, occupant in enumerate(after.seats):
                if occupant.player != event.get("player"):
                    yield occupant.player, kind, seat
        case "table_closed" if event["by"] == "admin":
            yield from ((occupant.player, "closed", seat) for seat, occupant in enumerate(after.seats))
        case "vote_called":
            if event["question"] == "seat_claim":
                yield after.seats[seat].player, "seat_claimed", seat
            yield from ((after.seats[seat].player, "vote", seat) for seat in asked(after))
        case "seat_gone":
            yield event["player"], "gone", seat
        case "stand_in_seated":
            yield event["player"], "stand_in", seat
        case "seat_link_issued":
            yield event["player"], "seat_link", seat
        case "seat_taken" | "seat_reclaimed":
            former, occupant = before.seats[seat].player, after.seats[seat]
            if former in occupant.claimants:
                yield from ((claimant, "seat_taken", seat) for claimant in occupant.claimants)
            elif former != occupant.player:
                yield former, "seat_returned", seat


def _still_applies(notice: Notice, table: Table) -> bool:
    if notice.seat >= len(table.seats):
        return False  # Someone has left the lobby since.
    occupant = table.seats[notice.seat]
    is_theirs = occupant.player == notice.player and table.is_under_way
    has_not_moved = is_theirs and table.match.seats[notice.seat].acted_at <= notice.version
    match notice.kind:
        case "turn":
            return has_not_moved and occupant.in_person and notice.seat in table.turn
        case "started":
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

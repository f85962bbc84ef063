"""Works out which players to notify of a change at a table. It uses only what any viewer sees."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from app.accounts.people import PlayerId
from app.engine import Json, Seat
from app.tables.model.events import TABLE_EVENT_TYPES, Recorded
from app.tables.model.pace import is_live
from app.tables.model.table import Table
from app.tables.rules.votes import asked

# In each, the most important kind comes first.
SeatKind: TypeAlias = Literal["seat_taken", "seat_returned", "seat_claimed", "seat_link", "stand_in", "gone"]
GameKind: TypeAlias = Literal[
    "closed",
    "vote",
    "rematch",
    "finished",
    "abandoned",
    "reminder",
    "nudge",
    "turn",
    "started",
    "lapsed",
    "plan",
]
Kind: TypeAlias = SeatKind | GameKind


class Notice(NamedTuple):
    player: PlayerId
    kind: Kind
    seat: Seat
    version: int


def notices(
    before: Table, after: Table, events: Iterable[Recorded], *, is_planned: bool = False
) -> list[Notice]:
    """The notices that one change causes. This runs for every move, so it must be fast."""
    found = [
        Notice(player, kind, seat, after.version)
        for kind, seat in _of_the_match(before, after, is_planned)
        if (player := after.seats[seat].player) and not after.seats[seat].bot
    ]
    for recorded in events:
        if recorded.event["type"] in TABLE_EVENT_TYPES:
            of_event = _notices_of(recorded.event, before, after)
            found += [Notice(player, kind, seat, after.version) for player, kind, seat in of_event if player]
    return found


def _of_the_match(before: Table, after: Table, is_planned: bool) -> Iterator[tuple[Kind, Seat]]:
    for seat in after.turn:
        progress = after.match.seats[seat]
        if seat not in before.turn or (is_planned and progress.acted_at == after.version):
            yield "turn", seat
        elif progress.wait.is_reminded and not before.match.seats[seat].wait.is_reminded:
            yield "reminder", seat
    if after.match.to_plan is not before.match.to_plan and not is_live(after.pace) and len(after.players) > 1:
        yield from (("plan", each[0]) for each in after.match.to_plan if each not in before.match.to_plan)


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
        case "nudged":
            yield after.seats[seat].player, "nudge", seat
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

"""Claims: someone who has lost their sign-in asks for their seat, and the others confirm who they are.

A claim is a vote with rules of its own. It needs only one or two people, and silence never counts as a yes.
"""

from collections.abc import Collection
from typing import Literal

from msgspec.structs import replace

from app.accounts.people import Names, PlayerId
from app.engine import Seat
from app.refusal import Refusal
from app.tables.model import events
from app.tables.model.change import Change
from app.tables.model.games import game_of
from app.tables.model.pace import MINUTE, Time
from app.tables.model.table import Table, Vote
from app.tables.rules import seats
from app.tables.rules.timing.waiting import grace

OPEN_AT_LEAST = 10 * MINUTE


def needed(table: Table) -> int:
    """How many must agree. One rival alone could claim under a second name, and read the seat's secrets."""
    return 2 if table.has_started and game_of(table.game).has_secrets else 1


def voters(table: Table, claimed: Seat) -> list[Seat]:
    return [seat for seat in range(len(table.seats)) if seat != claimed and table.has_a_say(seat)]


def claim(
    table: Table, applicant: PlayerId, seat: Seat, connected: Collection[PlayerId], now: Time
) -> Change | None:
    if seat >= len(table.seats) or not table.seats[seat].player or seat in table.resigned:
        raise Refusal("invalid", "Name the `seat` of a person who is still playing.", "no_such_player")
    if table.seat_of(applicant) == seat:
        return None
    _require_eligible(table, applicant, seat)
    for vote in table.votes:
        if (vote.applicant, vote.seat) == (applicant, seat):
            return None
        if vote.applicant and (vote.applicant == applicant or vote.seat == seat):
            raise Refusal("forbidden", "Another claim has to be decided first.", "claim_pending")
    if table.seats[seat].player in connected:
        message = "That seat's player is connected. If that is you, close the table there first."
        raise Refusal("forbidden", message, "holder_connected")
    if len(voters(table, seat)) < needed(table):
        message = f"It takes {needed(table)} of the other people here to confirm that, and there are too few."
        raise Refusal("forbidden", message, "too_few_to_confirm", needed=needed(table))
    closes_at = now + max(OPEN_AT_LEAST, grace(table) // 4)
    vote = Vote(
        id=table.version + 1,
        question="seat_claim",
        by=seat,
        seat=seat,
        agreed=(),
        closes_at=closes_at,
        applicant=applicant,
    )
    called = replace(table, votes=(*table.votes, vote))
    return Change.to(called, events.VoteCalled(applicant, "seat_claim", seat))


def answer(
    table: Table, sender: PlayerId, vote: Vote, names: Names, connected: Collection[PlayerId], *, agree: bool
) -> Change | None:
    applicant, claimed = vote.applicant, vote.by
    if sender == applicant:
        return None if agree else _end(table, vote, "withdrawn", sender)
    seat = table.require_say(sender)
    if not agree:
        return _end(table, vote, "declined", sender)
    if seat == claimed:
        raise Refusal("forbidden", "Only the others can confirm a claim to your seat.", "own_seat")
    if seat in vote.agreed:
        return None
    agreed = replace(vote, agreed=(*vote.agreed, seat))
    if len(agreed.agreed) < needed(table):
        return Change.to(table.with_vote(agreed))
    if (holder := table.seats[claimed].player) in connected:
        return _end(table, vote, "declined", holder)
    if applicant is None or applicant not in names:
        return _end(table, vote, "lapsed")
    is_vouched_for = len(agreed.agreed) > 1 or not table.has_started
    return seats.give(table.without_vote(vote), claimed, applicant, names, is_vouched_for=is_vouched_for)


def end_by_holder(table: Table, sender: PlayerId) -> Change | None:
    """A command that a seat's holder gives in person shows that they have not lost it."""
    for vote in table.votes:
        if vote.applicant and table.seats[vote.by].player == sender:
            return _end(table, vote, "declined", sender)
    return None


def is_moot(table: Table, vote: Vote, now: Time) -> bool:
    return (
        now >= vote.closes_at
        or vote.by in table.resigned
        or vote.applicant in table.players
        or len(voters(table, vote.by)) < needed(table)
    )


def _require_eligible(table: Table, applicant: PlayerId, seat: Seat) -> None:
    table.require_welcome(applicant)
    if applicant in table.muted:
        raise Refusal("forbidden", "The host has muted you at this table.", "muted")
    seats.require_no_other_seat(table, applicant, seat)


def _end(
    table: Table, vote: Vote, why: Literal["declined", "withdrawn", "lapsed"], by: PlayerId | None = None
) -> Change:
    return Change.to(table.without_vote(vote), events.VoteFailed(by, "seat_claim", vote.seat, why))

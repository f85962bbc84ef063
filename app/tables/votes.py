"""What the people at a table decide together.

A vote passes when everyone who is asked has agreed, and one no ends it. Bots and those who are gone are not
asked. When a vote closes, silence counts as a yes, except to a take-back, which the game can do without.
"""

from typing import Literal

from msgspec.structs import replace

from app.engine import Seat
from app.tables import events, seats, take_back
from app.tables.change import Change
from app.tables.pace import Time
from app.tables.refusal import Refusal
from app.tables.table import Question, Table, Vote
from app.tables.waiting import grace, grace_ends


def undecided(table: Table, vote: Vote) -> list[Seat]:
    """A bot answers for the seat that it was lent, except on whether the game is to end."""
    return [
        seat
        for seat, occupant in enumerate(table.seats)
        if (occupant.player if vote.question == "abandon" else occupant.in_person)
        and occupant.attendance != "gone"
        and seat not in vote.agreed
    ]


def asked(table: Table) -> set[Seat]:
    """The seats for which some vote is waiting."""
    return {seat for vote in table.votes for seat in undecided(table, vote)}


def propose(table: Table, by: Seat, question: Question, seat: Seat | None, now: Time) -> Change | None:
    if question == "abandon":
        if seat is not None:
            raise Refusal("invalid", "A vote on abandoning the game names no `seat`.")
    else:
        _require_gone(table, by, seat, now)
        if question == "stand_in" and seat is not None and table.seats[seat].bot:
            raise Refusal("forbidden", "A bot plays that seat already.", "already_lent")
    for vote in table.votes:
        if (vote.question, vote.seat) == (question, seat):
            return cast(table, by, vote.id, agree=True)
    return _call(table, by, question, seat, now)


def ask_to_take_back(table: Table, seat: Seat, now: Time, earlier: Table | None) -> Change | None:
    take_back.require_possible(table, seat)
    if vote := table.take_back_vote:
        if vote.by == seat:
            return None
        raise Refusal("forbidden", "Another take-back is being decided.", "take_back_pending")
    if take_back.prospect(table, seat) == "ask":
        return _call(table, seat, "take_back", seat, now)
    assert earlier is not None
    return take_back.undo(table, seat, earlier)


def cast(table: Table, seat: Seat, vote_id: int, *, agree: bool) -> Change | None:
    vote = next((vote for vote in table.votes if vote.id == vote_id), None)
    if vote is None:
        raise Refusal("stale", "That vote is over.", "vote_over")
    if not agree:
        return _fail(table, vote, "withdrawn" if seat == vote.by else "declined", seat)
    if seat in vote.agreed:
        return None
    agreed = replace(vote, agreed=(*vote.agreed, seat))
    return Change.to(replace(table, votes=tuple(agreed if each is vote else each for each in table.votes)))


def overtake(table: Table) -> Change:
    """A move ends a request to take back: those who agreed to it did so in another position."""
    vote = table.take_back_vote
    return _fail(table, vote, "lapsed") if vote else Change.to(table)


def settle(change: Change, now: Time, earlier: Table | None) -> Change:
    """Carry out the votes that have passed, and drop those that no longer can."""
    if not change.table.votes:
        return change
    if not change.table.is_under_way:
        return replace(change, table=replace(change.table, votes=()))
    for vote in change.table.votes:
        if outcome := _outcome(change.table, vote, now, earlier):
            return settle(change.then(outcome), now, earlier)
    return change


def abandon(table: Table) -> Change:
    ended = replace(table, status="abandoned", paused_at=None, turn=(), bot_turn=())
    return Change.to(ended, events.Abandoned())


def _require_gone(table: Table, by: Seat, seat: Seat | None, now: Time) -> None:
    if seat is None or seat >= len(table.seats) or seat == by or not table.seats[seat].player:
        raise Refusal("invalid", "Name the `seat` of another person.", "no_such_player")
    if table.seats[seat].attendance == "gone":
        return
    end = grace_ends(table, table.seats[seat])
    if end is None:
        raise Refusal("forbidden", "The game is not waiting for that player.", "not_awaited")
    seconds = max(1, (end - now) // 1000)
    message = f"That player has {_roughly(seconds)} of grace left."
    raise Refusal("forbidden", message, "grace_running", seconds=seconds)


def _roughly(seconds: int) -> str:
    return f"{round(seconds / 3600)} h" if seconds > 5400 else f"{-(-seconds // 60)} min"


def _call(table: Table, by: Seat, question: Question, seat: Seat | None, now: Time) -> Change:
    # Ending a game cannot be undone, and may be proposed while a live one is paused overnight.
    open_for = max(grace(table), table.grace) if question == "abandon" else grace(table) // 4
    vote = Vote(
        id=table.version + 1, question=question, by=by, seat=seat, agreed=(by,), closes_at=now + open_for
    )
    called = replace(table, votes=(*table.votes, vote))
    return Change.to(called, events.VoteCalled(table.seats[by].player, question, seat))


def _outcome(table: Table, vote: Vote, now: Time, earlier: Table | None) -> Change | None:
    closed, agreed = now >= vote.closes_at, not undecided(table, vote)
    if _is_moot(table, vote) or (closed and not agreed and vote.question == "take_back"):
        return _fail(table, vote, "lapsed")
    if not (closed or agreed):
        return None
    table = _without(table, vote)
    if vote.seat is None:
        return abandon(table)
    if vote.question == "stand_in":
        return seats.seat_stand_in(table, vote.seat)
    if vote.question == "seat_link":
        return seats.issue_link(table, vote.seat, vote.agreed)
    assert earlier is not None
    return take_back.undo(table, vote.seat, earlier)


def _is_moot(table: Table, vote: Vote) -> bool:
    if vote.by not in vote.agreed:
        return True  # The seat of whoever called it has changed hands.
    if vote.seat is None:
        return False
    if vote.question == "take_back":
        return take_back.version_before(table, vote.seat) is None
    occupant = table.seats[vote.seat]
    return occupant.attendance != "gone" or (vote.question == "stand_in" and occupant.bot is not None)


def _fail(
    table: Table, vote: Vote, why: Literal["declined", "withdrawn", "lapsed"], by: Seat | None = None
) -> Change:
    player = None if by is None else table.seats[by].player
    return Change.to(_without(table, vote), events.VoteFailed(player, vote.question, vote.seat, why))


def _without(table: Table, vote: Vote) -> Table:
    return replace(table, votes=tuple(other for other in table.votes if other.id != vote.id))

"""Votes: on a bot or a link for a seat, a take-back, abandoning the game, or a new host.

A vote passes when everyone who is asked has agreed, and one no ends it. When it closes, silence counts as a
yes, except to a take-back, which the game can do without. A claim to a seat has its own rules, in `claims`.
"""

from typing import Literal

from msgspec.structs import replace

from app.accounts.people import PlayerId
from app.engine import Seat
from app.refusal import Refusal
from app.tables.model import events
from app.tables.model.change import Change
from app.tables.model.games import game_of
from app.tables.model.pace import MINUTE, Time
from app.tables.model.table import Question, Table, Vote
from app.tables.rules import claims, seats, take_back
from app.tables.rules.timing.waiting import grace, grace_ends, long_grace

HOST_ANSWERS_WITHIN = 2 * MINUTE


def undecided(table: Table, vote: Vote) -> list[Seat]:
    return [seat for seat in _voters(table, vote) if seat not in vote.agreed]


def asked(table: Table) -> set[Seat]:
    """The seats for which some vote is waiting."""
    return {seat for vote in table.votes for seat in undecided(table, vote)}


def propose(table: Table, by: Seat, question: Question, seat: Seat | None, now: Time) -> Change | None:
    if question in ("abandon", "host") and seat is not None:
        raise Refusal("invalid", f"A vote on `{question}` names no `seat`.")
    if question == "host":
        if (seat := table.seat_of(table.host)) == by:
            return None
    elif question == "abandon":
        table.require_full_rights(by)
    else:
        _require_gone(table, by, seat, now)
        if question == "stand_in" and seat is not None and table.seats[seat].bot:
            raise Refusal("forbidden", "A bot plays that seat already.", "already_lent")
    for vote in table.votes:
        if (vote.question, vote.seat) == (question, seat):
            return cast(table, by, vote, now, agree=True)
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
    return take_back.undo(table, seat, earlier, now)


def with_id(table: Table, vote_id: int) -> Vote:
    for vote in table.votes:
        if vote.id == vote_id:
            return vote
    raise Refusal("stale", "That vote is over.", "vote_over")


def cast(table: Table, seat: Seat, vote: Vote, now: Time, *, agree: bool) -> Change | None:
    if not agree:
        return _fail(table, vote, "withdrawn" if seat == vote.by else "declined", seat)
    if seat in vote.agreed:
        return None
    if vote.question == "abandon":
        table.require_full_rights(seat)
    agreed = replace(vote, agreed=(*vote.agreed, seat))
    agreed = replace(agreed, closes_at=min(vote.closes_at, _closing_time(table, agreed, now)))
    return Change.to(table.with_vote(agreed))


def end_take_back_vote(table: Table) -> Change:
    """Call it before a move. Those who agreed to the take-back did so in the position before."""
    vote = table.take_back_vote
    return _drop(table, vote, "lapsed") if vote else Change.to(table)


def end_by_host(table: Table, sender: PlayerId) -> Change | None:
    """A command that the host gives in person shows that no new one is needed."""
    for vote in table.votes:
        if vote.question == "host" and sender == table.host:
            return _drop(table, vote, "declined", table.seat_of(sender))
    return None


def end_all(change: Change) -> Change:
    """For when a lobby's seats are renumbered, since votes refer to them by number."""
    for vote in change.table.votes:
        change = change.then(_drop(change.table, vote, "lapsed"))
    return change


def settle(change: Change, now: Time, earlier: Table | None) -> Change:
    """Carries out the votes that have passed, and drops those that no longer can."""
    for vote in change.table.votes:
        if outcome := _outcome(change.table, vote, now, earlier):
            return settle(change.then(outcome), now, earlier)
    return change


def abandon(table: Table) -> Change:
    return Change.to(table.ended("abandoned"), events.Abandoned())


def close(table: Table, by: Literal["admin", "organiser"]) -> Change | None:
    closed = replace(table, was_closed=by == "admin")
    return None if table.is_over else Change.to(closed, events.TableClosed(by)).then(abandon(closed))


def _voters(table: Table, vote: Vote) -> list[Seat]:
    if vote.applicant:
        return claims.voters(table, vote.by)
    if vote.question == "take_back":
        return list(take_back.whose_consent(table, vote.by))
    if vote.question == "host":
        return [table.require_seat(table.host)]
    # A bot answers for a seat whose person is away, except on whether the game is to end.
    return [
        seat
        for seat, occupant in enumerate(table.seats)
        if table.has_a_say(seat) and (vote.question == "abandon" or not occupant.is_away)
    ]


def _require_gone(table: Table, by: Seat, seat: Seat | None, now: Time) -> None:
    if seat is None or seat >= len(table.seats) or seat == by or not table.seats[seat].player:
        raise Refusal("invalid", "Name the `seat` of another person.", "no_such_player")
    if table.seats[seat].attendance == "gone" and seat not in table.resigned:
        return
    end = grace_ends(table, seat)
    if end is None:
        raise Refusal("forbidden", "The game is not waiting for that player.", "not_awaited")
    seconds = max(1, (end - now) // 1000)
    message = f"That player has {_roughly(seconds)} of grace left."
    raise Refusal("forbidden", message, "grace_running", seconds=seconds)


def _roughly(seconds: int) -> str:
    return f"{round(seconds / 3600)} h" if seconds > 5400 else f"{-(-seconds // 60)} min"


def _call(table: Table, by: Seat, question: Question, seat: Seat | None, now: Time) -> Change:
    vote = Vote(id=table.version + 1, question=question, by=by, seat=seat, agreed=(by,), closes_at=now)
    called = replace(table, votes=(*table.votes, replace(vote, closes_at=_closing_time(table, vote, now))))
    return Change.to(called, events.VoteCalled(table.seats[by].player, question, seat))


def _closing_time(table: Table, vote: Vote, now: Time) -> Time:
    if vote.question == "host":
        return now + min(HOST_ANSWERS_WITHIN, grace(table))
    if vote.question == "abandon":
        # Silence ends the game, so the time does not count in which someone who is asked rests.
        awake = [table.seats[seat].awake_from(now) for seat in undecided(table, vote)]
        return max(awake, default=now) + long_grace(table)
    usual = now + grace(table) // 4
    return max(usual, _long_grace_ends(table, vote, now)) if _would_show_secrets(table, vote, now) else usual


def _long_grace_ends(table: Table, vote: Vote, now: Time) -> Time:
    assert vote.seat is not None
    since = table.seats[vote.seat].absent_since
    return (now if since is None else since) + long_grace(table)


def _is_vouched_for(table: Table, vote: Vote, now: Time) -> bool:
    """Whether a seat link is trusted: two people agreed to it, or the long grace is over."""
    return len(vote.agreed) > 1 or _long_grace_ends(table, vote, now) <= now


def _would_show_secrets(table: Table, vote: Vote, now: Time) -> bool:
    """Whether one rival alone would get a link, which they could open under a second name."""
    is_at_stake = vote.question == "seat_link" and game_of(table.game).has_secrets
    return is_at_stake and not _is_vouched_for(table, vote, now)


def _outcome(table: Table, vote: Vote, now: Time, earlier: Table | None) -> Change | None:
    if vote.applicant:
        return _drop(table, vote, "lapsed") if claims.is_moot(table, vote, now) else None
    if _is_moot(table, vote):
        return _drop(table, vote, "lapsed")
    is_closed, is_agreed = now >= vote.closes_at, not undecided(table, vote)
    if _would_show_secrets(table, vote, now) or (vote.question == "take_back" and not is_agreed):
        return _fail(table, vote, "lapsed") if is_closed else None
    return _carry_out(table.without_vote(vote), vote, now, earlier) if is_closed or is_agreed else None


def _carry_out(table: Table, vote: Vote, now: Time, earlier: Table | None) -> Change:
    if vote.seat is None:
        return abandon(table)
    if vote.question == "host":
        return seats.make_host(table, table.seats[vote.by].player)
    if vote.question == "stand_in":
        return seats.seat_stand_in(table, vote.seat, now)
    if vote.question == "seat_link":
        return seats.issue_link(
            table, vote.seat, vote.agreed, is_vouched_for=_is_vouched_for(table, vote, now)
        )
    assert earlier is not None
    return take_back.undo(table, vote.seat, earlier, now)


def _is_moot(table: Table, vote: Vote) -> bool:
    if vote.by not in vote.agreed or not table.has_a_say(vote.by):
        return True  # Whoever called it has left, or their seat has changed hands.
    if vote.seat is None or vote.question == "host":
        return False
    if vote.question == "take_back":
        return take_back.version_before(table, vote.seat) is None
    occupant = table.seats[vote.seat]
    return occupant.attendance != "gone" or (vote.question == "stand_in" and occupant.bot is not None)


_Why = Literal["declined", "withdrawn", "lapsed"]


def _fail(table: Table, vote: Vote, why: _Why, by: Seat | None = None) -> Change:
    """Ends a vote. A take-back cannot be asked for again, since each request holds up the bots."""
    return _drop(
        take_back.bar(table, [vote.by], "asked") if vote.question == "take_back" else table, vote, why, by
    )


def _drop(table: Table, vote: Vote, why: _Why, by: Seat | None = None) -> Change:
    player = None if by is None else table.seats[by].player
    return Change.to(table.without_vote(vote), events.VoteFailed(player, vote.question, vote.seat, why))

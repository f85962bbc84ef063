"""The public list of promises. The first turn that puts one to the test decides it, and no rule reads it."""

from msgspec.structs import replace

from app.engine import Context, IllegalAction, Seat
from app.games.quo_vadis.model.actions import SettlePromise
from app.games.quo_vadis.model.events import Promised
from app.games.quo_vadis.model.state import Forum, Promise, Standing
from app.games.quo_vadis.model.terms import NoSupport, Offer, Pledge, Support, Word

MOST_LISTED = 200
"""Older ones leave the list when a turn ends, because it is part of every view. The log keeps them."""


def record(forum: Forum, deal: Offer, ctx: Context) -> None:
    for seat, term in deal.terms():
        if isinstance(term, Pledge):
            forum.promises.append(Promise(seat, deal.other(seat), term, "open"))
            ctx.log(Promised(forum.promises[-1]))


def check_settlement(forum: Forum, seat: Seat, action: SettlePromise) -> None:
    if action.turn != forum.talks.turn:
        raise IllegalAction("turn_over", "The turn for which that was meant is over.")
    promise = forum.promises[action.promise] if action.promise < len(forum.promises) else None
    if not (
        promise and promise.to == seat and promise.standing == "open" and isinstance(promise.pledge, Word)
    ):
        raise IllegalAction(
            "not_yours_to_settle", "You can settle only an open promise in words that was made to you."
        )


def settle(forum: Forum, action: SettlePromise, ctx: Context) -> None:
    _mark(forum, [action.promise], "kept" if action.kept else "broken", ctx)


def owes_a_vote(forum: Forum, voter: Seat) -> bool:
    """Whether refusing the open motion would break a promise."""
    due = owed(forum, voter, forum.mover) if forum.talks.motion and forum.mover is not None else []
    return bool(due) and due[0] not in forum.talks.refused


def owed(forum: Forum, voter: Seat, mover: Seat) -> list[int]:
    """The indexes of the voter's undecided promises to support the mover."""
    return [index for index in _undecided(forum, voter, Support()) if forum.promises[index].to == mover]


def sworn_against(forum: Forum, voter: Seat, mover: Seat) -> list[int]:
    """The indexes of the voter's undecided promises not to support the mover."""
    return _undecided(forum, voter, NoSupport(mover))


def _undecided(forum: Forum, by: Seat, pledge: Pledge) -> list[int]:
    return [
        index
        for index, promise in enumerate(forum.promises)
        if (promise.by, promise.pledge) == (by, pledge)
        and (promise.standing == "open" or index in forum.talks.refused)
    ]


def judge_votes(forum: Forum, mover: Seat, deal: Offer, ctx: Context) -> None:
    """Marks promises once a deal's votes have carried a move. A vote that was bought again keeps none."""
    for voter in dict.fromkeys(deal.voters):
        if deal.other(voter) != mover or not deal.asked_of(mover):
            _mark(forum, owed(forum, voter, mover)[:1], "kept", ctx)
        _mark(forum, sworn_against(forum, voter, mover), "broken", ctx)


def judge_refusal(forum: Forum, mover: Seat, voter: Seat, ctx: Context) -> None:
    broken, kept = (
        [index for index in indexes if index not in forum.talks.refused]
        for indexes in (owed(forum, voter, mover)[:1], sworn_against(forum, voter, mover))
    )
    _mark(forum, broken, "broken", ctx)
    _mark(forum, kept, "kept", ctx)
    forum.talks.refused += (*broken, *kept)


def _mark(forum: Forum, indexes: list[int], standing: Standing, ctx: Context) -> None:
    for index in indexes:
        forum.promises[index] = replace(forum.promises[index], standing=standing)
        ctx.log(Promised(forum.promises[index]))
    forum.talks.refused = tuple(index for index in forum.talks.refused if index not in indexes)

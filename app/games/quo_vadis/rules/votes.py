"""Counts the votes that deals give the open motion, and decides when they bind the mover to the move.

A deal binds only its two parties. So the move must use every deal that the mover has struck, and may use
those that others have struck among themselves.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from app.engine import IllegalAction
from app.games.quo_vadis.model.actions import Advance, Move
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.state import Forum, Motion
from app.games.quo_vadis.model.terms import Offer
from app.games.quo_vadis.rules.moves import own_votes, votes_needed


def votes_in(deals: Sequence[Offer]) -> int:
    return sum(len(deal.voters) for deal in deals)


def movers_deals(forum: Forum) -> list[Offer]:
    motion = forum.talks.motion
    return [deal for deal in motion.deals if deal.involves(forum.mover)] if motion and motion.deals else []


def votes_missing(board: Board, forum: Forum) -> int:
    """How many votes the open motion still lacks."""
    motion = forum.talks.motion
    if motion is None:
        return 0
    bought = max(map(votes_in, _selections(board, forum, motion))) if motion.deals else 0
    return max(0, _lacking(board, forum, motion) - bought)


def moves_with_deals(board: Board, forum: Forum) -> list[Advance]:
    """The ways to carry the open motion with votes that were bought."""
    motion = forum.talks.motion
    if motion is None or not motion.deals:
        return []
    fewest = max(1, _lacking(board, forum, motion))
    return [
        Advance(motion.path, tuple(sorted(deal.id for deal in deals)))
        for deals in _selections(board, forum, motion)
        if votes_in(deals) >= fewest
    ]


def is_bound(board: Board, forum: Forum) -> bool:
    """Whether the mover has struck a deal for votes that can now be settled, and so has to be."""
    return bool(movers_deals(forum) and moves_with_deals(board, forum))


def check_free(board: Board, forum: Forum) -> None:
    if is_bound(board, forum):
        raise IllegalAction("bound_to_move", "You have the votes that you agreed on, so make that move.")


def check_keeps_deals(board: Board, forum: Forum, move: Move) -> None:
    motion = forum.talks.motion
    if not (motion and isinstance(move, Advance) and move.path == motion.path):
        check_free(board, forum)
        return
    as_listed = Advance(move.path, tuple(sorted(move.deals)))
    if movers_deals(forum) and as_listed not in moves_with_deals(board, forum):
        raise IllegalAction("deal_left_out", "The move must use the votes that you agreed on.")


def _lacking(board: Board, forum: Forum, motion: Motion) -> int:
    """The votes that the mover's own senators cannot give."""
    assert forum.mover is not None
    path = board.paths[motion.path]
    return votes_needed(board, forum, path) - own_votes(forum, forum.mover, path)


def _selections(board: Board, forum: Forum, motion: Motion) -> Iterator[tuple[Offer, ...]]:
    """The sets of deals that hold no more votes than the move takes, and leave out none of the mover's.

    A game saved under the first rules can hold more of the mover's deals than fit. Then any that fit will do.
    """
    needed, own = votes_needed(board, forum, board.paths[motion.path]), movers_deals(forum)
    others = [deal for deal in motion.deals if deal not in own]
    for kept in _within(own, needed):
        room = needed - votes_in(kept)
        if all(len(deal.voters) > room for deal in own if deal not in kept):
            yield from (kept + added for added in _within(others, room))


def _within(deals: Sequence[Offer], votes: int) -> Iterator[tuple[Offer, ...]]:
    for size in range(min(len(deals), votes) + 1):
        yield from (some for some in combinations(deals, size) if votes_in(some) <= votes)

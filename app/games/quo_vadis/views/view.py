"""Builds the public and private views. They never add up a rival's laurels: that is left to memory."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from app.engine import IllegalAction, Seat
from app.games.quo_vadis.components import Laurel, Path, PathId
from app.games.quo_vadis.model.actions import Accept, Advance
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.state import Acting, Aside, Forum, Over, State
from app.games.quo_vadis.rules.choices import Ready, ready_deals
from app.games.quo_vadis.rules.moves import (
    check_honours,
    check_way,
    laurel_on,
    own_votes,
    rivals_at,
    votes_needed,
)
from app.games.quo_vadis.rules.negotiation import check_motion
from app.games.quo_vadis.rules.payments import sure_exchange
from app.games.quo_vadis.rules.promises import owes_a_vote
from app.games.quo_vadis.rules.scoring import Tie, ties
from app.games.quo_vadis.rules.turns import idle_laps_left
from app.games.quo_vadis.rules.votes import check_free, is_bound, votes_missing
from app.games.quo_vadis.views.previews import preview


class Public(Forum):
    face_down: int
    votes_missing: int
    """Of the open motion."""
    bound: bool
    """The mover has the votes that they agreed on, and can only make the motion's move."""
    idle_laps_left: int | None
    ties: list[Tie]
    """Empty until the game is over."""


class Prospect(Struct, frozen=True):
    """A path from one of the mover's senators."""

    votes: int
    missing: int
    """The votes that their own senators cannot give."""
    voters: list[Seat]
    obstacle: str | None
    """The reason why it can be neither taken nor asked for."""
    laurel: Laurel | None
    """What taking it wins."""


class Private(Struct, frozen=True):
    seat: Seat
    purse: list[int]
    aside: dict[str, Aside]
    worst_cases: dict[str, int | None]
    """The most that each open offer and each deal for votes can cost this seat. None if it cannot pay."""
    ready: list[Ready]
    prospects: dict[PathId, Prospect]
    owes_a_vote: bool
    """Refusing the open motion would break a promise."""


def forum_fields(forum: Forum) -> dict[str, Any]:
    """The open part of a state or view, sharing nothing that can change."""
    talks, motion = forum.talks, forum.talks.motion
    return {
        "variant": forum.variant,
        "phase": forum.phase,
        "committees": {committee: list(seats) for committee, seats in forum.committees.items()},
        "reserve": list(forum.reserve),
        "spaces": dict(forum.spaces),
        "caesar": forum.caesar,
        "rewards": forum.rewards,
        "talks": replace(
            talks,
            motion=motion and replace(motion, asked=list(motion.asked), deals=list(motion.deals)),
            offers=list(talks.offers),
            deals=list(talks.deals),
            offers_made=list(talks.offers_made),
            motions_named=list(talks.motions_named),
        ),
        "motions": forum.motions,
        "fates": list(forum.fates),
        "promises": list(forum.promises),
        "idle_turns": forum.idle_turns,
        "reckonings": list(forum.reckonings),
    }


def public_view(board: Board, state: State) -> Public:
    return Public(
        **forum_fields(state),
        face_down=len(state.pile),
        votes_missing=votes_missing(board, state),
        bound=is_bound(board, state),
        idle_laps_left=idle_laps_left(board, state),
        ties=ties(state) if isinstance(state.phase, Over) else [],
    )


def private_view(board: Board, state: State, seat: Seat) -> Private:
    paths = board.paths.values() if state.phase == Acting(seat) else []
    return Private(
        seat=seat,
        purse=list(state.purses[seat]),
        aside={key: aside for key, aside in state.aside.items() if aside.payer == seat},
        worst_cases=dict(_worst_cases(board, state, seat)),
        ready=ready_deals(board, state, seat),
        owes_a_vote=owes_a_vote(state, seat),
        prospects={
            path.id: _prospect(board, state, seat, path)
            for path in paths
            if seat in state.committees[path.start]
        },
    )


def _worst_cases(board: Board, state: State, seat: Seat) -> Iterator[tuple[str, int | None]]:
    talks = state.talks
    for offer in talks.offers + (talks.motion.deals if talks.motion else []):
        if not offer.debt or offer.debt.payer != seat:
            continue
        if aside := state.aside.get(str(offer.id)):
            yield str(offer.id), sure_exchange(board, state, offer, aside).cost
        else:
            try:
                yield str(offer.id), preview(board, state, seat, Accept(offer.id)).worst_case
            except IllegalAction:
                yield str(offer.id), None


def _prospect(board: Board, forum: Forum, seat: Seat, path: Path) -> Prospect:
    votes = votes_needed(board, forum, path)
    missing = max(0, votes - own_votes(forum, seat, path))
    obstacle = None
    is_motion = forum.talks.motion and forum.talks.motion.path == path.id
    try:
        if missing and not is_motion:
            check_motion(board, forum, seat, path.id)
        else:
            if not is_motion:
                check_free(board, forum)
            check_way(board, forum, seat, path.id)
            check_honours(forum, Advance(path.id))
    except IllegalAction as illegal:
        obstacle = illegal.reason
    voters = rivals_at(forum, seat, path) if votes else []
    return Prospect(votes, missing, voters, obstacle, laurel_on(forum, path.id))

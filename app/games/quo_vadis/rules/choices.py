"""Lists a seat's actions: every move and answer, and of all possible offers the usual five."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from msgspec import Struct

from app.engine import IllegalAction, Seat
from app.games.quo_vadis.model.actions import (
    Accept,
    Action,
    Decline,
    DeclineMotion,
    DropMotion,
    MakeOffer,
    NameMotion,
    Recall,
    Withdraw,
)
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.state import Forum, Motion, Recalling, State
from app.games.quo_vadis.model.terms import Pay, Support, Term, Votes
from app.games.quo_vadis.rules.deals import votes_to_give
from app.games.quo_vadis.rules.moves import duties, laurel_on, moves_alone, open_paths, votes_needed
from app.games.quo_vadis.rules.negotiation import drafted
from app.games.quo_vadis.rules.payments import backing, sure_exchange
from app.games.quo_vadis.rules.turns import judge
from app.games.quo_vadis.rules.votes import is_bound, moves_with_deals, votes_missing

Usual: TypeAlias = Literal["free", "one", "two", "half", "owed"]


class Ready(Struct, frozen=True):
    """A usual deal for votes. It counters the last such offer between the two, if one is open."""

    kind: Usual
    offer: MakeOffer
    worst_case: int | None
    """The most that the deal can cost the payer."""


def listed_actions(board: Board, state: State, seat: Seat) -> list[Action]:
    if isinstance(state.phase, Recalling) and state.phase.seat == seat:
        return [Recall(committee) for committee in board.committees if seat in state.committees[committee]]
    actions: list[Action] = []
    if seat == state.mover and not is_bound(board, state):
        actions += moves_alone(board, state, seat, duties(state))
    actions += (action for action in _candidates(board, state, seat) if _legal(board, state, seat, action))
    return actions + list(dict.fromkeys([ready.offer for ready in ready_deals(board, state, seat)]))


def _candidates(board: Board, forum: Forum, seat: Seat) -> Iterator[Action]:
    motion = forum.talks.motion
    if seat == forum.mover:
        for path in open_paths(board, forum, seat):
            if 0 < votes_needed(board, forum, path) < len(forum.seated(path.start)):
                yield NameMotion(path.id)
        if motion:
            yield from moves_with_deals(board, forum)
            yield DropMotion(motion.id)
    elif motion and seat in motion.asked:
        yield DeclineMotion(motion.id)
    for offer in forum.talks.offers:
        if offer.to == seat:
            yield from (Accept(offer.id), Decline(offer.id))
        elif offer.author == seat:
            yield Withdraw(offer.id)


def _legal(board: Board, state: State, seat: Seat, action: Action) -> bool:
    try:
        judge(board, state, seat, action)
    except IllegalAction:
        return False
    return True


def ready_deals(board: Board, state: State, seat: Seat) -> list[Ready]:
    """The seat's view and its actions both hold these, so the state keeps them until the next move."""
    motion, mover = state.talks.motion, state.mover
    if motion is None or mover is None:
        return []
    kept: dict[Seat, list[Ready]] = vars(state).setdefault("ready", {})
    if seat not in kept:
        kept[seat] = [] if is_bound(board, state) else list(_ready_deals(board, state, motion, mover, seat))
    return kept[seat]


def _ready_deals(board: Board, state: State, motion: Motion, mover: Seat, seat: Seat) -> Iterator[Ready]:
    for voter in state.seats if seat == mover else [seat]:
        if not (count := votes_to_give(board, state, motion, voter)):
            continue
        count = min(count, max(1, votes_missing(board, state)))
        votes: tuple[Term, ...] = (Votes(motion.id, count),)
        between = [o.id for o in state.talks.offers if {o.author, o.to} == {mover, voter} and o.voters]
        replaces = max(between) if between else None
        for kind, price in _prices(board, state, motion, count):
            to, give, take = (voter, price, votes) if seat == mover else (mover, votes, price)
            offer = MakeOffer(state.talks.turn, to, give, take, replaces)
            # A price can add only one reason to refuse a deal: that its author cannot pay.
            if kind == "free" and not _legal(board, state, seat, offer):
                break
            try:
                worst_case = _worst_case(board, state, seat, offer) if seat == mover and price else None
            except IllegalAction:
                continue
            yield Ready(kind, offer, worst_case)


def _worst_case(board: Board, state: State, seat: Seat, action: MakeOffer) -> int | None:
    offer = drafted(state, seat, action)
    aside = backing(board, state, seat, offer, action.replaces)
    return (aside and sure_exchange(board, state, offer, aside).cost) or None


def _prices(
    board: Board, forum: Forum, motion: Motion, votes: int
) -> Iterator[tuple[Usual, tuple[Term, ...]]]:
    yield "free", ()
    yield "one", (Pay(1),)
    yield "two", (Pay(2),)
    laurel = laurel_on(forum, motion.path)
    reward = min(votes, forum.rewards) * board.components.rewards.value
    if laurel and (evens := (laurel.value - reward) // 2) > 0:
        yield "half", (Pay(evens),)
    yield "owed", (Support(),)

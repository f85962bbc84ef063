"""Values promises and the mover's duties by what would really happen without them."""

from collections.abc import Iterable

from app.engine import Seat
from app.games.quo_vadis.bot.valuation import USUAL_PRICE, Valuation
from app.games.quo_vadis.model.actions import Advance, LeaveCaesar, Move, MoveCaesar
from app.games.quo_vadis.model.state import Acting
from app.games.quo_vadis.model.terms import CaesarOn, Duty, NoSupport, Offer, Support, Term
from app.games.quo_vadis.rules.moves import (
    duties,
    honours,
    moves_alone,
    open_paths,
    own_votes,
    votes_needed,
    wins_caesar,
)
from app.games.quo_vadis.rules.promises import owed, sworn_against

PROMISED_VOTE = 0.9
"""The worth of a vote that is promised for later."""
OTHER_PROMISE = 0.4
"""The cost of giving any other promise."""
MOST_FOR_CAESAR = 1.5
CAESAR_STAYS = 0.75
"""The chance that a player who moves in between leaves Caesar where he is."""


def broken(valuation: Valuation, by: Seat) -> list[Seat]:
    """To whom that seat has broken promises."""
    return [p.to for p in valuation.public.promises if p.by == by and p.standing == "broken"]


def trust(valuation: Valuation, seat: Seat) -> float:
    """0 if the seat broke a promise to this one. Halved for each broken to others, or still open."""
    victims = broken(valuation, seat)
    if valuation.seat in victims:
        return 0
    promises = valuation.public.promises
    return 0.5 ** (
        len(victims) + sum((p.by, p.to, p.standing) == (seat, valuation.seat, "open") for p in promises)
    )


def hope_from(valuation: Valuation, by: Seat, term: Term) -> float:
    """What a promise is worth to its receiver. One not to do what the giver could not do is worthless."""
    match term:
        case Support():
            return (
                PROMISED_VOTE
                * trust(valuation, by)
                * (1 if _sit_together(valuation, by, valuation.seat) else 0.6)
            )
        case NoSupport(seat) if seat != valuation.seat and not sworn_against(valuation.public, by, seat):
            return OTHER_PROMISE * trust(valuation, by) * _sit_together(valuation, by, seat)
    return 0


def cost_of(valuation: Valuation, to: Seat, term: Term) -> float:
    """What a promise costs its giver: more if it will soon be called in."""
    own = valuation.seat
    match term:
        case Support():
            return PROMISED_VOTE * (
                1 + len(owed(valuation.public, own, to)) + _sit_together(valuation, own, to) / 2
            )
        case NoSupport(seat):
            return OTHER_PROMISE + 2 * USUAL_PRICE * _sit_together(valuation, own, seat)
    return 0


def gain_from_duties(valuation: Valuation, offer: Offer, mover: Seat) -> float:
    """For another seat: how much better the mover's likely move is with the deal than without."""
    rival = valuation.for_rival(mover)
    free, bound = (_effect(valuation, _best(rival, offer, more)[0]) for more in ([], offer.duties))
    in_between = (valuation.seat - mover - 1) % len(valuation.public.seats)
    return min(MOST_FOR_CAESAR, (bound - free) * CAESAR_STAYS**in_between)


def loss_from_duties(valuation: Valuation, offer: Offer) -> float:
    """For the mover."""
    (_, free), (_, bound) = (_best(valuation, offer, more) for more in ([], offer.duties))
    return free - bound + OTHER_PROMISE * (not offer.voters)


def _best(mover: Valuation, offer: Offer, more: list[Duty]) -> tuple[Move, float]:
    """The mover's best move under these duties, and its worth. After a vote, only Caesar is left."""
    agreed = duties(mover.public) + more
    moves = (
        _after_the_motion(mover, agreed)
        if offer.voters or mover.public.bound
        else _in_the_turn(mover, agreed)
    )
    return max(moves, key=lambda each: each[1], default=(LeaveCaesar(), 0))


def _in_the_turn(mover: Valuation, agreed: list[Duty]) -> Iterable[tuple[Move, float]]:
    board, public = mover.board, mover.public
    yield from ((move, mover.move(move)) for move in moves_alone(board, public, mover.seat, agreed))
    for path in open_paths(board, public, mover.seat) if isinstance(public.phase, Acting) else ():
        needed, move = votes_needed(board, public, path), Advance(path.id)
        missing = needed - own_votes(public, mover.seat, path)
        if missing > 0 and needed < len(public.seated(path.start)) and honours(public, move, agreed):
            yield move, mover.move(move) - USUAL_PRICE * missing


def _after_the_motion(mover: Valuation, agreed: list[Duty]) -> Iterable[tuple[Move, float]]:
    public, on_caesar = mover.public, [duty for duty in agreed if isinstance(duty, CaesarOn)]
    if public.talks.motion and wins_caesar(public, public.talks.motion.path):
        moves: list[Move] = [
            LeaveCaesar(),
            *(MoveCaesar(to) for to in mover.board.spaces if to != public.caesar),
        ]
        yield from ((move, mover.move(move)) for move in moves if honours(public, move, on_caesar))


def _effect(valuation: Valuation, move: Move) -> float:
    """Of the mover's move on this seat."""
    if not isinstance(move, MoveCaesar):
        return 0
    return valuation.caesar_on(move.space) - valuation.caesar_on(valuation.public.caesar)


def _sit_together(valuation: Valuation, one: Seat, other: Seat) -> bool:
    """In a committee in which votes are needed."""
    committees = valuation.board.committees
    return any(
        committees[name].votes and one in seats and other in seats
        for name, seats in valuation.public.committees.items()
    )

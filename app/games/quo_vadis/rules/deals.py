"""Checks that an offer's terms make a legal deal. Every check here reads only what lies open on the table."""

import unicodedata
from itertools import chain

from app.engine import IllegalAction, Seat
from app.games.quo_vadis.model.actions import Advance
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.state import Forum, Motion, PlacingCaesar
from app.games.quo_vadis.model.terms import (
    Advancing,
    CaesarOn,
    Duty,
    Entering,
    NoSupport,
    Offer,
    Pay,
    Term,
    Votes,
    Withhold,
    Word,
)
from app.games.quo_vadis.rules.moves import (
    check_caesar_can_go,
    duties,
    honours,
    moves_alone,
    votes_needed,
    wins_caesar,
)
from app.games.quo_vadis.rules.votes import is_bound, movers_deals, votes_in

_CONTROL_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def open_motion(forum: Forum, named: int) -> Motion:
    motion = forum.talks.motion
    if motion and motion.id == named:
        return motion
    if named < forum.motions:
        raise IllegalAction("motion_closed", "That motion has been carried or dropped.")
    raise IllegalAction("unknown_motion", "There is no such motion.")


def withholders(forum: Forum) -> list[Seat]:
    return [seat for deal in forum.talks.deals for seat, term in deal.terms() if isinstance(term, Withhold)]


def votes_to_give(board: Board, forum: Forum, motion: Motion, seat: Seat) -> int:
    """The seat's votes on the motion that no deal has taken or silenced."""
    if seat == forum.mover or seat in withholders(forum):
        return 0
    pledged = sum(deal.voters.count(seat) for deal in motion.deals)
    return forum.committees[board.paths[motion.path].start].count(seat) - pledged


def check_deal(board: Board, forum: Forum, offer: Offer) -> None:
    _check_form(forum, offer)
    for seat, term in offer.terms():
        _check_term(board, forum, offer, seat, term)
    motion = forum.talks.motion
    if motion and offer.voters:
        _check_deal_for_votes(board, forum, motion, offer)
    else:
        _check_side_deal(board, forum, offer)


def _check_form(forum: Forum, offer: Offer) -> None:
    if offer.to not in forum.seats or offer.to == offer.author:
        raise IllegalAction("no_such_partner", "An offer goes to another player at the table.")
    terms = list(offer.terms())
    if not terms:
        raise IllegalAction("empty_offer", "An offer needs at least one term.")
    different = {(seat, type(term) if isinstance(term, Votes | Word) else term) for seat, term in terms}
    if len(different) < len(terms):
        raise IllegalAction("term_twice", "The offer says the same thing twice.")
    if sum(isinstance(term, Pay) for _, term in terms) > 1:
        raise IllegalAction("two_payments", "An offer can hold only one payment.")


def _check_term(board: Board, forum: Forum, offer: Offer, seat: Seat, term: Term) -> None:
    if isinstance(term, Duty) and seat != forum.mover:
        raise IllegalAction("mover_only", "Only the player whose turn it is can agree to that.")
    if isinstance(term, Entering | Advancing | Withhold) and isinstance(forum.phase, PlacingCaesar):
        raise IllegalAction("move_made", "This turn's move has been made.")
    match term:
        case Votes(motion, count):
            _check_votes(board, forum, open_motion(forum, motion), seat, count)
        case Withhold() if seat == forum.mover:
            raise IllegalAction("own_votes", "The mover's own votes are not for sale.")
        case CaesarOn(space):
            check_caesar_can_go(board, forum, space)
        case Entering(committee):
            board.entry(committee)
        case Advancing(path):
            board.path(path)
        case NoSupport(third) if third not in forum.seats or third in (offer.author, offer.to):
            raise IllegalAction("no_third_player", "That promise must name a third player.")
        case Word(text):
            _check_text(text, board.limits.promise_length)


def _check_votes(board: Board, forum: Forum, motion: Motion, seat: Seat, count: int) -> None:
    if seat == forum.mover:
        raise IllegalAction("own_votes", "The mover's own votes are not for sale.")
    if count > (senators := forum.committees[board.paths[motion.path].start].count(seat)):
        message = f"That player has only {senators} senators in the committee."
        raise IllegalAction("no_such_votes", message, senators=senators)
    if count > votes_to_give(board, forum, motion, seat):
        raise _contradiction()


def _check_text(text: str, longest: int) -> None:
    if any(
        unicodedata.category(char) in _CONTROL_CATEGORIES
        or unicodedata.bidirectional(char) in _DIRECTION_CONTROLS
        for char in text
    ):
        raise IllegalAction("promise_control", "A promise cannot contain line breaks or control characters.")
    if not text.strip():
        raise IllegalAction("promise_empty", "Say what is promised.")
    if len(text) > longest:
        raise IllegalAction("promise_too_long", f"A promise can have {longest} characters.", most=longest)


def _check_deal_for_votes(board: Board, forum: Forum, motion: Motion, offer: Offer) -> None:
    needed = votes_needed(board, forum, board.paths[motion.path])
    if len(offer.voters) > needed:
        raise IllegalAction("too_many_votes", f"The move takes exactly {needed} votes.", needed=needed)
    struck = movers_deals(forum)
    if offer.involves(forum.mover) and votes_in([*struck, offer]) > needed:
        message = f"The move takes exactly {needed} votes, and those already agreed on come first."
        raise IllegalAction("votes_agreed", message, needed=needed)
    for _, term in offer.terms():
        if isinstance(term, Entering | Advancing | Withhold):
            message = "A deal for votes takes effect only with the move. Agree on that in a deal of its own."
            raise IllegalAction("needs_own_deal", message)
        if isinstance(term, CaesarOn) and term.will and not wins_caesar(forum, motion.path):
            raise IllegalAction("no_caesar_laurel", "No laurel with Caesar lies on that path.")
    # Only the mover can have duties, so the deals of others contradict nothing.
    if offer.duties and not _allows_motion(forum, motion, [*offer.duties, *_duties_in(struck)]):
        raise _contradiction()


def _check_side_deal(board: Board, forum: Forum, offer: Offer) -> None:
    if motion := forum.talks.motion:
        pledged = list(chain.from_iterable(deal.voters for deal in motion.deals))
        if any(isinstance(term, Withhold) and seat in pledged for seat, term in offer.terms()):
            raise _contradiction()
        if not all(_allows_motion(forum, motion, offer.duties + deal.duties) for deal in movers_deals(forum)):
            raise _contradiction()
    if not offer.duties or forum.mover is None or is_bound(board, forum):
        return
    if not any(moves_alone(board, forum, forum.mover, duties(forum) + offer.duties)):
        if any(moves_alone(board, forum, forum.mover, offer.duties)):
            raise _contradiction()
        raise IllegalAction("no_move_left", "That would leave the mover no move that they can make alone.")


def _duties_in(deals: list[Offer]) -> list[Duty]:
    return [duty for deal in deals for duty in deal.duties]


def _allows_motion(forum: Forum, motion: Motion, more: list[Duty]) -> bool:
    return honours(forum, Advance(motion.path), duties(forum) + more)


def _contradiction() -> IllegalAction:
    return IllegalAction("contradicts_deal", "That contradicts a deal of this turn.")

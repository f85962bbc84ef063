"""Checks and applies motions, offers and the answers to them."""

from collections.abc import Callable, Sequence

from app.engine import Context, IllegalAction, NotYourTurn, Seat
from app.games.quo_vadis.components import PathId
from app.games.quo_vadis.model.actions import (
    Accept,
    Advance,
    Decline,
    DeclineMotion,
    DropMotion,
    MakeOffer,
    NameMotion,
    SettlePromise,
    Talk,
    Withdraw,
)
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.events import MotionDeclined, MotionDropped, MotionNamed, OfferClosed, Offered
from app.games.quo_vadis.model.state import Acting, Aside, Fate, Forum, Motion, State
from app.games.quo_vadis.model.terms import Offer, Votes
from app.games.quo_vadis.rules import payments, promises
from app.games.quo_vadis.rules.change import Backed
from app.games.quo_vadis.rules.deals import check_deal, open_motion, votes_to_give, withholders
from app.games.quo_vadis.rules.moves import check_honours, check_way, duties, honours, rivals_at, votes_needed
from app.games.quo_vadis.rules.votes import check_free, is_bound, movers_deals, votes_missing

WHAT_HAPPENED: dict[Fate, str] = {
    "accepted": "That offer has already been accepted.",
    "declined": "That offer has been declined.",
    "withdrawn": "That offer has been withdrawn.",
    "countered": "That offer has been replaced by a new one.",
    "lapsed": "That offer lapsed with its motion or turn.",
    "overtaken": "Another deal has ruled that offer out.",
}


def open_offer(forum: Forum, named: int) -> Offer:
    for offer in forum.talks.offers:
        if offer.id == named:
            return offer
    if named < len(forum.fates):
        raise IllegalAction(f"offer_{forum.fates[named]}", WHAT_HAPPENED[forum.fates[named]])
    raise IllegalAction("unknown_offer", "There is no such offer.")


def deals_for(forum: Forum, move: Advance) -> list[Offer]:
    motion = forum.talks.motion
    struck = {deal.id: deal for deal in motion.deals} if motion and motion.path == move.path else {}
    if len(struck.keys() & set(move.deals)) < len(move.deals):
        raise IllegalAction("no_such_deal", "No such deal for votes stands for that move.")
    return [struck[named] for named in sorted(move.deals)]


def require_mover(forum: Forum, seat: Seat) -> None:
    if seat != forum.mover:
        raise NotYourTurn


def check_talk(board: Board, state: State, seat: Seat, talk: Talk) -> Aside | None:
    """Refuses an illegal negotiating action, or returns the tokens that it sets aside. Changes nothing."""
    match talk:
        case NameMotion(path):
            check_motion(board, state, seat, path)
        case DropMotion(motion):
            open_motion(state, motion)
            require_mover(state, seat)
            check_free(board, state)
        case DeclineMotion(motion) if seat not in open_motion(state, motion).asked:
            raise IllegalAction("not_asked", "The motion is not waiting for your answer.")
        case MakeOffer():
            offer = _check_offer(board, state, seat, talk)
            return payments.backing(board, state, seat, offer, talk.replaces)
        case Accept(named) | Decline(named) if open_offer(state, named).to != seat:
            raise IllegalAction("not_your_offer", "That offer was made to someone else.")
        case Accept(named):
            return payments.backing(board, state, seat, open_offer(state, named))
        case Withdraw(named) if open_offer(state, named).author != seat:
            raise IllegalAction("not_your_offer", "That offer was made by someone else.")
        case SettlePromise():
            promises.check_settlement(state, seat, talk)
    return None


def check_motion(board: Board, forum: Forum, seat: Seat, named: PathId) -> None:
    require_mover(forum, seat)
    if not isinstance(forum.phase, Acting):
        raise IllegalAction("move_made", "This turn's move has been made.")
    check_free(board, forum)
    path = check_way(board, forum, seat, named)
    if not votes_needed(board, forum, path):
        raise IllegalAction("no_votes_needed", "That move needs no votes.")
    check_honours(forum, Advance(named))
    if not set(rivals_at(forum, seat, path)).difference(withholders(forum)):
        raise IllegalAction("nobody_to_ask", "Nobody else there can give you a vote.")
    if forum.talks.motion and forum.talks.motion.path == named:
        raise IllegalAction("motion_open", "That motion is already open.")
    if named in forum.talks.given_up:
        raise IllegalAction(
            "motion_given_up", "You gave up that motion after a deal, so it is closed this turn."
        )
    if forum.talks.motions_named.count(named) >= (most := board.limits.same_motion):
        raise IllegalAction("motion_spent", f"A motion can be named {most} times a turn.", most=most)


def _check_offer(board: Board, forum: Forum, seat: Seat, action: MakeOffer) -> Offer:
    offer = drafted(forum, seat, action)
    if action.replaces is not None:
        old = open_offer(forum, action.replaces)
        if {old.author, old.to} != {seat, action.to}:
            raise IllegalAction("not_your_offer", "A counter stays between the same two players.")
    for _, term in offer.terms():
        if isinstance(term, Votes):
            open_motion(forum, term.motion)
    if action.turn != forum.talks.turn or forum.mover is None:
        raise IllegalAction("turn_over", "The turn for which that offer was meant is over.")
    if forum.talks.offers_made[seat] >= (most := board.limits.offers_a_turn):
        raise IllegalAction("too_many_offers", f"A player can make {most} offers a turn.", most=most)
    check_deal(board, forum, offer)
    return offer


def drafted(forum: Forum, seat: Seat, action: MakeOffer) -> Offer:
    return Offer(len(forum.fates), seat, action.to, action.give, action.take)


def say(board: Board, state: State, seat: Seat, talk: Talk, aside: Aside | None, ctx: Context) -> None:
    if seat != state.mover:
        ctx.out_of_turn()
    match talk:
        case NameMotion(path):
            _name_motion(board, state, seat, path, ctx)
        case DropMotion():
            drop_motion(state, ctx)
        case DeclineMotion():
            ctx.log(MotionDeclined(seat))
            _close_all(state, lambda offer: offer.author == seat and seat in offer.voters, "withdrawn", ctx)
            _close_all(state, lambda offer: seat in offer.voters, "declined", ctx)
            _refused(state, seat, ctx)
        case MakeOffer():
            _make_offer(state, drafted(state, seat, talk), talk.replaces, aside, ctx)
        case Accept(named):
            _accept(board, state, open_offer(state, named), aside, ctx)
        case Decline(named):
            _decline(state, open_offer(state, named), ctx)
        case Withdraw(named):
            _close(state, open_offer(state, named), "withdrawn", ctx)
        case SettlePromise():
            promises.settle(state, talk, ctx)


def _name_motion(board: Board, state: State, seat: Seat, path: PathId, ctx: Context) -> None:
    drop_motion(state, ctx)
    asked = [rival for rival in rivals_at(state, seat, board.paths[path]) if rival not in withholders(state)]
    state.talks.motion = Motion(state.motions, path, asked, deals=[])
    state.talks.motions_named.append(path)
    state.motions += 1
    ctx.log(MotionNamed(seat, path))


def drop_motion(state: State, ctx: Context) -> None:
    if state.talks.motion and state.mover is not None:
        if movers_deals(state):
            state.talks.given_up += (state.talks.motion.path,)
        ctx.log(MotionDropped(state.mover))
        _close_motion(state, [], ctx)


def _close_motion(state: State, used: Sequence[Offer], ctx: Context) -> None:
    if motion := state.talks.motion:
        _close_all(state, lambda offer: bool(offer.voters), "lapsed", ctx)
        for deal in motion.deals:
            if deal not in used:
                state.aside.pop(str(deal.id), None)
        state.talks.motion = None


def close_for_move(state: State, path: PathId | None, used: Sequence[Offer], ctx: Context) -> None:
    """A move ends the motion and every open offer, which frees all tokens but those of the deals it uses."""
    if state.talks.motion and state.talks.motion.path != path:
        drop_motion(state, ctx)
    _close_motion(state, used, ctx)
    _close_all(state, lambda _: True, "lapsed", ctx)


def take_effect(state: State, deals: Sequence[Offer], debts: Sequence[Backed], ctx: Context) -> None:
    state.talks.deals += deals
    payments.pay(state, deals, debts, ctx)
    for deal in deals:
        promises.record(state, deal, ctx)


def _make_offer(state: State, offer: Offer, replaces: int | None, aside: Aside | None, ctx: Context) -> None:
    if replaces is not None:
        _close(state, open_offer(state, replaces), "countered", ctx)
    state.talks.offers.append(offer)
    state.talks.offers_made[offer.author] += 1
    state.fates.append("open")
    if aside:
        state.aside[str(offer.id)] = aside
    ctx.log(Offered(offer, counter=replaces is not None))
    if offer.author in offer.voters:
        _answered(state, offer.author)
    motion = state.talks.motion
    if motion and offer.author == state.mover and offer.voters and offer.to not in motion.asked:
        motion.asked.append(offer.to)


def _accept(board: Board, state: State, offer: Offer, aside: Aside | None, ctx: Context) -> None:
    _close(state, offer, "accepted", ctx)
    ctx.bind(offer.author, offer.to)
    if aside:
        state.aside[str(offer.id)] = aside
    motion = state.talks.motion
    if motion and offer.voters:
        _add_votes(board, state, motion, offer, ctx)
    else:
        take_effect(state, [offer], payments.debts_of(board, state, [offer]), ctx)
    if motion and not honours(state, Advance(motion.path), duties(state)):
        drop_motion(state, ctx)
    elif motion:
        motion.asked = [seat for seat in motion.asked if votes_to_give(board, state, motion, seat)]
    _close_all(state, lambda other: not _still_possible(board, state, other), "overtaken", ctx)


def _add_votes(board: Board, state: State, motion: Motion, deal: Offer, ctx: Context) -> None:
    motion.deals.append(deal)
    motion.asked = [seat for seat in motion.asked if seat not in deal.voters]
    if is_bound(board, state):
        # A mover who has bid for one vote in two places must not come to pay for both.
        _close_all(state, lambda bid: bid.author == state.mover and bool(bid.voters), "overtaken", ctx)
        motion.asked = []
    elif votes_missing(board, state):
        # Whoever has offered more votes than are now wanted is asked for fewer.
        unfit = [offer for offer in state.talks.offers if not _still_possible(board, state, offer)]
        motion.asked = list(dict.fromkeys([*motion.asked, *(seat for ask in unfit for seat in ask.voters)]))


def _still_possible(board: Board, forum: Forum, offer: Offer) -> bool:
    try:
        check_deal(board, forum, offer)
    except IllegalAction:
        return False
    return True


def _decline(state: State, offer: Offer, ctx: Context) -> None:
    _close(state, offer, "declined", ctx)
    if offer.author == state.mover and offer.voters:
        # Whoever turns down a request for more than their votes has not refused their support.
        if len(offer.take) == 1:
            _refused(state, offer.to, ctx)
        _answered(state, offer.to)


def _refused(forum: Forum, voter: Seat, ctx: Context) -> None:
    motion = forum.talks.motion
    assert motion
    assert forum.mover is not None
    _answered(forum, voter)
    if not any(voter in offer.voters for offer in motion.deals + forum.talks.offers):
        promises.judge_refusal(forum, forum.mover, voter, ctx)


def _answered(forum: Forum, voter: Seat) -> None:
    if (motion := forum.talks.motion) and voter in motion.asked:
        motion.asked.remove(voter)


def _close_all(state: State, which: Callable[[Offer], bool], fate: Fate, ctx: Context) -> None:
    for offer in list(filter(which, state.talks.offers)):
        _close(state, offer, fate, ctx)


def _close(state: State, offer: Offer, fate: Fate, ctx: Context) -> None:
    state.talks.offers.remove(offer)
    state.fates[offer.id] = fate
    if fate != "accepted":
        state.aside.pop(str(offer.id), None)
    ctx.log(OfferClosed(offer.id, offer.author, offer.to, fate))

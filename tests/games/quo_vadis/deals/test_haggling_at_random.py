"""Anyone says anything, about offers and motions old and new. `Table` checks every laurel after each step."""

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from app.engine import IllegalAction
from app.games.quo_vadis.model.actions import Accept, Advance, Decline, MakeOffer, Move, NameMotion, Withdraw
from app.games.quo_vadis.model.events import Paid, TokensMoved
from app.games.quo_vadis.model.terms import (
    Advancing,
    CaesarOn,
    Entering,
    NoSupport,
    Pay,
    Support,
    Votes,
    Withhold,
)
from tests.games.quo_vadis.positions import BLACK, II_WITH_CAESAR, RED, RULES, WHITE, position

SEATS = st.sampled_from([RED, BLACK, WHITE])
PICKS = st.integers(0, 99)
PATHS = st.sampled_from(["b-i", "d-g"])
PAYMENTS = st.builds(Pay, st.integers(1, 4))
TERMS = st.one_of(
    PAYMENTS,
    st.sampled_from([Withhold(), Support(), NoSupport(WHITE)]),
    st.builds(CaesarOn, PATHS, st.booleans()),
    st.builds(Advancing, PATHS, st.booleans()),
    st.builds(Entering, st.just("a"), st.booleans()),
)
SIDES = st.lists(TERMS, max_size=1).map(tuple)


def pick(items, number):
    return items[number % len(items)]


class Haggling(RuleBasedStateMachine):
    @initialize(purses=st.lists(st.lists(st.integers(1, 5), max_size=2), min_size=3, max_size=3))
    def sit_down(self, purses):
        self.table = position(
            b=[RED, BLACK, WHITE, BLACK, RED],
            d=[RED, BLACK, WHITE],
            laurels={"d-g": II_WITH_CAESAR},
            purses=dict(enumerate(purses)),
        ).motion("b-i")
        self.state = self.table.state
        self.offers = []
        self.shown = {}
        """The worst case that each offer's payer agreed to."""

    def attempt(self, seat, action):
        """The reason for a refusal, which must have changed nothing."""
        before = msgspec.json.encode(self.state)
        try:
            worst_case = RULES.preview(self.state, seat, action).worst_case
        except IllegalAction as illegal:
            assert msgspec.json.encode(self.state) == before
            return illegal.reason
        if worst_case and isinstance(action, MakeOffer | Accept):
            self.shown[action.offer if isinstance(action, Accept) else len(self.state.fates)] = worst_case
        paying = action.deals if isinstance(action, Advance) else [getattr(action, "offer", None)]
        logged = len(self.table.log)
        self.table.act(seat, action)
        self.offers += [offer for offer in self.state.talks.offers if offer.id == len(self.offers)]
        self.check_payments(paying, [event for event, _ in self.table.log[logged:]])
        return None

    def check_payments(self, deals, events):
        moved = [event for event in events if isinstance(event, TokensMoved)]
        if moved:
            paid = [self.offers[deal] for deal in sorted(deals) if self.offers[deal].debt]
            assert [Paid(*deal.debt) for deal in paid] == [e for e in events if isinstance(e, Paid)]
            for deal, tokens in zip(paid, moved, strict=True):
                assert deal.debt.laurels <= sum(tokens.given) - sum(tokens.change) <= self.shown.pop(deal.id)

    @rule(path=PATHS)
    def name_a_motion(self, path):
        self.attempt(self.state.mover, NameMotion(path))

    @rule(voter=SEATS, other=SEATS, price=PAYMENTS, more=SIDES, asks=st.booleans())
    def offer_or_ask_for_a_vote(self, voter, other, price, more, asks):
        votes, turn = (Votes(self.state.motions - 1, 1),), self.state.talks.turn
        if asks:
            self.attempt(voter, MakeOffer(turn, other, votes, (price, *more)))
        else:
            self.attempt(other, MakeOffer(turn, voter, (price, *more), votes))

    @precondition(lambda self: self.state.talks.motion)
    @rule(prices=st.tuples(PAYMENTS, PAYMENTS))
    def buy_a_vote_from_each_rival(self, prices):
        mover, talks = self.state.mover, self.state.talks
        for voter, price in zip(self.state.order_from(mover)[1:], prices, strict=True):
            if not self.attempt(voter, MakeOffer(talks.turn, mover, (Votes(talks.motion.id, 1),), (price,))):
                self.attempt(mover, Accept(self.offers[-1].id))

    def carried(self):
        listed = RULES.actions(self.state, self.state.mover)
        return [action for action in listed if isinstance(action, Advance) and action.deals]

    @precondition(carried)
    @rule()
    def move_with_the_most_deals(self):
        assert self.attempt(self.state.mover, self.carried()[-1]) is None

    @rule(seat=SEATS, step=st.integers(1, 2), give=SIDES, take=SIDES)
    def offer_a_side_deal(self, seat, step, give, take):
        self.attempt(seat, MakeOffer(self.state.talks.turn, (seat + step) % 3, give, take))

    @rule(seat=SEATS, step=st.integers(1, 2), price=PAYMENTS)
    def pay_on_the_side(self, seat, step, price):
        payee = (seat + step) % 3
        if not self.attempt(seat, MakeOffer(self.state.talks.turn, payee, (price,))):
            assert self.attempt(payee, Accept(self.offers[-1].id)) is None

    @precondition(lambda self: self.offers)
    @rule(number=PICKS, answer=st.sampled_from([Accept, Accept, Decline, Withdraw]))
    def answer_any_offer_there_ever_was(self, number, answer):
        offer = pick(self.offers, number)
        fate = self.state.fates[offer.id]
        reason = self.attempt(offer.author if answer is Withdraw else offer.to, answer(offer.id))
        if fate != "open":
            assert reason == f"offer_{fate}"
        elif reason:
            assert reason in ("cannot_pay", "laurels_set_aside")
            assert (answer, offer.debt.payer) == (Accept, offer.to), "only a payer hears of their own purse"

    @rule(seat=SEATS, number=PICKS, kind=st.sampled_from([MakeOffer, Accept, Accept, Advance, object]))
    def do_something_listed(self, seat, number, kind):
        if listed := [action for action in RULES.actions(self.state, seat) if isinstance(action, kind)]:
            assert self.attempt(seat, pick(listed[::-1], number)) is None

    @invariant()
    def a_deal_of_the_movers_is_left_out_of_no_move_and_binds_once_the_votes_suffice(self):
        motion, mover = self.state.talks.motion, self.state.mover
        if struck := motion and {deal.id for deal in motion.deals if mover in (deal.author, deal.to)}:
            moves = [action for action in RULES.actions(self.state, mover) if isinstance(action, Move)]
            along = [move for move in moves if isinstance(move, Advance) and move.path == motion.path]
            assert all(struck <= set(move.deals) for move in along)
            assert along in ([], moves)

    @invariant()
    def everyone_in_turn_can_act(self):
        assert all(RULES.actions(self.state, seat) for seat in self.table.turn)


TestHaggling = Haggling.TestCase
TestHaggling.settings = settings(max_examples=60, stateful_step_count=40)

"""What holds after every move. The contract suite calls `check`."""

from collections import Counter


def check(components, state):
    _every_laurel_is_somewhere(components, state)
    _every_agreed_payment_is_backed(state)

    seated = [seat for seats in state.committees.values() for seat in seats]
    assert len(seated) == sum(committee.seats for committee in components.committees)
    for seat, reserve in enumerate(state.reserve):
        assert reserve >= 0
        assert reserve + seated.count(seat) == components.senators_per_player
    assert state.caesar in state.spaces
    assert [offer.id for offer in state.talks.offers] == [
        number for number, fate in enumerate(state.fates) if fate == "open"
    ]


def _every_laurel_is_somewhere(components, state):
    box = [components.rewards.value] * state.variant.rewards
    box += [stack.value for stack in components.laurels for _ in range(stack.count)]
    found = [components.rewards.value] * state.rewards
    found += [laurel.value for laurel in [*state.pile, *state.spaces.values()] if laurel]
    found += [token for purse in state.purses for token in purse]
    assert state.rewards >= 0
    assert sorted(found) == sorted(box)


def _every_agreed_payment_is_backed(state):
    motion = state.talks.motion
    agreed = [offer for offer in state.talks.offers if offer.debt and offer.debt.payer == offer.author]
    agreed += [deal for deal in (motion.deals if motion else []) if deal.debt]
    assert state.aside.keys() == {str(offer.id) for offer in agreed}
    for offer in agreed:
        assert sum(state.aside[str(offer.id)].held + state.aside[str(offer.id)].won) >= offer.debt.laurels
    for seat in {aside.payer for aside in state.aside.values()}:
        held = [token for aside in state.aside.values() if aside.payer == seat for token in aside.held]
        assert Counter(held) <= Counter(state.purses[seat])

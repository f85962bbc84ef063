"""What holds after every move. The contract suite calls `check`."""

from collections import Counter

from app.games.provincia_romana.model.state import Picking, Token

MATERIALS = "clay", "wood", "stone"


def check(components, state):
    _check_cards(components, state)
    _check_tokens(components, state)
    for material in MATERIALS:
        held = [city.stock[material] for city in state.cities]
        assert min(*held, state.supply[material]) >= 0
        assert sum(held) + state.supply[material] == components.supply[material]
    for city in state.cities:
        _check_city(components, city)


def _check_cards(components, state):
    found = list(state.left_out)
    for pile in state.piles.values():
        found += pile.top + pile.cards + pile.aside + pile.discards
    for city in state.cities:
        found += [*city.hand, *city.favours, *(standing.card for standing in city.buildings)]
    if isinstance(state.phase, Picking):
        found += [slot.card for slot in state.phase.slots if slot.card and slot.taker is None]
    boxed = {card.id: card.copies for card in (*components.buildings, *components.senate, *components.opes)}
    assert Counter(found) == boxed | {components.warehouse: len(state.cities)}


def _check_tokens(components, state):
    found = [token for fight in state.fights for token in fight.tokens]
    for city in state.cities:
        found += [*city.tokens, city.committed] if city.committed else city.tokens
    values = sorted([components.tokens.own, *components.tokens.common])
    assert sorted(found) == [Token(colour, value) for colour in state.seats for value in values]


def _check_city(components, city):
    standing = [each.card for each in city.buildings]
    assert (standing + city.hand).count("horreum") == 1
    assert max(city.stock[material] for material in MATERIALS) <= (9 if "horreum" in standing else 5)
    assert city.stock["gold"] >= 0
    assert components.morale.lowest <= city.stock["morale"] <= components.morale.highest
    assert components.defence.lowest <= city.stock["defence"] <= components.defence.highest
    assert all(standing.count(card.id) <= 1 for card in components.buildings if card.unique)

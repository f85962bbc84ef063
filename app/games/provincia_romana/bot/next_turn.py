"""Estimates what a city's next turn of playing cards will gain, from its hand and its goods."""

from collections.abc import Iterator
from typing import NamedTuple

from app.games.provincia_romana.bot.card_sets import Means, Option, goods_of
from app.games.provincia_romana.bot.plans import Wish, fits_store
from app.games.provincia_romana.bot.situation import GREAT_BUILDING, Situation
from app.games.provincia_romana.components import Building
from app.games.provincia_romana.model.box import Box, Perks
from app.games.provincia_romana.model.effects import Amounts, Barter, Conspiracy, Foresight, Glory
from app.games.provincia_romana.model.state import City
from app.games.provincia_romana.rules.building import bar_to

SPARE_MATERIAL = 0.45
"""In prestige, while at least two drafts are to come."""
DEAR, CHEAP = 2.5, 1
"""Two prices for a good that is lacking, in prestige. The fit decides what lies between them."""
WORTH_FINDING = 3
"""Buildings of less prestige hardly pay for a search, and are left out to save time."""


class NextTurn(NamedTuple):
    """In prestige. Each is what it adds to those before it."""

    payable: float
    """The best set of cards that the city can pay for."""
    nearly_payable: float
    in_reach: float
    findable: float
    """A building that a card of foresight may find."""


def next_turn(box: Box, city: City, wishes: list[Wish], goods: Amounts, situation: Situation) -> NextTurn:
    time = situation.time
    perks, hand = box.perks(city), box.senate_cards_in_hand(city)
    options = [Option(worth, goods_of(card.cost)) for worth, card in wishes if fits_store(card, perks)]
    glory, trades, search = Option(0, ()), [], None
    for card in hand if time.plays else ():
        match card.effect:
            case Barter():
                trades.append(card.effect)
            case Glory(prestige):
                glory = max(glory, Option(prestige - perks.glory, goods_of(card.cost), is_building=False))
            case Conspiracy():
                options.append(
                    Option(situation.ruin / situation.rivals, goods_of(card.cost), is_building=False)
                )
            case Foresight(cards):
                search = cards, goods_of(card.cost)
    means = Means(box, goods, trades, perks.discounts, SPARE_MATERIAL * min(1, time.drafts / 2))
    sets = means.sets([*options, glory] if glory.worth else options)
    best = max(each for each in sets if not each.missing)
    dear, cheap = (max(each.gain - price * each.missing for each in sets) for price in (DEAR, CHEAP))
    with_a_find = best.gain
    if search:
        deck, lack = list(_deck(box, city, perks, search[0])), CHEAP if time.drafts else GREAT_BUILDING
        for base in (best,) if best is sets[0] else (best, sets[0]):
            with_a_find = max(with_a_find, base.gain + means.best_find(base, search[1], deck, lack))
    return NextTurn(best.gain, dear - best.gain, cheap - dear, with_a_find - best.gain)


def _deck(box: Box, city: City, perks: Perks, seen: int) -> Iterator[tuple[Building, float]]:
    """The buildings that the city could use, each with its chance to be among so many cards."""
    size = sum(card.copies for card in box.buildings.values())
    for card in box.buildings.values():
        if card.prestige >= WORTH_FINDING and fits_store(card, perks) and not bar_to(box, city, card):
            yield card, 1 - (1 - card.copies / size) ** seen

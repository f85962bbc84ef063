"""The features by which the hard bot rates a position: each city's prestige, plans, income and risks."""

from typing import NamedTuple

from app.engine import Reading, Seat
from app.games.provincia_romana.bot.fight_risk import dangers, token_averages
from app.games.provincia_romana.bot.plans import Time, effect_worth, plans
from app.games.provincia_romana.game import ProvinciaRomana
from app.games.provincia_romana.model.box import Box, Perks
from app.games.provincia_romana.model.effects import (
    GOODS,
    MATERIALS,
    Amounts,
    Barter,
    Conspiracy,
    Discount,
    Foresight,
    Gain,
    Glory,
    Protection,
    TaxRelief,
)
from app.games.provincia_romana.model.state import (
    Activating,
    Choosing,
    City,
    Phase,
    Picking,
    Playing,
    Searching,
    State,
    Threatened,
)
from app.games.provincia_romana.rules.scoring import prestige


class Features(NamedTuple):
    score: float
    hoped: float
    sure: float
    put_off: float
    planned: float
    missing: float
    saved: float
    clay: float
    wood: float
    stone: float
    gold: float
    hoard: float
    first_gold: float
    heap: float
    cards: float
    over_limit: float
    income: float
    storage: float
    discount: float
    taxes: float
    broke: float
    next_danger: float
    later_dangers: float
    dormant: float
    choices: float
    glory_cards: float
    strength_cards: float
    barter_cards: float
    protection_cards: float
    conspiracy_cards: float
    foresight_cards: float
    discount_cards: float
    relief_cards: float


def read(rules: ProvinciaRomana, state: State) -> Reading:
    box, tokens = rules.box, token_averages(state)
    times = [_time(box, state, seat) for seat in state.seats]
    features = [_of_city(box, state, seat, times[seat], tokens[seat]) for seat in state.seats]
    left = sum(time.plays + time.drafts for time in times) / len(times) / (2 * box.figures.rounds + 1)
    return Reading(features, left)


def turn_of(phase: Phase) -> Phase:
    """The phase that a deal, a search or a conspiracy belongs to."""
    if isinstance(phase, Picking):
        return Choosing((phase.chooser, *phase.then.queue))
    return (phase.then or phase) if isinstance(phase, Searching | Threatened) else phase


def _time(box: Box, state: State, seat: Seat) -> Time:
    phase, later = turn_of(state.phase), box.figures.rounds - state.round
    fights = len(box.fight_rounds) - len(state.fights)
    match phase:
        case Choosing(queue):
            deals = len(state.cities) * (2 if len(state.cities) <= box.figures.draft.twice_up_to_seats else 1)
            return Time(later + 2, later + len(queue) / deals, later + 1, fights)
        case Playing(queue, last):
            return Time((seat in queue) + (0 if last else later + 1), later, 0 if last else later + 1, fights)
        case Activating(queue):
            return Time(later + 1, later, later + (seat in queue), fights)
    return Time(later + 1, later, later + 1, fights)


def _of_city(box: Box, state: State, seat: Seat, time: Time, tokens: float) -> Features:
    city, figures = state.cities[seat], box.figures
    perks = box.perks(city)
    income_first = time.incomes == time.plays > 0
    taxes = time.incomes - (isinstance(state.phase, Activating) and income_first)
    tax = figures.tax if perks.taxed and taxes else 0
    goods = _goods(box, city, perks, income_first)
    goods["gold"] = max(0, goods["gold"] - tax)
    planned = plans(box, city, perks, goods, time)
    spare, use, fights = planned.spare, min(1, time.drafts), dangers(box, state, seat, tokens)
    gold = spare["gold"] / figures.gold_per_prestige
    effects = [box.senate[card].effect for card in city.hand if card in box.senate and time.plays]
    kinds = [type(effect) for effect in effects]
    glory = max((effect.prestige for effect in effects if isinstance(effect, Glory)), default=0)
    dormant = [box.buildings[each.card] for each in city.buildings if time.incomes and box.is_dormant(each)]
    return Features(
        score=prestige(box, city) + perks.glory + (gold if time.plays else int(gold)),
        hoped=planned.hoped,
        sure=planned.sure,
        put_off=planned.sure * income_first * use,
        planned=planned.buildings,
        missing=planned.missing,
        saved=planned.saved,
        clay=spare["clay"] * use,
        wood=spare["wood"] * use,
        stone=spare["stone"] * use,
        gold=spare["gold"] * use,
        hoard=max(0, spare["gold"] - 2 - 2 * time.drafts) * use,
        first_gold=min(4, spare["gold"]) * use,
        heap=sum(max(0, goods[good] + 3 - perks.storage) for good in MATERIALS) * use,
        cards=min(figures.hand_limit, len(city.hand)) * use,
        over_limit=max(0, len(city.hand) - figures.hand_limit) * use,
        income=sum(perks.income.get(good, 0) for good in GOODS) * (time.incomes - income_first),
        storage=(perks.storage > figures.storage_without_warehouse) * time.drafts,
        discount=bool(perks.discounts) * (time.drafts + bool(time.plays)),
        taxes=taxes * (perks.taxed or not _relieved_for_good(box, city)) - (bool(taxes) and not perks.taxed),
        broke=(city.stock["gold"] < tax) * (income_first and not isinstance(state.phase, Activating)),
        next_danger=sum(fights[:1]),
        later_dangers=sum(fights[1:]),
        dormant=sum(max(0, effect_worth(card, 0, time.fights) - 1) for card in dormant),
        choices=state.phase.queue.count(seat) if isinstance(state.phase, Choosing) else 0,
        glory_cards=max(0, glory - perks.glory - 1),
        strength_cards=sum(e.amounts.get("defence", 0) for e in effects if isinstance(e, Gain)) * time.fights,
        barter_cards=min(2, kinds.count(Barter)) * use,
        protection_cards=kinds.count(Protection) * bool(time.fights),
        conspiracy_cards=kinds.count(Conspiracy),
        foresight_cards=kinds.count(Foresight),
        discount_cards=(Discount in kinds and not perks.discounts) * time.drafts,
        relief_cards=kinds.count(TaxRelief) * bool(taxes),
    )


def _relieved_for_good(box: Box, city: City) -> bool:
    return any(box.senate[card].effect == TaxRelief(lasting=True) for card in city.favours)


def _goods(box: Box, city: City, perks: Perks, income_first: bool) -> Amounts:
    """What the city will have for its next play, counting the Senate cards that bring materials."""
    goods = {good: city.stock[good] + income_first * perks.income.get(good, 0) for good in GOODS}
    for card in filter(None, map(box.senate.get, city.hand)):
        price = card.cost.get("gold", 0)
        if (
            isinstance(card.effect, Gain)
            and card.effect.amounts.keys() <= goods.keys()
            and price <= goods["gold"]
        ):
            goods["gold"] -= price
            for good, amount in card.effect.amounts.items():
                goods[good] += amount
    return goods

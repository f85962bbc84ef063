"""Phases 4 and 5: upkeep and tax, then activation and income."""

from app.engine import Context, IllegalAction, Seat
from app.games.provincia_romana.components import CardId
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import TaxRelief
from app.games.provincia_romana.model.events import Activated, Earned, UpkeepPaid
from app.games.provincia_romana.model.state import Activating, City, Standing, State
from app.games.provincia_romana.rules.building import reward
from app.games.provincia_romana.rules.cards import discard
from app.games.provincia_romana.rules.stock import receive

ONE_ROUND_OF_RELIEF = TaxRelief(lasting=False)


def pay_upkeep(box: Box, state: State, ctx: Context) -> None:
    figures = box.figures
    exempt, defaulted = [], []
    for seat in state.turn_order:
        city = state.cities[seat]
        for asset, decay in figures.upkeep.items():
            city.stock[asset] = max(box.floors[asset], city.stock[asset] - decay)
        if not box.perks(city).taxed:
            exempt.append(seat)
        elif city.stock["gold"] >= figures.tax:
            city.stock["gold"] -= figures.tax
        else:
            city.penalties += figures.unpaid_tax_penalty
            defaulted.append(seat)
        _end_relief(box, state, city)
    ctx.log(UpkeepPaid(tuple(exempt), tuple(defaulted)))
    state.phase = Activating(state.turn_order)


def _end_relief(box: Box, state: State, city: City) -> None:
    spent = [card for card in city.favours if box.senate[card].effect == ONE_ROUND_OF_RELIEF]
    city.favours = tuple(card for card in city.favours if card not in spent)
    for card in spent:
        discard(box, state, card)


def dormant(box: Box, city: City) -> list[CardId]:
    return list(dict.fromkeys(standing.card for standing in city.buildings if box.is_dormant(standing)))


def activate(box: Box, state: State, seat: Seat, card: CardId, ctx: Context) -> None:
    city = state.cities[seat]
    if card not in dormant(box, city):
        raise IllegalAction("nothing_to_activate", "Your city has no such building waiting to be activated.")
    place = city.buildings.index(Standing(card, activated=False))
    city.buildings = (*city.buildings[:place], Standing(card, activated=True), *city.buildings[place + 1 :])
    ctx.log(Activated(seat, card, reward(box, state, city, box.buildings[card])))


def collect_income(box: Box, state: State, phase: Activating, seat: Seat, ctx: Context) -> None:
    city = state.cities[seat]
    if gained := receive(box, state, city, box.perks(city).income):
        ctx.log(Earned(seat, gained))
    state.phase = Activating(phase.queue[1:])

"""Phase 3: the fight against the Gauls."""

from app.engine import Context, IllegalAction, Seat
from app.games.provincia_romana.components import Bellum
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import Category, Disgrace, Forfeit, Penalty, Ruin
from app.games.provincia_romana.model.events import Fought, Penalised
from app.games.provincia_romana.model.state import (
    Activating,
    Arming,
    City,
    Fight,
    Stand,
    Standing,
    State,
    Threat,
    Threatened,
    Token,
)
from app.games.provincia_romana.rules.stock import pay


def commit(state: State, phase: Arming, seat: Seat, token: Token) -> None:
    city = state.cities[seat]
    if token not in city.tokens:
        raise IllegalAction("not_your_token", "You do not hold that token.")
    city.tokens.remove(token)
    city.committed = token
    state.phase = Arming(tuple(other for other in phase.waiting if other != seat))


def fight(box: Box, state: State, ctx: Context) -> None:
    # Sorting hides who played which token.
    tokens = tuple(sorted(city.committed for city in state.cities if city.committed))
    cards = [card for card in box.figures.bellum if card.round == state.round]
    gauls = cards[ctx.below(len(cards))]
    stands = tuple(_stand(box, state.cities[seat], seat, tokens, gauls) for seat in state.seats)
    state.fights += (Fight(gauls, tokens, stands),)
    ctx.log(Fought(state.fights[-1]))

    threats = []
    for seat in state.turn_order:
        city = state.cities[seat]
        city.committed = None
        match penalty := stands[seat].penalty:
            case Forfeit():
                pay(state, city, penalty.amounts)
            case Disgrace():
                city.penalties += penalty.prestige
            case Ruin():
                threats.append(Threat(seat, of_category(box, city, penalty.category)))
        if penalty:
            ctx.log(Penalised(seat, penalty))
    state.phase = Threatened(tuple(threats), then=None)


def _stand(box: Box, city: City, seat: Seat, tokens: tuple[Token, ...], gauls: Bellum) -> Stand:
    morale, defence, military = city.stock["morale"], city.stock["defence"], box.perks(city).military
    luck = sum(token.value for token in tokens if token.colour == seat)
    strength = morale + defence + military + luck
    penalty = None if strength >= gauls.strength else penalty_for(box, city, gauls)
    return Stand(morale, defence, military, luck, strength, penalty)


def penalty_for(box: Box, city: City, gauls: Bellum) -> Penalty:
    penalties = (*gauls.penalties, *box.figures.fallback_penalties)
    return next(penalty for penalty in penalties if _can_pay(box, city, penalty))


def _can_pay(box: Box, city: City, penalty: Penalty) -> bool:
    match penalty:
        case Forfeit(amounts):
            return all(city.stock[asset] - amount >= box.floors[asset] for asset, amount in amounts.items())
        case Ruin(category):
            return bool(of_category(box, city, category))
        case Disgrace():
            return True


def of_category(box: Box, city: City, category: Category) -> tuple[Standing, ...]:
    return tuple(
        dict.fromkeys(each for each in city.buildings if box.buildings[each.card].category == category)
    )


def next_fight(box: Box, state: State) -> int | None:
    """The round of the first fight that has not been fought."""
    fought = state.fights[-1].gauls.round if state.fights else 0
    return next((number for number in box.fight_rounds if number > fought), None)


def strength_by(box: Box, state: State, seat: Seat, fight_round: int) -> int:
    """What a city would bring to a later fight before tokens, with only upkeep and income in between."""
    city, phase = state.cities[seat], state.phase
    perks, rounds = box.perks(city), fight_round - state.round
    strength = perks.military
    for asset, track in box.tracks.items():
        value, decay, income = city.stock[asset], box.figures.upkeep.get(asset, 0), perks.income.get(asset, 0)
        for ahead in range(rounds):
            if ahead or not isinstance(phase, Activating):
                value = min(track.highest, max(track.lowest, value - decay) + income)
            elif seat in phase.queue:
                value = min(track.highest, value + income)
        strength += value
    return strength

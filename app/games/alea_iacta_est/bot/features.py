"""The features by which the hard bot rates a position: what each player has, and is about to win."""

from typing import NamedTuple

from app.engine import Reading
from app.games.alea_iacta_est.bot.round_forecast import RoundForecast
from app.games.alea_iacta_est.bot.valuation import valuation_of
from app.games.alea_iacta_est.components import Building
from app.games.alea_iacta_est.game import AleaIactaEst
from app.games.alea_iacta_est.model.state import Placing, State

_CONTESTED = Building.SENATE, Building.CASTRUM, Building.FORUM


class Features(NamedTuple):
    score: float
    chips: float
    unhoused: float
    first_in_line: float
    vacancies: float
    kinds_wanted: float
    empty_homes: float
    card_growth: float
    dice: float
    dice_to_place: float
    turns: float
    mover: float
    latrine: float
    starts_next: float
    temple_groups: float
    temple_dice: float
    temple_lead: float
    temple_safe_lead: float
    senate_holds: float
    senate_groups: float
    senate_lost_dice: float
    senate_open_dice: float
    senate_at_risk: float
    senate_leads: float
    senate_length: float
    senate_long: float
    senate_to_extend: float
    castrum_holds: float
    castrum_groups: float
    castrum_lost_dice: float
    castrum_open_dice: float
    castrum_at_risk: float
    castrum_worth: float
    castrum_safe_worth: float
    castrum_room: float
    castrum_room_worth: float
    castrum_single: float
    castrum_first: float
    forum_holds: float
    forum_groups: float
    forum_lost_dice: float
    forum_open_dice: float
    forum_at_risk: float
    forum_worth: float
    forum_safe_worth: float
    forum_room: float
    forum_room_worth: float
    forum_low: float
    dice_behind: float
    last_dice: float


def read(rules: AleaIactaEst, state: State) -> Reading:
    layout, rounds = state.layout, state.layout.rounds - state.round
    valuations = [
        valuation_of(rules.quick_scorer, player.holdings, layout, rounds) for player in state.players
    ]
    forecast = RoundForecast(state, valuations)
    senates, castra, fora = map(forecast.stakes, _CONTESTED)
    temple = {group.seat: group.dice for group in state.buildings.get(Building.TEMPLE, [])}
    placing = isinstance(state.phase, Placing)
    in_senate, in_castrum, in_forum = (state.buildings[each] for each in _CONTESTED)
    fewest_dice, features = min(player.dice for player in state.players), []
    for seat, (player, own) in enumerate(zip(state.players, valuations, strict=True)):
        chips, hope = player.holdings.chips, own.hope + 0.15 * placing
        senate, castrum, forum = senates[seat], castra[seat], fora[seat]
        straight = next((group.dice for group in in_senate if group.seat == seat), ())
        leads = seat == next(iter(temple), None)
        features.append(
            Features(
                score=own.sheet.total - own.sheet.points.chips + chips / rules.components.chips_per_point,
                chips=min(chips, 3),
                unhoused=own.sheet.tie_break * hope,
                first_in_line=own.first_in_line * hope,
                vacancies=own.vacancies * hope,
                kinds_wanted=own.kinds_wanted * hope,
                empty_homes=own.empty_homes * hope,
                card_growth=own.card_growth,
                dice=player.dice * placing,
                dice_to_place=forecast.to_place[seat],
                turns=forecast.turns[seat],
                mover=placing and seat == state.mover,
                latrine=player.in_latrine,
                starts_next=rounds and seat == (state.start + 1) % layout.seats,
                temple_groups=seat in temple,
                temple_dice=min(len(temple.get(seat, ())), 4),
                temple_lead=leads,
                temple_safe_lead=leads and 0.5 ** (forecast.threat(seat) * 2 / sum(temple[seat])),
                senate_holds=senate.holds,
                senate_groups=senate.groups,
                senate_lost_dice=senate.lost_dice,
                senate_open_dice=senate.open_dice,
                senate_at_risk=senate.at_risk,
                senate_leads=bool(straight) and straight == in_senate[0].dice,
                senate_length=len(straight),
                senate_long=len(straight) >= 4,
                senate_to_extend=bool(straight) * (1 - senate.holds) * min(3, forecast.to_place[seat]),
                castrum_holds=castrum.holds,
                castrum_groups=castrum.groups,
                castrum_lost_dice=castrum.lost_dice,
                castrum_open_dice=castrum.open_dice,
                castrum_at_risk=castrum.at_risk,
                castrum_worth=castrum.worth,
                castrum_safe_worth=castrum.safe_worth,
                castrum_room=castrum.room,
                castrum_room_worth=castrum.room_worth,
                castrum_single=sum(len(group.dice) == 1 for group in in_castrum if group.seat == seat),
                castrum_first=bool(in_castrum) and in_castrum[0].seat == seat,
                forum_holds=forum.holds,
                forum_groups=forum.groups,
                forum_lost_dice=forum.lost_dice,
                forum_open_dice=forum.open_dice,
                forum_at_risk=forum.at_risk,
                forum_worth=forum.worth,
                forum_safe_worth=forum.safe_worth,
                forum_room=forum.room,
                forum_room_worth=forum.room_worth,
                forum_low=sum(group.seat == seat and group.dice[0] <= 2 for group in in_forum),
                dice_behind=placing * max(0, player.dice - fewest_dice - 2),
                last_dice=placing and 0 < player.dice <= 2,
            )
        )
    in_hand = sum(forecast.to_place) / layout.seats / rules.components.dice_per_player
    return Reading(features, left=(rounds + in_hand) / layout.rounds)

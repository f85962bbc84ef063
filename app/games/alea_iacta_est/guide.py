"""What the hard bot sees in a position: what each player has, and what their dice are about to win."""

from collections import defaultdict
from typing import NamedTuple

from app.engine import Guide, Reading, load_fits
from app.games.alea_iacta_est.binding import AleaIactaEst
from app.games.alea_iacta_est.components import Building
from app.games.alea_iacta_est.contest import Contest, draft
from app.games.alea_iacta_est.estate import Estate, estate
from app.games.alea_iacta_est.state import Placing, State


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
    temple_groups: float = 0
    temple_dice: float = 0
    temple_lead: float = 0
    temple_safe_lead: float = 0
    senate_holds: float = 0
    senate_groups: float = 0
    senate_lost_dice: float = 0
    senate_open_dice: float = 0
    senate_at_risk: float = 0
    castrum_holds: float = 0
    castrum_groups: float = 0
    castrum_lost_dice: float = 0
    castrum_open_dice: float = 0
    castrum_at_risk: float = 0
    castrum_worth: float = 0
    castrum_safe_worth: float = 0
    castrum_room: float = 0
    forum_holds: float = 0
    forum_groups: float = 0
    forum_lost_dice: float = 0
    forum_open_dice: float = 0
    forum_at_risk: float = 0
    forum_worth: float = 0
    forum_safe_worth: float = 0
    forum_room: float = 0


def read(rules: AleaIactaEst, state: State) -> Reading:
    layout, contest = state.layout, Contest(state)
    rounds = layout.rounds - state.round
    estates = [estate(rules.scorer, player.holdings, layout, rounds) for player in state.players]
    table = _on_the_table(state, contest, estates)
    placing = isinstance(state.phase, Placing)
    features = []
    for seat, (player, own) in enumerate(zip(state.players, estates, strict=True)):
        chips, hope = player.holdings.chips, own.hope + 0.15 * placing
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
                dice_to_place=contest.to_place[seat],
                turns=contest.turns[seat],
                mover=placing and seat == state.mover,
                latrine=player.in_latrine,
                starts_next=rounds and seat == (state.start + 1) % layout.seats,
                **table[seat],
            )
        )
    in_hand = sum(contest.to_place) / layout.seats / rules.components.dice_per_player
    return Reading(features, left=(rounds + in_hand) / layout.rounds)


def _on_the_table(state: State, contest: Contest, estates: list[Estate]) -> list[dict[str, float]]:
    table: list[dict[str, float]] = [defaultdict(float) for _ in state.seats]
    for place, group in enumerate(state.buildings.get(Building.TEMPLE, [])):
        own = table[group.seat]
        own["temple_groups"], own["temple_dice"], own["temple_lead"] = 1, min(len(group.dice), 4), place == 0
        own["temple_safe_lead"] = (place == 0) * 0.5 ** (contest.threat(group.seat) * 2 / sum(group.dice))
    castrum, forum = state.buildings[Building.CASTRUM], state.buildings[Building.FORUM]
    prizes = {
        Building.SENATE: [],
        Building.CASTRUM: draft(castrum, state.provinces, lambda seat, p: estates[seat].of_province(p)),
        Building.FORUM: draft(forum, state.patricians, lambda seat, p: estates[seat].of_patrician(p)),
    }
    for building, worths in prizes.items():
        holding = 0.0
        for place, (group, holds, overtakers) in enumerate(contest.stakes(building)):
            own, holding = table[group.seat], holding + holds
            own[building + "_holds"] += holds
            own[building + "_groups"] += contest.turns[group.seat] > 0
            own[building + "_lost_dice"] += (1 - holds) * len(group.dice)
            own[building + "_open_dice"] += len(group.dice) * min(1, overtakers)
            own[building + "_at_risk"] += holds * (1 - holds)
            if worths:
                own[building + "_worth"] += holds * worths[place]
                own[building + "_safe_worth"] += holds * worths[place] / (1 + overtakers)
        if building is not Building.SENATE and any(contest.to_place):
            room = len(state.provinces if building is Building.CASTRUM else state.patricians) - holding
            for own, dice in zip(table, contest.to_place, strict=True):
                own[building + "_room"] = min(dice, room * dice / sum(contest.to_place))
    return table


def step(state: State) -> object:
    """A placement with the rerolls before it, or the choice of one prize."""
    return (
        state.round,
        state.mover,
        sum(p.dice for p in state.players),
        sum(map(len, state.buildings.values())),
    )


GUIDE = Guide(read=read, fits=load_fits(__package__), step=step, doubt=0.5, glances=12)

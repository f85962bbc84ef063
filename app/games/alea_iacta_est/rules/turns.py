"""Checks an action and applies it."""

from collections.abc import Iterator
from itertools import islice
from typing import TypeAlias

from app.engine import Context, IllegalAction, NotYourTurn, Seat
from app.games.alea_iacta_est.components import Building, Components, Dice
from app.games.alea_iacta_est.model import events
from app.games.alea_iacta_est.model.actions import (
    Action,
    Place,
    Reroll,
    Take,
    TakeCard,
    TakePatrician,
    TakeProvince,
)
from app.games.alea_iacta_est.model.holdings import Prize, with_chips
from app.games.alea_iacta_est.model.state import (
    ChoosingCard,
    ChoosingPatrician,
    ChoosingProvince,
    Over,
    Placing,
    State,
)
from app.games.alea_iacta_est.rules import evaluation
from app.games.alea_iacta_est.rules.buildings import land, placements
from app.games.alea_iacta_est.rules.fortuna import draw_tiles
from app.games.alea_iacta_est.rules.rounds import open_turn, roll
from app.games.alea_iacta_est.rules.scoring import Scorer

Choice: TypeAlias = tuple[Building, type[Take]]

CHOICES: dict[type, Choice] = {
    ChoosingCard: (Building.SENATE, TakeCard),
    ChoosingProvince: (Building.CASTRUM, TakeProvince),
    ChoosingPatrician: (Building.FORUM, TakePatrician),
}
"""For each phase of the evaluation, the building whose turn it is and the action that answers it."""


def listed_actions(components: Components, state: State) -> Iterator[Action]:
    """The mover's actions: every placement and choice, and of the rerolls only that of all dice."""
    phase = state.phase
    if isinstance(phase, Placing):
        fitting = list(placements(components, state, phase.seat, phase.roll))
        yield from fitting or [Place(Building.LATRINE, (face,)) for face in dict.fromkeys(phase.roll)]
        if state.players[phase.seat].holdings.chips:
            yield Reroll(phase.roll)
    elif not isinstance(phase, Over):
        building, take = CHOICES[type(phase)]
        yield from (take(slot) for slot, prize in enumerate(evaluation.on_offer(state, building)) if prize)


def judge(components: Components, state: State, seat: Seat, action: Action) -> None:
    """Refuses an illegal action. Changes nothing."""
    if seat != state.mover:
        raise NotYourTurn
    match state.phase, action:
        case Placing(roll=rolled), Place(Building.LATRINE, dice):
            without(rolled, dice)
            if any(placements(components, state, seat, rolled)):
                raise IllegalAction("latrine_not_forced", "The Latrine is only for a roll that fits nowhere.")
            if len(dice) != 1:
                raise IllegalAction("latrine_one_die", "Exactly one die goes to the Latrine.")
        case Placing(roll=rolled), Place(building, dice):
            without(rolled, dice)
            land(components, state, seat, building, tuple(sorted(dice)))
        case Placing(roll=rolled), Reroll(dice):
            if not state.players[seat].holdings.chips:
                raise IllegalAction("no_chips", "A reroll costs a chip, and you have none.")
            without(rolled, dice)
        case Placing(), _:
            raise IllegalAction("place_first", "There is nothing to take now. Place dice.")
        case _:
            chosen_prize(state, action)


def without(rolled: Dice, dice: Dice) -> Dice:
    """The rest of a roll. Refuses dice that are not part of it."""
    if not dice:
        raise IllegalAction("no_dice", "Choose at least one die.")
    rest = list(rolled)
    for face in dice:
        if face not in rest:
            raise IllegalAction("not_rolled", f"Your roll has too few dice that show {face}.", face=face)
        rest.remove(face)
    return tuple(rest)


def chosen_prize(state: State, action: Action) -> Prize:
    building, take = CHOICES[type(state.phase)]
    if not isinstance(action, take):
        message = f"Choose what you won in the {building.title()} first."
        raise IllegalAction("choose_first", message, building=building.value)
    offer = evaluation.on_offer(state, building)
    if action.slot not in range(len(offer)) or (prize := offer[action.slot]) is None:
        raise IllegalAction("empty_slot", "Nothing is on offer there.")
    return prize


def play(scorer: Scorer, state: State, seat: Seat, action: Action, ctx: Context) -> None:
    judge(scorer.components, state, seat, action)
    _carry_out(scorer, state, action, ctx, forced=False)
    while only := _only_choice(scorer.components, state):
        _carry_out(scorer, state, only, ctx, forced=True)


def _only_choice(components: Components, state: State) -> Action | None:
    """The move to make automatically, if everyone can see that the mover has no real choice."""
    phase = state.phase
    if isinstance(phase, Over):
        return None
    if isinstance(phase, Placing):
        if state.players[phase.seat].holdings.chips:
            return None
        fitting = list(islice(placements(components, state, phase.seat, phase.roll), 2))
        if not fitting:
            return Place(Building.LATRINE, phase.roll[:1])
        return fitting[0] if len(fitting) == 1 else None
    actions = list(listed_actions(components, state))
    groups = state.buildings[CHOICES[type(phase)][0]]
    takes_all = len(groups) >= len(actions) and all(group.seat == phase.seat for group in groups)
    return actions[0] if takes_all else None


def _carry_out(scorer: Scorer, state: State, action: Action, ctx: Context, *, forced: bool) -> None:
    match state.phase, action:
        case Placing(seat), Place(building, dice):
            ctx.log(events.Placed(seat, building, tuple(sorted(dice)), forced))
            _place(scorer.components, state, seat, building, tuple(sorted(dice)), ctx)
            _pass_turn(scorer, state, seat, ctx)
        case Placing(seat, rolled), Reroll(dice):
            player, fresh = state.players[seat], roll(len(dice), ctx)
            player.holdings = with_chips(player.holdings, -1)
            state.phase = Placing(seat, tuple(sorted(without(rolled, dice) + fresh)))
            ctx.log(events.Rerolled(seat, tuple(sorted(dice)), fresh))
        case _, TakeCard(slot):
            evaluation.take_card(scorer, state, slot, ctx)
        case _, TakeProvince(slot):
            evaluation.take_province(scorer, state, slot, ctx)
        case _, TakePatrician(slot):
            evaluation.take_patrician(scorer, state, slot, ctx)


def _place(
    components: Components, state: State, seat: Seat, building: Building, dice: Dice, ctx: Context
) -> None:
    if building is Building.LATRINE:
        state.players[seat].in_latrine += len(dice)
    else:
        landing = land(components, state, seat, building, dice)
        state.buildings[building] = landing.groups
        for group in landing.pushed_out:
            state.players[group.seat].in_latrine += len(group.dice)
            ctx.log(events.PushedOut(group.seat, group.dice))
    if building is Building.TEMPLE:
        draw_tiles(state, seat, len(dice), ctx)
    if len(dice) == state.players[seat].dice and not state.last_lap:
        ctx.log(events.LastDiePlaced(seat))
    state.players[seat].dice -= len(dice)


def _pass_turn(scorer: Scorer, state: State, seat: Seat, ctx: Context) -> None:
    following = (seat + 1) % len(state.players)
    if following == state.start and state.last_lap:
        evaluation.evaluate(scorer, state, ctx)
    else:
        open_turn(state, following, ctx)

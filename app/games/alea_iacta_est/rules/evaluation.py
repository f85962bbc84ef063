"""Awards each building's prizes at the end of a round, pausing only when someone must choose."""

from collections.abc import Sequence

from app.engine import Context, Seat
from app.games.alea_iacta_est.components import Building
from app.games.alea_iacta_est.model import events
from app.games.alea_iacta_est.model.holdings import Prize, face_up, with_chips, with_prize
from app.games.alea_iacta_est.model.state import (
    ChoosingCard,
    ChoosingPatrician,
    ChoosingProvince,
    Over,
    State,
)
from app.games.alea_iacta_est.rules.fortuna import evaluate_temple
from app.games.alea_iacta_est.rules.rounds import open_round
from app.games.alea_iacta_est.rules.scoring import Scorer


def on_offer(state: State, building: Building) -> Sequence[Prize | None]:
    if building is Building.SENATE:
        return state.cards
    return state.provinces if building is Building.CASTRUM else state.patricians


def winning_groups(state: State, building: Building) -> int:
    """How many of the best groups in the Senate, the Castrum or the Forum win something."""
    if building is Building.SENATE:
        return state.layout.cards_won
    return sum(prize is not None for prize in on_offer(state, building))


def evaluate(scorer: Scorer, state: State, ctx: Context) -> None:
    ctx.log(events.EvaluationBegan(state.round))
    for player in state.players:
        player.in_latrine += player.dice
        player.dice = 0
    evaluate_temple(scorer.components, state, ctx)
    _dismiss_losers(state, Building.SENATE, ctx)
    if state.buildings[Building.SENATE]:
        state.cards = sorted(ctx.draw(state.stacks.cards) for _ in range(scorer.components.cards_drawn))
    _offer_cards(scorer, state, ctx)


def take_card(scorer: Scorer, state: State, slot: int, ctx: Context) -> None:
    card = state.cards.pop(slot)
    seat = _reward_best(state, Building.SENATE, card)
    ctx.log(events.CardTaken(seat))
    ctx.log(events.CardSeen(seat, card, tuple(state.cards)), only=[seat])
    _offer_cards(scorer, state, ctx)


def take_province(scorer: Scorer, state: State, slot: int, ctx: Context) -> None:
    province, state.provinces[slot] = state.provinces[slot], None
    assert province
    ctx.log(events.ProvinceTaken(_reward_best(state, Building.CASTRUM, province), province))
    _offer_provinces(scorer, state, ctx)


def take_patrician(scorer: Scorer, state: State, slot: int, ctx: Context) -> None:
    patrician, state.patricians[slot] = state.patricians[slot], None
    assert patrician
    ctx.log(events.PatricianTaken(_reward_best(state, Building.FORUM, patrician), patrician))
    _offer_patricians(scorer, state, ctx)


def _offer_cards(scorer: Scorer, state: State, ctx: Context) -> None:
    if senate := state.buildings[Building.SENATE]:
        ctx.reveal()
        state.phase = ChoosingCard(senate[0].seat)
        return
    state.stacks.under_cards = sorted(state.stacks.under_cards + state.cards)
    state.cards = []
    _dismiss_losers(state, Building.CASTRUM, ctx)
    _offer_provinces(scorer, state, ctx)


def _offer_provinces(scorer: Scorer, state: State, ctx: Context) -> None:
    if castrum := state.buildings[Building.CASTRUM]:
        state.phase = ChoosingProvince(castrum[0].seat)
        return
    state.discards.provinces += filter(None, state.provinces)
    state.provinces = [None] * len(state.provinces)
    _offer_patricians(scorer, state, ctx)


def _offer_patricians(scorer: Scorer, state: State, ctx: Context) -> None:
    if forum := state.buildings[Building.FORUM]:
        state.phase = ChoosingPatrician(forum[0].seat)
        return
    state.discards.patricians += filter(None, state.patricians)
    state.patricians = [None] * len(state.patricians)
    _empty_latrine(state, ctx)
    _close_round(scorer, state, ctx)


def _dismiss_losers(state: State, building: Building, ctx: Context) -> None:
    groups, winners = state.buildings[building], winning_groups(state, building)
    for group in groups[winners:]:
        state.players[group.seat].in_latrine += len(group.dice)
        ctx.log(events.WonNothing(group.seat, building, group.dice))
    del groups[winners:]


def _reward_best(state: State, building: Building, prize: Prize) -> Seat:
    best = state.buildings[building].pop(0)
    player = state.players[best.seat]
    player.dice += len(best.dice)
    player.holdings = with_prize(player.holdings, prize)
    return best.seat


def _empty_latrine(state: State, ctx: Context) -> None:
    for seat, player in enumerate(state.players):
        if player.in_latrine:
            ctx.log(events.ChipsEarned(seat, player.in_latrine))
            player.holdings = with_chips(player.holdings, player.in_latrine)
            player.dice += player.in_latrine
            player.in_latrine = 0


def _close_round(scorer: Scorer, state: State, ctx: Context) -> None:
    state.course.append([scorer.sheet(face_up(player.holdings)).total for player in state.players])
    if state.round < state.layout.rounds:
        state.round += 1
        state.start = (state.start + 1) % len(state.players)
        open_round(state, ctx)
        return
    state.phase = Over()
    ctx.reveal()
    for seat, player in enumerate(state.players):
        if player.holdings.cards:
            ctx.log(events.CardsShown(seat, player.holdings.cards))

from collections import Counter
from random import Random

import pytest

from app.engine import Context, FastChance
from app.games.provincia_romana import GAME
from app.games.provincia_romana.model.actions import ChoosePile, Pick
from app.games.provincia_romana.model.events import Drew, NoPileLeft, PileChosen, Produced
from app.games.provincia_romana.model.state import Choosing, Picking, Playing, Slot, Token
from app.games.provincia_romana.options import Options
from app.games.provincia_romana.views.previews import Preview
from tests.games.provincia_romana.positions import ALESSANDRA, GIORGIO, PIERO, RULES, Table

SIX = ["domus", "fons", "forum", "mola", "pons", "villa"]


def dealt(cards, *, seats=3, deck="buildings"):
    table = Table(seats)
    table.state.piles[deck].top = list(cards)
    return table.act(GIORGIO, ChoosePile(deck))


@pytest.mark.parametrize("seats", range(2, 7))
def test_set_up(seats):
    state = RULES.setup(seats, Options(), Context(FastChance(Random(seats))))
    assert {deck: len(pile.cards) for deck, pile in state.piles.items()} == {
        "opes": 30,
        "senate": 50,
        "buildings": 86 - seats,
    }
    assert len({city.board for city in state.cities}) == seats
    for seat, city in enumerate(state.cities):
        assert (city.stock["gold"], city.stock["morale"], city.stock["defence"]) == (7, 6, 0)
        assert city.penalties in (0, 2)
        assert ([each.card for each in city.buildings], len(city.hand), len(city.tokens)) == (
            ["horreum"],
            1,
            5,
        )
        assert Token(seat, 1) in city.tokens


def test_the_start_player_is_drawn_and_the_starting_goods_follow_the_turn_order():
    states = [RULES.setup(5, Options(), Context(FastChance(Random(seed)))) for seed in range(30)]
    assert {state.start for state in states} == set(range(5))
    start = GAME.components.starts[3]
    for state in states:
        cities = [state.cities[seat] for seat in state.turn_order]
        assert [city.penalties for city in cities] == start.penalties
        assert all(
            own.items() <= city.stock.items() for own, city in zip(start.materials, cities, strict=True)
        )


@pytest.mark.parametrize(
    ("seats", "choosers"), [(2, [0, 1, 0, 1]), (3, [0, 1, 2] * 2), (4, [0, 1, 2, 3]), (6, [*range(6)])]
)
def test_two_or_three_players_choose_twice_and_everyone_takes_one_card_of_each_deal(seats, choosers):
    table = Table(seats)
    while isinstance(table.state.phase, Choosing | Picking):
        table.act(table.turn[0], table.actions(table.turn[0])[0])
    chosen = table.events(PileChosen)
    assert [event.seat for event in chosen] == choosers
    assert set(Counter(event.deck for event in chosen).values()) == {2}
    for seat in range(seats):
        produced = sum(event.seat == seat for event in table.events(Produced))
        assert produced + len(table.private(seat).hand) - 1 == len(choosers)


def test_a_pile_without_markers_or_cards_cannot_be_chosen():
    table = Table()
    table.state.piles["opes"].markers = 0
    table.state.piles["senate"].cards = []
    table.refuses(GIORGIO, ChoosePile("opes"), "no_marker")
    table.refuses(GIORGIO, ChoosePile("senate"), "pile_empty")


def test_the_last_open_pile_is_dealt_without_asking_and_then_choosers_are_skipped():
    table = dealt(SIX, seats=4)
    table.state.piles["opes"].markers = table.state.piles["senate"].markers = 0
    while isinstance(table.state.phase, Picking):
        table.act(table.turn[0], table.actions(table.turn[0])[0])
    assert table.events(PileChosen) == [PileChosen(GIORGIO, "buildings"), PileChosen(PIERO, "buildings")]
    assert table.events(NoPileLeft) == [NoPileLeft(2), NoPileLeft(3)]
    assert isinstance(table.state.phase, Playing)


def test_a_short_pile_goes_on_with_its_discards_and_deals_face_up_first():
    table = Table(6)
    pile = table.state.piles["buildings"]
    pile.cards, pile.discards = ["domus"], ["fons"] * 4
    table.act(GIORGIO, ChoosePile("buildings"))
    assert [slot.card for slot in table.state.phase.slots] == ["domus", "fons", "fons", "fons", None]
    table.act(GIORGIO, Pick(0)).act(PIERO, Pick(4))
    assert [table.hand(seat) for seat in range(6)] == [["domus"], *[["fons"]] * 4, []]


def test_the_sixth_player_is_handed_the_last_card():
    table = dealt(SIX, seats=6)
    for seat in range(5):
        table.act(seat, Pick(seat))
    assert (table.hand(5), table.turn) == (["villa"], [PIERO])


def test_a_slot_gives_its_card_once():
    table = dealt(SIX).act(GIORGIO, Pick(4))
    table.refuses(PIERO, Pick(4), "slot_empty")
    table.refuses(PIERO, Pick(6), "slot_empty")
    assert table.act(PIERO, Pick(5)).hand(PIERO) == ["villa"]


def test_face_down_cards_are_seen_only_by_whoever_takes_them():
    tables = dealt(SIX), dealt([*SIX[:4], "circus", "statua"])
    assert tables[0].seen_by(GIORGIO) == tables[1].seen_by(GIORGIO)
    for table in tables:
        assert table.act(GIORGIO, Pick(4)).revealed
        assert not table.act(PIERO, Pick(0)).revealed
        table.act(ALESSANDRA, Pick(1))
    assert tables[0].events(Drew) == [Drew(GIORGIO, "pons")]
    for viewer in PIERO, ALESSANDRA, None:
        assert tables[0].seen_by(viewer) == tables[1].seen_by(viewer)


def test_a_preview_says_what_of_a_production_card_would_be_lost():
    table = dealt(["opes_wood"] * 6, deck="opes").give(GIORGIO, wood=8)
    due = RULES.box.opes["opes_wood"].quaestor["wood"]
    assert RULES.preview(table.state, GIORGIO, Pick(0)) == Preview({"wood": 1}, 0, 0, {"wood": due - 1})


def test_a_preview_does_not_turn_over_a_face_down_card():
    table = dealt(["opes_gold"] * 4 + ["opes_wood"] * 2, deck="opes")
    assert RULES.preview(table.state, GIORGIO, Pick(0)) == Preview({"gold": 5}, 0, 0, {})
    assert RULES.preview(table.state, GIORGIO, Pick(4)) == Preview({}, 0, 0, {})


@pytest.mark.parametrize("card", GAME.components.opes, ids=lambda card: card.id)
def test_only_the_chooser_gets_the_quaestor_half_even_of_a_face_down_card(card):
    table = dealt([card.id] * 6, deck="opes").act(GIORGIO, Pick(5)).act(PIERO, Pick(0))
    assert (table.goods(GIORGIO), table.goods(PIERO)) == (card.quaestor, card.others)


def test_production_is_cut_to_the_store_and_to_the_supply():
    table = dealt(["opes_wood"] * 3, deck="opes").give(GIORGIO, wood=7)
    table.state.supply["wood"] = 3
    for seat in range(3):
        table.act(seat, Pick(seat))
    assert [table.goods(seat) for seat in range(3)] == [{"wood": 9}, {"wood": 1}, {}]
    assert [event.lost for event in table.events(Produced)] == [{"wood": 3}, {"wood": 2}, {"wood": 3}]


def test_nothing_follows_a_seen_card_that_is_shuffled_back_and_dealt():
    def dealt_from(discards, seed):
        table = Table(3)
        pile = table.state.piles["buildings"]
        pile.top, pile.cards, pile.discards = [], [], list(discards)
        RULES.apply(table.state, GIORGIO, ChoosePile("buildings"), Context(FastChance(Random(seed))))
        return table.state

    assert dealt_from(SIX, 1) == dealt_from(reversed(SIX), 1) != dealt_from(SIX, 2)
    face_down = [slot for slot in RULES.public(dealt_from(SIX, 1)).phase.slots if slot.card is None]
    assert face_down
    assert set(face_down) == {Slot(None, None)}

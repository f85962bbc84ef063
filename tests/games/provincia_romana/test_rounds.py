"""The end of phase 2, upkeep, phase 5, the order of rounds and the final score."""

import pytest

from app.games.provincia_romana.model.actions import Activate, Build, Buy, Discard, EndTurn
from app.games.provincia_romana.model.events import Earned, Fought, LastPlayBegan, RoundBegan
from app.games.provincia_romana.model.state import Over
from tests.games.provincia_romana.positions import ALESSANDRA, COASTAL, GIORGIO, PIERO, RULES, Table


def ended(giorgio, piero):
    table = Table(2).give(GIORGIO, **giorgio).give(PIERO, **piero)
    table.state.phase = Over()
    return RULES.result(table.state), RULES.public(table.state).sheets


def test_a_player_with_nothing_playable_still_ends_their_own_turn():
    table = Table().playing()
    assert (table.turn, table.actions(GIORGIO)) == ([GIORGIO], [EndTurn()])


def test_a_player_whom_everyone_sees_to_have_no_move_is_passed_over():
    table = Table().give(ALESSANDRA, gold=2).playing()
    table.state.cities[PIERO].hand = table.state.cities[ALESSANDRA].hand = []
    assert table.act(GIORGIO, EndTurn()).turn == [ALESSANDRA]
    assert table.act(ALESSANDRA, Buy(wood=1)).state.round == 2


@pytest.mark.parametrize(("gold", "asked"), [(1, ALESSANDRA), (2, PIERO)])
def test_a_fallen_warehouse_in_hand_is_no_secret_so_it_counts_only_if_it_can_be_rebuilt(gold, asked):
    table = Table().give(PIERO, clay=1, wood=1, gold=gold).playing()
    table.state.supply |= {"wood": 0, "stone": 0}
    table.state.cities[PIERO].hand, table.state.cities[PIERO].buildings = ["horreum"], ()
    assert table.act(GIORGIO, EndTurn()).turn == [asked]


def test_the_hand_limit_applies_once_everyone_has_played():
    table = Table().give(GIORGIO, *["domus"] * 5, "legio").give(ALESSANDRA, *["fons"] * 5).playing()
    assert table.act(GIORGIO, EndTurn()).turn == [PIERO]
    assert table.end_phase().turn == [GIORGIO, ALESSANDRA]
    table.refuses(GIORGIO, Discard(("domus",)), "discard_count", count=2)
    table.refuses(GIORGIO, Discard(("legio", "legio")), "not_in_hand")
    table.act(ALESSANDRA, Discard(("fons",))).act(GIORGIO, Discard(("legio", "domus")))
    assert (table.hand(GIORGIO), table.state.round) == (["domus"] * 4, 2)
    assert table.state.piles["buildings"].discards == ["domus", "fons"]


def test_discards_to_the_hand_limit_are_unseen():
    tables = [Table().give(GIORGIO, *["domus"] * 4, "fons").playing().end_phase() for _ in range(2)]
    for table, card in zip(tables, ["domus", "fons"], strict=True):
        table.act(GIORGIO, Discard((card,)))
    assert tables[0].seen_by(PIERO) == tables[1].seen_by(PIERO)


def test_upkeep_lowers_both_tracks_to_their_floors_and_unpaid_tax_costs_two_prestige():
    table = Table().give(GIORGIO, gold=1).give(PIERO, morale=1, defence=-3).playing().end_phase()
    standing = [
        (city.stock.morale, city.stock.defence, city.stock.gold, city.prestige)
        for city in map(table.city, (GIORGIO, PIERO))
    ]
    assert standing == [(5, -1, 0, 0), (1, -3, 0, -2)]


def test_only_players_with_something_to_activate_are_asked_and_at_any_score():
    table = Table().give(PIERO, built=["villa"])
    table.state.cities[PIERO].penalties = 4
    assert table.playing().end_phase().turn == [PIERO]
    assert table.act(PIERO, Activate("villa")).city(PIERO).prestige == -5
    assert table.state.round == 2


def test_a_short_supply_serves_income_in_turn_order():
    table = Table()
    for seat in range(3):
        table.give(seat, built=["fodina", "fodina"])
    table.state.start, table.state.supply["stone"] = ALESSANDRA, 3
    assert table.playing().end_phase().events(Earned) == [
        Earned(ALESSANDRA, {"stone": 2}),
        Earned(GIORGIO, {"stone": 1}),
    ]


def test_gold_is_unlimited():
    table = Table().give(GIORGIO, built=["aurifex"], favours=["corruptio"], gold=53)
    assert table.playing().end_phase().goods(GIORGIO) == {"gold": 54}


def test_six_rounds_with_four_fights_and_a_last_play_begun_by_the_last_start_player():
    table = Table(4)
    while not table.events(LastPlayBegan):
        table.act(table.turn[0], table.actions(table.turn[0])[0])
    assert table.events(RoundBegan) == [RoundBegan(number + 1, number % 4) for number in range(1, 6)]
    assert [event.fight.gauls.round for event in table.events(Fought)] == [2, 3, 5, 6]
    assert table.state.phase.queue == (1, 2, 3, 0)

    table.give(PIERO, *["hortus"] * 6, gold=6).act(PIERO, Build("hortus")).end_phase()
    result = RULES.result(table.state)
    assert (result.breakdown[PIERO]["buildings"], len(result.course)) == (8, 8)


def test_the_final_score_counts_three_gold_as_one_prestige():
    result, sheets = ended({"built": ["forum"], "favours": ["gloria_4"], "gold": 8}, {})
    assert result.breakdown[GIORGIO] == {
        "buildings": 6,
        "activations": 0,
        "penalties": 0,
        "gloria": 4,
        "gold": 2,
    }
    assert (result.ranks, [sheet.tie for sheet in sheets]) == ([1, 2], [None, None])


@pytest.mark.parametrize(
    ("winner", "loser", "tie"),
    [
        ({"built": ["pons"]}, {"built": ["domus", "fodina"], "gold": 2, "wood": 9}, "personal_building"),
        ({"built": ["fodina"], "gold": 2}, {"gold": 7, "wood": 9}, "gold"),
        ({"clay": 1, "wood": 1, "stone": 1}, {"wood": 2, "morale": 9}, "materials"),
        ({"morale": 3}, {"morale": 2, "defence": 5}, "morale"),
    ],
)
def test_tie_breaks(winner, loser, tie):
    result, sheets = ended(loser, winner)
    assert result.scores[GIORGIO] == result.scores[PIERO]
    assert (result.ranks, [sheet.tie for sheet in sheets]) == ([2, 1], [tie, tie])


def test_a_coastal_citys_own_building_is_the_harbour_and_one_in_hand_does_not_count():
    table = Table(2).give(GIORGIO, "pons", built=["domus", "fodina"], gold=2).give(PIERO, built=["portus"])
    table.state.cities[PIERO].board, table.state.phase = COASTAL, Over()
    result = RULES.result(table.state)
    assert (result.scores, result.ranks) == ([5, 5], [2, 1])


def test_players_level_in_everything_share_the_win():
    result, sheets = ended({}, {})
    assert (result.ranks, sheets[GIORGIO].tie) == ([1, 1], "shared")

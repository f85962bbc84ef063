"""The rulebook's examples."""

from app.games.provincia_romana.model.actions import Activate, ChoosePile, EndTurn, Pick
from app.games.provincia_romana.model.effects import Ruin
from app.games.provincia_romana.model.events import Earned
from app.games.provincia_romana.model.state import Choosing, Token
from tests.games.provincia_romana.positions import ALESSANDRA, GIORGIO, PIERO, Table, idle


def test_three_players_each_take_one_of_six_senate_cards_and_three_are_discarded():
    table = Table()
    senate = table.state.piles["senate"]
    senate.top = ["legio", "consul", "praetor", "aediles", "concussio", "corruptio"]
    table.act(GIORGIO, ChoosePile("senate"))
    assert senate.markers == 1
    assert [slot.card for slot in table.state.phase.slots] == [
        "legio",
        "consul",
        "praetor",
        "aediles",
        None,
        None,
    ]

    for seat, slot in [(GIORGIO, 1), (PIERO, 5), (ALESSANDRA, 0)]:
        assert table.turn == [seat]
        table.act(seat, Pick(slot))
    assert [table.hand(seat) for seat in range(3)] == [["consul"], ["corruptio"], ["legio"]]
    assert senate.discards == ["aediles", "concussio", "praetor"]


def test_the_chooser_gets_the_upper_half_of_a_production_card_and_the_next_player_the_lower():
    table = Table()
    table.state.phase = Choosing((ALESSANDRA,))
    table.state.piles["opes"].top = ["opes_wood", "opes_gold"]
    table.act(ALESSANDRA, ChoosePile("opes")).act(ALESSANDRA, Pick(0)).act(GIORGIO, Pick(1))
    assert table.goods(ALESSANDRA) == table.rules.box.opes["opes_wood"].quaestor == {"wood": 5}
    assert table.goods(GIORGIO) == table.rules.box.opes["opes_gold"].others == {"gold": 3}
    assert table.state.piles["opes"].discards == ["opes_gold", "opes_wood"]


def test_morale_an_officina_and_a_token_match_the_gauls_so_the_city_holds():
    table = Table().give(ALESSANDRA, built=["officina"], morale=2, defence=0)
    tokens = [Token(ALESSANDRA, 1), Token(PIERO, -1), Token(GIORGIO, -2)]
    stand = table.fight(4, Ruin("defence"), tokens=tokens).stands[ALESSANDRA]
    assert (stand.strength, stand.penalty) == (4, None)


def test_a_city_without_a_defence_building_loses_a_production_building():
    table = Table().give(GIORGIO, built=["fodina", "domus"], morale=1)
    table.fight(4, Ruin("defence"), Ruin("production"))
    assert table.city(GIORGIO).buildings == (idle("horreum"), idle("domus"))
    assert table.hand(GIORGIO) == ["fodina"]


def test_activating_an_emporium_costs_one_prestige_and_gives_four_gold_once():
    table = Table().give(GIORGIO, built=["emporium", "turris"]).give(PIERO, built=["turris"]).activating()
    table.act(GIORGIO, Activate("emporium"))
    assert (table.city(GIORGIO).prestige, table.goods(GIORGIO)) == (3, {"gold": 4})
    table.refuses(GIORGIO, Activate("emporium"), "nothing_to_activate")
    table.act(GIORGIO, EndTurn()).activating().refuses(GIORGIO, Activate("emporium"), "nothing_to_activate")


def test_a_fodina_gives_one_stone_in_every_phase_five():
    table = Table().give(PIERO, built=["fodina"])
    table.playing().end_phase()
    table.state.round = 4
    table.playing().end_phase()
    assert table.events(Earned) == [Earned(PIERO, {"stone": 1})] * 2

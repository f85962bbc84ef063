from itertools import permutations

import pytest

from app.games.provincia_romana import GAME
from app.games.provincia_romana.model.actions import Activate, Build, Commit, Discard, GiveUp
from app.games.provincia_romana.model.effects import Disgrace, Forfeit, Ruin
from app.games.provincia_romana.model.events import Destroyed
from app.games.provincia_romana.model.state import Arming, Token
from tests.games.provincia_romana.positions import ALESSANDRA, GIORGIO, PIERO, Table, active, idle
from tests.rig.client import started_table

TOKENS = [Token(PIERO, -2), Token(GIORGIO, 2), Token(PIERO, -1)]


def weak(*hand, **holdings):
    """Giorgio's city will lose against Gauls of strength 4, and owes no tax. The others will hold."""
    return Table().give(GIORGIO, *hand, favours=["corruptio"], **{"morale": 3} | holdings)


def test_a_token_counts_for_the_city_of_its_colour_whoever_played_it():
    fight = Table().fight(6, Disgrace(1), tokens=TOKENS)
    assert [stand.strength for stand in fight.stands] == [8, 3, 6]
    assert [stand.penalty for stand in fight.stands] == [None, Disgrace(1), None]


def test_nothing_tells_who_played_which_token():
    views = []
    for tokens in permutations(TOKENS):
        table = Table()
        table.fight(6, Disgrace(1), tokens=tokens)
        views.append([table.seen_by(viewer) for viewer in (GIORGIO, PIERO, ALESSANDRA, None)])
    assert all(view == views[0] for view in views)


def test_everyone_commits_one_of_their_own_tokens_in_any_order():
    table = Table()
    table.state.round, table.state.phase = 2, Arming((0, 1, 2))
    table.refuses(PIERO, Commit(Token(PIERO, 7)), "not_your_token")
    table.act(ALESSANDRA, Commit(Token(ALESSANDRA, 1)))
    assert (table.turn, table.private(ALESSANDRA).committed) == ([GIORGIO, PIERO], Token(ALESSANDRA, 1))
    table.refuses(ALESSANDRA, Commit(table.private(ALESSANDRA).tokens[0]), "not_your_turn")


@pytest.mark.parametrize(
    ("stock", "penalty", "goods", "prestige"),
    [
        ({"wood": 2, "stone": 2, "gold": 3}, Forfeit({"wood": 2}), {"stone": 2, "gold": 3}, 0),
        ({"wood": 1, "stone": 2, "gold": 3}, Forfeit({"stone": 2}), {"wood": 1, "gold": 3}, 0),
        ({"wood": 1, "stone": 1, "gold": 3}, Forfeit({"gold": 3}), {"wood": 1, "stone": 1}, 0),
        ({"gold": 2}, Disgrace(2), {"gold": 2}, -2),
    ],
)
def test_the_first_penalty_that_can_be_paid_in_full_is_paid(stock, penalty, goods, prestige):
    table = weak(**stock)
    assert table.fight(4, Forfeit({"wood": 2}), Forfeit({"stone": 2})).stands[GIORGIO].penalty == penalty
    assert (table.goods(GIORGIO), table.city(GIORGIO).prestige) == (goods, prestige)


@pytest.mark.parametrize(("morale", "penalty"), [(3, Forfeit({"morale": 2})), (2, Disgrace(4))])
def test_morale_cannot_be_paid_below_one(morale, penalty):
    assert (
        weak(morale=morale).fight(4, Forfeit({"morale": 2}), Disgrace(4)).stands[GIORGIO].penalty == penalty
    )


@pytest.mark.parametrize("gauls", GAME.components.bellum)
def test_every_bellum_card_takes_its_first_penalty_from_a_city_that_has_everything(gauls):
    table = weak(built=["fodina", "turris", "domus"], clay=9, wood=9, stone=9, gold=9, defence=-3)
    before = table.city(GIORGIO)
    tokens = [Token(GIORGIO, -2)] * 3
    assert (
        table.fight(gauls.strength, *gauls.penalties, tokens=tokens).stands[GIORGIO].penalty
        == gauls.penalties[0]
    )
    after = table.city(GIORGIO)
    match gauls.penalties[0]:
        case Ruin(category):
            assert [table.rules.box.buildings[card].category for card in table.hand(GIORGIO)] == [category]
        case Disgrace(prestige):
            assert after.prestige == before.prestige - prestige
        case Forfeit(amounts):
            [(asset, amount)] = amounts.items()
            assert after.stock.amounts()[asset] == before.stock.amounts()[asset] - amount - (
                asset == "morale"
            )


def test_the_loser_picks_which_building_of_the_category_falls():
    table = weak(built=["turris", "turris", active("turris"), "domus"])
    table.fight(4, Ruin("defence"))
    assert table.actions(GIORGIO) == [GiveUp(idle("turris")), GiveUp(active("turris"))]
    table.refuses(GIORGIO, GiveUp(idle("domus")), "not_threatened")
    assert table.act(GIORGIO, GiveUp(active("turris"))).city(GIORGIO).prestige == 7


def test_losers_pick_at_once_and_whoever_has_no_choice_is_not_waited_for():
    table = weak(built=["domus", "fons"]).give(PIERO, built=["domus", "fons"], morale=1)
    table.give(ALESSANDRA, built=["domus", "domus"], morale=1).fight(4, Ruin("civic"))
    assert (table.turn, table.hand(ALESSANDRA)) == ([GIORGIO, PIERO], ["domus"])
    assert table.act(PIERO, GiveUp(idle("fons"))).turn == [GIORGIO]
    table.act(GIORGIO, GiveUp(idle("domus")))
    assert (table.hand(GIORGIO), table.hand(PIERO), table.state.round) == (["domus"], ["fons"], 3)


def test_a_destroyed_building_comes_back_inactive_and_its_lasting_effect_ends():
    table = weak(built=[active("statio")], morale=1, clay=2, wood=2)
    assert table.fight(4, Ruin("defence")).stands[GIORGIO].military == 2
    assert (table.city(GIORGIO).perks.military, table.city(GIORGIO).prestige) == (0, 0)
    table.state.start = GIORGIO
    table.playing().act(GIORGIO, Build("statio"))
    assert (table.city(GIORGIO).perks.military, table.city(GIORGIO).prestige) == (0, 2)


def test_what_a_destroyed_building_gave_once_stays_and_is_given_again():
    table = (
        weak(built=["via_mercatoris"], clay=1, wood=1).activating().act(GIORGIO, Activate("via_mercatoris"))
    )
    table.state.start = GIORGIO
    table.fight(4, Ruin("civic"))
    table.state.start = GIORGIO
    table.playing().act(GIORGIO, Build("via_mercatoris")).activating().act(
        GIORGIO, Activate("via_mercatoris")
    )
    assert table.goods(GIORGIO) == {"gold": 4}


def test_a_destroyed_warehouse_spills_what_is_over_five_and_clogs_the_hand():
    table = weak(*["domus"] * 4, wood=9, stone=5, gold=8)
    table.fight(4, Ruin("warehouse"))
    assert table.events(Destroyed) == [Destroyed(GIORGIO, "horreum", {"wood": 4})]
    assert (table.goods(GIORGIO), table.state.supply["wood"]) == ({"wood": 5, "stone": 5, "gold": 8}, 37)
    table.playing().end_phase().refuses(GIORGIO, Discard(("horreum",)), "warehouse_stays")


def test_the_strength_shown_is_what_the_city_brings_to_the_next_fight():
    table = (
        Table().give(GIORGIO, built=["aquaeductus", "officina", "turris"]).give(PIERO, morale=1, defence=-3)
    )
    table.playing()
    shown = [table.city(seat).strength for seat in range(3)]
    assert [city.strength for city in table.end_phase().rules.public(table.state).cities] == shown
    assert [stand.strength for stand in table.end_phase().fight(-9).stands] == shown == [6, -2, 4]
    assert table.city(GIORGIO).strength is None


def test_tokens_sent_from_one_version_all_count_and_outlive_a_crash(serve):
    server = serve()
    players = [server.player(name) for name in ("Livia", "Cato", "Julia", "Otho")]
    code = started_table(*players, game="provincia-romana")
    while (state := players[0].state(code))["game"]["phase"]["type"] != "arming":
        mover = players[state["turn"][0]]
        mover.do(code, "act", **mover.first_move(code))
    moves = [player.first_move(code) for player in players]
    assert len({move["seen"] for move in moves}) == 1

    for player, move in zip(players[:2], moves, strict=False):
        player.do(code, "act", **move)
    before = [player.state(code) for player in players]
    server.restart()
    assert [player.state(code) for player in players] == before
    assert sorted(before[0]["turn"]) == [2, 3]

    for player, move in zip(players[2:], moves[2:], strict=True):
        player.do(code, "act", **move)
    played = sorted((move["action"]["token"] for move in moves), key=lambda token: tuple(token.values()))
    assert players[0].state(code)["game"]["fights"][0]["tokens"] == played

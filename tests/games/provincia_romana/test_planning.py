from app.games.provincia_romana.model.actions import (
    Activate,
    Build,
    Buy,
    ChoosePile,
    EndTurn,
    Extort,
    Pick,
)
from tests.games.provincia_romana.positions import ALESSANDRA, FILLER, GIORGIO, PIERO, RULES, Table
from tests.rig.offline_table import refused
from tests.rig.planning_table import PlanningTable


def planning(table):
    """A plan samples the hidden cards, so the hands and the piles must add up."""
    for city in table.state.cities:
        city.hand.remove(FILLER)
        for card in city.hand:
            table.state.piles["senate" if card in RULES.box.senate else "buildings"].cards.pop()
        city.hand = sorted([*city.hand, "horreum"])
    return PlanningTable.at("provincia-romana", 3, table.state)


def played(offline):
    return [action["type"] for _, action in offline.played]


def test_everyone_ranks_a_deal_at_once_and_the_next_pile_follows():
    offline = planning(Table())
    with refused("nothing_to_plan"):
        offline.plan(PIERO, Pick(0))
    offline.act(GIORGIO, ChoosePile("buildings"))
    offline.plan(ALESSANDRA, Pick(0), Pick(1), Pick(2))
    offline.plan(PIERO, Pick(0), Pick(1), ChoosePile("senate"))
    offline.act(GIORGIO, Pick(0))
    assert offline.played[0] == (PIERO, {"type": "pick", "slot": 1})
    assert offline.played[-1] == (PIERO, {"type": "choose_pile", "deck": "senate"})
    assert offline.ahead(ALESSANDRA)["pick"]["planned"] == [], "a ranking is for one deal"


def test_a_turn_is_planned_step_by_step_on_what_the_earlier_steps_leave():
    offline = planning(Table().give(GIORGIO, "lignator", gold=1).give(PIERO, "villa", gold=5).playing())
    assert {"type": "build", "card": "villa", "discount": None} not in offline.ahead(PIERO)["turn"]["actions"]
    offline.plan(PIERO, Buy(wood=1))
    assert {"type": "build", "card": "villa", "discount": None} in offline.ahead(PIERO)["turn"]["actions"]
    offline.plan(PIERO, Buy(wood=1), Build("villa"), EndTurn(), Activate("villa"))
    offline.act(GIORGIO, EndTurn())
    assert played(offline)[:2] == ["buy", "build"]
    assert (played(offline)[-1], offline.lapses(PIERO)) == ("activate", {})


def test_a_turn_that_is_not_ended_in_the_plan_is_left_open():
    offline = planning(
        Table().give(GIORGIO, "lignator", gold=1).give(PIERO, "lignator", "villa", gold=1, wood=1).playing()
    )
    offline.plan(PIERO, Build("villa"))
    offline.act(GIORGIO, EndTurn())
    assert (played(offline), offline.table.turn, offline.lapses(PIERO)) == (["build"], (PIERO,), {})


def test_a_planned_turn_lapses_when_the_player_is_robbed():
    table = (
        Table()
        .give(GIORGIO, "concussio", "lignator", gold=4)
        .give(PIERO, "lignator", gold=6, wood=4)
        .playing()
    )
    offline = planning(table)
    offline.plan(PIERO, Build("lignator"), EndTurn())
    offline.act(GIORGIO, Extort("concussio", PIERO))
    assert offline.lapses(PIERO) == {"turn": "changed"}
    offline.act(GIORGIO, EndTurn())
    assert offline.played == []

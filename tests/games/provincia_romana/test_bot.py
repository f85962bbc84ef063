from random import Random

from app.bots.simulation import simulate
from app.engine import view_of
from app.games.provincia_romana import GAME
from app.games.provincia_romana.bot import normal, pause
from app.games.provincia_romana.model.actions import Build, Buy, Commit, EndTurn, GiveUp, Protect
from app.games.provincia_romana.model.effects import Ruin
from app.games.provincia_romana.model.state import Arming, Token
from tests.games.provincia_romana.positions import GIORGIO, PIERO, Table, idle


def choice(table):
    return normal(table.rules, view_of(table.rules, table.state, GIORGIO), Random(0))


def test_normal_beats_easy():
    assert sum(normal for normal, _ in simulate(GAME, ["normal", "easy"], games=20, seed=0)) >= 17


def test_normal_buys_what_a_great_building_lacks_and_builds_it():
    table = Table().give(GIORGIO, "statua", stone=6, gold=4).playing(last=True)
    table.state.round = 6
    moves = []
    while table.turn == [GIORGIO]:
        moves.append(choice(table))
        table.act(GIORGIO, moves[-1])
    assert moves == [Buy(stone=2), Build("statua"), EndTurn()]


def test_normal_keeps_its_last_gold_for_the_tax():
    assert choice(Table().give(GIORGIO, "puteus", clay=2, gold=1).playing()) == EndTurn()


def test_normal_commits_its_own_best_token():
    table = Table()
    table.state.phase = Arming((GIORGIO,))
    table.state.cities[GIORGIO].tokens = [Token(GIORGIO, -2), Token(GIORGIO, 2), Token(PIERO, 2)]
    assert choice(table) == Commit(Token(GIORGIO, 2))


def test_normal_saves_a_great_building_and_otherwise_gives_up_its_least():
    for hand, built, answer in [
        (["aediles"], ["statua"], Protect("aediles")),
        ([], ["statua", "domus"], GiveUp(idle("domus"))),
    ]:
        table = Table().give(GIORGIO, *hand, built=built, morale=1)
        table.fight(4, Ruin("civic"))
        assert choice(table) == answer


def test_a_pause_does_not_tell_whether_aediles_are_coming():
    assert pause(Protect("aediles")) == pause(GiveUp(idle("domus")))

from random import Random

from app.bots.evaluator import Evaluator
from app.bots.simulation import simulate
from app.engine import view_of
from app.games.alea_iacta_est import GAME
from app.games.alea_iacta_est.bot import normal
from app.games.alea_iacta_est.bot.features import read
from app.games.alea_iacta_est.model.actions import Place, Reroll, TakeCard, TakePatrician
from tests.games.alea_iacta_est.positions import CASTRUM, FORUM, RULES, SENATE, A, B, Position, dice, holdings


def choice(table):
    return normal(RULES, view_of(RULES, table.state, A), Random(0))


def test_normal_wins_four_in_five_games_against_a_beginner():
    assert sum(shares[0] for shares in simulate(GAME, ["normal", "beginner"], games=10, seed=0)) >= 8


def test_normal_spends_a_chip_on_a_roll_that_wins_nothing():
    table = Position(2).place(B, SENATE, 456)
    for _ in range(4):
        table.place(B, FORUM, 1)
    table.players[A].dice = 3
    table.state.provinces = [None, None]
    assert isinstance(choice(table.give(A, chips=1).roll(A, 246)), Reroll)


def test_normal_takes_the_patrician_whom_it_can_house():
    table = Position(2).place(A, FORUM, 1).place(B, FORUM, 2).end_round()
    province = table.state.stacks.provinces.pop(0)
    offer = [p for p in table.state.stacks.patricians if p.value == 2]
    fitting = next(p for p in offer if p.colour == province.colour)
    table.state.patricians = [next(p for p in offer if p.colour != province.colour), fitting]
    assert choice(table.give(A, provinces=(province,))) == TakePatrician(1)


def test_normal_takes_the_card_that_suits_its_holdings():
    table = Position(2).place(A, SENATE, 1).end_round()
    table.state.round, table.state.cards = 6, ["garrison", "thrift", "matrons"]
    table.players[A].holdings = holdings(chips=10)
    assert choice(table) == TakeCard(1)


def test_the_search_weighs_keeping_a_straight_and_lets_no_simulated_seat_reroll():
    table = Position(2).give(A, chips=1).roll(A, 12234466)
    evaluator = Evaluator(GAME, RULES)
    assert Reroll(dice(2466)) in evaluator.candidates(view_of(RULES, table.state, A), Random(0))
    assert {type(action) for action in evaluator.replies(table.state, A, Random(0))} == {Place}


def test_the_search_values_a_prize_with_the_cards_and_the_province_that_come_before_it():
    def worth(*, wins_gallia, cards=""):
        table = Position(2).place(A, FORUM, 1)
        if wins_gallia:
            table.place(A, CASTRUM, 666666)
        table.state.round, table.players[A].holdings = 6, holdings(cards=cards)
        offer = holdings("gallia3", "gallia-woman2")
        table.state.provinces, table.state.patricians = [*offer.provinces], [*offer.patricians]
        table.players[A].dice = table.players[B].dice = 0
        return read(RULES, table.state).features[A].forum_worth

    assert worth(wins_gallia=False) == 0
    assert worth(wins_gallia=True) == 2 + 1
    assert worth(wins_gallia=True, cards="matrons") == 2 + 1 + 1

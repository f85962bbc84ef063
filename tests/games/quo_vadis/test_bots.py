from collections import Counter
from random import Random

import pytest

from app.bots.simulation import simulate
from app.games.quo_vadis import GAME
from app.games.quo_vadis.bot import easy, normal, pricing
from app.games.quo_vadis.bot.valuation import Style, Valuation
from app.games.quo_vadis.model.actions import (
    Accept,
    Advance,
    Decline,
    DeclineMotion,
    MakeOffer,
    MoveCaesar,
    NameMotion,
)
from app.games.quo_vadis.model.state import Promise
from app.games.quo_vadis.model.terms import CaesarOn, NoSupport, Pay, Support, Withhold
from tests.games.quo_vadis.bot_games import measure
from tests.games.quo_vadis.positions import BLACK, II, RED, RULES, WHITE, V, position

LEVELS = pytest.mark.parametrize("bot", [easy, normal])


def choice(table, seat, bot=normal, seed=0):
    return bot(RULES, table.view(seat), Random(seed))


def choices(table, seat, bot):
    return Counter(choice(table, seat, bot, seed) for seed in range(40))


def price(offer):
    return sum(term.laurels for term in offer.give + offer.take if isinstance(term, Pay))


def test_it_asks_for_the_votes_for_a_good_laurel():
    assert choice(position(d=[RED, BLACK, WHITE], laurels={"d-h": V}), RED) == NameMotion("d-h")


def test_a_vote_costs_more_the_more_it_gives_the_mover():
    tables = (position(d=[RED, BLACK], laurels={"d-g": laurel}).motion("d-g") for laurel in (II, V))
    low, high = (price(choice(table, BLACK)) for table in tables)
    assert low < high


@LEVELS
def test_it_counters_a_high_price_and_takes_a_fair_one(bot):
    table = position(d=[RED, BLACK, WHITE], laurels={"d-g": V}, purses={RED: [1, 1, 1]}).motion("d-g")
    ask = table.offer(BLACK, RED, [table.votes()], [Pay(3)])
    counter = choice(table, RED, bot)
    assert (counter.replaces, price(counter) < 3) == (ask, True)
    ask = table.offer(BLACK, RED, [table.votes()], [Pay(1)], replaces=ask)
    assert choice(table, RED, bot) == Accept(ask)
    assert choice(table.act(RED, Accept(ask)), RED, bot) == Advance("d-g", (ask,))


def test_it_keeps_most_of_what_a_move_gains():
    table = position(d=[RED, BLACK, WHITE], laurels={"d-g": V}, purses={RED: [1, 1, 1]}).motion("d-g")
    for _ in range(3):
        ask = table.offer(BLACK, RED, [table.votes()], [Pay(2)])
        table.act(RED, answer := choice(table, RED))
        if isinstance(answer, MakeOffer):
            table.act(BLACK, Decline(ask + 1))
    assert answer == Decline(ask)


@LEVELS
def test_no_price_and_no_promise_buys_the_vote_that_would_lose_it_the_game(bot):
    table = position(senate=[RED, WHITE] * 2, m=[RED, BLACK], purses={RED: [5, 5]})
    table.state.promises.append(Promise(BLACK, RED, Support(), "open"))
    assert set(choices(table.motion("m-senate"), BLACK, bot)) == {DeclineMotion(0)}
    bribe = table.offer(RED, BLACK, [Pay(10)], [table.votes()])
    assert set(choices(table, BLACK, bot)) == {Decline(bribe)}


def test_it_ends_the_game_only_when_it_expects_to_win():
    def ends(purses):
        table = position(senate=[RED, BLACK] * 2, j=[RED], purses=purses)
        return choice(table, RED) == Advance("j-senate")

    assert ends({RED: [5, 5, 4], BLACK: [2]})
    assert not ends({RED: [2], BLACK: [5, 5, 4]})


@LEVELS
@pytest.mark.parametrize(("laurels", "pays"), [(3, True), (10, False)])
def test_it_pays_dearly_for_the_winning_vote_but_not_the_laurels_that_it_would_win_by(bot, laurels, pays):
    purses = {RED: [5, 5, 4, 3], BLACK: [5, 2]}
    table = position(senate=[RED, BLACK] * 2, m=[RED, BLACK], purses=purses).motion("m-senate")
    ask = table.offer(BLACK, RED, [table.votes()], [Pay(laurels)])
    while isinstance(answer := choice(table, RED, bot), MakeOffer):
        table.act(RED, answer)
        ask = table.offer(BLACK, RED, [table.votes()], [Pay(laurels)], replaces=ask + 1)
    assert answer == (Accept(ask) if pays else Decline(ask))


@LEVELS
def test_it_uses_a_vote_that_someone_else_pays_for(bot):
    table = position(d=[RED, BLACK], laurels={"d-g": V}, purses={WHITE: [5, 5, 5]}).motion("d-g")
    deal = table.deal(WHITE, BLACK, [Pay(15)], [table.votes()])
    assert set(choices(table, RED, bot)) == {Advance("d-g", (deal,))}


@LEVELS
def test_it_leaves_unused_a_vote_whose_price_would_make_the_voter_win(bot):
    purses = {RED: [5, 4], WHITE: [5, 5, 5, 4]}
    table = position(senate=[RED, BLACK] * 2, m=[RED, BLACK], purses=purses).motion("m-senate")
    deal = table.deal(WHITE, BLACK, [Pay(19)], [table.votes()])
    assert Advance("m-senate", (deal,)) not in choices(table, RED, bot)


@LEVELS
def test_having_sworn_against_the_mover_it_mostly_refuses_a_second_request_too(bot):
    table = position(d=[RED, BLACK], purses={RED: [5]})
    table.deal(BLACK, WHITE, [NoSupport(RED)])
    table.motion("d-g").act(BLACK, DeclineMotion(0))
    bid = table.offer(RED, BLACK, [Pay(2)], [table.votes()])
    assert choices(table, BLACK, bot)[Decline(bid)] >= 30


@LEVELS
def test_it_keeps_most_promises(bot):
    table = position(d=[RED, BLACK], laurels={"d-g": V})
    table.deal(BLACK, RED, [Support()])
    made = choices(table.motion("d-g"), BLACK, bot)
    assert 30 <= made[MakeOffer(0, RED, (table.votes(),))] < 40


def test_a_promise_counts_for_a_vote_unless_its_giver_has_broken_one():
    def worth(price, *promises):
        table = position(d=[RED, BLACK]).motion("d-g")
        table.state.promises += promises
        table.offer(RED, BLACK, price, [table.votes()])
        style = Style(jitter=0, greed=0.35, generosity=0.17, ambition=1, honesty=1)
        valuation = Valuation(RULES.board, table.view(BLACK), style, Random(0))
        return pricing.worth(valuation, table.state.talks.offers[0])

    broken = Promise(RED, BLACK, Support(), "broken")
    assert worth([Support()]) > worth([]) > worth([], broken) == worth([Support()], broken)


def test_it_weighs_side_deals():
    table = position(d=[RED, RED], laurels={"d-g": V}, purses={BLACK: [1, 1]})
    harmless = table.offer(BLACK, RED, [Pay(1)], [CaesarOn("i-m", will=False)])
    assert choice(table, RED) == Accept(harmless)
    costly = table.offer(BLACK, RED, [Pay(1)], [CaesarOn("i-m", will=True)], replaces=harmless)
    assert choice(table, RED) == Decline(costly)


@LEVELS
def test_no_heap_of_promises_buys_a_laurel_from_it(bot):
    table = position(seats=5, purses={BLACK: [1]})
    heap = table.offer(RED, BLACK, [Support(), *map(NoSupport, (2, 3, 4))], [Pay(1)])
    assert choice(table, BLACK, bot) == Decline(heap)


@LEVELS
@pytest.mark.parametrize("space", ["d-h", "g-j", "i-m", "m-senate"])
def test_it_pays_nothing_to_keep_caesar_from_where_the_mover_would_not_put_him(bot, space):
    table = position(d=[RED, RED], g=[BLACK], laurels={"d-g": V}, purses={BLACK: [1, 1]})
    threat = table.offer(RED, BLACK, [CaesarOn(space, will=False)], [Pay(1)])
    assert set(choices(table, BLACK, bot)) == {Decline(threat)}


@LEVELS
def test_it_pays_nothing_for_a_promise_not_to_help_someone_whom_the_giver_cannot_help(bot):
    table = position(d=[RED, RED], g=[WHITE], purses={BLACK: [1, 1]})
    favour = table.offer(RED, BLACK, [NoSupport(WHITE)], [Pay(1)])
    assert set(choices(table, BLACK, bot)) == {Decline(favour)}


def test_two_bots_agree_to_stop_a_rival_who_is_about_to_win():
    table = position(senate=[RED, WHITE, BLACK, RED], m=[RED, BLACK, WHITE], purses={RED: [5, 5, 4, 4]})
    pact = choice(table.motion("m-senate"), BLACK)
    assert (pact.to, pact.give, pact.take) == (WHITE, (Withhold(),), (Withhold(),))
    assert choice(table.act(BLACK, pact), WHITE) == Accept(0)


def test_a_mover_waits_for_those_asked_and_for_nobody_else():
    table = position(d=[RED, BLACK], purses={RED: [1]}).motion("d-g")
    assert GAME.bot_turn(RULES, table.state) == [BLACK]
    table.offer(RED, WHITE, [Pay(1)])
    table.offer(BLACK, RED, [table.votes()])
    assert GAME.bot_turn(RULES, table.state) == [WHITE, RED]


def test_normal_beats_two_beginners():
    assert (
        sum(shares[0] for shares in simulate(GAME, ["normal", "beginner", "beginner"], 21, seed=0))
        >= 0.6 * 21
    )


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_normal_bots_fill_the_senate_without_flooding_the_table(seats):
    measured = measure(seats, games=4)
    assert measured.filled == 1
    assert 0 < measured.most_offers <= 2


def test_the_search_weighs_selling_caesars_move_to_a_rival_who_lacks_votes():
    table = position(d=[BLACK, WHITE], laurels={"d-g": V})
    actions = GAME.heuristics.candidates(RULES, table.view(RED), MoveCaesar("d-h"))
    sales = [action for action in actions if isinstance(action, MakeOffer)]
    assert (BLACK, (CaesarOn("d-g", will=True),), (Pay(1),)) in [(s.to, s.give, s.take) for s in sales]
    table.act(RED, sales[0])
    again = GAME.heuristics.candidates(RULES, table.view(RED), MoveCaesar("d-h"))
    assert not any(isinstance(action, MakeOffer) for action in again)

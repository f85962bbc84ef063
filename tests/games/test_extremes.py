"""No accepted set of components makes a view huge or a move endless, and every legal move stays open."""

from itertools import islice, pairwise
from random import Random

import msgspec
import networkx as nx
import pytest
from msgspec.structs import replace

from app.components.checking import Inspection
from app.engine import Context, FastChance, IllegalAction, plain, view_of
from app.games import GAMES
from app.games.alea_iacta_est.model.holdings import Holdings
from app.games.alea_iacta_est.rules import housing
from app.games.caesars_empire.model.actions import ChooseWay, TraceWay
from app.games.caesars_empire.rules.routes import MOST_WAYS
from app.games.provincia_romana.model.actions import Conspire
from app.games.provincia_romana.model.state import Playing, Standing
from app.games.quo_vadis.model.state import Promise
from app.games.quo_vadis.model.terms import Debt, Support, Word
from app.games.quo_vadis.rules import change
from app.games.quo_vadis.rules.change import Backed, Exchange
from app.games.quo_vadis.rules.promises import MOST_LISTED
from tests.games import extremes
from tests.games.quo_vadis.positions import BLACK, RED, position

MOST_BYTES = 100_000
CAESAR, ALEA, PROVINCIA, QUO_VADIS = "caesars-empire", "alea-iacta-est", "provincia-romana", "quo-vadis"


def context():
    return Context(FastChance(Random(0)))


def size_of(view):
    return len(msgspec.json.encode([view.public, view.private, view.actions]))


@pytest.mark.parametrize(
    ("game", "box"),
    [
        (CAESAR, extremes.layers_of_cities(20, 3)),
        (ALEA, extremes.borders_everywhere()),
        (PROVINCIA, extremes.free_conspiracies()),
        (QUO_VADIS, extremes.long_climb()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_extreme_sets_are_accepted(game, box):
    assert Inspection(GAMES[game], plain(box)).mistakes == []


@pytest.mark.parametrize(("layers", "width"), [(20, 3), (37, 2)])
def test_a_map_with_thousands_of_ways_home_gives_small_views_and_states(layers, width):
    rules, state, rng = *extremes.caesar_game(layers, width), Random(0)
    cut_short = 0
    while turn := rules.turn(state):
        view = view_of(rules, state, turn[0])
        assert max(size_of(view), len(msgspec.json.encode(state))) < MOST_BYTES
        cut_short += bool(view.public.steps_home)
        rules.apply(state, turn[0], rng.choice(view.actions), context())
    assert cut_short


def test_every_shortest_way_can_be_scored_and_the_best_for_each_seat_is_listed():
    rules, state = extremes.caesar_choosing_among_many_ways()
    seat, city, public = state.phase.seat, state.claims[-1].city, rules.public(state)
    built = nx.Graph()
    for claim in state.claims:
        nx.add_path(built, claim.chain, owner=claim.seat)
    per_road = 2 if state.treasures[city] == "gold" else 1
    payouts = {}
    for way in map(tuple, nx.all_shortest_paths(built, city, "roma")):
        owners = [built.edges[ends]["owner"] for ends in pairwise(way)]
        payouts[way] = tuple(owners.count(each) * per_road for each in state.seats)
        assert rules.preview(state, seat, TraceWay(way)).ways[0].points == payouts[way]

    assert set(map(tuple, nx.all_simple_paths(nx.DiGraph(public.steps_home), city, "roma"))) == set(payouts)
    listed = [way.points for way in public.ways]
    assert list(map(max, *listed)) == list(map(max, *payouts.values()))
    unlisted = next(way for way, points in payouts.items() if points not in listed)
    detour = next(islice(nx.shortest_simple_paths(built, city, "roma"), len(payouts), None))
    for wrong in [(), unlisted[1:], unlisted[:-1], tuple(detour), (city, "nowhere", "roma")]:
        with pytest.raises(IllegalAction, match="not a shortest way"):
            rules.preview(state, seat, TraceWay(wrong))
    rules.apply(state, seat, TraceWay(unlisted), context())
    assert state.claims[-1].way.points == payouts[unlisted]


def test_a_game_saved_with_every_way_listed_shows_few_and_takes_any():
    rules, state = extremes.caesar_choosing_among_many_ways()
    seat = state.phase.seat
    state.phase = replace(state.phase, ways=state.phase.ways * 500)
    view = view_of(rules, state, seat)
    assert (len(view.actions), len(view.public.ways), size_of(view) < MOST_BYTES) == (
        MOST_WAYS,
        MOST_WAYS,
        True,
    )
    rules.apply(state, seat, ChooseWay(7_000), context())


def test_a_housing_weighs_no_more_plans_than_its_budget_and_stays_legal(monkeypatch):
    box, rng, weighed, fill_home = extremes.borders_everywhere(), Random(0), [], housing._fill_home

    def counted(plans, *rest):
        weighed.append(len(plans))
        assert sum(weighed) <= housing.MOST_PLANS + housing.FEWEST_PLANS * len(weighed)
        return fill_home(plans, *rest)

    monkeypatch.setattr(housing, "_fill_home", counted)
    pieces = (box.provinces(), 40), (box.patricians(), 70), (list(box.cards), 10)
    held = Holdings(*(tuple(rng.sample(*some)) for some in pieces), fortuna=(), chips=0)
    homes, unhoused = housing.best_housing(box, held)
    assert sum(weighed) > housing.MOST_PLANS / 2
    housed = [resident for home in homes for resident in home.residents]
    assert sorted(housed + unhoused) == sorted(held.patricians)
    assert len(housed) > len(unhoused)


def test_the_targets_of_many_kinds_of_conspiracy_are_listed_once():
    game = GAMES[PROVINCIA]
    rules = game.rules(extremes.free_conspiracies())
    state = rules.setup(6, game.types.options(), context())
    state.phase, state.cities[0].hand = Playing((0,), last=False), sorted(f"plot{n}" for n in range(18))
    for city in state.cities:
        city.buildings += tuple(Standing(f"house{n}", activated=False) for n in range(42))
    view = view_of(rules, state, 0)
    assert size_of(view) < MOST_BYTES
    assert {action.card for action in view.actions if isinstance(action, Conspire)} == set(
        state.cities[0].hand
    )
    assert view.private.same_targets == state.cities[0].hand
    rules.apply(state, 0, Conspire("plot9", 5, Standing("house41", activated=False)), context())
    state.cities[0].hand = ["plot0", "plot0"]
    assert rules.private(state, 0).same_targets == []


def test_many_debts_that_cannot_be_paid_exactly_are_settled_in_few_tries(monkeypatch):
    tried, exchanges = [], change.exchanges

    def counted(payer, *rest):
        tried.append(payer)
        assert len(tried) < 50
        return exchanges(payer, *rest)

    monkeypatch.setattr(change, "exchanges", counted)
    purses = [[20] * 40, *[[2, 4, 6, 8, 10]] * 4]
    debts = [Backed(Debt(0, 1 + n % 4, 1), Exchange((20,), ())) for n in range(8)]
    assert [exchange.cost for exchange in change.settle(purses, debts)] == [2] * 8


def test_change_is_sought_only_among_sums_that_can_matter():
    rich = [2 * (n % 10 + 1) for n in range(150)]
    assert max(sum(exchange.given) for exchange in change.exchanges(rich, rich, 1)) <= 1 + 20**2


def test_only_the_latest_promises_stay_in_the_view():
    table = position()
    table.state.promises += [Promise(RED, BLACK, Word("wine"), "open")] * 1_000
    table.deal(RED, BLACK, [Support()])
    promises = table.idle().view(RED).public.promises
    assert (len(promises), promises[-1].pledge) == (MOST_LISTED, Support())

from collections import Counter
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from app.games.alea_iacta_est.components import JOKER, Bonus, Border, Fixed, Province
from app.games.alea_iacta_est.model.holdings import Holdings
from app.games.alea_iacta_est.model.state import Over
from app.games.alea_iacta_est.rules import housing
from app.games.alea_iacta_est.rules.scoring import Scorer
from tests.games.alea_iacta_est.positions import COMPONENTS, FORUM, RULES, A, B, Position, holdings

sheet_of = RULES.scorer.sheet
CARDS = COMPONENTS.cards
CARING = ["matchmaker", "matrons", "fathers", "garrison", "hospitality"]


def may_live_in(site, residents):
    colours = {patrician.colour for patrician in residents}
    if len({patrician.sex for patrician in residents}) < len(residents):
        return False
    if isinstance(site, Province):
        return len(colours) <= 1 if site.colour == JOKER else colours <= {site.colour}
    return colours <= set(CARDS[site].colours)


def merit_of(held, homes, cards=CARDS):
    """The score and the tie-break of one arrangement, counted as a player would."""
    housed = [patrician for residents in homes.values() for patrician in residents]
    empty = sum(not homes[province] for province in held.provinces)
    counts = {
        "provinces": len(held.provinces),
        "minor_provinces": sum(province.value in (1, 2) for province in held.provinces),
        "colours": len({province.colour for province in held.provinces if province.value}),
        "patricians": len(held.patricians),
        "fortuna_tiles": 0,
        "chips": 0,
        "cards": len(held.cards),
        "couples": sum(len(residents) == 2 for residents in homes.values()),
        "housed_women": sum(patrician.sex == "woman" for patrician in housed),
        "housed_men": sum(patrician.sex == "man" for patrician in housed),
        "unhoused": len(held.patricians) - len(housed),
        "empty_provinces": empty,
    }
    total = sum(piece.value for piece in [*held.provinces, *housed]) - empty
    for name in held.cards:
        match cards[name]:
            case Bonus(counts=tally, points=points, per=per, most=most):
                total += min(counts[tally] // per * points, most or 99)
            case Fixed(points=points):
                total += points
            case Border(points=points):
                total += points[len(homes[name])]
    return total, sum(patrician.value for patrician in held.patricians if patrician not in housed)


def best_by_brute_force(held, cards=CARDS):
    sites = [*held.provinces, *(name for name in held.cards if isinstance(CARDS[name], Border))]
    options = [[None, *(site for site in sites if may_live_in(site, [p]))] for p in held.patricians]
    merits = []
    for chosen in product(*options):
        homes = {
            site: [p for p, at in zip(held.patricians, chosen, strict=True) if at == site] for site in sites
        }
        if all(may_live_in(site, residents) for site, residents in homes.items()):
            merits.append(merit_of(held, homes, cards))
    return max(merits)


def crowded_holdings(rng):
    """Few colours, so that patricians compete for homes, and mostly cards that care about housing."""
    colours = {JOKER, *rng.sample(COMPONENTS.colours, rng.choice([2, 3]))}
    borders = [name for name, card in CARDS.items() if isinstance(card, Border) and colours & {*card.colours}]

    def some(pieces, most):
        return tuple(sorted(rng.sample(pieces, rng.randint(0, most))))

    return Holdings(
        provinces=some([province for province in COMPONENTS.provinces() if province.colour in colours], 5),
        patricians=some(
            [patrician for patrician in COMPONENTS.patricians() if patrician.colour in colours], 6
        ),
        cards=tuple(sorted({*some(borders, 2), *some(CARING, 3), *some(list(CARDS), 1)})),
        fortuna=(),
        chips=0,
    )


def test_the_housing_is_legal_and_as_good_as_the_best_of_all_arrangements():
    rng = Random(0)
    for _ in range(300):
        held = crowded_holdings(rng)
        sheet = sheet_of(held)
        homes = {home.site: home.residents for home in sheet.homes}
        assert all(may_live_in(site, residents) for site, residents in homes.items())
        housed = [patrician for residents in homes.values() for patrician in residents]
        assert Counter(housed + sheet.unhoused) == Counter(held.patricians)
        assert (sheet.total, sheet.tie_break) == merit_of(held, homes) == best_by_brute_force(held), held


def test_the_housing_stays_exact_with_other_figures_on_the_cards():
    """Low limits and uneven steps, which small holdings do not meet with the figures in the box."""
    rng = Random(0)
    for _ in range(200):
        cards = CARDS | {
            name: replace(
                CARDS[name], points=rng.randint(1, 5), per=rng.randint(1, 2), most=rng.randint(0, 7)
            )
            for name in CARING
        }
        held = crowded_holdings(rng)
        held = replace(held, cards=tuple(sorted({*held.cards, *rng.sample(CARING, 2)})))
        sheet = Scorer(replace(COMPONENTS, cards=cards)).sheet(held)
        assert (sheet.total, sheet.tie_break) == best_by_brute_force(held, cards), (held, cards)


def test_a_player_who_wins_with_every_die_is_housed_in_few_steps(monkeypatch):
    """Nobody at any table moves while a score is worked out."""
    rng, weighed, fill_home = Random(0), [], housing._fill_home
    monkeypatch.setattr(
        housing, "_fill_home", lambda plans, *rest: weighed.append(len(plans)) or fill_home(plans, *rest)
    )
    held = replace(
        holdings(cards="belgica numidia fathers garrison hospitality matchmaker"),
        provinces=(Province(JOKER, 0), *rng.sample([p for p in COMPONENTS.provinces() if p.value], 14)),
        patricians=tuple(rng.sample(COMPONENTS.patricians(), 27)),
    )
    housing.best_housing(COMPONENTS, held)
    assert 0 < sum(weighed) < 12_000


def test_an_empty_province_scores_one_less_even_the_joker():
    assert [sheet_of(holdings(name)).total for name in ("gallia4", "gallia1", "joker0")] == [3, 0, -1]


def test_the_joker_takes_a_couple_of_one_colour_and_a_border_province_of_two():
    couple = "gallia-woman3 hispania-man2"
    assert sheet_of(holdings("joker0", couple)).total == 3
    assert sheet_of(holdings("", couple, "aquitania")).total == 3 + 2 + 2


def test_a_couple_parts_to_fill_two_provinces_unless_the_matchmaker_pays_more():
    for cards, sizes in [("", [1, 1]), ("matchmaker", [2, 0])]:
        sheet = sheet_of(holdings("gallia4 gallia1", "gallia-woman1 gallia-man1", cards))
        assert [len(home.residents) for home in sheet.homes] == sizes


def test_of_two_equal_housings_the_one_with_the_better_tie_break_is_chosen():
    sheet = sheet_of(holdings("gallia4", "gallia-woman3 gallia-man2", "hospitality"))
    assert (sheet.total, sheet.tie_break) == (9, 2)


@pytest.mark.parametrize(
    ("card", "points"),
    {
        "conqueror": 4,
        "cartographer": 2,
        "patron": 3,
        "favourite": 2,
        "matchmaker": 4,
        "matrons": 2,
        "fathers": 3,
        "orator": 1,
        "thrift": 5,
        "garrison": 2,
        "outposts": 4,
        "hospitality": 4,
        "triumph": 4,
        "belgica": 2,
        "creta": 0,
    }.items(),
)
def test_what_each_senate_card_pays(card, points):
    held = holdings(
        provinces="gallia4 germania2 germania1 joker0",
        patricians="gallia-woman3 gallia-man3 germania-man3 britannia-woman3 britannia-man3 "
        "gallia-man1 gallia-woman1",
        cards=card,
        fortuna=(1, 3),
        chips=13,
    )
    assert sheet_of(held).cards == {card: points}


@pytest.mark.parametrize(
    ("card", "most"),
    {"conqueror": 5, "matchmaker": 8, "garrison": 6, "outposts": 6, "hospitality": 6}.items(),
)
def test_a_senate_card_pays_no_more_than_its_limit(card, most):
    held = replace(
        holdings(cards=card),
        provinces=tuple(p for p in COMPONENTS.provinces() if p.colour not in ("gallia", JOKER)),
        patricians=tuple(p for p in COMPONENTS.patricians() if p.value == 3 or p.colour == "gallia"),
    )
    assert sheet_of(held).cards == {card: most}


def finished(*held):
    table = Position(len(held))
    for player, own in zip(table.players, held, strict=True):
        player.holdings = own
    table.state.phase = Over()
    return table.state


def test_a_tie_goes_to_the_more_valuable_unhoused_patricians_and_may_remain():
    unhoused = ["gallia-man1 gallia-woman1", "hispania-man3", "germania-man3"]
    state = finished(*(holdings("", each, chips=4) for each in unhoused))
    assert (RULES.result(state).scores, RULES.result(state).ranks) == ([2, 2, 2], [3, 1, 1])
    assert RULES.public(state).tie_breaks == [2, 3, 3]


def test_others_see_a_housing_without_the_senate_cards_until_the_end():
    table = Position(2)
    table.players[A].holdings = holdings("", "gallia-man3", "belgica")
    assert RULES.public(table.state).players[A].sheet == sheet_of(holdings("", "gallia-man3"))
    assert (RULES.private(table.state, A).sheet.total, RULES.private(table.state, B).sheet) == (4, None)
    table.state.phase = Over()
    assert RULES.public(table.state).players[A].sheet.total == 4


def test_the_course_counts_senate_cards_only_in_its_last_step():
    table = Position(2).give(A, cards=("triumph",))
    for _ in range(6):
        table.end_round()
    by_round = [[4 * number] * 2 for number in range(1, 7)]
    assert RULES.public(table.state).course == by_round
    assert RULES.result(table.state).course == [[0, 0], *by_round, [28, 24]]


def test_the_preview_of_a_prize_counts_the_choosers_secret_cards():
    table = Position(2).place(A, FORUM, 1).end_round().give(A, cards=("belgica",))
    table.state.patricians = list(holdings("", "gallia-man3 hispania-man3").patricians)
    assert [RULES.preview(table.state, A, take).points for take in RULES.actions(table.state, A)] == [4, 0]

"""Choosing a city, a chain and a way to Rome, by mouse and finger."""

import re
from itertools import pairwise

import networkx as nx
from playwright.sync_api import expect

from tests.browser.games.caesars_empire.page import BESIDE_THE_CARD, FORK, card, city
from tests.games.extremes import caesar_choosing_among_many_ways
from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.board import confirm
from tests.rig.browser.positions import arrange, seeded_table
from tests.rig.client import in_turn, started_table


def way_home(page):
    return page.locator("[data-way-home]")


def expect_last_move(page, name):
    expect(page.locator("[data-last-move]")).to_have_attribute("data-last-move", name)


def test_a_city_says_why_not_or_is_previewed_then_confirmed_and_marked_for_the_other_player(duel):
    duel.build("roma-tharros")
    page, other = duel.open(duel.second), duel.open(duel.first, locale="de-DE")
    lit = page.locator("[data-reachable]").evaluate_all("cities => cities.map(city => city.dataset.city)")
    assert set(lit) == {"mediolanum", "syracusae", "dyrrachium", "narbo", "icosium"}
    expect(other.locator("[data-reachable]")).to_have_count(0)

    city(other, "narbo").click()
    expect(card(other)).to_contain_text("Du bist nicht am Zug")
    city(page, "eblana").click()
    expect(card(page)).to_contain_text("none of its neighbours is joined to Rome")
    city(page, "tharros").click()
    expect(card(page)).to_contain_text("Claimed by")
    expect(page.locator("[data-confirm]")).to_have_count(0)

    page.get_by_role("button", name="Icosium:").click()
    per_road = 2 if duel.game["treasures"]["icosium"] == "gold" else 1
    expect(card(page)).to_contain_text("2 roads")
    assert set(re.findall(r"\+\d+", card(page).locator(".ce-payout").inner_text())) == {
        f"+{per_road}",
        f"+{2 * per_road}",
    }
    expect(way_home(page)).to_have_attribute("data-way-home", "icosium tharros roma")
    assert len(duel.game["claims"]) == 1

    confirm(page)
    expect_last_move(other, "icosium")
    expect(other.locator("[data-link='icosium/tharros'] .ce-road")).to_have_count(2)
    expect(card(page)).to_have_count(0)


def test_a_phone_shows_the_game_in_brief_then_your_own_board_and_why_a_city_adds_little(duel):
    page = duel.open(duel.first, phone=True)
    expect(page.get_by_text("Build roads to new cities")).to_be_in_viewport()
    city(page, "mediolanum").tap()
    expect(card(page)).to_contain_text("Treasures score in sets")
    expect(card(page)).not_to_contain_text("Only your best city")

    duel.build("roma-mediolanum", "roma-tharros")
    own = page.get_by_role("main").get_by_role("button", name="24 roads left")
    expect(own).to_be_in_viewport()
    expect(page.get_by_text("Build roads to new cities")).to_have_count(0)
    city(page, "narbo").tap()
    expect(card(page)).to_contain_text("Only your best city of a region counts")


def test_chains_are_picked_on_the_card_or_traced_on_the_map_and_so_is_the_way_home(duel):
    duel.build(*FORK)
    page = duel.open(duel.second)
    city(page, "lugdunum").click()
    expect(way_home(page)).to_have_attribute("data-way-home", "lugdunum narbo tharros roma")
    card(page).get_by_role("button", name="From Mediolanum").click()
    expect(way_home(page)).to_have_attribute("data-way-home", "lugdunum mediolanum roma")

    city(page, "londinium").click()
    city(page, "argentoratum").click()
    expect(page.get_by_text("That link has roads already.")).to_be_visible()
    expect(page.locator("[data-earlier-start]")).to_have_attribute("data-city", "narbo")
    city(page, "narbo").click()
    expect(card(page)).to_contain_text("2 equally short ways")
    page.reload()
    confirm(page)

    expect(page.locator("[data-way]")).to_have_count(2)
    expect(way_home(page)).to_have_attribute("data-way-home", re.compile("narbo"))
    page.locator("[data-way]:not(.picked)").click()
    page.reload()
    confirm(page)
    expect(page.locator("[data-way]")).to_have_count(0)
    claim = duel.game["claims"][-1]
    assert claim["chain"] == ["narbo", "caesarodunum", "londinium"]
    assert "argentoratum" in claim["way"]["cities"]


def test_where_the_ways_are_too_many_to_list_any_is_chosen_fork_by_fork(site, open_page):
    rules, state = caesar_choosing_among_many_ways()
    players = [site.player(name) for name in ("Livia", "Cato", "Julia", "Nero", "Flavia")]
    code = started_table(*players)
    arrange(site.database_url, code, state, rules.components)
    mover, city, steps = players[state.phase.seat], state.claims[-1].city, rules.public(state).steps_home
    listed = [list(way.cities) for way in state.phase.ways]
    wanted = next(way for way in nx.all_simple_paths(nx.DiGraph(steps), city, "roma") if way not in listed)
    page = open_page(f"{site.url}/t/{code}", player=mover)
    for here, there in pairwise(wanted):
        if len(steps[here]) > 1:
            card(page).get_by_role("combobox", name=f"From {here} to").select_option(there)
            expect(way_home(page)).to_have_attribute("data-way-home", re.compile(f"{here} {there}"))
    assert_accessible(page, without=BESIDE_THE_CARD)
    confirm(page)
    assert mover.state(code)["game"]["claims"][-1]["way"]["cities"] == wanted


def test_the_old_chain_cannot_be_built_while_a_longer_one_is_being_asked_for(duel):
    duel.build(*FORK)
    page, held = duel.open(duel.second), []
    page.route("**/preview", lambda route: held.append(route), times=1)
    city(page, "londinium").click()
    with page.expect_request("**/preview"):
        city(page, "narbo").click()
    expect(page.locator("[data-confirm]")).to_be_disabled()
    city(page, "londinium").press("Enter")

    held.pop().continue_()
    confirm(page)
    expect(page.locator("[data-way]")).to_have_count(2)
    assert duel.game["claims"][-1]["chain"] == ["narbo", "caesarodunum", "londinium"]


def test_every_move_since_ones_own_stays_marked(site, open_page):
    players = [site.player(name) for name in ("Livia", "Cato", "Julia")]
    code = seeded_table(*players)
    first = in_turn(code, *players)[0]
    page = open_page(f"{site.url}/t/{code}", player=first)
    for marked in (1, 1, 2):
        mover = in_turn(code, *players)[0]
        mover.do(code, "act", **mover.first_move(code))
        expect_last_move(page, first.state(code)["game"]["claims"][-1]["chain"][-1])
        expect(page.locator("[data-recent]")).to_have_count(marked)

"""How the map is laid out, moved and zoomed."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.games.caesars_empire.page import card, city
from tests.games.caesars_empire.positions import RULES, random_states
from tests.rig.browser.phone import gesture, pinch
from tests.rig.browser.positions import arrange, seeded_table
from tests.rig.client import CAESAR, in_turn
from tests.rig.component_files import corrected


def test_a_phone_pans_and_pinches_the_map_not_the_page(duel):
    page = duel.open(duel.first, phone=True)
    target = city(page, "roma").locator(".ce-target")
    before = target.bounding_box()
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    pinch(page, 195, 450, 80, 120, 160)
    pinched = target.bounding_box()
    assert pinched["width"] == pytest.approx(2 * before["width"], rel=0.05)
    assert page.evaluate("visualViewport.scale") == 1

    gesture(page, *([(x, 450)] for x in (300, 250, 200, 150)))
    assert target.bounding_box()["x"] < pinched["x"] - 50
    expect(card(page)).to_have_count(0)


def test_a_phone_opens_on_the_whole_map_and_a_tap_beside_a_city_means_it(duel):
    page = duel.open(duel.first, phone=True)
    for each in page.locator(".ce-tile").all():
        expect(each).to_be_in_viewport(ratio=1)
    box = city(page, "hierosolyma").locator(".ce-target").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] - 5)
    expect(card(page)).to_contain_text("Hierosolyma")


def last_city_far_from_the_last_move():
    cities = RULES.boards["small"].cities
    for seed in range(2000):
        for state, _ in random_states(2, seed):
            left = set(cities) - {claim.city for claim in state.claims}
            if left == {"hierosolyma"} and cities[state.claims[-1].city].lon < 0:
                return state
    raise AssertionError("no game ends so")


def test_a_phone_brings_a_city_to_build_to_into_sight(site, duel):
    arrange(site.database_url, duel.code, last_city_far_from_the_last_move())
    mover, _ = in_turn(duel.code, duel.first, duel.second)
    page = duel.open(mover, phone=True)
    expect(page.locator("[data-reachable]")).to_be_in_viewport(ratio=0.9)


def test_dragging_a_zoomed_map_pans_it_without_choosing_a_city(duel):
    page = duel.open(duel.first)
    page.get_by_role("button", name="Zoom in").click()
    before = city(page, "tharros").bounding_box()
    city(page, "tharros").hover()
    page.mouse.down()
    page.mouse.move(before["x"] - 40, before["y"], steps=4)
    page.mouse.up()
    assert city(page, "tharros").bounding_box()["x"] < before["x"] - 40
    expect(card(page)).to_have_count(0)


def test_the_large_map_and_five_players_fit_a_laptop(site, open_page):
    players = [site.player(name) for name in ["Livia", "Cato", "Julia", "Nero", "Titus"]]
    page = open_page(f"{site.url}/t/{seeded_table(*players)}", player=players[-1])
    expect(page.locator("[data-city]")).to_have_count(41)
    assert_apart_and_in_sight(page, ".ce-tile, .ce-primer, .ce-zoom, .players .ce-summary")


def assert_apart_and_in_sight(page, selector):
    boxes = page.locator(selector).evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )
    assert all(
        box["left"] >= 0 <= box["top"] and box["right"] <= 1366 and box["bottom"] <= 768 for box in boxes
    )
    for pair in combinations(boxes, 2):
        assert any(a["right"] <= b["left"] or a["bottom"] <= b["top"] for a, b in (pair, pair[::-1])), pair


def test_a_corrected_map_is_drawn_from_its_file(serve, tmp_path, open_page):
    changes = {
        '"Tharros"': '"<b>Nora</b>"',
        "lon = 8.6, lat = 39.9": "lon = 12.3, lat = 41.7",  # At the gates of Rome.
        "lon = 28.6, lat = 44.2": "lon = 34.0, lat = 54.0",  # Under the card.
        '"Africa"': '"Süden"',
        'name = "Roma"': 'name = "Urbs"',
        "per_road = 1": "per_road = 3",
    }
    (tmp_path / "box.toml").write_text(corrected(CAESAR, changes).replace("africa", "south"), "utf-8")
    site = serve(components_dir=tmp_path)
    players = site.player("Livia"), site.player("Cato")
    code = seeded_table(*players, component_set="My box")
    page = open_page(f"{site.url}/t/{code}", player=in_turn(code, *players)[0])

    page.get_by_role("button", name="<b>Nora</b>: Süden, value 2").click()
    expect(card(page)).to_contain_text("<b>Nora</b>")
    expect(card(page)).to_contain_text("Way to Urbs")
    assert_apart_and_in_sight(page, ".ce-tile, .ce-rome, .ce-card, .ce-zoom")
    fills = page.locator(".ce-tile").evaluate_all("all => all.map(tile => getComputedStyle(tile).fill)")
    assert len(set(fills) - {"rgb(0, 0, 0)"}) == 6
    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("pays Blue 3 and Red 6")

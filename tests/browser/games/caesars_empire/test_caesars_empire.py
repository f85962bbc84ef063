"""The board of Caesar's Empire: a whole game by keyboard, and taps and clicks in chosen positions."""

import re
from copy import deepcopy
from itertools import combinations, pairwise
from operator import add

import networkx as nx
import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from app.engine import plain
from tests.games.caesars_empire.positions import RULES, Position, random_states
from tests.games.extremes import caesar_choosing_among_many_ways
from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.board import confirm
from tests.rig.browser.keyboard import Keyboard
from tests.rig.browser.positions import arrange, seeded_table
from tests.rig.client import CAESAR, in_turn, leave_to_bots, started_table
from tests.rig.component_files import corrected

# After these, the second player can reach Caesarodunum from Narbo by a way as short as the first player's.
FORK = [
    "roma-mediolanum",
    "roma-tharros",
    "mediolanum-argentoratum",
    "tharros-narbo",
    "argentoratum-caesarodunum",
]
DRAWING = [".ce-map > [aria-hidden]"]
BESIDE_THE_CARD = [".ce-map", ".players", ".talk", "#board-text"]


class Duel:
    def __init__(self, site, open_page):
        players = site.player("Livia"), site.player("Cato")
        self.code = seeded_table(*players)
        self.first, self.second = in_turn(self.code, *players)
        self._url, self._open_page = f"{site.url}/t/{self.code}", open_page

    def build(self, *chains):
        for chain in chains:
            mover, _ = in_turn(self.code, self.first, self.second)
            action = {"type": "build", "chain": chain.split("-")}
            mover.do(self.code, "act", action=action, seen=mover.look(self.code)["version"])

    def open(self, player, **options):
        page = self._open_page(self._url, player=player, **options)
        expect(page.locator("[data-city]")).to_have_count(31)
        return page

    @property
    def game(self):
        return self.first.state(self.code)["game"]


@pytest.fixture
def duel(site, open_page):
    return Duel(site, open_page)


def city(page, name):
    return page.locator(f"[data-city={name}]")


def card(page):
    return page.locator(".ce-card")


def way_home(page):
    return page.locator("[data-way-home]")


def expect_last_move(page, name):
    expect(page.locator("[data-last-move]")).to_have_attribute("data-last-move", name)


def test_a_whole_game_by_keyboard_and_screen_reader(duel):
    page = duel.open(duel.second)
    keys, text = Keyboard(page), page.get_by_role("region", name="Board as text")
    opening = duel.first.state(duel.code)
    rival = opening["table"]["seats"][opening["you"]["seat"]]["name"]

    def control(name):
        return page.get_by_role("button", name=re.compile(name))

    keys.activate("button", "Rules")
    assert_accessible(page, without=DRAWING)
    keys.press("Escape")

    duel.build("roma-mediolanum")
    move = keys.hear("Your turn")[-2]
    assert re.fullmatch(
        rf"{rival} reaches Mediolanum with 1 road and takes \w+\. The way to Rome pays {rival} \d points?\.",
        move,
    )
    expect(text).to_contain_text("Lugdunum: Gallia, value 4")
    expect(text).to_contain_text(f"Roads to Mediolanum (1 road by {rival}). Free links to Syracusae (1 road)")
    assert_accessible(page, without=DRAWING)

    keys.reach("button", re.compile("^Eblana: .* Out of reach"))
    keys.activate("button", re.compile(r"^Dyrrachium: .* From Roma: 2 roads\. The way to Rome pays you"))
    expect(control("^Dyrrachium")).to_have_attribute("aria-pressed", "true")
    keys.hear("2 roads to Dyrrachium?")
    keys.press("Escape")
    expect(control("^Dyrrachium")).to_have_attribute("aria-pressed", "false")
    keys.activate("button", re.compile("^Tharros"))
    keys.activate("button", "Build from Roma to Tharros")
    keys.hear("reaches Tharros")

    duel.build(FORK[2])
    keys.activate("button", re.compile("^Narbo: .* You can build here"), key="Space")
    keys.press("Enter")
    keys.hear("reaches Narbo")
    expect(page.get_by_role("group", name="Map of the empire")).to_be_focused()

    duel.build(FORK[4])
    keys.hear("Your turn")
    keys.press("Tab")
    expect(control("You can build here").first).to_be_focused()
    keys.activate("button", re.compile("^Lugdunum: .* From Narbo"))
    keys.activate("button", "From Caesarodunum via Narbo: further back")
    expect(control("^From Caesarodunum via Narbo: 2 roads")).to_be_focused()
    keys.press("Escape")
    expect(control("^Lugdunum")).to_be_focused()
    keys.activate("button", re.compile("^Londinium: .* You can build here"))
    keys.activate("button", re.compile("^From Narbo via Caesarodunum: "))
    expect(control("^From Narbo via Caesarodunum: 2 roads.* 2 equally short ways")).to_be_focused()
    assert_accessible(page, without=BESIDE_THE_CARD)
    keys.press("Enter")
    keys.hear("Choose the way to Rome")
    expect(control("^Way .*Narbo")).to_be_focused()
    expect(text).to_contain_text("via Caesarodunum, Narbo, and Tharros. The way to Rome pays you")
    assert_accessible(page, without=BESIDE_THE_CARD)
    keys.activate("button", re.compile("^Way .*Argentoratum"))
    keys.press("Enter")
    keys.hear("reaches Londinium")
    claim = duel.game["claims"][-1]
    assert claim["chain"] == ["narbo", "caesarodunum", "londinium"]
    assert "argentoratum" in claim["way"]["cities"]

    leave_to_bots(duel.code, duel.first)
    choices, end = (
        re.compile("You can build here|^Way "),
        page.get_by_role("heading", name=re.compile(" wins?")),
    )
    while True:
        expect(control(choices).or_(end).first).to_be_visible()
        if end.count():
            break
        chosen = keys.reach("button", choices)
        name = chosen.get_attribute("aria-label") or re.compile("^Way ")
        if chosen.get_attribute("aria-pressed") == "false":
            keys.press("Enter")
        keys.press("Enter")
        expect(page.get_by_role("button", name=name)).to_have_count(0)

    state = duel.second.state(duel.code)
    seat = state["you"]["seat"]
    expect(text).to_contain_text(f"(you): {state['result']['scores'][seat]} points")
    assert_accessible(page, without=DRAWING)
    keys.activate("button", re.compile(f"^{rival}'s board: .* roads? left"))
    owned = [claim for claim in state["game"]["claims"] if claim["seat"] != seat]
    expect(page.locator(".ce-tableau [data-treasure]")).to_have_count(len(owned))
    assert_accessible(page, without=DRAWING)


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
    expect(page.locator("[data-handle]")).to_have_attribute("data-city", "narbo")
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


@pytest.mark.parametrize(("motion", "runs"), [("no-preference", True), ("reduce", False)])
def test_points_run_to_rome_unless_motion_is_reduced(duel, motion, runs):
    page = duel.open(duel.second, reduced_motion=motion)
    page.evaluate("""() => {
        window.ran = false;
        new MutationObserver(() => { window.ran = true; })
            .observe(document.querySelector(".ce-payout-animation"), { childList: true });
    }""")
    duel.build("roma-tharros", "tharros-narbo")
    expect_last_move(page, "narbo")
    assert page.evaluate("window.ran") is runs
    expect(page.locator(".ce-coin")).to_have_count(0)


def test_a_phone_has_large_targets_and_pans_and_pinches_the_map_not_the_page(duel):
    page = duel.open(duel.first, phone=True)
    target = city(page, "roma").locator(".ce-target")
    before = target.bounding_box()
    assert before["width"] >= 44
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    touch = page.context.new_cdp_session(page)

    def gesture(*frames):
        for index, fingers in enumerate(frames):
            points = [{"x": x, "y": 450, "id": finger} for finger, x in enumerate(fingers)]
            kind = "touchMove" if index else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    gesture([155, 235], [135, 255], [115, 275])
    pinched = target.bounding_box()
    assert pinched["width"] == pytest.approx(2 * before["width"], rel=0.05)
    assert page.evaluate("visualViewport.scale") == 1

    gesture([300], [250], [200], [150])
    assert target.bounding_box()["x"] < pinched["x"] - 50
    expect(card(page)).to_have_count(0)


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
    assert_apart_and_in_sight(page, ".ce-tile, .ce-seal, .ce-card, .ce-zoom")
    fills = page.locator(".ce-tile").evaluate_all("all => all.map(tile => getComputedStyle(tile).fill)")
    assert len(set(fills) - {"rgb(0, 0, 0)"}) == 6
    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("pays Blue 3 and Red 6")


def before_a_tie_on_regions():
    """The last position of a game, with its first way paying so that it ends level, and the last move."""

    def after(state, seat, action):
        return Position(deepcopy(state), []).act(seat, action)

    for seed in range(50):
        *_, (state, seat) = map(deepcopy, random_states(2, seed))
        action = RULES.actions(state, seat)[0]
        if result := after(state, seat, action).result:
            first = state.claims[0]
            points = tuple(map(add, first.way.points, result.scores[::-1]))
            state.claims[0] = replace(first, way=replace(first.way, points=points))
            if RULES.public(after(state, seat, action).state).sheets[0].tie == "regions":
                return state, action
    raise AssertionError("no game ends so")


def test_the_final_score_shows_what_the_server_counted_and_what_broke_a_tie(site, duel):
    state, action = before_a_tie_on_regions()
    arrange(site.database_url, duel.code, state)
    mover, _ = in_turn(duel.code, duel.first, duel.second)
    mover.do(duel.code, "act", action=plain(action), seen=mover.look(duel.code)["version"])
    page = duel.open(duel.first)

    result = mover.state(duel.code)["result"]
    winner = result["breakdown"][result["ranks"].index(1)]
    account = page.locator(".ce-verdict section").first
    categories = ["ways", "cities", "different_goods", "same_goods", "gold", "roads_left"]
    expect(account.locator("td:last-child")).to_have_text([str(winner[name]) for name in categories])
    counted = account.locator(".ce-city-token:not(.ce-spare)").all_inner_texts()
    assert sum(map(int, counted)) == winner["cities"]

    expect(page.get_by_text("Equal scores were settled by a tie-break")).to_be_in_viewport()
    regions = sorted((sheet["tie_breaks"]["regions"] for sheet in duel.game["sheets"]), reverse=True)
    expect(page.locator(".ce-tie")).to_contain_text([f"cities in {number} regions" for number in regions])

"""The board of Caesar's Empire. Positions are set up through the API, and then played by hand."""

import re
from copy import deepcopy
from random import Random

import pytest
from playwright.sync_api import expect

from app.engine import plain
from tests.games.caesars_empire.positions import RULES, Position, deal, random_states
from tests.rig.arranging import arrange
from tests.rig.client import in_turn, play_out, started_table
from tests.rig.pages import button

# After these, the second player can reach Caesarodunum from Narbo by a way as short as the first player's.
FORK = [
    "roma-mediolanum",
    "roma-tharros",
    "mediolanum-argentoratum",
    "tharros-narbo",
    "argentoratum-caesarodunum",
]


class Duel:
    def __init__(self, site, open_page):
        players = site.player("Livia"), site.player("Cato")
        self.code = started_table(*players)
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


def test_a_move_is_previewed_then_confirmed_and_stays_marked_for_the_other_player(duel):
    duel.build("roma-tharros")
    page, other = duel.open(duel.second), duel.open(duel.first)
    lit = page.locator("[data-reachable]").evaluate_all("cities => cities.map(city => city.dataset.city)")
    assert set(lit) == {"mediolanum", "syracusae", "dyrrachium", "narbo", "icosium"}
    expect(other.locator("[data-reachable]")).to_have_count(0)

    page.get_by_role("button", name="Icosium").click()
    per_road = 2 if duel.game["treasures"]["icosium"] == "gold" else 1
    expect(card(page)).to_contain_text("2 roads")
    assert set(re.findall(r"\+\d+", card(page).locator(".ce-payout").inner_text())) == {
        f"+{per_road}",
        f"+{2 * per_road}",
    }
    expect(way_home(page)).to_have_attribute("data-way-home", "icosium tharros roma")
    assert len(duel.game["claims"]) == 1

    button(page, "Build").click()
    expect_last_move(other, "icosium")
    expect(other.locator("[data-link='icosium/tharros'] .ce-road")).to_have_count(2)
    expect(card(page)).to_have_count(0)


def test_a_preview_says_why_a_city_or_its_treasure_adds_little(duel):
    page = duel.open(duel.first)
    city(page, "mediolanum").click()
    expect(card(page)).to_contain_text("Treasures score in sets")
    expect(card(page)).not_to_contain_text("Only your best city")

    duel.build("roma-mediolanum", "roma-tharros")
    expect_last_move(page, "tharros")
    city(page, "narbo").click()
    expect(card(page)).to_contain_text("Only your best city of a region counts")


def test_a_phone_shows_the_game_in_brief_and_then_your_own_board_under_the_map(duel):
    page = duel.open(duel.first, phone=True)
    expect(page.get_by_text("Build roads to new cities")).to_be_in_viewport()

    duel.build("roma-dyrrachium")
    own = page.get_by_role("main").get_by_role("button", name="Roads left 23")
    expect(own).to_be_in_viewport()
    expect(page.get_by_text("Build roads to new cities")).to_have_count(0)
    own.tap()
    expect(page.locator(".ce-tableau [data-treasure]")).to_have_count(1)


def test_a_city_that_cannot_be_built_to_says_why(duel):
    duel.build("roma-tharros")
    page, other = duel.open(duel.second), duel.open(duel.first, locale="de-DE")

    city(page, "eblana").click()
    expect(card(page)).to_contain_text("none of its neighbours is joined to Rome")
    city(page, "tharros").click()
    expect(card(page)).to_contain_text("Claimed by")
    expect(page.locator("[data-confirm]")).to_have_count(0)
    city(other, "narbo").click()
    expect(card(other)).to_contain_text("Du bist nicht am Zug")


def test_another_chain_to_the_same_city_can_be_picked(duel):
    duel.build(*FORK)
    page = duel.open(duel.second)
    city(page, "lugdunum").click()
    expect(way_home(page)).to_have_attribute("data-way-home", "lugdunum narbo tharros roma")

    card(page).get_by_role("button", name="From Mediolanum").click()
    page.locator("[data-confirm]").click()
    expect_last_move(page, "lugdunum")
    assert duel.game["claims"][-1]["chain"] == ["mediolanum", "lugdunum"]


def test_a_longer_chain_is_traced_and_its_way_home_chosen_on_the_map(duel):
    duel.build(*FORK)
    page = duel.open(duel.second)
    city(page, "londinium").click()
    city(page, "argentoratum").click()
    expect(page.get_by_text("Roads already join Argentoratum and Caesarodunum.")).to_be_visible()

    expect(page.locator("[data-handle]")).to_have_attribute("data-city", "narbo")
    city(page, "narbo").click()
    expect(card(page)).to_contain_text("2 equally short ways")
    page.locator("[data-confirm]").click()

    expect(page.locator("[data-way]")).to_have_count(2)
    expect(way_home(page)).to_have_attribute("data-way-home", re.compile("narbo"))
    page.locator("[data-way][aria-pressed=false]").click()
    page.locator("[data-confirm]").click()
    expect(page.locator("[data-way]")).to_have_count(0)
    claim = duel.game["claims"][-1]
    assert claim["chain"] == ["narbo", "caesarodunum", "londinium"]
    assert "argentoratum" in claim["way"]["cities"]


def test_a_turn_by_keyboard(duel):
    page = duel.open(duel.first)
    city(page, "roma").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(card(page)).to_contain_text("Dyrrachium")
    page.keyboard.press("Escape")
    expect(card(page)).to_have_count(0)

    page.keyboard.press("Enter")
    expect(city(page, "dyrrachium")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Enter")
    expect_last_move(page, "dyrrachium")


@pytest.mark.parametrize(("motion", "runs"), [("no-preference", True), ("reduce", False)])
def test_points_run_to_rome_unless_motion_is_reduced(duel, motion, runs):
    page = duel.open(duel.second, reduced_motion=motion)
    page.evaluate("""() => {
        window.ran = false;
        new MutationObserver(() => { window.ran = true; })
            .observe(document.querySelector(".ce-tribute"), { childList: true });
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
    page = open_page(f"{site.url}/t/{started_table(*players)}", player=players[-1])
    expect(page.locator("[data-city]")).to_have_count(41)
    for piece in page.locator("[data-city], .players .ce-summary").all():
        expect(piece).to_be_in_viewport(ratio=0.99)


def test_a_players_board_and_the_final_score_show_what_the_server_counted(duel):
    result = play_out(duel.code, duel.first, duel.second)
    page = duel.open(duel.first)

    winner = result["breakdown"][result["ranks"].index(1)]
    account = page.locator(".ce-verdict section").first
    categories = ["ways", "cities", "different_goods", "same_goods", "gold", "roads_left"]
    expect(account.locator("td:last-child")).to_have_text([str(winner[name]) for name in categories])
    counted = account.locator(".ce-city-token:not(.ce-spare)").all_inner_texts()
    assert sum(map(int, counted)) == winner["cities"]

    page.locator(".players .ce-summary").first.click()
    owned = [claim for claim in duel.game["claims"] if claim["seat"] == 0]
    expect(page.locator(".ce-tableau [data-treasure]")).to_have_count(len(owned))


def before_a_tie_on_regions():
    """The last position of a game that ends level on points, and the move that ends it."""
    for seed in range(2000):
        rng, table = Random(seed), Position(deal(2, seed), [])
        while table.turn:
            (seat,) = table.turn
            before, action = deepcopy(table.state), rng.choice(RULES.actions(table.state, seat))
            table.act(seat, action)
        if RULES.public(table.state).sheets[0].tie == "regions":
            return before, action
    raise AssertionError("no game ends level")


def test_the_final_score_says_what_broke_a_tie(site, duel):
    state, action = before_a_tie_on_regions()
    arrange(site.database_url, duel.code, state)
    mover, _ = in_turn(duel.code, duel.first, duel.second)
    mover.do(duel.code, "act", action=plain(action), seen=mover.look(duel.code)["version"])
    page = duel.open(duel.first)

    expect(page.get_by_text("Equal scores were settled by a tie-break")).to_be_in_viewport()
    regions = sorted((sheet["tie_breaks"]["regions"] for sheet in duel.game["sheets"]), reverse=True)
    expect(page.locator(".ce-tie")).to_contain_text([f"cities in {count} regions" for count in regions])

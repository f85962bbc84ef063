"""How the final score is explained."""

from copy import deepcopy
from operator import add

from msgspec.structs import replace
from playwright.sync_api import expect

from app.engine import plain
from tests.games.caesars_empire.positions import RULES, Position, random_states
from tests.rig.browser.positions import arrange
from tests.rig.client import in_turn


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

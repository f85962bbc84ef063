"""Each game in Firefox and in WebKit."""

import pytest

from tests.rig.browser.board import as_shown
from tests.rig.browser.mouse import END, STEPS, press_until, presses, wait_for
from tests.rig.browser.positions import seeded_lobby, short_components
from tests.rig.client import CAESAR, Client
from tests.rig.server import eventually, finished_by_bots

pytestmark = pytest.mark.long

LAPTOP, PHONE = (1366, 768), (390, 750)


def texts(tab, selector):
    return tab.evaluate(
        "(all) => [...document.querySelectorAll(all)].map((each) => each.textContent)", selector
    )


def join(tab, site, code, name):
    """Gives a client of the new player."""
    tab.open(f"{site.url}/t/{code}")
    press_until(tab, [["button", "^Take a seat"]], "dialog[open] input")
    tab.type(name)
    press_until(tab, [["dialog button", "^Continue"]], "body:not(:has(dialog[open]))")
    player = Client(site, eventually(lambda: tab.driver.get_cookie("ludi_token"))["value"])
    eventually(lambda: player.state(code)["you"]["seat"] is not None)
    return player


@pytest.mark.parametrize("game", STEPS)
def test_a_friend_joins_and_plays_through_a_reload_and_a_break_to_the_end(
    tab, watched_site, game, whole_games
):
    """The short form has no animations, one break in each engine, and a bot that makes the last moves."""
    host, components = watched_site.player("Livia"), None if whole_games else short_components(game)
    code = seeded_lobby(host, bots=["easy"] * (game == "quo-vadis"), game=game, components=components)
    tab.resize(*PHONE)
    tab.open(f"{watched_site.url}/rig.js")
    tab.evaluate("(motion) => localStorage.setItem('ludi.motion', motion)", "fast" if whole_games else "off")
    friend = join(tab, watched_site, code, "Marcus")
    host.do(code, "start")
    host.do(code, "lend_seat", level="easy")

    def move():
        wait_for(tab, ".my-turn")
        before = friend.state(code)["game"]
        assert any(friend.state(code)["game"] != before for _ in presses(tab, STEPS[game], END))

    move()
    tab.reload()
    move()

    if whole_games or game == CAESAR:
        watched_site.kill()
        eventually(lambda: texts(tab, ".connection") == ["Reconnecting…"])
        watched_site.start()
        eventually(lambda: texts(tab, ".connection") == [""])

    tab.resize(*LAPTOP)
    move()
    if whole_games:
        press_until(tab, STEPS[game], END)
        assert not friend.state(code)["table"]["seats"][-1]["bot"]
    else:
        tab.open(f"{watched_site.url}/rig.js")
        finished_by_bots(code, friend)
        tab.open(f"{watched_site.url}/t/{code}")
    result = friend.state(code)["result"]
    by_rank = sorted(zip(result["ranks"], result["scores"], strict=True))
    eventually(lambda: texts(tab, f"{END} td") == as_shown(score for _, score in by_rank))


def test_script_errors_are_noticed(tab, watched_site):
    tab.open(watched_site.url)
    # Loaded again, the script declares its constant twice.
    tab.evaluate("() => { document.body.appendChild(document.createElement('script')).src = 'rig.js'; }")
    assert "note" in eventually(lambda: tab.evaluate("() => sessionStorage.errors"))
    tab.evaluate("() => sessionStorage.clear()")

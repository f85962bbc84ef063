"""Provincia Romana by keyboard and screen reader."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.games.provincia_romana.page import (
    FRAME,
    GAME,
    STANDARD,
    as_text,
    held,
)
from tests.games.provincia_romana.positions import GIORGIO, PIERO, Table
from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.board import as_shown
from tests.rig.browser.keyboard import Keyboard
from tests.rig.browser.pages import top_line
from tests.rig.browser.positions import seeded_table, short_components

WITHHOLD_FRAMES = """() => {
  const wait = setTimeout;
  window.requestAnimationFrame = () => 0;
  // Preact gives up on a frame after 35 ms.
  window.setTimeout = (then, ms) => (ms === 35 ? 0 : wait(then, ms));
}"""


def focused(page):
    """Waits for the focus to be led to a button: its name and whether it is pressed, or None at the end."""
    return page.evaluate("""async () => {
      for (let looks = 0; looks < 4000; looks++) {
        await new Promise((done) => setTimeout(done, 5));
        const here = document.activeElement;
        if (document.querySelector('.ending')) return null;
        if (here.matches('button:enabled')) return [here.lastChild.textContent, here.ariaPressed === 'true'];
      }
      throw new Error('the focus was led nowhere');
    }""")


@pytest.mark.long
def test_a_whole_game_is_played_by_keyboard_and_ear(site, open_page, whole_games):
    livia, components = site.player("Livia"), STANDARD if whole_games else short_components(GAME)
    rounds, bellum = components.rounds, components.bellum
    code = seeded_table(livia, bots=["normal"], game=GAME, components=components)
    page = open_page(f"{site.url}/t/{code}", player=livia)
    expect(as_text(page)).to_contain_text(f"Round 1 of {rounds}: Draft")
    expect(as_text(page)).to_contain_text("7 gold, 6 morale, 0 defence and 0 prestige")
    keys = Keyboard(page)
    keys.reach("button", re.compile("^(Deal from the Production pile|Take:)"))
    assert_accessible(page)

    piles = cycle([1, 0, 2, 0])
    unseen = {"Take", "Commit", "Continue"}
    for _ in range(400):
        if not (at := focused(page)):
            break
        name, pressed = at
        verb = re.match(r"\w*", name)[0]
        if verb in unseen:
            unseen.remove(verb)
            assert_accessible(page, without=FRAME)
        if verb == "Deal":
            for _ in range(next(piles)):
                page.keyboard.press("ArrowLeft")
        while verb == "Deal" and not focused(page)[0].startswith("Deal"):
            page.keyboard.press("ArrowLeft")
        while verb == "Discard" and (pressed or not name.startswith("Discard")):
            page.keyboard.press("ArrowRight")
            name, pressed = focused(page)
        page.keyboard.press("Enter")

    heard = " ".join(keys.heard())
    for sentence in (
        r"Your turn\. Take one card\.",
        r"deals from the \w+ pile\.",
        r"Livia builds [\w ]+\. That costs \d+ \w+",
        r"The Gauls attack with strength \d\. Tokens: [+−]\d for .+? and [+−]\d for ",
        r"Upkeep costs 1 morale and 1 defence, and the tax is 1 gold\.",
    ):
        assert re.search(sentence, heard), sentence
    state = livia.state(code)
    assert not unseen
    assert len(state["game"]["fights"]) == len({card.round for card in bellum})
    totals = as_shown(sorted(state["result"]["scores"], reverse=True))
    expect(page.locator(".score-total td")).to_have_text(totals)
    expect(page.locator(".pr-final-cities")).to_contain_text("Every 3 gold count as 1 prestige")
    keys.check_focus()
    assert_accessible(page, without=FRAME)


def test_the_focus_is_led_to_a_decision_without_waiting_for_a_frame(arranged):
    """Or a quick Enter after "End turn" meets the same button again, and skips the buildings' activation."""
    table = arranged(Table(2).give(GIORGIO, built=["via_mercatoris"]).playing())
    page = table.open(GIORGIO)
    keys = Keyboard(page)
    keys.activate("button", "End turn")
    expect(top_line(page)).to_contain_text("Piero")
    page.evaluate(WITHHOLD_FRAMES)

    piero = table.players[PIERO]
    piero.do(table.code, "act", action={"type": "end_turn"}, seen=piero.look(table.code)["version"])

    keys.hear("Activate buildings")
    assert focused(page)[0].startswith("Activate for 1 prestige: Via Mercatoris")


def test_trading_searching_and_discarding_by_keyboard(arranged):
    position = Table().give(GIORGIO, "commercium_wood_clay", "consuetudo", *["statua"] * 4, wood=3, gold=2)
    position.state.piles["buildings"].top = ["forum", "mola", "villa", *["fons"] * 7]
    position.state.cities[1].hand = position.state.cities[2].hand = []
    page = arranged(position.playing()).open(GIORGIO)
    keys = Keyboard(page)

    keys.activate("button", re.compile("^Play: Commercium"))
    assert focused(page) == ["Trade 1 wood for 1 clay with Commercium", True]
    keys.press("Escape")
    assert focused(page)[0].startswith("Play: Commercium")
    keys.press("Enter")
    keys.activate("button", "Trade 2 wood for 2 clay with Commercium")
    keys.hear("+2 clay and −2 wood")
    keys.activate("button", "Confirm: Trade 2 wood for 2 clay with Commercium")

    keys.activate("button", re.compile("^Play: Consuetudo"))
    keys.activate("button", "Confirm: Play Consuetudo")
    assert focused(page)[0].startswith("Keep: Forum")
    assert_accessible(page, without=FRAME)
    keys.activate("button", "Put Villa on top of the pile")
    keys.activate("button", re.compile("^Keep: Mola"))
    page.reload()
    keys = Keyboard(page)
    keys.activate("button", "Confirm: Keep Mola, and put Villa on top")
    keys.hear("You put back, from the top: Villa, Forum, Fons")

    keys.activate("button", "End turn")
    keys.hear("Discard 1 card.")
    keys.activate("button", re.compile("^Discard: Mola"))
    keys.activate("button", "Confirm: Discard Mola")
    expect(page.locator(".pr-hand li")).to_have_count(5)
    expect(held(page, "mola")).to_have_count(0)

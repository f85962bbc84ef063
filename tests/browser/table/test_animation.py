"""Moves fly and sound, missed ones play on the board, and the end is counted before a winner is named."""

import pytest
from playwright.sync_api import expect

from tests.rig.browser.decisions import ArrangedTable, decisions
from tests.rig.browser.pages import button, top_line
from tests.rig.browser.positions import short_table
from tests.rig.client import in_turn, play_out, started_table

# Notes each piece that really takes off, and each tone.
WATCH = """() => {
  Object.assign(window, { flown: 0, tones: 0 });
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...parts) {
    if (this.matches('.flights > *')) window.flown++;
    return animate.apply(this, parts);
  };
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (to) { window.tones++; return connect.call(this, to); };
}"""
MOVES = {
    "caesars-empire": "choose_way",
    "alea-iacta-est": "place-forum",
    "provincia-romana": "build",
    "quo-vadis": "advance",
}


def watching(site, open_page, game, motion):
    table, decision = ArrangedTable(site, game), decisions(game)[MOVES[game]]
    table.put(decision)
    page = open_page(table.url, player=table.players[decision.seat - 1], reduced_motion=motion)
    top_line(page).locator("strong").click()  # A browser makes no sound before the first tap.
    page.locator(".board > *").first.wait_for()
    page.evaluate(WATCH)
    table.make(decision)
    page.wait_for_function("() => window.tones > 0")
    return page


@pytest.mark.parametrize("game", MOVES)
def test_a_rivals_move_flies_and_sounds(site, open_page, game):
    page = watching(site, open_page, game, "no-preference")
    page.wait_for_function("() => window.flown > 0")
    expect(page.locator(".flights > *")).to_have_count(0)


def test_with_reduced_motion_a_move_sounds_and_nothing_flies(site, open_page):
    page = watching(site, open_page, "caesars-empire", "reduce")
    assert page.evaluate("window.flown") == 0


def test_missed_moves_are_offered_until_they_have_been_played_on_the_board(site, open_page):
    players = site.player("Livia"), site.player("Cato")
    code = started_table(*players)
    page = open_page(url := f"{site.url}/t/{code}", player=players[0], reduced_motion="no-preference")
    expect(page.locator(".ce-map")).to_be_visible()
    page.goto("about:blank")
    for _ in range(2):
        mover = in_turn(code, *players)[0]
        mover.do(code, "act", **mover.first_move(code))

    offer = page.get_by_role("button", name="See what you missed")
    for _ in range(2):
        page.goto(url)
        expect(offer).to_be_visible()
    page.evaluate(WATCH)
    offer.click()
    page.wait_for_function("() => window.flown > 0")
    expect(page.locator(".frame.replay")).to_have_count(0)
    expect(page.locator(".ce-claimed")).to_have_count(2)
    page.reload()
    expect(button(page, "Menu")).to_be_visible()
    expect(offer).to_have_count(0)


@pytest.mark.long
def test_nothing_names_the_winner_while_the_scores_are_counted(site, open_page):
    players = site.player("Livia"), site.player("Cato")
    code = short_table(*players)
    page = open_page(f"{site.url}/t/{code}", player=players[0], phone=True, reduced_motion="no-preference")
    expect(page.locator(".ce-map")).to_be_visible()
    page.evaluate("""() => {
      window.whileCounting = [];
      new MutationObserver(() => {
        const text = document.querySelector('.frame').textContent;
        if (/the scores are counted/i.test(text)) whileCounting.push(text);
      }).observe(document.body, { childList: true, subtree: true });
    }""")
    play_out(code, *players)
    page.keyboard.press("Escape")
    expect(top_line(page)).to_contain_text("win")
    seen = page.evaluate("whileCounting")
    assert seen
    assert not [text for text in seen if " wins" in text.lower() or "you win" in text.lower()]

"""The pages under a contrast theme."""

import re

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.rig.browser.pages import switch
from tests.rig.browser.positions import seeded_table, short_components
from tests.rig.server import finished_by_bots

PIECES = ".emblem, .alea-die, .alea-province, .pr-disc, .ce-token, .ce-city-token, [type=range], .board *"

# Besides the pieces, whatever is drawn by nothing but its fill.
NOTE_PICTURES = """(pieces) => {
  const isOnlyAFill = (element, style = getComputedStyle(element)) =>
    !element.firstChild && style.borderTopWidth === '0px'
    && (style.backgroundImage !== 'none' || style.backgroundColor !== 'rgba(0, 0, 0, 0)');
  const pictures = [...app.querySelectorAll('*')].filter((each) => each.matches(pieces) || isOnlyAFill(each));
  const paint = (element) => ['backgroundColor', 'backgroundImage', 'boxShadow']
    .map((name) => getComputedStyle(element)[name]).join();
  const before = pictures.map(paint);
  window.repainted = () => pictures
    .filter((each, index) => each.isConnected && paint(each) !== before[index])
    .map((each) => each.getAttribute('class') ?? each.outerHTML.slice(0, 80));
  return pictures.length;
}"""


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_boards_pieces_and_bars_keep_their_colours(site, open_page, game):
    livia = site.player("Livia")
    code = seeded_table(livia, bots=["easy", "easy"], game=game, components=short_components(game))
    finished_by_bots(code, livia)
    page = open_page(f"{site.url}/t/{code}?at=30", player=livia)
    expect(page.get_by_role("slider")).to_be_visible()
    assert page.evaluate(NOTE_PICTURES, PIECES) > 50
    page.emulate_media(forced_colors="active")
    assert set(page.evaluate("repainted()")) == set()


def test_a_switch_shows_its_state_and_a_pressed_button_is_outlined(site, open_page):
    page = open_page(f"{site.url}/me", player=site.player("Livia"))
    page.emulate_media(forced_colors="active")
    sound, looks = switch(page, "Play a sound"), []
    for state in ("true", "false"):
        expect(sound).to_have_attribute("aria-checked", state)
        fills = "(track) => [null, '::before'].map((part) => getComputedStyle(track, part).backgroundColor)"
        looks.append(
            [re.findall(r"\d+", colour)[:3] for colour in sound.locator(".switch-track").evaluate(fills)]
        )
        sound.click()
    (track_on, knob_on), (track_off, knob_off) = looks
    assert knob_on != track_on != track_off != knob_off

    colour = page.locator("button[aria-pressed]").first
    colour.click()
    expect(colour).to_have_attribute("aria-pressed", "true")
    expect(colour).to_have_css("outline-style", "solid")

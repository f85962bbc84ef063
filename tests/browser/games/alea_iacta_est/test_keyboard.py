"""Alea Iacta Est by keyboard and screen reader."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games.alea_iacta_est.page import BESIDE_THE_MOVE, GAME, act, arranged, board_text, building
from tests.games.alea_iacta_est.positions import (
    CASTRUM,
    FORUM,
    SENATE,
    TEMPLE,
    A,
    B,
    C,
    Position,
    holdings,
)
from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.board import as_shown
from tests.rig.browser.keyboard import Keyboard
from tests.rig.browser.positions import seeded_table, short_components
from tests.rig.server import eventually


def board(page):
    return page.locator("#board")


def confirm_by_keyboard(keys, name):
    expect(keys.page.locator(".top-line :focus")).to_have_accessible_name(re.compile(name))
    keys.press("Enter")


def place_most_dice(keys, text):
    """Chooses from what the text form lists."""
    listed = re.findall(r"^(Senate|Castrum|Forum|Latrine): (.*)$", text, re.MULTILINE)
    options = [(name, faces, ";" in line) for name, line in listed for faces in line.split("; ")]
    name, faces, has_menu = max(options, key=lambda option: option[1].count(","))
    keys.activate("button", re.compile(f"^{name}: "), within=board(keys.page))
    if has_menu:
        keys.activate("button", re.compile(f"^Place {faces} in"), within=board(keys.page))
    confirm_by_keyboard(keys, f"^Place {faces} in the {name}$")
    keys.hear(f"Livia places {faces} in the {name}.")


@pytest.mark.long
def test_a_whole_game_by_keyboard_and_screen_reader(site, open_page, whole_games):
    livia = site.player("Livia")
    short = short_components(GAME)
    code = seeded_table(livia, bots=["normal"], game=GAME, components=None if whole_games else short)
    page = open_page(f"{site.url}/t/{code}", player=livia)
    keys = Keyboard(page)
    keys.reach("button", re.compile("^Die showing"))
    assert_accessible(page)

    first_step, end = page.locator(".board [role=toolbar] :focus"), page.locator(".score-total")
    while True:
        expect(first_step.or_(end)).to_be_visible()
        text = board_text(page).inner_text()
        if "What you can place" in text:
            place_most_dice(keys, text)
        elif "What you can take" in text:
            keys.press("Enter")
            confirm_by_keyboard(keys, "^Take ")
            keys.hear("Livia takes ")
        else:
            break

    state = livia.state(code)
    scores = sorted(state["result"]["scores"], reverse=True)
    expect(page.locator(".score-total td")).to_have_text(as_shown(scores))
    cards = sum(player["cards"] for player in state["game"]["players"])
    expect(page.locator(".alea-verdict dt")).to_have_count(cards)
    keys.check_focus()
    assert_accessible(page)


@pytest.mark.long
def test_every_kind_of_decision_is_named_and_announced(site, open_page):
    position = Position(4).place(A, SENATE, 345).place(A, CASTRUM, 66).place(B, CASTRUM, 22)
    position.place(A, FORUM, 1).place(B, FORUM, 2).give(A, chips=1)
    position.state.start = C
    position.state.provinces = list(holdings("gallia1 germania2 hispania3 joker0").provinces)
    position.state.patricians = list(
        holdings(patricians="gallia-man1 gallia-woman2 germania-man3").patricians
    )
    position.state.stacks.cards = ["triumph", "patron", "thrift"]
    position.players[A].dice, position.players[B].dice = 1, 2
    position.players[C].dice = 0
    code, (livia, cato, *_) = arranged(site, position.roll(A, 4))
    page = open_page(f"{site.url}/t/{code}", player=livia)
    keys = Keyboard(page)
    expect(board_text(page)).to_contain_text("Livia rolled a 4. This lap is the last.")
    expect(board_text(page)).to_contain_text("Cato: 2, 2. Would win a province.")

    keys.activate("button", "Die showing 4")
    keys.hear("Choose a building: Temple, Castrum, Forum.")
    keys.activate("button", "Senate: does not take the chosen dice")
    expect(board(page).get_by_role("alert")).to_have_text("Those dice do not extend your one straight.")
    keys.activate("button", "Reroll a 4 for a chip. You have 1.")
    keys.hear("Livia pays a chip to reroll a 4 and gets a ")

    keys.activate("button", re.compile(r"^Temple: place a \d here$"))
    keys.hear("You draw 1 tile. Would keep 2 Fortuna tiles. A lone die gets a second tile.")
    keys.press("Escape")
    expect(page.get_by_role("button", name="Die showing", pressed=False)).to_be_focused()
    keys.activate("button", re.compile("^Temple: "))
    confirm_by_keyboard(keys, "in the Temple$")
    keys.hear("Livia draws 1 Fortuna tile.")
    (tile,) = livia.state(code)["you"]["private"]["drawn"]
    keys.hear(f"You draw a Fortuna tile worth {tile} in secret.")
    expect(board_text(page)).to_contain_text(f"Drawn this round, and still secret: {tile}.")

    face = cato.state(code)["game"]["phase"]["roll"][0]
    act(cato, code, type="place", building="forum", dice=[face])
    keys.hear(f"Cato places a {face} in the Forum.")
    keys.hear("Your turn. Keep one Senate card.")
    for name, sentence in [
        (
            "Take the card Triumph. It adds 4 points now. 4 points.",
            "You keep Triumph in secret, and pass up ",
        ),
        ("Take Germania (worth 2). It adds 1 point now.", "Livia takes Germania (worth 2)."),
    ]:
        expect(board(page).get_by_role("toolbar").locator(":focus")).to_be_visible()
        keys.activate("button", name)
        assert_accessible(page, without=BESIDE_THE_MOVE)
        confirm_by_keyboard(keys, "^Take ")
        keys.hear(sentence)
    act(cato, code, type="take_province", slot=3)
    keys.hear("Cato takes the free province (worth 0).")
    if face == 1:
        act(cato, code, type="take_patrician", slot=0)
    keys.activate("button", "Take a man of Germania (worth 3). It adds 4 points now.")
    assert_accessible(page)
    confirm_by_keyboard(keys, "^Take ")
    expect(board_text(page)).to_contain_text(
        "Germania (worth 2). Houses a man of Germania (worth 3). Room for a woman. Scores 2 now."
    )
    keys.activate("button", "Rules")
    expect(page.get_by_role("figure")).to_have_count(7)
    assert_accessible(page)


def test_a_phone_leads_to_the_latrine_when_nothing_fits(site, open_page):
    position = Position(4).place(B, TEMPLE, 1).place(A, SENATE, 1).place(B, CASTRUM, 6)
    for seat in [B, B, B, C, C, C]:
        position.place(seat, FORUM, 1)
    code, players = arranged(site, position.give(A, chips=1).roll(A, 6))
    page = open_page(f"{site.url}/t/{code}", player=players[A], phone=True)
    expect(page.locator(".top-line-prompt")).to_contain_text("reroll, or put one die in the Latrine")
    tray = page.locator(".alea-tray")

    def clear_of_the_tray():
        box = building(page, "latrine").bounding_box()
        return box["y"] + box["height"] <= tray.bounding_box()["y"] + 1

    eventually(clear_of_the_tray)
    keys = Keyboard(page)
    keys.activate("button", "Latrine: place a 6 here")
    confirm_by_keyboard(keys, "^Place a 6 in the Latrine$")
    keys.hear("Livia places a 6 in the Latrine.")

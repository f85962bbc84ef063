"""The table of Alea Iacta Est. A test works with whatever is rolled, or arranges a position."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.alea_iacta_est.positions import CASTRUM, FORUM, SENATE, TEMPLE, A, B, C, Position, holdings
from tests.rig.arranging import arrange
from tests.rig.board import confirm, overflow
from tests.rig.client import in_turn, leave_to_bots, started_table
from tests.rig.server import eventually

GAME = "alea-iacta-est"
CHOSEN_BUILDINGS = ["temple", "senate", "castrum", "forum"]


def building(page, name):
    return page.locator(f"[data-building={name}]")


def facade(page, name):
    return building(page, name).locator(".alea-facade")


def dice(page):
    return page.locator(".alea-roll button")


class Visitor:
    """A player who moves through their page, and reads the API only to know when and what."""

    def __init__(self, client, code, page):
        self.client, self.code, self.page = client, code, page
        self.rerolled = False
        self.placed = dict.fromkeys([*CHOSEN_BUILDINGS, "latrine"], 0)

    def move(self):
        seen = self.client.look(self.code)
        actions, phase = seen["state"]["you"]["actions"], seen["state"]["game"]["phase"]
        if not actions:
            return
        if phase["type"] != "placing":
            expect(self.page.locator(".alea-choice .alea-gain")).to_have_count(len(actions))
            self.page.locator(".alea-choice").first.click()
            confirm(self.page)
        else:
            expect(self.page.locator(".alea-roll button:enabled")).to_have_count(len(phase["roll"]))
            self.place_or_reroll(actions, phase["roll"])
        expect(self.page.locator("[data-confirm], .top-line-prompt.pending")).to_have_count(0)
        eventually(lambda: self.client.look(self.code)["version"] > seen["version"])

    def place_or_reroll(self, actions, roll):
        if not self.rerolled and actions[-1]["type"] == "reroll":
            self.rerolled = True
            dice(self.page).first.click()
            self.page.locator(".alea-reroll").click()
            return
        places = [action for action in actions if action["type"] == "place"]
        # Single dice are left over or lose, and so earn the chip for the reroll.
        size = -1 if self.rerolled else 1
        place = min(places, key=lambda each: (self.placed[each["building"]], size * len(each["dice"])))
        self.placed[place["building"]] += 1
        name, faces = place["building"], place["dice"]
        if len(faces) == 1:
            dice(self.page).nth(roll.index(faces[0])).click()
            expect(building(self.page, name)).to_have_attribute("data-mood", "lit")
        facade(self.page, name).click()
        if len(faces) > 1 and sum(each["building"] == name for each in places) > 1:
            self.page.locator(".alea-menu").get_by_label("-".join(map(str, faces)), exact=True).click()
        confirm(self.page)


def test_two_browsers_and_two_bots_play_to_the_final_score(site, open_page, by_hand):
    livia, cato = site.player("Livia"), site.player("Cato")
    code = started_table(livia, cato, bots=["normal", "easy"], game=GAME)
    url = f"{site.url}/t/{code}"
    laptop = open_page(url, player=livia)
    phone = open_page(url, player=cato, phone=True, locale="de-DE")
    visitors = [Visitor(livia, code, laptop), Visitor(cato, code, phone)]

    def has_tried_everything():
        placed = all(any(visitor.placed[name] for visitor in visitors) for name in CHOSEN_BUILDINGS)
        return placed and any(visitor.rerolled for visitor in visitors)

    for number in range(2000):
        if livia.state(code)["result"] or (number not in by_hand(8) and has_tried_everything()):
            break
        for visitor in visitors:
            visitor.move()
    assert has_tried_everything()
    leave_to_bots(code, livia, cato)
    result = eventually(lambda: livia.state(code)["result"])

    by_rank = sorted(range(4), key=result["ranks"].__getitem__)
    for page, patricians in [(laptop, "Patricians"), (phone, "Patrizier")]:
        expect(page.locator(".score-total td")).to_have_text(
            [str(result["scores"][seat]) for seat in by_rank]
        )
        expect(page.locator(".score-sheet")).to_contain_text(patricians)
        cards = sum(player["cards"] for player in livia.state(code)["game"]["players"])
        expect(page.locator(".alea-verdict dt")).to_have_count(cards)


def opening(site, open_page, seats, **options):
    """The code of a new game, the player who starts it, and their page."""
    players = [site.player(f"Player {seat}") for seat in range(seats)]
    code = started_table(*players, game=GAME)
    mover = in_turn(code, *players)[0]
    page = open_page(f"{site.url}/t/{code}", player=mover, **options)
    expect(dice(page)).to_have_count(8)
    return code, mover, page


def test_a_closed_building_says_why_and_offers_what_fits(site, open_page):
    code, mover, page = opening(site, open_page, 5)
    assert overflow(page) == [0, 0]
    for nth in range(3):
        dice(page).nth(nth).click()
    expect(building(page, "temple")).to_have_attribute("data-mood", "closed")
    facade(page, "temple").click()
    expect(building(page, "temple").get_by_role("alert")).to_have_text(
        "The Temple takes exactly 1 of your dice now."
    )
    page.locator(".alea-menu button").first.click()
    expect(page.locator(".alea-note")).to_contain_text(
        "You draw 1. Would keep 2 Fortuna tiles. A lone die gets a second tile."
    )
    expect(building(page, "temple").locator(".planned")).to_have_count(1)
    confirm(page)

    expect(page.locator(".alea-own .alea-fortuna")).to_have_count(1)
    (tile,) = mover.state(code)["you"]["private"]["drawn"]
    expect(page.locator(".alea-own .alea-fortuna")).to_have_text("I" * tile)
    spectator = open_page(page.url)
    expect(spectator.locator(".talk")).to_contain_text("draws 1 Fortuna tile")
    expect(spectator.get_by_label(re.compile("Fortuna tile worth"))).to_have_count(0)


def test_a_move_by_keyboard_alone(site, open_page):
    _, _, page = opening(site, open_page, 2)
    dice(page).last.focus()
    for key in ["Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator(".alea-menu button").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("[data-confirm]")).to_be_focused()
    page.keyboard.press("Enter")
    expect(building(page, "castrum").locator(".alea-group.recent")).to_have_count(1)


def test_a_phone_has_large_targets_and_the_rules_explain_every_card(site, open_page):
    _, _, page = opening(site, open_page, 5, phone=True, locale="de-DE")
    assert overflow(page)[0] == 0
    sizes = page.locator(".board button").evaluate_all(
        "all => all.flatMap(b => [b.offsetWidth, b.offsetHeight])"
    )
    assert min(sizes) >= 44
    page.get_by_role("button", name="Regeln").click()
    expect(page.locator(".alea-card-text")).to_have_count(19)
    expect(page.locator(".alea-card", has_text="Ehestifter")).to_contain_text(
        "2 Punkte je untergebrachtes Paar, höchstens 8."
    )


@pytest.mark.parametrize("phone", [False, True])
def test_the_game_is_told_in_brief_until_the_first_move(site, open_page, phone):
    _, _, page = opening(site, open_page, 2, phone=phone)
    primer = page.get_by_text("only housed patricians score")
    expect(primer).to_be_in_viewport(ratio=0.99)
    dice(page).first.click()
    facade(page, "castrum").click()
    confirm(page)
    expect(building(page, "castrum").locator(".recent")).to_have_count(1)
    expect(primer).to_have_count(0)


def arranged(site, position):
    """The code of a table in this position, and its players by seat."""
    players = [site.player(name) for name in ["Livia", "Cato", "Julia", "Nero"][: len(position.players)]]
    code = started_table(*players, game=GAME)
    arrange(site.database_url, code, position.state)
    return code, players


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


@pytest.mark.parametrize(("julias", "shared"), [(1, False), (3, True)])
def test_the_verdict_begins_with_what_broke_a_tie(site, open_page, julias, shared):
    position = Position(3)
    position.state.round = position.state.layout.rounds
    for seat, unhoused in enumerate(["gallia-man2", "hispania-man3", f"germania-man{julias}"]):
        position.players[seat].holdings = holdings(patricians=unhoused, chips=4)
        position.players[seat].dice = 0
    # The last die wins a province that scores nothing and houses nobody.
    position.players[C].dice = 1
    position.state.provinces = list(holdings("britannia1").provinces)
    code, players = arranged(site, position.roll(C, 6))
    action = {"type": "place", "building": "castrum", "dice": [6]}
    players[C].do(code, "act", action=action, seen=players[C].look(code)["version"])
    page = open_page(f"{site.url}/t/{code}", player=players[A])

    first = page.locator(".alea-verdict > *").first
    order = r"Cato\s3, Julia\s3,? and Livia\s2" if shared else r"Cato\s3, Livia\s2,? and Julia\s1"
    expect(first).to_contain_text(re.compile(f"Tied on 2 points.*worth more comes first: {order}"))
    assert ("share the place" in first.inner_text()) is shared

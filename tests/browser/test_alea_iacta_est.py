"""The table of Alea Iacta Est. The dice are real, so each test works with whatever is rolled."""

import re

from playwright.sync_api import expect

from tests.rig.board import confirm, overflow
from tests.rig.client import in_turn, started_table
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


def test_two_browsers_and_two_bots_play_to_the_final_score(site, open_page):
    livia, cato = site.player("Livia"), site.player("Cato")
    code = started_table(livia, cato, bots=["normal", "easy"], game=GAME)
    url = f"{site.url}/t/{code}"
    laptop = open_page(url, player=livia, reduced_motion="reduce")
    phone = open_page(url, player=cato, phone=True, locale="de-DE", reduced_motion="reduce")
    visitors = [Visitor(livia, code, laptop), Visitor(cato, code, phone)]

    for _ in range(2000):
        if result := livia.state(code)["result"]:
            break
        for visitor in visitors:
            visitor.move()

    assert any(visitor.rerolled for visitor in visitors)
    assert all(any(visitor.placed[name] for visitor in visitors) for name in CHOSEN_BUILDINGS)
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
    expect(page.locator(".alea-note")).to_contain_text("You draw 1. Would keep 2 Fortuna tiles.")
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

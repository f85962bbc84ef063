"""The table of Provincia Romana: one whole game, and arranged positions for what a game may not bring."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from app.games.provincia_romana.actions import ChoosePile
from app.games.provincia_romana.effects import Ruin
from app.games.provincia_romana.state import Arming, Discarding, Playing, Token
from app.games.provincia_romana.view import Stock
from tests.games.provincia_romana.positions import GIORGIO, PIERO, Table
from tests.rig.arranging import arrange
from tests.rig.board import confirm, overflow
from tests.rig.client import leave_to_bots, started_table
from tests.rig.server import eventually

GAME = "provincia-romana"
NAMES = "Giorgio", "Piero", "Alessandra", "Livia", "Cato", "Flavia"
LIT = ".pr-board:not([inert]) [data-lit]:not([data-piece^=buy]):not([aria-pressed=true])"


class Arranged:
    def __init__(self, site, open_page, position):
        self.players = [site.player(name) for name in NAMES[: len(position.state.cities)]]
        self.code = started_table(*self.players, game=GAME)
        arrange(site.database_url, self.code, position.state)
        self._url, self._open_page = f"{site.url}/t/{self.code}", open_page

    def open(self, seat, **options):
        return self._open_page(self._url, player=self.players[seat], **options)

    def city(self, seat):
        return self.players[seat].state(self.code)["game"]["cities"][seat]


@pytest.fixture
def arranged(site, open_page):
    return lambda position: Arranged(site, open_page, position)


def held(page, card):
    return page.locator(f".pr-hand [data-card={card}]")


def take_up(page, card):
    held(page, card).first.locator(".pr-piece").click()


def log(page):
    return page.locator(".talk")


def move(page):
    """Whatever the page puts forward: the last lit piece, or else the end of the turn."""
    if page.locator("[data-continue]").count():
        return page.locator("[data-continue]").click()
    if page.locator(".pr-search").count():
        page.locator(".pr-search [data-lit]").first.click()
    while not page.locator("[data-confirm]").count():
        for choices in (".pr-bench fieldset button", LIT, "[data-end-turn]"):
            if page.locator(choices).count():
                page.locator(choices).last.click()
                break
        if choices == "[data-end-turn]":
            return None
    return confirm(page)


def test_two_browsers_and_a_bot_play_to_the_final_score(site, open_page, by_hand):
    livia, cato = site.player("Livia"), site.player("Cato")
    code = started_table(livia, cato, bots=["normal"], game=GAME)
    url = f"{site.url}/t/{code}"
    pages = [
        open_page(url, player=livia),
        open_page(url, player=cato, phone=True, locale="de-DE"),
    ]

    def next_page():
        ready = ".ending, [data-continue], .my-turn .top-line-controls:enabled"
        return next((page for page in pages if page.locator(ready).count()), None)

    for _ in by_hand(40):
        if (page := eventually(next_page)).locator(".ending").count():
            break
        move(page)
    for page in pages:
        page.goto("about:blank")
    leave_to_bots(code, livia, cato)
    eventually(lambda: livia.state(code)["result"])
    for page in pages:
        page.goto(url)

    state = livia.state(code)
    assert len(state["game"]["fights"]) == 4
    assert all(points["buildings"] > 0 for points in state["result"]["breakdown"])
    totals = [str(score) for score in sorted(state["result"]["scores"], reverse=True)]
    for page in pages:
        expect(page.locator(".score-total td")).to_have_text(totals)
    expect(pages[0].locator(".pr-verdict")).to_contain_text("Every 3 gold count as 1 prestige")
    expect(pages[1].locator(".pr-verdict")).to_contain_text("Je 3 Gold zählen 1 Prestige")


def test_a_coniuratio_is_answered_by_aediles(arranged):
    position = Table().give(GIORGIO, "coniuratio", gold=5).give(PIERO, "aediles", built=["forum"], gold=2)
    table = arranged(position.playing())
    giorgio, piero = table.open(GIORGIO), table.open(PIERO, phone=True)
    expect(held(piero, "aediles")).to_contain_text("Only as a reaction")

    take_up(giorgio, "coniuratio")
    expect(giorgio.locator("[data-confirm]")).to_have_count(0)
    giorgio.locator(f"[data-target='{PIERO}'] [data-standing=forum]").click()
    confirm(giorgio)
    expect(piero.locator(".top-line")).to_contain_text("A conspiracy is about to destroy your building")
    expect(giorgio.locator(".top-line")).to_contain_text("A building is at stake")
    expect(giorgio.locator(".frame")).not_to_contain_text("Aediles")

    piero.locator(".pr-offer [data-card=aediles] button").tap()
    expect(piero.locator(".pr-preview").get_by_role("img")).to_have_accessible_name("−2 gold")
    confirm(piero)
    expect(log(giorgio)).to_contain_text("Piero saves the building with Aediles")
    expect(giorgio.locator("[data-end-turn]")).to_be_visible()
    giorgio.locator(f"[data-visit='{PIERO}']").click()
    expect(giorgio.get_by_role("dialog").locator("[data-standing=forum]")).to_be_visible()
    assert Stock(*table.city(PIERO)["stock"]).gold == 0


def test_a_card_says_what_is_missing_and_one_tap_buys_it(arranged):
    position = Table().give(GIORGIO, "statua", "domus", "portus", stone=6, wood=1, gold=4)
    table = arranged(position.playing())
    page = table.open(GIORGIO)
    expect(held(page, "portus")).to_contain_text("Not for this city")
    expect(held(page, "domus").locator(".pr-status").get_by_role("img")).to_have_accessible_name("2 clay")
    page.get_by_role("button", name="Buy 2 stone for 4 gold").click()
    expect(page.locator(".pr-preview").get_by_role("img").last).to_have_accessible_name("+7 prestige")
    page.locator("[data-confirm]").dblclick(delay=150)
    expect(page.locator(".pr-city [data-standing=statua]")).to_be_visible()

    page.locator("[data-piece=buy-wood]").click()
    expect(page.get_by_text("You are short of 2 gold.")).to_be_visible()
    expect(page.locator("[data-end-turn]")).to_be_visible()


def test_trading_searching_and_discarding_by_keyboard(arranged):
    position = Table().give(GIORGIO, "commercium_wood_clay", "consuetudo", *["statua"] * 4, wood=3, gold=2)
    position.state.piles["buildings"].top = ["forum", "mola", "villa", *["fons"] * 7]
    position.state.cities[1].hand = position.state.cities[2].hand = []
    page = arranged(position.playing()).open(GIORGIO)

    def confirm_from(piece):
        piece.press("Enter")
        expect(page.locator("[data-confirm]")).to_be_focused()
        page.keyboard.press("Enter")

    held(page, "commercium_wood_clay").locator("button").press("Enter")
    expect(page.get_by_role("button", name="1×", exact=True)).to_be_focused()
    confirm_from(page.get_by_role("button", name="2×", exact=True))
    expect(page.locator(".pr-store").get_by_role("img", name="2 clay")).to_be_visible()

    confirm_from(held(page, "consuetudo").locator("button"))
    page.locator("[data-piece=found-1]").press("Enter")
    page.get_by_role("button", name="Put Villa on top").press("Enter")
    page.locator("[data-confirm]").press("Enter")
    expect(log(page)).to_contain_text("You put back, from the top: Villa, Forum, Fons")

    page.locator("[data-end-turn]:enabled").press("Enter")
    expect(page.locator(".top-line")).to_contain_text("Discard 1 card.")
    confirm_from(held(page, "mola").locator("button"))
    expect(page.locator(".pr-hand li")).to_have_count(5)
    expect(held(page, "mola")).to_have_count(0)


def test_a_chosen_token_stays_chosen_while_others_commit_and_the_fight_is_shown(arranged):
    position = Table(2).give(GIORGIO, morale=10).give(PIERO, morale=1, defence=-3)
    position.state.round, position.state.phase = 2, Arming((GIORGIO, PIERO))
    position.state.cities[GIORGIO].tokens = [Token(PIERO, -2), Token(GIORGIO, 1)]
    table = arranged(position)
    page, piero = table.open(GIORGIO), table.players[PIERO]
    page.get_by_role("button", name="−2 for Piero").click()
    piero.do(table.code, "act", **piero.first_move(table.code))
    expect(page.locator(".player.to-play")).to_have_count(1)
    confirm(page)

    expect(page.locator(".pr-stand-outcome")).to_have_text(["Holds", "Defeated"])
    expect(page.locator(".pr-fight-tokens").get_by_role("img", name="−2 for Piero")).to_be_visible()
    page.locator("[data-continue]").click()
    expect(page.locator(".pr-fight")).to_have_count(0)
    page.get_by_role("button", name="See the fight of round II again").click()
    expect(page.locator(".pr-fight")).to_be_visible()


def test_the_end_says_which_tie_break_decided(arranged):
    position = Table(2).give(GIORGIO, built=["pons"]).give(PIERO, built=["domus", "fodina"])
    position.state.phase = Playing((GIORGIO,), last=True)
    page = arranged(position).open(GIORGIO)
    page.locator("[data-end-turn]").click()
    expect(page.locator("[data-tie]")).to_have_text(
        [f"Tie decided by the city's own building: {state}." for state in ("built", "not built")]
    )


def test_the_loser_of_a_fight_is_asked_to_choose_what_falls(arranged):
    position = Table(2).give(GIORGIO, built=["forum", "fons"], morale=1).give(PIERO, morale=10)
    position.fight(5, Ruin("civic"))
    page = arranged(position).open(GIORGIO)
    expect(page.locator(".top-line")).to_contain_text("Choose the building that the Gauls destroy.")
    page.locator(".pr-offer [data-card=fons] button").click()
    page.get_by_role("button", name="Sacrifice").click()
    expect(held(page, "fons")).to_be_visible()


def test_a_newcomer_is_told_the_aim_and_the_first_fight_and_then_left_alone(arranged):
    opening = arranged(Table()).open(GIORGIO)
    expect(opening.locator(".pr-primer")).to_contain_text("The most prestige after 6 rounds wins.")
    opening.locator("[data-piece=pile-opes]").click()
    expect(opening.locator(".top-line")).to_contain_text("Materials and gold, at once.")

    position = Table(2)
    position.state.round, position.state.phase = 2, Arming((GIORGIO, PIERO))
    table = arranged(position)
    page = table.open(GIORGIO, phone=True, locale="de-DE")
    expect(page.locator(".pr-primer")).to_contain_text("Wer schwächer ist als die Gallier")
    for player in table.players:
        player.do(table.code, "act", **player.first_move(table.code))
    expect(page.locator(".pr-fight")).to_contain_text("Moral + Verteidigung + Militär", use_inner_text=True)
    expect(page.locator(".pr-primer")).to_have_count(0)


def test_a_large_hand_lies_side_by_side_and_the_server_says_what_may_be_discarded(arranged):
    cards = ["aurifex", "domus", "fodina", "fons", "forum", "horreum", "hortus", "mola", "statua", "villa"]
    position = Table(6).give(GIORGIO, *cards, "vinea")
    position.state.round, position.state.phase = 4, Discarding((GIORGIO,))
    table = arranged(position)
    page = table.open(GIORGIO)
    expect(page.locator(".pr-hand [data-lit]")).to_have_count(11)
    assert overflow(page) == [0, 0]
    boxes = [card.bounding_box() for card in page.locator(".pr-hand .pr-card").all()]
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(boxes))

    take_up(page, "horreum")
    expect(page.get_by_text("The warehouse cannot be discarded.")).to_be_visible()
    for card in ("vinea", "villa", "statua", "mola", "hortus", "forum", "fons"):
        take_up(page, card)
    confirm(page)
    expect(page.locator(".pr-hand li")).to_have_count(5)
    expect(held(page, "horreum")).to_be_visible()


def test_a_full_table_fits_a_laptop_and_a_phone(arranged):
    built = [
        "fodina",
        "fons",
        "domus",
        "forum",
        "pons",
        "turris",
        "villa",
        "strata",
        "hortus",
        "aurifex",
        "mola",
    ]
    position = Table(6).give(GIORGIO, *built[:8], built=built, favours=["gloria_3", "architectus"])
    table = arranged(position.act(GIORGIO, ChoosePile("buildings")))
    assert overflow(table.open(GIORGIO)) == [0, 0]

    phone = table.open(GIORGIO, phone=True, locale="de-DE")
    assert overflow(phone)[0] == 0
    sizes = phone.locator(".pr-board button:visible").evaluate_all(
        "buttons => buttons.map(button => Math.min(button.offsetWidth, button.offsetHeight))"
    )
    assert min(sizes) >= 44


@pytest.mark.parametrize(
    ("locale", "rules", "buildings", "quarry"),
    [("en-GB", "Rules", "Buildings", "Quarry"), ("de-DE", "Regeln", "Gebäude", "Steinbruch")],
)
def test_the_help_shows_every_card_and_credits_the_designer(arranged, locale, rules, buildings, quarry):
    page = arranged(Table()).open(GIORGIO, locale=locale)
    page.get_by_role("button", name=re.compile(rules)).click()
    dialog = page.get_by_role("dialog")
    dialog.locator("summary", has_text=buildings).click()
    expect(dialog.locator(".pr-card:visible")).to_have_count(32)
    expect(dialog).to_contain_text(quarry)
    expect(dialog).to_contain_text("Pierluigi Frumusa")

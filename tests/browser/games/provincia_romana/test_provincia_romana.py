"""The table of Provincia Romana: one whole game, and arranged positions for what a game may not bring."""

import re
from functools import partial
from itertools import cycle

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from app.games import provincia_romana
from app.games.provincia_romana.components import Bellum, Building, SenateCard
from app.games.provincia_romana.model.actions import ChoosePile, Conspire
from app.games.provincia_romana.model.effects import Disgrace, Glory, Income, Ruin
from app.games.provincia_romana.model.state import Arming, Discarding, Playing, Token
from app.games.provincia_romana.views.view import Stock
from tests.games.provincia_romana.positions import GIORGIO, PIERO, Table, idle
from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.board import as_shown, confirm, overflow, suggest
from tests.rig.browser.keyboard import Keyboard
from tests.rig.browser.pages import button, top_line
from tests.rig.browser.positions import arrange, seeded_table
from tests.rig.browser.socket_tap import Wire
from tests.rig.client import started_table

GAME = "provincia-romana"
STANDARD = provincia_romana.GAME.components
NAMES = "Giorgio", "Piero", "Alessandra", "Livia", "Cato", "Flavia"
FRAME = [".toolbar", ".players", ".talk", "#board-text"]
"""What axe looks at in the opening only."""
WITHHOLD_FRAMES = """() => {
  const wait = setTimeout;
  window.requestAnimationFrame = () => 0;
  // Preact gives up on a frame after 35 ms.
  window.setTimeout = (then, ms) => (ms === 35 ? 0 : wait(then, ms));
}"""


class Arranged:
    def __init__(self, site, open_page, position, hints=False, **changes):
        self.players = [site.player(name) for name in NAMES[: len(position.state.cities)]]
        self.code = started_table(*self.players, game=GAME, hints=hints)
        arrange(site.database_url, self.code, position.state, replace(STANDARD, **changes))
        self._url, self._open_page = f"{site.url}/t/{self.code}", open_page

    def open(self, seat, **options):
        return self._open_page(self._url, player=self.players[seat], **options)

    def city(self, seat):
        return self.players[seat].state(self.code)["game"]["cities"][seat]


@pytest.fixture
def arranged(site, open_page):
    return partial(Arranged, site, open_page)


def held(page, card):
    return page.locator(f".pr-hand [data-card={card}]")


def take_up(page, card):
    held(page, card).first.locator(".pr-piece").click()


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


def as_text(page):
    return page.get_by_role("region", name="Board as text")


def test_a_whole_game_is_played_by_keyboard_and_ear(site, open_page):
    livia = site.player("Livia")
    code = seeded_table(livia, bots=["normal"], game=GAME)
    page = open_page(f"{site.url}/t/{code}", player=livia)
    expect(as_text(page)).to_contain_text("Round 1 of 6: Draft")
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
    assert len(state["game"]["fights"]) == 4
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


def test_a_coniuratio_is_answered_by_aediles(arranged):
    position = Table().give(GIORGIO, "coniuratio", gold=5).give(PIERO, "aediles", built=["forum"], gold=2)
    table = arranged(position.playing())
    giorgio, piero = table.open(GIORGIO), table.open(PIERO, phone=True)
    expect(held(piero, "aediles")).to_contain_text("Only as a reaction")

    keys = Keyboard(giorgio)
    keys.activate("button", re.compile(r"^Play: Coniuratio \(Conspiracy\), Affordable\. Costs 5 gold\."))
    expect(giorgio.locator("[data-confirm]")).to_have_count(0)
    assert_accessible(giorgio, without=FRAME)
    keys.activate("button", re.compile("^Destroy in the city of Piero: Forum"))
    keys.activate("button", "Confirm: Play Coniuratio against Forum of Piero")
    expect(top_line(piero)).to_contain_text("A conspiracy is about to destroy your building")
    expect(as_text(giorgio)).to_contain_text("At stake in the city of Piero: Forum.")
    expect(giorgio.locator(".frame")).not_to_contain_text("Aediles")

    piero.get_by_role("button", name="Play: Aediles").tap()
    expect(piero.locator(".pr-preview").get_by_role("img")).to_have_accessible_name("−2 gold")
    confirm(piero)
    keys.hear("Piero saves the building with Aediles. That costs 2 gold.")
    expect(button(giorgio, "End turn")).to_be_focused()
    giorgio.locator(f"[data-visit='{PIERO}']").click()
    expect(giorgio.get_by_role("dialog").locator("[data-standing=forum]")).to_be_visible()
    assert Stock(*table.city(PIERO)["stock"]).gold == 0


def test_the_only_building_that_can_fall_shows_its_cost_before_it_is_given_up(arranged):
    position = Table().give(GIORGIO, "coniuratio", gold=5).give(PIERO, "legio", gold=2, stone=8)
    position.playing().act(GIORGIO, Conspire("coniuratio", PIERO, idle("horreum")))
    page = arranged(position).open(PIERO)
    expect(top_line(page).get_by_role("img", name="−3 stone")).to_be_visible()


def test_a_card_says_what_is_missing_and_one_tap_buys_it(arranged):
    position = Table().give(GIORGIO, "statua", "domus", "portus", stone=6, wood=1, gold=4)
    table = arranged(position.playing())
    page = table.open(GIORGIO)
    expect(held(page, "portus")).to_contain_text("Not for this city")
    expect(held(page, "domus").get_by_role("button")).to_have_accessible_name(re.compile("Missing: 2 clay"))
    page.get_by_role("button", name="Buy 2 stone for 4 gold").click()
    expect(page.locator(".pr-preview").get_by_role("img")).to_have_accessible_name("−8 stone and +7 prestige")
    page.locator("[data-confirm]").dblclick(delay=150)
    expect(page.locator(".pr-city [data-standing=statua]")).to_be_visible()

    page.locator("[data-piece=buy-wood]").click(force=True)
    expect(page.get_by_text("You are short of 2 gold.")).to_be_visible()
    expect(page.locator("[data-end-turn]")).to_be_visible()


def test_a_card_chosen_while_a_move_is_sent_stays_chosen_and_says_what_would_be_lost(arranged):
    position = Table().give(GIORGIO, "commercium_wood_stone_bulk", "aurifex", clay=1, wood=3, stone=8)
    table = arranged(position.playing())
    page = table.open(GIORGIO)
    wire = Wire.tapping(page)
    take_up(page, "aurifex")
    wire.lose_outgoing = {"act"}
    page.locator("[data-confirm]").click()
    take_up(page, "commercium_wood_stone_bulk")
    wire.lose_outgoing = ()
    wire.cut()
    expect(page.locator(".pr-city [data-standing=aurifex]")).to_be_visible()
    expect(page.locator(".pr-lost").get_by_role("img")).to_have_accessible_name("1 stone")
    confirm(page)
    assert table.city(GIORGIO)["stock"][:3] == [0, 0, 9]


def test_a_hinted_purchase_for_a_card_is_marked_where_one_tap_makes_it(arranged):
    table = arranged(Table().give(GIORGIO, "statua", stone=6, gold=4).playing(), hints=True)
    page = table.open(GIORGIO)
    suggest(page, table.players[GIORGIO], table.code, {"type": "buy", "wood": 0, "stone": 2})
    expect(page.locator(".board [data-suggested]")).to_have_accessible_name(re.compile("^Buy 2 stone"))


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


def test_a_first_fight_from_the_choice_of_a_token_to_the_building_that_falls(arranged):
    position = Table(2).give(GIORGIO, built=["forum", "fons", "mola"], morale=1).give(PIERO, morale=10)
    position.state.round, position.state.phase = 6, Arming((GIORGIO, PIERO))
    position.state.cities[GIORGIO].tokens = [Token(PIERO, -2), Token(PIERO, -2)]
    position.state.cities[PIERO].tokens = [Token(PIERO, 1)] * 2
    table = arranged(position, bellum=[Bellum(6, 5, (Ruin("civic"),))])
    page, piero = table.open(GIORGIO, phone=True, locale="de-DE"), table.players[PIERO]
    expect(page.locator(".pr-tip")).to_contain_text("Wer schwächer ist als die Gallier")
    page.get_by_role("button", name="Ansehen, was die Gallier bringen können").tap()
    expect(page.get_by_role("dialog")).to_contain_text("ein ziviles Gebäude")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Setzen: −2 für Piero").last.tap()
    piero.do(table.code, "act", **piero.first_move(table.code))
    expect(page.locator(".player.to-play")).to_have_count(1)
    expect(page.locator(".pr-piece[aria-pressed=true]")).to_have_count(1)
    confirm(page)

    expect(page.locator(".pr-stand-outcome")).to_have_text(["Besiegt", "Hält stand"])
    expect(page.locator(".pr-fight").get_by_role("img", name="−2 für Piero und +1 für Piero")).to_be_visible()
    page.locator("[data-continue]").tap()
    expect(top_line(page)).to_contain_text("Wähle das Gebäude, das die Gallier zerstören.")
    expect(page.locator(".pr-tip")).to_have_count(0)
    page.get_by_role("button", name="Opfern: Fons").tap()
    assert_accessible(page, without=FRAME)
    confirm(page)
    expect(held(page, "fons")).to_be_visible()

    page.get_by_role("button", name="Für 1 Prestige aktivieren: Mola").tap()
    assert_accessible(page, without=FRAME)
    page.get_by_role("button", name="Den Kampf der Runde 6 noch einmal ansehen").tap()
    expect(page.locator(".pr-fight")).to_be_visible()


def test_the_end_says_which_tie_break_decided(arranged):
    position = Table(2).give(GIORGIO, built=["pons"]).give(PIERO, built=["domus", "fodina"])
    position.state.phase = Playing((GIORGIO,), last=True)
    page = arranged(position).open(GIORGIO)
    page.locator("[data-end-turn]").click()
    expect(page.locator("[data-tie]")).to_have_text(
        [f"Tie decided by the city's own building: {state}." for state in ("built", "not built")]
    )


def test_a_large_hand_lies_open_and_the_server_says_what_may_be_discarded(arranged):
    spare = ["vinea", "villa", "templum", "statua", "mola", "hortus", "forum", "fons", "aediles"]
    position = Table(6).give(GIORGIO, *spare, "aurifex", "domus", "fodina", "horreum")
    position.state.round, position.state.phase = 4, Discarding((GIORGIO,))
    page = arranged(position).open(GIORGIO)
    expect(page.locator(".pr-hand [data-lit]")).to_have_count(13)
    assert overflow(page) == [0, 0]
    widths = page.locator(".pr-hand li").evaluate_all(
        "cards => cards.map(card => Math.min(card.offsetWidth, card.querySelector('.pr-card').offsetWidth))"
    )
    assert min(widths) >= 96

    take_up(page, "horreum")
    expect(page.get_by_text("The warehouse cannot be discarded.")).to_be_visible()
    for card in spare:
        take_up(page, card)
    page.reload()
    expect(top_line(page)).to_contain_text("9 of 9 cards marked to discard.")
    assert_accessible(page, without=FRAME)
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
    laptop = table.open(GIORGIO)
    expect(laptop.locator(".pr-tip")).to_contain_text("The most prestige after 6 rounds wins.")
    assert overflow(laptop) == [0, 0]

    phone = table.open(GIORGIO, phone=True, locale="de-DE")
    assert overflow(phone)[0] == 0
    sizes = phone.locator(".pr-board button:visible").evaluate_all(
        "buttons => buttons.map(button => Math.min(button.offsetWidth, button.offsetHeight))"
    )
    assert min(sizes) >= 44


def test_the_table_and_the_help_draw_a_host_s_own_cards(arranged):
    baths = Building(
        id="baths",
        name="<b>Thermae</b>",
        meaning="Baths",
        copies=1,
        category="civic",
        cost={"clay": 1},
        prestige=14,
    )
    goods = dict.fromkeys(["clay", "wood", "stone", "gold"], 1)
    crowded = replace(baths, id="crowded", name="Nundinae", cost=goods, effect=Income(goods))
    # Its id and name are also members of every JavaScript object.
    builder = SenateCard(
        id="constructor", name="Constructor", copies=1, cost={"gold": 1}, any_materials=2, effect=Glory(6)
    )
    position = Table(2).give(GIORGIO, "baths", "constructor", clay=1)
    for pile in position.state.piles.values():
        pile.cards = []
    changes = {
        "rounds": 8,
        "buildings": [*STANDARD.buildings, baths, crowded],
        "senate": [builder],
        "fallback_penalties": (Disgrace(7),),
    }
    page = arranged(position.playing(), **changes).open(GIORGIO)
    expect(page.locator(".pr-rounds li").last).to_contain_text("VIII")
    expect(as_text(page)).to_contain_text("Constructor, Missing: 1 gold. Costs 1 gold and any 2 materials.")
    expect(held(page, "constructor").locator(".pr-card-scene > svg path")).not_to_have_count(0)
    page.get_by_role("button", name="Build: <b>Thermae</b> (Baths), 14 prestige, Affordable.").click()
    confirm(page)
    expect(page.locator(".talk")).to_contain_text("Giorgio builds <b>Thermae</b>.")

    page.get_by_role("button", name="Rules").click()
    dialog = page.get_by_role("dialog")
    for words in ("failing that 7 prestige", "your best Constructor counts", "Pierluigi Frumusa"):
        expect(dialog).to_contain_text(words)
    expect(dialog).not_to_contain_text("Coniuratio")
    expect(dialog.get_by_role("figure")).to_have_count(5)
    assert_accessible(page)
    dialog.locator("summary", has_text="Buildings").click()
    expect(dialog.locator(".pr-reference .pr-card:visible")).to_have_count(34)
    cost, effect = (
        dialog.locator(".pr-card", has_text="Nundinae").locator(part).bounding_box()
        for part in (".pr-card-cost", ".pr-card-effect")
    )
    assert cost["y"] + cost["height"] <= effect["y"]

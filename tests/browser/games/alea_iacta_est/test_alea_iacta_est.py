"""The table of Alea Iacta Est. A test works with whatever is rolled, or arranges a position."""

import re

from playwright.sync_api import expect

from app.components.files import exported
from app.games import GAMES
from tests.games.alea_iacta_est.positions import (
    CASTRUM,
    COMPONENTS,
    FORUM,
    SENATE,
    TEMPLE,
    A,
    B,
    C,
    D,
    Position,
    holdings,
)
from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.board import as_shown, confirm, overflow, suggest
from tests.rig.browser.keyboard import Keyboard
from tests.rig.browser.pages import button
from tests.rig.browser.positions import arrange, seeded_table
from tests.rig.browser.socket_tap import Wire
from tests.rig.client import in_turn, started_table
from tests.rig.server import eventually

GAME = "alea-iacta-est"
BESIDE_THE_MOVE = [".talk", ".players", ".toolbar", "#board-text"]


def building(page, name):
    return page.locator(f"[data-building={name}]")


def facade(page, name):
    return building(page, name).locator(".alea-facade")


def dice(page):
    return page.locator(".alea-roll button")


def board(page):
    return page.locator("#board")


def board_text(page):
    return page.locator("#board-text")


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


def test_a_whole_game_by_keyboard_and_screen_reader(site, open_page):
    livia = site.player("Livia")
    code = seeded_table(livia, bots=["normal"], game=GAME)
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


def arranged(site, position, **fields):
    """The code of a table in this position, and its players by seat."""
    players = [site.player(name) for name in ["Livia", "Cato", "Julia", "Nero"][: len(position.players)]]
    code = started_table(*players, game=GAME, **fields)
    arrange(site.database_url, code, position.state)
    return code, players


def act(player, code, **action):
    player.do(code, "act", action=action, seen=player.look(code)["version"])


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


def test_a_closed_building_says_why_and_offers_what_fits(site, open_page):
    code, players = arranged(site, Position(4).place(B, TEMPLE, 1).place(B, CASTRUM, 44).roll(A, 11234556))
    page = open_page(f"{site.url}/t/{code}", player=players[A])
    primer = page.get_by_text("only housed patricians score")
    expect(primer).to_be_in_viewport(ratio=0.99)
    assert overflow(page) == [0, 0]
    expect(board_text(page)).to_contain_text("Holdings of Cato1 face-down Fortuna tile.")
    for nth in range(3):
        dice(page).nth(nth).click()
    expect(building(page, "castrum")).to_have_attribute("data-status", "closed")
    facade(page, "castrum").click()
    expect(page.get_by_role("alert")).to_have_text("The Castrum takes only dice that show the same number.")
    option = button(page, "Place 1, 1 in the Castrum. Rank 2. Would win a province.")
    expect(option).to_contain_text("#2")
    assert_accessible(page, without=BESIDE_THE_MOVE)
    option.click()
    expect(building(page, "castrum").locator(".planned")).to_have_count(1)
    confirm(page)
    expect(building(page, "castrum").locator(".recent")).to_have_count(1)
    expect(primer).to_have_count(0)


def test_a_pair_in_the_forum_wins_twice_and_stays_chosen_over_a_reconnection_and_a_reload(site, open_page):
    code, players = arranged(site, Position(4).roll(A, 12334666))
    page = open_page(f"{site.url}/t/{code}", player=players[A])
    wire = Wire.tapping(page)
    facade(page, "forum").click()
    button(page, "Place 1, 4 in the Forum. Rank 1 and 2. Would win 2 patricians.").click()
    wire.cut()
    players[B].do(code, "chat", text="Still there?")
    expect(page.get_by_role("log")).to_contain_text("Still there?")
    expect(building(page, "forum").locator(".planned")).to_have_count(2)
    page.reload()
    expect(building(page, "forum").locator(".planned")).to_have_count(2)


def test_a_tap_on_a_hinted_building_chooses_the_hinted_dice(site, open_page):
    code, players = arranged(site, Position(4).roll(A, 12334666), hints=True)
    page = open_page(f"{site.url}/t/{code}", player=players[A])
    suggest(page, players[A], code, {"type": "place", "building": "castrum", "dice": [6, 6]})
    page.locator(".alea-facade[data-suggested]").click()
    expect(button(page, "Place 6, 6 in the Castrum")).to_be_visible()


def test_a_phone_draws_a_corrected_box(serve, open_page, tmp_path):
    box = exported(GAMES[GAME]).replace('"gallia"', '"asia_minor"').replace("thrift =", "constructor =")
    for key, value in {"dice_per_player": 12, "patrician_values": [1, 1, 9]}.items():
        box = re.sub(f"(?m)^{key} = .*", f"{key} = {value}", box)
    box = box.replace("temple = false", "temple = true").replace("rounds = 6", "rounds = 3")
    box = box.replace("columns = 4", "columns = 10")
    box += 'consul = { type = "fixed", numeral = "XX", name = "Consul", name_de = "<b>Kön", points = 7 }\n'
    (tmp_path / "box.toml").write_text(box, encoding="utf-8")
    site = serve(components_dir=tmp_path)
    players = [site.player("Livia"), site.player("Cato")]
    code = started_table(*players, game=GAME, component_set="My box")
    mover = in_turn(code, *players)[0]
    page = open_page(f"{site.url}/t/{code}", player=mover, phone=True, locale="de-DE")

    expect(dice(page)).to_have_count(12)
    expect(page.get_by_text("Nur untergebrachte Patrizier zählen")).to_be_in_viewport(ratio=0.99)
    values = [str(each["value"]) for each in mover.state(code)["game"]["patricians"]]
    expect(building(page, "forum").locator(".alea-patrician")).to_have_text(values)
    assert overflow(page)[0] == 0
    sizes = page.locator(".board button").evaluate_all(
        "all => all.flatMap(b => [b.offsetWidth, b.offsetHeight])"
    )
    assert min(sizes) >= 44

    button(page, "Regeln").tap()
    cards = page.locator(".alea-card")
    expect(cards).to_have_count(20)
    expect(cards.last).to_have_text("XX <b>Kön7 Punkte.")
    expect(cards.filter(has_text="Constructor")).to_contain_text(
        "1 Punkt je 2 Chips, zusätzlich, höchstens 5."
    )
    belgica = cards.filter(has_text="Belgica")
    expect(belgica).to_contain_text("aus Asia Minor oder Britannia")
    expect(belgica.locator(".alea-card-art > *").first).to_have_css("background-color", "rgb(98, 67, 44)")
    expect(page.get_by_role("dialog")).not_to_contain_text(re.compile("Nur in Partien|Ohne Tempel"))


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


def test_the_verdict_begins_with_what_broke_a_tie(site, open_page):
    position = Position(4)
    position.state.round = position.state.layout.rounds
    for seat, (worth, chips) in enumerate([(2, 8), (3, 8), (1, 4), (1, 4)]):
        position.players[seat].holdings = holdings(
            patricians=f"{COMPONENTS.colours[seat]}-man{worth}", chips=chips
        )
        position.players[seat].dice = 0
    # The last die wins a province that scores nothing and houses nobody.
    position.players[D].dice = 1
    position.state.provinces = list(holdings("gallia1").provinces)
    code, players = arranged(site, position.roll(D, 6))
    act(players[D], code, type="place", building="castrum", dice=[6])
    page = open_page(f"{site.url}/t/{code}", player=players[A])

    expect(page.locator(".alea-verdict > :nth-child(-n + 2)")).to_have_text(
        [
            re.compile(r"^Tied on 4 points.*worth more comes first: Cato\s3 and Livia\s2\.\s*$"),
            re.compile(r"^Tied on 2 points.*Julia\s1 and Nero\s1\. .*share the place"),
        ]
    )

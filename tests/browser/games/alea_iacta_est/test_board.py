"""Alea Iacta Est by mouse and finger."""

import re

import pytest
from playwright.sync_api import expect

from app.components.files import exported
from app.games import GAMES
from tests.browser.games.alea_iacta_est.page import BESIDE_THE_MOVE, GAME, act, arranged, board_text, building
from tests.games.alea_iacta_est.positions import (
    CASTRUM,
    COMPONENTS,
    TEMPLE,
    A,
    B,
    D,
    Position,
    holdings,
)
from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.board import confirm, overflow, suggest
from tests.rig.browser.pages import button
from tests.rig.browser.socket_tap import SocketTap
from tests.rig.client import in_turn, started_table


def facade(page, name):
    return building(page, name).locator(".alea-facade")


def dice(page):
    return page.locator(".alea-roll button")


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
    socket = SocketTap.reloading(page)
    facade(page, "forum").click()
    button(page, "Place 1, 4 in the Forum. Rank 1 and 2. Would win 2 patricians.").click()
    socket.cut()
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


@pytest.mark.parametrize("resigns", [False, pytest.param(True, marks=pytest.mark.long)])
def test_the_verdict_begins_with_what_broke_a_tie_unless_a_resignation_did(site, open_page, resigns):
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
    if resigns:
        players[A].do(code, "resign")
    act(players[D], code, type="place", building="castrum", dice=[6])
    page = open_page(f"{site.url}/t/{code}", player=players[A])

    first = re.compile(r"^Tied on 4 points.*worth more comes first: Cato\s3 and Livia\s2\.\s*$")
    second = re.compile(r"^Tied on 2 points.*Julia\s1 and Nero\s1\. .*share the place")
    expect(page.locator(".alea-verdict > .alea-tie:nth-child(-n + 2)")).to_have_text(
        [second] if resigns else [first, second]
    )

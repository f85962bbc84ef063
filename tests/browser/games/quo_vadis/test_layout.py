"""What a laptop and a phone show without scrolling, with our board and with a host's own."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.games.quo_vadis.page import BLACK, RED, WHITE, Page, assert_fits_a_phone, sample_position
from tests.games.quo_vadis.deals.served import ServedTable, pay
from tests.rig.component_files import corrected
from tests.rig.server import Server


def test_the_table_fits_a_laptop_and_a_phone_and_keeps_rivals_laurels_secret(site, sit):
    table = sample_position(site)
    table.act(RED, "name_motion", path="d-g")
    table.offer(RED, BLACK, give=[pay(1)], take=[table.votes()])
    laptop, phone = sit(table, RED), sit(table, BLACK, phone=True, locale="de-DE")
    for part in (".qv-view", ".qv-holdings", ".qv-offer"):
        expect(laptop.page.locator(part)).to_be_in_viewport(ratio=1)
        expect(phone.page.locator(f".qv-table {part}")).to_be_in_viewport(ratio=1)
    assert_fits_a_phone(phone.page, ".qv-table :is(button, .qv-target):visible")
    assert sorted(laptop.page.locator(".player-score").all_inner_texts()) == ["1", "?", "?"]

    phone.page.get_by_role("button", name="Chat").click()
    phone.press("Annehmen", phone.page.locator(".talk-cards"))
    expect(laptop.cards).to_contain_text("Has the votes")


def test_the_first_turn_shows_the_aim_and_the_actions_without_scrolling(site, sit):
    primer = sit(ServedTable(site), RED, phone=True, locale="de-DE").cards.locator(".qv-primer")
    expect(primer).to_contain_text("meisten Lorbeeren")
    expect(primer).to_be_in_viewport(ratio=1)


def test_a_phone_shows_two_offers_at_once_and_then_what_each_tap_opens(site, sit):
    table = ServedTable(site, dealt=lambda spaces: spaces["d-g"]["value"] == 3)
    table.enter("d", "d", "d")
    table.act(RED, "name_motion", path="d-g")
    table.offer(BLACK, RED, give=[table.votes()], take=[pay(3)])
    table.offer(WHITE, RED, give=[table.votes()], take=[pay(2)])
    red = sit(table, RED, phone=True)
    dear, cheap = red.offers.first, red.offers.last
    expect(red.prompt).to_have_text("2 offers wait for your answer.")
    expect(red.cards).not_to_contain_text("no change")
    for offer in (dear, cheap):
        expect(offer.locator(".qv-terms")).to_be_in_viewport(ratio=1)
    red.press("Counter", cheap)
    expect(cheap.locator(".qv-prices")).to_be_in_viewport(ratio=1)
    red.press("Accept", cheap)
    expect(red.cards.locator(".qv-card").first).to_contain_text("Has the votes")
    expect(red.cards.locator(".qv-motion")).to_be_in_viewport(ratio=1)


def test_the_board_is_drawn_from_a_hosts_own_file(tmp_path, open_page):
    name = "<b>Comitia</b> centuriata Romae"
    changes = {
        'name = "Vigintiviri", seats = 5, votes = 2': f'name = "{name}", seats = 9, votes = 4',
        "x = 11, y = 90": "x = 0, y = 100",
        'start = "a", end = "e", space = false': 'start = "a", end = "e", space = true',
        'start = "c", end = "g", space = false': 'start = "c", end = "l", space = true',
        "value = 5, caesar = false": "value = 12, caesar = true",
        "[rewards]\nvalue = 1": "[rewards]\nvalue = 2",
    }
    (tmp_path / "box.toml").write_text(corrected("quo-vadis", changes), encoding="utf-8")
    with Server(f"sqlite:///{tmp_path / 'ludi.sqlite3'}", components_dir=tmp_path) as server:
        table = ServedTable(server, component_set="My box")
        red = Page(open_page(f"{server.url}/t/{table.code}", player=table.players[RED]))
        expect(red.committee("b").locator(".qv-cushion")).to_have_count(9)
        board, *pieces = red.page.locator(".qv-map, .qv-walls, .qv-socket").evaluate_all(
            "all => all.map(one => one.getBoundingClientRect().toJSON())"
        )
        assert len(pieces) == 15 + 12
        assert all(board["left"] < each["left"] and each["bottom"] < board["bottom"] for each in pieces)
        assert not [pair for pair in combinations(pieces, 2) if overlap(*pair)]

        red.committee("b").click()
        red.confirm("Enter")
        expect(red.page.get_by_role("complementary")).to_contain_text(f"enters a senator in {name}.")
        expect(red.text).to_contain_text("18 laurels worth 2 left to reward votes.")
        red.press("Rules", red.page)
        rules = red.page.get_by_role("dialog")
        expect(rules).to_contain_text(f"4 votes to leave {name}.")
        expect(rules).to_have_accessible_name("Rules: Quo Vadis?")
        expect(rules.get_by_role("img", name="laurel worth 12 with Caesar")).to_have_text(["XII"] * 2)


def overlap(a, b):
    return (
        a["left"] < b["right"]
        and b["left"] < a["right"]
        and a["top"] < b["bottom"]
        and b["top"] < a["bottom"]
    )

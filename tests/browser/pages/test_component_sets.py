import pytest
from playwright.sync_api import expect

from tests.rig.browser.pages import button, choose_language
from tests.rig.client import CAESAR, started_table
from tests.rig.component_files import IN_FRENCH, corrected


def test_the_host_chooses_a_set_in_the_lobby_and_the_table_plays_with_it(serve, open_page, tmp_path):
    boxes = tmp_path / "boxes"
    boxes.mkdir()
    changes = {'"My box"': '"Jörg <b>"', 'name = "Tharros"': 'name = "Caralis"'}
    (boxes / "box.toml").write_text(corrected(CAESAR, changes), encoding="utf-8")
    server = serve(components_dir=boxes)
    livia = server.player("Livia")
    code = livia.create()
    livia.do(code, "add_bot", level="easy")
    page = open_page(f"{server.url}/t/{code}", player=livia)

    choice = page.get_by_role("combobox", name="Components")
    choice.select_option("Jörg <b>")
    expect(choice).to_have_value("Jörg <b>")
    button(page, "Start the game").click()
    expect(page.locator("svg").get_by_text("Caralis").first).to_be_visible()
    button(page, "Menu").click()
    expect(page.get_by_role("dialog")).to_contain_text("its own components: Jörg <b>")


@pytest.mark.long
def test_the_names_of_a_sets_pieces_follow_the_language_in_every_game(serve, open_page, tmp_path):
    (boxes := tmp_path / "boxes").mkdir()
    for game, (changes, _) in IN_FRENCH.items():
        (boxes / f"{game}.toml").write_text(corrected(game, changes), encoding="utf-8")
    server = serve(components_dir=boxes)
    # With six players, every city of Provincia is in play.
    players = [server.player(name) for name in ("Livia", "Titus", "Julia", "Otho", "Galba", "Nerva")]
    for game, (_, names) in IN_FRENCH.items():
        seated = players if game == "provincia-romana" else players[:3]
        code = started_table(*seated, game=game, component_set="My box")
        page = open_page(f"{server.url}/t/{code}", player=players[0])
        button(page, "Menu").click()
        expect(page.locator("body")).not_to_contain_text(names[0])
        choose_language(page, "Français")
        expect(page.get_by_role("dialog")).to_have_count(1)
        page.keyboard.press("Escape")
        if game in (CAESAR, "quo-vadis"):
            expect(page.locator(".board svg").get_by_text(names[0]).first).to_be_visible()
        button(page, "Règles").click()
        for name in names:
            expect(page.locator("body")).to_contain_text(name)
        page.close()

from playwright.sync_api import expect

from tests.rig.browser.pages import button
from tests.rig.client import CAESAR
from tests.rig.component_files import corrected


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

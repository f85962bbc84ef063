"""With a keyboard over half of a small phone, a form's field and its button stay in sight."""

import pytest
from playwright.sync_api import expect

from tests.rig.browser.pages import button, from_menu, game_card, notice
from tests.rig.browser.phone import on_screen_keyboard
from tests.rig.browser.positions import game_of_two

pytestmark = pytest.mark.long

IS_UNCOVERED = """(control) => {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const hits = [top + 4, bottom - 4].map((y) => document.elementFromPoint((left + right) / 2, y));
  return hits.every((hit) => control.contains(hit));
}"""


@pytest.fixture
def open_phone(site, open_page):
    def open_(path, player=None):
        return open_page(site.url + path, player=player, phone=True, viewport={"width": 360, "height": 560})

    return open_


def type_into(field, text):
    with on_screen_keyboard(field):
        field.page.keyboard.type(text)
        submit = field.locator("xpath=ancestor::form").locator("[type=submit]")
        assert [each.evaluate(IS_UNCOVERED) for each in (field, submit)] == [True, True]
        expect(field).to_be_focused()


def textbox(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def test_on_the_way_to_a_table(open_phone):
    page = open_phone("/")
    type_into(textbox(page, "Code or link"), "K7QM")
    button(game_card(page), "Create a table").tap()
    type_into(textbox(page, "Your name"), "Livia")
    button(page, "Continue").tap()
    type_into(textbox(page, "Message"), "Salve")


def test_at_a_table_with_a_vote(site, open_phone):
    code, player, other = game_of_two(site)
    other.do(code, "propose", question="abandon")
    page = open_phone(f"/t/{code}", player)
    expect(notice(page, "abandon")).to_be_visible()
    page.get_by_role("navigation", name="Table").get_by_role("button", name="Chat").tap()
    type_into(textbox(page, "Message"), "Not yet")
    from_menu(page, "My notes")
    type_into(textbox(page, "My notes"), "Narbo next")


def test_in_a_dialog_with_several_fields(site, open_phone):
    page = open_phone("/me", site.player("Livia"))
    button(page, "Set a password").tap()
    for name in "Login", "Password":
        type_into(page.get_by_role("dialog").get_by_label(name, exact=True), "rubicon")

from playwright.sync_api import expect

from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.pages import button, game_card
from tests.rig.client import started_table
from tests.rig.server import finished_by_bots


def test_a_game_enters_the_history_and_a_deleted_friend_leaves_it(site, open_page):
    livia, titus = site.player("Livia"), site.player("Titus")
    page = open_page(site.url, player=livia, phone=True)
    page.get_by_role("link", name="Your history").tap()
    expect(page.get_by_text("The annals are still blank")).to_be_visible()

    code = started_table(livia, titus)
    result = finished_by_bots(code, livia, titus)
    page.reload()
    own, theirs = result["ranks"]
    expect(game_card(page)).to_contain_text(f"{int(own == 1)} of 1 game won")
    expect(game_card(page)).to_contain_text(f"Best score{result['scores'][0]}")
    standing = "You were ahead" if own < theirs else "You were behind" if own > theirs else "Level"
    expect(page.locator("summary")).to_have_text(f"Titus1 game{standing} in 1")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    expect(page.get_by_role("link", name="You won" if own == 1 else "You lost")).to_contain_text("Titus")
    assert_accessible(page)
    page.get_by_role("link", name="Replay: Caesar's Empire").tap()
    expect(page.locator(".replay-count")).to_have_text("The start")

    leaver = open_page(f"{site.url}/me", player=titus)
    leaver.evaluate("localStorage.setItem('ludi.seen', '[]'), localStorage.setItem('another-app', 'stays')")
    button(leaver, "Delete my identity").click()
    expect(leaver.get_by_role("dialog")).to_contain_text("A bot finishes your running games")
    assert_accessible(leaver)
    button(leaver, "Delete for good").click()
    expect(leaver.get_by_text("Your identity has been deleted")).to_be_visible()
    expect(leaver.get_by_role("link", name="Your name and devices")).to_have_count(0)
    assert leaver.evaluate("Object.keys(localStorage)") == ["another-app"]
    assert leaver.context.cookies() == []

    page.evaluate("localStorage.setItem('ludi.language', 'de')")
    page.goto(f"{site.url}/history")
    expect(page.get_by_role("region", name="Gegen Freunde")).to_contain_text("Beende eine Partie mit anderen")
    page.get_by_role("link").filter(has=page.get_by_text("Anonym", exact=True)).tap()
    expect(page.locator(".ending").get_by_text("Anonym", exact=True).first).to_be_visible()

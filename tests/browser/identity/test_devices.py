from playwright.sync_api import expect

from tests.rig.browser.pages import button, confirm_that, give_name
from tests.rig.client import refusal

IPHONE = {"User-Agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5) Version/18.5 Mobile/15E148 Safari/604.1"}


def test_the_list_follows_sign_ins_and_signs_one_device_out(site, open_page):
    livia = site.player("Livia")
    page = open_page(f"{site.url}/me", player=livia)
    devices = page.get_by_role("region", name="Devices")
    expect(devices.get_by_role("listitem")).to_have_count(1)
    phone = livia.other_device(headers=IPHONE)
    expect(devices.get_by_role("listitem").nth(1)).to_contain_text("Mobile Safari on iOS")
    confirm_that(page, "Sign out Mobile Safari on iOS", "Sign out Mobile Safari on iOS?", "Sign it out")
    expect(devices.get_by_role("listitem")).to_have_count(1)
    assert refusal(phone.call("GET", "/me")) == (401, "signed_out")


def test_a_device_that_a_new_password_signs_out_is_told_why(site, open_page):
    livia = site.player("Livia")
    other = open_page(site.url, player=livia.other_device(), phone=True)
    page = open_page(f"{site.url}/me", player=livia)
    button(page, "Set a password").click()
    page.get_by_label("Login").fill(livia.id)
    page.locator("input[type=password]").fill("veni vidi vici")
    page.get_by_role("checkbox", name="Also sign out my other device").check()
    button(page, "Save the password").click()
    card = other.get_by_role("article", name="This device was signed out.")
    expect(card).to_contain_text("Your password was set on another device.")


def test_a_cookie_that_is_not_kept_is_named_as_the_cause(site, open_page):
    page = open_page(f"{site.url}/me")
    page.route(
        "**/api/v1/players", lambda route: route.fulfill(status=201, json={"id": "0" * 24, "name": "Livia"})
    )
    button(page, "Choose a name").click()
    give_name(page, "Livia")
    expect(page.get_by_role("alert")).to_contain_text("does not keep this site's cookie")


def test_a_second_cookie_of_the_same_name_locks_nobody_out(site, open_page):
    page = open_page(f"{site.url}/me")
    page.context.add_cookies(
        [{"name": "ludi_token", "value": "other", "domain": "127.0.0.1", "path": "/api"}]
    )
    button(page, "Choose a name").click()
    give_name(page, "Livia")
    expect(page.get_by_role("heading", name="Your name and devices")).to_be_visible()
    page.reload()
    expect(page.get_by_role("textbox", name="Your name")).to_have_value("Livia")

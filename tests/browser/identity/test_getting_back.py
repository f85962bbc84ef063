"""A phone is lost in the middle of a game, and its player gets back by each of the five ways."""

import pytest
from playwright.sync_api import expect

from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.pages import button, confirm_that, notice, top_line
from tests.rig.client import in_turn, started_table, take_turn


class Game:
    """`player` is to move. The address is localhost, because a passkey needs a name."""

    def __init__(self, site, open_page):
        players = {site.player(name): name for name in ("Livia", "Marcus", "Julia")}
        self.code = started_table(*players, game="provincia-romana")
        self.player, *self.others = in_turn(self.code, *players)
        self.name, self.root = players[self.player], f"http://localhost:{site.port}"
        self.url, self._open_page = f"{self.root}/t/{self.code}", open_page

    def old_phone(self):
        """On the home page, with the offer's dialog open."""
        page = self._open_page(self.root, player=self.player, phone=True)
        button(page.get_by_role("article", name="Keep your games safe"), "Secure them").tap()
        return page

    def new_phone(self):
        page = self._open_page(self.url, phone=True)
        expect(top_line(page)).to_contain_text("You are watching")
        return page

    def assert_is_back(self, page):
        expect(top_line(page)).to_contain_text("Your turn")
        expect(page.locator(".board")).to_contain_text("your hand", ignore_case=True)


@pytest.fixture
def game(slow_site, open_page):
    return Game(slow_site, open_page)


def authenticator(page):
    """Gives the page Chromium's virtual one, and returns a function that sends it commands."""
    session = page.context.new_cdp_session(page)
    session.send("WebAuthn.enable")
    features = dict.fromkeys(["hasResidentKey", "hasUserVerification", "isUserVerified"], True)
    options = {"protocol": "ctap2", "transport": "internal", **features}
    added = session.send("WebAuthn.addVirtualAuthenticator", {"options": options})
    return lambda command, **arguments: session.send(f"WebAuthn.{command}", added | arguments)


def sign_in_dialog(page):
    button(notice(page, "Is one of these seats yours?"), "Sign in").tap()
    return page.get_by_role("dialog", name="Sign in")


def test_by_a_passkey(game):
    old = game.old_phone()
    keychain = authenticator(old)
    button(old, "Add a passkey").tap()
    expect(old.get_by_role("dialog")).to_contain_text("Your games are safe.")
    assert_accessible(old)
    [passkey] = keychain("getCredentials")["credentials"]
    old.close()

    new = game.new_phone()
    authenticator(new)("addCredential", credential=passkey)
    button(sign_in_dialog(new), "Use a passkey").tap()
    game.assert_is_back(new)


def test_by_a_password(game):
    old = game.old_phone()
    button(old, "Set a password").tap()
    form = old.get_by_role("dialog", name="Set a password")
    expect(form.locator("form input[autocomplete=username]")).to_have_value(game.name)
    form.get_by_label("Login").fill(game.code)
    form.locator("form input[type=password][autocomplete=new-password]").fill("veni vidi vici")
    button(form, "Save the password").tap()
    expect(old.get_by_role("dialog").first).to_contain_text(f"Your login is {game.code}.")
    old.close()

    new = game.new_phone()
    dialog = sign_in_dialog(new)
    dialog.get_by_label("Login").fill(f"{game.code.lower()} ")
    password = dialog.locator("input[autocomplete=current-password]")
    password.fill("veni vidi")
    password.press("Enter")
    expect(dialog.get_by_role("alert")).to_contain_text("do not match")
    assert_accessible(new)
    password.fill("veni vidi vici")
    password.press("Enter")
    game.assert_is_back(new)


def test_by_a_personal_link_in_the_field_for_codes(game, open_page):
    old = game.old_phone()
    button(old, "Create a link").tap()
    link = old.get_by_role("textbox", name="Personal link").input_value()
    old.close()

    new, asked = open_page(game.root, phone=True), []
    new.on("request", lambda request: asked.append(request.url))
    new.get_by_role("textbox", name="Code or link").fill(link)
    button(new, "Go").tap()
    button(new, f"Continue as {game.name}").tap()
    new.get_by_role("region", name="Your games").get_by_role("link").tap()
    game.assert_is_back(new)
    assert not [url for url in asked if link.partition("#")[2] in url]


def test_by_the_word_of_two_others_and_the_owner_takes_the_seat_back(game, open_page):
    new = game.new_phone()
    button(new, "That's me").tap()
    assert_accessible(new)
    button(new, f"That's me: {game.name}").tap()
    expect(notice(new, "You have asked for the seat")).to_contain_text("It takes 2 people")

    first, second = game.others
    first.do(game.code, "vote", vote=first.state(game.code)["table"]["votes"][0]["id"], agree=True)
    expect(notice(new, "You have asked for the seat")).to_contain_text("one more yes")
    friend = open_page(game.url, player=second)
    button(notice(friend, f"Someone says they are {game.name}"), "Yes, it's them").click()
    game.assert_is_back(new)

    friend.close()
    owner = open_page(game.url, player=game.player)
    notice(owner, "has your seat").get_by_role("button").click()
    game.assert_is_back(owner)
    expect(top_line(new)).to_contain_text("You are watching")


def test_by_an_admins_recovery_link(game, slow_site, open_page):
    console = open_page(f"{slow_site.url}/admin?table={game.code}", player=slow_site.admin())
    console.get_by_role("link", name=game.name).click()
    confirm_that(console, "Issue a link", f"Issue a recovery link for {game.name}?")
    link = console.get_by_role("textbox", name="Recovery link").input_value()

    new = game.new_phone()
    dialog = sign_in_dialog(new)
    dialog.get_by_role("textbox", name="Personal link").fill(link)
    button(dialog, "Use it").tap()
    game.assert_is_back(new)
    old = open_page(game.root, player=game.player)
    expect(old.get_by_role("main")).to_contain_text(
        "An admin has issued a link that signs someone in as you."
    )


def test_a_table_offers_to_secure_a_game_once_and_the_home_page_until_it_is_declined(slow_site, open_page):
    players = slow_site.player("Livia"), slow_site.player("Marcus")
    code = started_table(*players)
    mover, waiting = in_turn(code, *players)
    page = open_page(f"{slow_site.url}/t/{code}", player=waiting)
    offer = page.get_by_role("article", name="Keep your games safe")
    expect(top_line(page)).to_be_visible()
    expect(offer).to_have_count(0)
    for _ in range(10):
        take_turn(code, mover)
        take_turn(code, waiting)
    expect(offer).to_be_visible()

    for url, is_offered in ((page.url, False), (slow_site.url, True), (slow_site.url, False)):
        with page.expect_response("**/me/account"):
            page.goto(url)
        expect(top_line(page).or_(page.get_by_role("region", name="Your games"))).to_be_visible()
        expect(offer).to_have_count(int(is_offered))
        if is_offered:
            button(offer, "No, thanks").click()

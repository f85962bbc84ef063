"""What browser tests do on every page."""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def give_name(page, name):
    page.get_by_role("textbox", name="Your name").fill(name)
    button(page, "Continue").click()


def game_card(page, title="Caesar's Empire"):
    return page.get_by_role("article", name=title)


def top_line(page):
    return page.locator(".top-line")


def notice(page, name):
    """A card under the top line, by a part of its title."""
    return page.get_by_role("region", name="To be settled").get_by_role("article", name=name)


def player_row(page, name):
    return page.locator(".player").filter(has=page.locator(".occupant-name", has_text=name))


def from_menu(page, name):
    button(page, "Menu").click()
    button(page.get_by_role("dialog"), name).click()

"""What browser tests do on every page."""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def give_name(page, name):
    page.get_by_role("textbox", name="Your name").fill(name)
    button(page, "Continue").click()


def game_card(page, title="Caesar's Empire"):
    return page.get_by_role("article", name=title)

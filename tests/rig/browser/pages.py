"""What browser tests do on every page."""

# The pages ignore a tap on a control that is under half a second old, and Playwright is quicker than that.
# So each press is dated a minute later, a minute after the one before. A double click keeps its real time.
# WebKit goes on counting clicks at one spot, and the pages would ignore all of those if they did too.
SPACE_OUT_PRESSES = """(() => {
  const real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  let minutes = 0, double = false;
  for (const type of ['click', 'keydown'])
    addEventListener(type, ({ detail, pointerType }) => {
      double = detail === 2 && pointerType === 'mouse';
      minutes++;
    }, true);
  Object.defineProperty(UIEvent.prototype, 'timeStamp', {
    get() { return double ? real.call(this) : performance.now() + minutes * 60_000; },
  });
})()"""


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


def choose_language(page, name, opener="Language"):
    button(page, opener).click()
    button(page.get_by_role("dialog", name=opener, exact=True), name).click()


def confirm_that(page, name, question, answer=None):
    """Presses a button that asks first, and says yes in the dialog of that title."""
    button(page, name).click()
    dialog = page.get_by_role("dialog", name=question)
    button(dialog, answer or name).click()
    dialog.wait_for(state="detached")


def switch(page, name):
    return page.get_by_role("switch", name=name)

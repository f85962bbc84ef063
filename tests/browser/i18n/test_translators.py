"""The page under imitations of the browsers' own translators, which need a service on the internet."""

from itertools import islice

import pytest
from playwright.sync_api import expect

from tests.rig.browser.mouse import END, STEPS, presses
from tests.rig.browser.pages import button, top_line
from tests.rig.browser.positions import game_of_two, seeded_table
from tests.rig.client import take_turn

# Each takes an element with text of its own, and translates that into capitals.
TRANSLATORS = {
    # Two `font` elements take the place of each text node.
    "chrome": """(element, texts) => {
      for (const text of texts) {
        const font = document.createElement('font');
        font.appendChild(document.createElement('font')).append(text.data.toUpperCase());
        text.replaceWith(font);
      }
    }""",
    # It takes all children out, and puts back one text node with the whole sentence, and then the elements.
    "firefox": """(element, texts) => {
      texts[0].data = texts.map((text) => text.data).join('').toUpperCase();
      if (!element.querySelector('button, input')) element.replaceChildren(texts[0], ...element.children);
      else for (const text of texts.slice(1)) text.remove();
    }""",
    # It makes new text nodes, and may copy the element around them.
    "safari": """(element, texts) => {
      const shown = element.matches('.top-line-headline, b') ? element.cloneNode(true) : element;
      for (const node of [...shown.childNodes])
        if (node.nodeType === 3) node.replaceWith(node.data.toUpperCase());
      if (shown !== element) element.replaceWith(shown);
    }""",
}

WATCH = """() => {
  const translate = TRANSLATOR;
  const pass = () => {
    for (const element of document.querySelectorAll('#app *')) {
      const texts = [...element.childNodes].filter((node) => node.nodeType === 3);
      if (element.translate && texts.some(({ data }) => /[a-z]/.test(data))) translate(element, texts);
    }
  };
  pass();
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => setTimeout(pass)).observe(app, changes);
}"""

# The letters that Preact has drawn and those that the page shows. Sorted, since a translation reorders words.
LETTERS = """() => {
  const drawn = (vnode) => (!vnode ? '' : vnode.type ? (vnode.__k ?? []).map(drawn).join('') : vnode.props);
  return [drawn(app.__k), app.textContent].map((text) => [...text.toUpperCase()].sort().join(''));
}"""


def translate(page, translator):
    top_line(page).wait_for()
    page.evaluate(WATCH.replace("TRANSLATOR", TRANSLATORS[translator]))


@pytest.mark.parametrize("translator", TRANSLATORS)
@pytest.mark.long
def test_the_top_line_and_the_chat_stay_current_and_names_stay_as_they_are(site, open_page, translator):
    code, mover, other = game_of_two(site)
    state = other.state(code)
    name = state["table"]["seats"][state["you"]["seat"]]["name"]
    page = open_page(f"{site.url}/t/{code}", player=mover)
    headline, chat = page.locator(".top-line-headline"), page.get_by_role("complementary")
    translate(page, translator)
    expect(headline).to_have_text("YOUR TURN")
    chat.get_by_role("textbox").fill("half a thought")

    take_turn(code, mover)
    expect(headline).to_contain_text(name)
    expect(headline).not_to_contain_text("YOUR")
    other.do(code, "chat", text="well played")
    expect(chat).to_contain_text("WELL PLAYED")
    take_turn(code, other)
    expect(headline).to_have_text("YOUR TURN")
    expect(chat.get_by_role("textbox")).to_have_value("half a thought")
    expect(chat.get_by_role("textbox")).to_be_focused()
    button(page, "Menu").click()
    expect(page.locator(".invite-code strong")).to_have_js_property("translate", False)


class Tab:
    def __init__(self, page):
        self.evaluate, self.click = page.evaluate, page.mouse.click


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "translator"), list(zip(STEPS, ["safari", "firefox", "chrome", "chrome"], strict=True))
)
def test_a_whole_translated_table_stays_current(site, open_page, game, translator):
    livia = site.player("Livia")
    code = seeded_table(livia, bots=["normal", "normal"], game=game)
    page = open_page(f"{site.url}/t/{code}", player=livia)
    translate(page, translator)
    for _ in islice(presses(Tab(page), STEPS[game], END), 10):
        drawn, shown = page.evaluate(LETTERS)
        assert shown == drawn != ""

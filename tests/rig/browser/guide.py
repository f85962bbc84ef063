"""Follows a guide as a newcomer would who reads every card and plays every move that is suggested."""

from dataclasses import dataclass, field

from tests.rig.browser.pages import game_card, give_name
from tests.rig.client import Client

TIMEOUT_MS = 20_000

# Looking and clicking are one step, because a bot's move can change the card between the two.
ACT = """async ([timeout, untilTheEnd]) => {
  const find = (selector) => document.querySelector(selector);
  for (const end = performance.now() + timeout; performance.now() < end; ) {
    const [guide, move] = [find('.guide'), find('.hint-play:enabled')];
    if (find('.frame[data-status=finished]')) return { did: 'finish' };
    if (move) {
      move.click();
      return { did: 'move' };
    }
    if (!find('.hint-card')) {
      const card = guide && { id: guide.dataset.lesson, text: find('.guide-text').innerText };
      if (find('.guide-next')) return { did: 'read', card };
      if (find('.guide-advice b')) return { did: 'task', card };
      if (!guide && untilTheEnd && !find('.top-line .pending'))
        (find('[data-continue]') ?? find('.hint-button[aria-disabled=false]'))?.click();
    }
    await new Promise((later) => setTimeout(later, 30));
  }
  throw new Error(`the guide is stuck at: ${find('.guide')?.innerText} / ${find('.top-line').innerText}`);
}"""

PRESS = "(selector) => document.querySelector(selector).click()"


@dataclass
class Walk:
    cards: dict[str, str] = field(default_factory=dict)
    moves: int = 0


def start_learning(page, title, name="Livia"):
    game_card(page, title).get_by_role("button", name="Learn to play").click()
    give_name(page, name)


def seat_of(site, page):
    """The page's player as a `Client`, and the code of its table."""
    [cookie] = [each for each in page.context.cookies() if each["name"] == "ludi_token"]
    return Client(site, cookie["value"]), page.url.split("/t/")[1].split("?")[0]


def follow_guide(page, on_card=lambda lesson: None, *, until="free_play"):
    """Stops with the card `until` on screen, or with None at the end. `on_card` sees each card once."""
    walk = Walk()
    while (step := page.evaluate(ACT, [TIMEOUT_MS, until is None]))["did"] != "finish":
        if step["did"] == "move":
            walk.moves += 1
            continue
        lesson = step["card"].get("id") or "between"
        if lesson not in walk.cards:
            walk.cards[lesson] = step["card"]["text"]
            on_card(lesson)
        if lesson == until:
            break
        page.evaluate(PRESS, ".guide-next" if step["did"] == "read" else ".hint-button")
    return walk

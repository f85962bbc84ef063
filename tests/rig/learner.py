"""Follows a guide as a newcomer would who reads every card and plays every move that is suggested."""

from dataclasses import dataclass, field

from tests.rig.pages import game_card, give_name

PATIENCE_MS = 20_000

# Looking and clicking are one step, because a bot's move can change the card between the two.
ACT = """async ([patience, untilTheEnd]) => {
  const find = (selector) => document.querySelector(selector);
  const since = performance.now();
  for (let waited = 0; waited < patience; waited = performance.now() - since) {
    const [guide, move] = [find('.guide'), find('.hint-play:enabled')];
    if (find('.frame[data-status=finished]')) return { did: 'finish', waited };
    if (move) {
      move.click();
      return { did: 'move', waited };
    }
    if (!find('.hint-card')) {
      const card = guide && { id: guide.dataset.lesson, text: find('.guide-text').innerText };
      if (find('.guide-next')) return { did: 'read', card, waited };
      if (find('.guide-advice b')) return { did: 'task', card, waited };
      if (!guide && untilTheEnd && !find('.top-line .pending'))
        find('.hint-button[aria-disabled=false]')?.click();
    }
    await new Promise((later) => setTimeout(later, 20));
  }
  throw new Error(`the guide is stuck at: ${find('.guide')?.innerText} / ${find('.top-line').innerText}`);
}"""


@dataclass
class Walk:
    cards: dict[str, str] = field(default_factory=dict)
    moves: int = 0
    seconds_waited: float = 0


def start_learning(page, title, name="Livia"):
    game_card(page, title).get_by_role("button", name="Learn to play").click()
    give_name(page, name)


def follow_guide(page, on_card=lambda lesson: None, *, until="free_play"):
    """Stops with the card `until` on screen, or with None at the game's end. `on_card` sees each card once."""
    walk = Walk()
    while (step := page.evaluate(ACT, [PATIENCE_MS, until is None]))["did"] != "finish":
        walk.seconds_waited += step["waited"] / 1000
        if step["did"] == "move":
            walk.moves += 1
            continue
        lesson = step["card"].get("id") or "between"
        if lesson not in walk.cards:
            walk.cards[lesson] = step["card"]["text"]
            on_card(lesson)
        if lesson == until:
            break
        if step["did"] == "read":
            page.locator(".guide-next").click()
        else:
            page.locator(".hint-button").first.dispatch_event("click")
    return walk

"""Plays any of the games by mouse, in any engine, by pressing what the page offers.

A step is a selector, or a selector and a pattern for the element's text. Of a list of steps, the first that
can be pressed is taken, so a list has the last step of a move first.
"""

from itertools import count

MOST_PRESSES = 3000
END = ".score-total"

_FINISH = ["[data-confirm]", "[data-continue]"]
STEPS = {
    "caesars-empire": [*_FINISH, "[data-reachable]"],
    "alea-iacta-est": [
        *_FINISH,
        ".alea-menu button",
        ".alea-choice",
        "[data-status=open] .alea-facade, [data-status=lit] .alea-facade",
    ],
    "provincia-romana": [
        *_FINISH,
        ".pr-chosen-card button:not([aria-pressed=true], .icon-only)",
        ".pr-search [data-lit]",
        ".pr-hand [data-lit]:not([aria-pressed=true])",
        ".pr-centre [data-lit]:not(.pr-market *)",
        "[data-end-turn]",
        "[data-lit]:not([aria-pressed=true])",
    ],
    "quo-vadis": [
        *_FINISH,
        [".qv-offer button", "^Decline"],
        ".qv-motion header button",
        ".qv-option[aria-disabled=false]",
        "[data-committee][data-lit] .qv-target",
        "[data-lit] .qv-target",
    ],
}

# Waits until a step can be taken, and gives a point where a click hits it, or "done" once `until` matches.
_AIM = """async ({ steps, until, turn }) => {
  const reach = (element) => {
    element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    const { x, y, width, height } = element.getBoundingClientRect();
    // An SVG shape's picture lies beside it in its group, and covers it.
    const whole = element instanceof SVGElement && !element.children.length ? element.parentNode : element;
    return [[0.5, 0.5], [0.5, 0.15], [0.15, 0.5], [0.85, 0.5], [0.5, 0.85]]
      .map(([across, down]) => [Math.round(x + across * width), Math.round(y + down * height)])
      .find((point) => whole.contains(document.elementFromPoint(...point)));
  };
  for (const end = performance.now() + 60_000; performance.now() < end; ) {
    await new Promise((later) => setTimeout(later, 10));
    if (document.querySelector(until)) return 'done';
    if (document.querySelector('.top-line .pending')) continue;
    for (const step of steps) {
      const [selector, pattern = ''] = [step].flat();
      const found = [...document.querySelectorAll(selector)].filter(
        (each) => !each.matches(':disabled, [aria-disabled=true]') && each.textContent.match(pattern));
      for (const index of found.keys()) {
        const point = reach(found[(index + turn) % found.length]);
        if (point) return point;
      }
    }
  }
  return `nothing to press, and no ${until}, on a page that says: ${document.body.innerText}`;
}"""


def presses(tab, steps, until):
    """Takes steps until the page has an element that matches `until`, and yields after each.

    A click that misses, or that the page ignores because it has just changed, is simply followed by another.
    """
    for turn in count():
        assert turn < MOST_PRESSES, f"{until} never came"
        aim = tab.evaluate(_AIM, {"steps": steps, "until": until, "turn": turn})
        if aim == "done":
            return
        assert isinstance(aim, list), aim
        tab.click(*aim)
        yield


def press_until(tab, steps, until):
    for _ in presses(tab, steps, until):
        pass


def wait_for(tab, selector):
    press_until(tab, [], selector)

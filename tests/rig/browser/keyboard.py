"""Plays as someone without a mouse does, and hears what a screen reader is told.

    keys = Keyboard(page)
    keys.activate("button", re.compile("^Narbo"))
    keys.activate("button", "Confirm")
    keys.hear("Your turn")

It presses only Tab, Shift+Tab, the arrows, Enter, Space and Escape, and fails as soon as the focus has
fallen to the body. After a key that sends a move, it waits for the answer. A control outside the tab order
is sought with the arrows, from the nearest in it.
"""

import re
from collections import Counter

from tests.rig.browser.board import await_answer

MOST_STEPS = 300

LISTEN = """() => {
  window.heard ??= [];
  window.listener ??= new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
      if (target.matches('.announcer > *'))
        for (const { children } of addedNodes) heard.push(...[...children].map((line) => line.textContent));
  });
  listener.observe(document.body, { subtree: true, childList: true });
}"""

# The page puts the focus right one task after it has changed.
HAS_FOCUS = """async () => {
  const focused = () => !document.activeElement.matches('body, :disabled');
  for (let tasks = 0; tasks < 3 && !focused(); tasks++) await new Promise((done) => setTimeout(done));
  return focused();
}"""

# Null at the target. Otherwise a number of tabs, negative for backwards, or the arrows, the likeliest first.
WAY = """(target) => {
  const here = document.activeElement;
  if (here === target) return null;
  const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document;
  const stops = [...scope.querySelectorAll('a[href], button, input, select, summary, [tabindex]')].filter(
    (each) => each.tabIndex >= 0 && each.checkVisibility({ visibilityProperty: true })
      && !each.matches(':disabled, [inert], [inert] *, fieldset:has(:checked) [type=radio]:not(:checked)'));
  const follows = (a, b) => Boolean(b.compareDocumentPosition(a) & Node.DOCUMENT_POSITION_FOLLOWING);
  const centre = (each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const offset = (from) => centre(target).map((value, axis) => value - centre(from)[axis]);
  let stop = target;
  if (!stops.includes(target)) {
    let group = target.parentElement;
    const members = () => stops.filter((each) => each !== group && group.contains(each));
    while (group.parentElement && !members().length && here.parentElement !== group)
      group = group.parentElement;
    if (group.contains(here) && here !== group) {
      const [x, y] = offset(here);
      const arrows = Object.entries({ ArrowRight: x, ArrowLeft: -x, ArrowDown: y, ArrowUp: -y });
      const from = [...document.querySelectorAll('*')].indexOf(here);
      return { from, arrows: arrows.sort((a, b) => b[1] - a[1]).map(([key]) => key) };
    }
    stop = members().sort((a, b) => Math.hypot(...offset(a)) - Math.hypot(...offset(b)))[0];
  }
  const forwards = here === document.body || follows(stop, here);
  const [first, last] = forwards ? [here, stop] : [stop, here];
  const between = stops.filter((each) => follows(each, first) && follows(last, each)).length;
  return { tabs: (between + 1) * (forwards ? 1 : -1) };
}"""


class Keyboard:
    def __init__(self, page):
        """It hears what is announced from now on, until the page is loaded again."""
        self.page = page
        self._begun = False
        page.evaluate(LISTEN)

    def reach(self, role, name, *, within=None):
        """Waits for the first enabled control of that role and name (whole, or a pattern) and goes there."""
        control = (within or self.page).get_by_role(role, name=name, exact=True, disabled=False).first
        if self._begun:
            self.check_focus()
        tried = Counter()
        for _ in range(MOST_STEPS):
            way = control.evaluate(WAY)
            if way is None:
                self._begun = True
                return control
            if tabs := way.get("tabs"):
                for _ in range(abs(tabs)):
                    self.page.keyboard.press("Tab" if tabs > 0 else "Shift+Tab")
            else:
                arrow = min(way["arrows"], key=lambda key: tried[way["from"], key])
                tried[way["from"], arrow] += 1
                self.page.keyboard.press(arrow)
        raise AssertionError(f"the keys do not reach the {role} {name!r}")

    def activate(self, role, name, *, within=None, key="Enter"):
        self.reach(role, name, within=within)
        self.press(key)

    def press(self, key):
        assert re.fullmatch(r"(Shift\+)?Tab|Arrow(Up|Down|Left|Right)|Enter|Space|Escape", key)
        self.page.keyboard.press(key)
        self.check_focus()
        await_answer(self.page)

    def check_focus(self):
        assert self.page.evaluate(HAS_FOCUS), "the focus has fallen to the body"

    def heard(self):
        """The sentences that were announced, oldest first."""
        return self.page.evaluate("heard")

    def hear(self, text):
        """Waits for a sentence with this text in it. Returns all up to that one, and forgets them."""
        take = "text => heard.splice(0, heard.findIndex((each) => each.includes(text)) + 1)"
        for _ in range(400):  # The pages' security policy forbids the `eval` in `wait_for_function`.
            if sentences := self.page.evaluate(take, text):
                return sentences
            self.page.wait_for_timeout(50)
        raise AssertionError(f"{text!r} was not announced, only {self.heard()}")

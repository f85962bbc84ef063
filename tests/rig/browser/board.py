"""What the browser tests of every game do with its table."""

# Playwright's own waiting looks too seldom for a game of hundreds of moves.
IS_ANSWERED = """async () => {
  const sending = () => document.querySelector('.top-line .pending');
  for (const end = performance.now() + 20_000; sending() && performance.now() < end; )
    await new Promise((later) => setTimeout(later, 5));
  return !sending();
}"""


def confirm(page):
    page.locator("[data-confirm]").click()
    await_answer(page)


def await_answer(page):
    assert page.evaluate(IS_ANSWERED), "the move has had no answer"


def suggest(page, player, code, action):
    """Asks for a hint, and has it be this action."""
    previewed = player.ok("POST", f"/tables/{code}/preview", {"action": action})
    hint = {"action": action, "preview": previewed["preview"], "chance": 0.5, "can_wait": False}
    answer = {"version": previewed["version"], "hint": hint | {"why": {"type": "rule_of_thumb"}}}
    page.route("**/hint", lambda route: route.fulfill(json=answer))
    page.get_by_role("button", name="Hint", exact=True).click()


def overflow(page):
    """By how many pixels the board is wider and higher than its box."""
    page.locator(".board > *").first.wait_for()
    return page.locator(".board").evaluate(
        "b => [b.scrollWidth - b.clientWidth, b.scrollHeight - b.clientHeight]"
    )


def as_shown(scores):
    return [str(score).replace("-", "\N{MINUS SIGN}") for score in scores]

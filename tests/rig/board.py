"""What the browser tests of every game do with its table."""


def confirm(page):
    page.locator("[data-confirm]").click()


def overflow(page):
    """By how many pixels the board is wider and higher than its box."""
    page.locator(".board > *").first.wait_for()
    return page.locator(".board").evaluate(
        "b => [b.scrollWidth - b.clientWidth, b.scrollHeight - b.clientHeight]"
    )


def as_shown(scores):
    return [str(score).replace("-", "\N{MINUS SIGN}") for score in scores]

"""Emulates what a phone's system does to a page."""

from contextlib import contextmanager

KEYBOARD_HEIGHT = 270


def gesture(page, *frames):
    """Moves real fingers. Each frame has the x and y of every finger."""
    touch = page.context.new_cdp_session(page)
    for index, fingers in enumerate(frames):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        kind = "touchMove" if index else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def pinch(page, x, y, *spans):
    """Two fingers, left and right of a point, are these distances apart in turn."""
    gesture(page, *([(x - span / 2, y), (x + span / 2, y)] for span in spans))


@contextmanager
def on_screen_keyboard(field):
    """Taps the field. As on Android, the page gets lower, and the browser scrolls the field into sight."""
    page = field.page
    size = page.viewport_size
    assert "resizes-content" in page.locator("meta[name=viewport]").get_attribute("content")
    field.tap()
    page.set_viewport_size(size | {"height": size["height"] - KEYBOARD_HEIGHT})
    field.evaluate("field => field.scrollIntoView({ block: 'nearest' })")
    yield
    page.set_viewport_size(size)


def discard(page):
    """Ends a tab without any event, as a phone that needs its memory does. Gives a blank one in its place."""
    page.context.new_cdp_session(page).send("Emulation.setScriptExecutionDisabled", {"value": True})
    page.close()
    return page.context.new_page()

"""Taps and keys in quick succession, for a page that was opened with `real_time`.

    user = TimedInput(page)
    user.tap(piece)
    user.tap(confirm, soon=True)

Each event carries its own time, so that "soon" is 150 ms to the page however busy the machine is.
"""

import time

SOON = 0.15
SETTLED_MS = 700


class TimedInput:
    def __init__(self, page, *, touch=False):
        self._page, self._touch = page, touch
        self._input = page.context.new_cdp_session(page)
        self._time, self._spot = 0.0, {}

    def look(self):
        """Lets the page settle. What is done `soon` comes 150 ms after this."""
        self._page.wait_for_timeout(SETTLED_MS)
        self._time = time.time()

    def tap(self, control, *, soon=False):
        control.scroll_into_view_if_needed()
        self._pause(soon)
        box = control.bounding_box()
        self._spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self._press()

    def tap_again(self):
        """Soon, and on whatever is now where the last tap fell."""
        self._pause(soon=True)
        self._press()

    def enter(self, *, soon=False, held=False):
        self._pause(soon)
        key = {"key": "Enter", "windowsVirtualKeyCode": 13}
        self._send("Key", type="keyDown", text="\r", autoRepeat=held, **key)
        self._send("Key", type="keyUp", **key)

    def _pause(self, soon):
        if soon:
            self._time += SOON
        else:
            self.look()

    def _press(self):
        if self._touch:
            self._send("Touch", type="touchStart", touchPoints=[self._spot])
            self._send("Touch", type="touchEnd", touchPoints=[])
        else:
            for phase in "mousePressed", "mouseReleased":
                self._send("Mouse", type=phase, button="left", clickCount=1, **self._spot)

    def _send(self, device, **event):
        self._input.send(f"Input.dispatch{device}Event", event | {"timestamp": self._time})

"""Presses keys in Firefox, and hears what Orca speaks.

    user.open(url)
    user.activate("Take a seat push button")
    user.hear("took a seat")

Keys and speech are printed, so that pytest shows them with a failure, or always with `--capture no`.
"""

import re
import time

from tests.rig.server import TIMEOUT

MOST_TABS = 40
PAUSE = 0.8
"""The seconds of silence after which Orca has finished. A key would cut off what it has yet to say."""
LONGEST_DELAY = 5
SPOKEN = re.compile(r"^SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{[^\n]*)?$", re.MULTILINE | re.DOTALL)


class Listener:
    def __init__(self, desktop):
        self._desktop = desktop
        self._read = 0

    def open(self, url):
        self.press("ctrl+l")
        self.listen(patience=PAUSE)
        self.type(url)
        self.listen(patience=PAUSE)
        self.press("Return")

    def press(self, keys):
        """As in `ctrl+shift+1`."""
        print(f"[{keys}]")
        *modifiers, key = keys.split("+")
        # xdotool would release the modifiers first, and Orca would take the rest for a command of its own.
        down, up = ([word for each in modifiers for word in (verb, each)] for verb in ("keydown", "keyup"))
        self._desktop.xdotool(*down, "key", key, *up)

    def type(self, text):
        print(f"[{text}]")
        self._desktop.xdotool("type", text)

    def reach(self, name, key="Tab"):
        """Presses the key until Orca speaks the name."""
        for _ in range(MOST_TABS):
            self.press(key)
            if name in self.listen():
                return
        raise AssertionError(f"{key} does not reach {name!r}")

    def activate(self, name):
        self.reach(name)
        self.press("Return")

    def hear(self, *phrases):
        """Waits until Orca has spoken all of these and has finished, and gives all that it said meanwhile."""
        heard, deadline = "", time.monotonic() + TIMEOUT
        while missing := [phrase for phrase in phrases if phrase not in heard]:
            assert time.monotonic() < deadline, f"Orca did not say {missing}, only: {heard}"
            heard += self.listen()
        return heard

    def listen(self, patience=LONGEST_DELAY):
        """What Orca says next, up to a pause. Nothing, if it does not begin within `patience` seconds."""
        heard, until, deadline = "", time.monotonic() + patience, time.monotonic() + TIMEOUT
        while time.monotonic() < until:
            assert time.monotonic() < deadline, f"Orca does not stop talking: {heard}"
            time.sleep(0.05)
            utterances = SPOKEN.findall(self._desktop.speech.read_text())[self._read :]
            self._read += len(utterances)
            for utterance in utterances:
                print(f"    {utterance.strip()}")
                heard += f"{utterance}\n"
                until = time.monotonic() + PAUSE
        return heard

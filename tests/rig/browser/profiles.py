"""Starts Chromium, and lends its profiles to tests.

Loading a page in a new profile costs about twice as much as in one that has run the scripts before. So a
profile is emptied and lent again. Each test gets a new tab, which has none of the last one's routes.
"""

from collections import defaultdict
from contextlib import contextmanager

from tests.rig.browser.pages import SPACE_OUT_PRESSES
from tests.rig.services.programs import bare_chromium, chromium

_USUAL = {"locale": "en-GB", "reduced_motion": "reduce"}
LAPTOP = _USUAL | {"viewport": {"width": 1366, "height": 768}}
PHONE = _USUAL | {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}

# Without memory for tiles, Chromium lays a page out and paints it, but fills no pixels. Few tests need any.
_NO_PIXELS = "--force-gpu-mem-available-mb=0"


def launch_options(*, bare=True, pixels=True):
    # `ludi.test` is this machine too, but not a secure context as localhost is. No other name resolves.
    hosts = "MAP ludi.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    # Without a graphics card, Chromium would emulate one, which costs more than the pages do.
    arguments = [f"--host-resolver-rules={hosts}", "--no-proxy-server", "--disable-gpu", "--process-per-site"]
    return {
        "executable_path": bare_chromium() if bare else chromium(),
        "args": arguments if pixels else [*arguments, _NO_PIXELS],
    }


class Profiles:
    """One running Chromium. A `bare` one is much cheaper, and has no notifications."""

    def __init__(self, playwright, *, bare=True, pixels=False):
        self._options = launch_options(bare=bare, pixels=pixels)
        self._browser = playwright.chromium.launch(**self._options)
        self._idle = defaultdict(list)

    def close(self):
        self._browser.close()

    def new(self, *, phone, real_time, **options):
        # Playwright cannot route past a service worker.
        context = self._browser.new_context(**(PHONE if phone else LAPTOP) | options, service_workers="block")
        if not real_time:
            context.add_init_script(SPACE_OUT_PRESSES)
        return context

    def on_disk(self, folder):
        """A phone's profile, in a browser process of its own."""
        context = self._browser.browser_type.launch_persistent_context(folder, **self._options | PHONE)
        context.add_init_script(SPACE_OUT_PRESSES)
        return context

    @contextmanager
    def emptied(self, origin, **options):
        """A profile without cookies or storage, whose cache may hold the scripts of `origin`."""
        idle = self._idle[origin, *sorted(options.items())]
        context = idle.pop() if idle else self.new(**options)
        if not context.pages:
            # This tab keeps the process alive, and with it the compiled scripts.
            context.new_page().goto(f"{origin}/healthz")
        [first_tab] = context.pages
        first_tab.evaluate("localStorage.clear()")
        context.clear_cookies()
        yield context
        # Playwright's clock, once a test has set it, cannot be taken out again.
        if first_tab.evaluate("'__pwClock' in globalThis"):
            context.close()
            return
        for page in context.pages[1:]:
            page.close()
        idle.append(context)

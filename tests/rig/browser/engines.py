"""Starts Debian's Firefox and WebKitGTK, and gives a tab of each the same few methods.

Playwright drives only its own builds of them, so Firefox is driven by Marionette, and WebKit by Selenium.
"""

import json
import os
import subprocess
from contextlib import contextmanager

from marionette_driver.geckoinstance import DesktopInstance
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.rig.server import eventually
from tests.rig.services.postgres import free_port
from tests.rig.services.programs import firefox, program
from tests.rig.services.running import running

_SCRIPT_SECONDS = 120

# Marionette's own preferences switch off updates, telemetry and safe browsing. With these, no name resolves.
_LOOPBACK_ONLY = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "browser.region.update.enabled": False,
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
}

# Without padding, its toolbar lets the window be as narrow as a phone.
_NARROW_TOOLBAR = "button, entry { min-width: 0; padding: 0; margin: 0 }"


class FirefoxTab:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.navigate(url)

    def reload(self):
        self.driver.refresh()

    def evaluate(self, function, argument=None):
        """Calls a JavaScript function, which may be async."""
        return self.driver.execute_script(f"return ({function})(arguments[0])", [argument], sandbox=None)

    def click(self, x, y):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y, duration=0).click().perform()

    def type(self, text):
        self.driver.actions.sequence("key", "keyboard").send_keys(text).perform()

    def resize(self, width, height):
        """Sizes the page within the window, which cannot be as narrow as a phone."""
        style = f"flex: none; width: {width}px; height: {height}px; min-width: 0; min-height: 0"
        with self.driver.using_context("chrome"):
            self.driver.execute_script("gBrowser.selectedBrowser.style.cssText = arguments[0]", [style])
        eventually(lambda: self.evaluate("() => [innerWidth, innerHeight]") == [width, height])


class WebKitTab:
    """As `FirefoxTab`."""

    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get(url)

    def reload(self):
        self.driver.refresh()

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def click(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, text):
        self.driver.switch_to.active_element.send_keys(text)

    def resize(self, width, height):
        bars = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + bars[0], height + bars[1])
        eventually(lambda: self.evaluate("() => [innerWidth, innerHeight]") == [width, height])


@contextmanager
def firefox_tab(folder):
    port = free_port()
    preferences = DesktopInstance.required_prefs | DesktopInstance.desktop_prefs | _LOOPBACK_ONLY
    preferences |= {"marionette.port": port}
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    command = [firefox(), "--headless", "--marionette", "--remote-allow-system-access", "--no-remote"]
    # Without the second, a released Firefox ignores `services.settings.server`.
    environment = _environment(folder, MOZ_CRASHREPORTER_DISABLE="1", MOZ_REMOTE_SETTINGS_DEVTOOLS="1")
    environment |= {"MOZ_HEADLESS_WIDTH": "1600", "MOZ_HEADLESS_HEIGHT": "1200"}
    with (
        running([*command, "--profile", folder], port, env=environment),
    ):
        driver = Marionette(port=port)
        driver.start_session({"timeouts": {"script": _SCRIPT_SECONDS * 1000}})
        try:
            driver.set_window_rect(width=1500, height=1100)
            yield FirefoxTab(driver)
        finally:
            driver.cleanup()


@contextmanager
def webkit_tab(folder):
    """Its MiniBrowser has no background traffic."""
    port = free_port()
    command = [program("WebKitWebDriver", "webkit2gtk-driver"), f"--port={port}"]
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text(_NARROW_TOOLBAR)
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.timeouts = {"script": _SCRIPT_SECONDS * 1000}
    direct = ClientConfig(
        f"http://127.0.0.1:{port}", proxy=Proxy({"proxyType": "direct"}), timeout=_SCRIPT_SECONDS
    )
    # Without a graphics card, compositing would be emulated, which costs more than the pages do.
    environment = _environment(
        folder, GDK_BACKEND="x11", NO_AT_BRIDGE="1", WEBKIT_DISABLE_COMPOSITING_MODE="1"
    )
    with (
        _display() as display,
        running(command, port, env=environment | {"DISPLAY": display}),
        webdriver.Remote(RemoteConnection(client_config=direct), options=options) as driver,
    ):
        yield WebKitTab(driver)


ENGINES = {"firefox": firefox_tab, "webkit": webkit_tab}


def _environment(folder, **more):
    """With no proxy, and none of the developer's own settings."""
    kept = {name: os.environ[name] for name in ("PATH", "TMPDIR") if name in os.environ}
    return kept | {"HOME": str(folder), "XDG_CONFIG_HOME": str(folder), "LANG": "C.UTF-8"} | more


@contextmanager
def _display():
    command = [program("Xvfb", "xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()

"""Runs Orca and Firefox on a display and a D-Bus session of their own."""

import os
import shutil
import signal
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tests.rig.server import eventually
from tests.rig.services.programs import program

HERE = Path(__file__).parent
WIDTH, HEIGHT = "1280", "900"


class Desktop:
    """All that it writes is in `folder`. Orca's speech is in the file `speech`."""

    def __init__(self, folder):
        self.speech = folder / "speech"
        self._folder = folder
        self._environment = {
            "PATH": os.defpath,
            "LANG": "C.UTF-8",
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "GSETTINGS_BACKEND": "memory",
            "GNOME_ACCESSIBILITY": "1",
            "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1",
            "MOZ_CRASHREPORTER_DISABLE": "1",
            "SPEECH_FILE": str(self.speech),
        }

    def __enter__(self):
        orca, firefox = program("orca"), program("firefox-esr")
        xvfb, dbus = program("Xvfb", "xvfb"), program("dbus-daemon")
        with ExitStack() as started:

            def start(*command, end=signal.SIGTERM):
                return started.enter_context(self._running(command, end)).stdout

            display = start(xvfb, "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24")
            self._environment["DISPLAY"] = f":{display.readline().strip()}"
            bus = start(dbus, "--session", "--print-address")
            self._environment["DBUS_SESSION_BUS_ADDRESS"] = bus.readline().strip()
            # An idle Orca does not notice SIGTERM.
            start(orca, "--user-prefs", self._folder_with("orca-customizations.py"), end=signal.SIGKILL)
            eventually(lambda: self.speech.exists() and "Screen reader on" in self.speech.read_text())
            start(firefox, "--profile", self._folder_with("user.js"), "about:blank")
            eventually(self._focus_firefox)
            self._started = started.pop_all()
        return self

    def __exit__(self, *_):
        self._started.close()

    def xdotool(self, *arguments):
        command = [program("xdotool"), *arguments]
        return subprocess.check_output(command, env=self._environment, text=True, timeout=60)

    def _focus_firefox(self):
        """Does a window manager's job, and says whether Orca has noticed."""
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Mozilla Firefox").split()[-1]
        self.xdotool(
            "windowsize", window, WIDTH, HEIGHT, "windowfocus", window, "key", "ctrl+l", "sleep", "1"
        )
        return "enter address" in self.speech.read_text()

    def _folder_with(self, settings):
        folder = self._folder / Path(settings).stem
        folder.mkdir()
        shutil.copy(HERE / settings, folder)
        return folder

    @contextmanager
    def _running(self, command, end):
        """Ends the program together with all that it has started."""
        with (
            (self._folder / "errors").open("a") as errors,
            subprocess.Popen(
                command,
                env=self._environment,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                start_new_session=True,
            ) as process,
        ):
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, end)

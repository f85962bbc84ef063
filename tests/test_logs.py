import json
import logging
import re
import subprocess
import sys

import pytest

from app.logs import formatter
from app.tables.journal.saving import Saved


def logged(message, *arguments, log_format="text", name="app", error=None, **extra):
    failure = error and (type(error), error, None)
    record = logging.getLogger(name).makeRecord(
        name, logging.ERROR, "", 0, message, arguments, failure, extra=extra
    )
    return formatter(log_format).format(record)


def test_a_line_has_the_documented_fields_and_no_others():
    request = {"route": "/healthz", "status": 200, "cookie": "Carthago"}
    text = logged("%d%% of %s", 5, "Gallia", **request)
    assert re.fullmatch(r"[\d-]{10} [\d:]{8},\d{3} ERROR 5% of Gallia route=/healthz status=200", text)

    line = json.loads(logged("100%", log_format="json", error=KeyError(), **request))
    assert re.fullmatch(r"[\d-]{10}T[\d:.]+Z", line.pop("time"))
    assert isinstance(line.pop("process"), int)
    assert line == {
        "level": "error",
        "logger": "app",
        "message": "100%",
        "route": "/healthz",
        "status": 200,
        "exception": "Traceback (most recent call last):\nKeyError",
    }


@pytest.mark.parametrize("log_format", ["text", "json"])
@pytest.mark.parametrize(
    ("name", "message", "arguments"),
    [
        ("app", "Damaged: %r", [UnicodeDecodeError("utf-8", b"Carthago", 0, 1, "bad")]),
        ("uvicorn.error", KeyError("Carthago"), []),
        ("asyncio", "Task exception was never retrieved\nfuture: <Task exception=KeyError('Carthago')>", []),
        ("asyncio", "Exception in callback send('Carthago')", []),
    ],
)
def test_an_exception_is_not_quoted_wherever_it_is_in_a_record(name, message, arguments, log_format):
    error = ExceptionGroup("several", [KeyError("Carthago"), OSError(28, "No space left on device")])
    text = logged(message, *arguments, log_format=log_format, name=name, error=error)
    assert "Carthago" not in text
    assert "No space left on device" in text


def test_our_own_account_of_damage_is_quoted_and_pythons_of_a_value_is_not():
    def failure_of(failing):
        with pytest.raises(ValueError, match=r"snapshot|Carthago") as caught:
            failing()
        return logged("%s", caught.value)

    assert failure_of(lambda: Saved.replay([])).endswith("DamagedJournal: the journal has no snapshot")
    assert failure_of(lambda: int("Carthago")).endswith("ValueError")


UNCAUGHT = """
import sys, threading, weakref
from app.logs import configure_logs
from app.settings import Settings

def fail(*_):
    int(sys.argv[1])

configure_logs(Settings())
thread = threading.Thread(target=fail)
thread.start()
thread.join()
reference = weakref.ref(thread, fail)
del thread
fail()
"""


def test_an_exception_that_nothing_catches_is_not_quoted():
    log = subprocess.run([sys.executable, "-c", UNCAUGHT, "Carthago"], capture_output=True, text=True).stderr
    assert re.findall(r"(\w+) failed", log) == ["thread", "finalizer", "server"]
    assert "Carthago" not in log

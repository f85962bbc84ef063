"""Runs a program that listens on loopback, while a test needs it."""

import subprocess
from contextlib import contextmanager

from tests.rig.server import eventually
from tests.rig.services.postgres import is_listening


@contextmanager
def running(command, port, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            eventually(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None
            yield
        finally:
            process.terminate()

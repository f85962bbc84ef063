"""Runs `ludi` in a process forked from one that has loaded it already. That is most of a server's start."""

import multiprocessing
import os
import subprocess
import sys

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.rig.preloaded"])


def _run(arguments, folder, environment, log):
    from app.cli import ludi

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    output = os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output, stream.fileno())
    ludi(arguments, prog_name="ludi")


class Forked:
    """Answers as a `subprocess.Popen` does."""

    def __init__(self, arguments, *, folder, environment, log):
        self._process = _FORKS.Process(target=_run, args=(arguments, folder, environment, log))
        self._process.start()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("ludi", timeout)
        return self.poll()

"""Finds the programs that the tests drive, and installs Debian's package for them when it may."""

import fcntl
import os
import shutil
import subprocess
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest

IS_ROOT = os.geteuid() == 0
_SHELL = "chromium-headless-shell"


def postgres_folder():
    return Path(_require(_find_initdb, "postgresql", "the PostgreSQL tests")).resolve().parent


def chromium():
    return _require(_find_chromium, "chromium", "the browser tests")


def bare_chromium():
    """Its headless shell if that can be had, where a new profile costs a ninth. It has no notifications."""
    whole = chromium()
    if os.environ.get("CHROMIUM"):
        return whole
    with suppress(subprocess.CalledProcessError):
        _provide(_find_shell, _SHELL)
    return _find_shell() or whole


def firefox():
    return _require(
        lambda: shutil.which("firefox-esr") or shutil.which("firefox"), "firefox-esr", "its tests"
    )


def program(name, package=None):
    """A program that one or two tests need."""
    return _require(
        lambda: shutil.which(name) or shutil.which(f"/usr/sbin/{name}"), package or name, "its tests"
    )


def _find_shell():
    return shutil.which(_SHELL)


def _find_initdb():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return shutil.which("initdb") or (debian[-1] if debian else None)


def _find_chromium():
    names = [os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    names += [f"/Applications/{app}.app/Contents/MacOS/{app}" for app in ("Chromium", "Google Chrome")]
    return next(filter(None, map(shutil.which, names)), None)


def _provide(find, package):
    if IS_ROOT and shutil.which("apt-get"):
        # Tests run in several processes. One installs, and the others wait until it has finished.
        with Path(__file__).open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not find():
                _install(package)


def _require(find, package, tests):
    _provide(find, package)
    return find() or pytest.skip(
        f"{package} is missing, so {tests} did not run: sudo apt-get install {package}"
    )


@cache
def _install(package):
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update"], check=False)
    subprocess.run(["apt-get", "install", "--yes", package], check=True, env=environment)

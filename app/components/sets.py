"""Loads the component sets in the host's folder. Each request rescans it, so a change needs no restart."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from app.components.files import STANDARD, format_finding, read_file
from app.components.sharing import ComponentSet, same_name, shared_components
from app.components.syntax import BadFile

log = logging.getLogger(__name__)

MISTAKES_LOGGED = 10
"""The most mistakes that are logged for one file."""


class ComponentSets:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._scanning = asyncio.Lock()
        self._last_scan: object = None
        self._sets: list[ComponentSet] = []

    async def sets(self) -> list[ComponentSet]:
        if self._folder:
            async with self._scanning:
                await asyncio.to_thread(self._scan, self._folder)
        return self._sets

    def _scan(self, folder: Path) -> None:
        try:
            stamps = dict(_file_stamps(folder))
        except OSError as error:
            if self._last_scan != error.errno:
                log.warning("The folder of components, %s, cannot be read: %s.", folder, error.strerror)
            self._last_scan, self._sets = error.errno, []
            return
        if stamps != self._last_scan:
            self._last_scan, self._sets = stamps, _read_all(list(stamps))


def _file_stamps(folder: Path) -> Iterator[tuple[Path, tuple[int, int, int]]]:
    """Each file with its times and size. Skips editors' temporary files, named with a dot or a tilde."""
    for path in sorted(folder.iterdir()):
        with suppress(OSError):
            if path.is_file() and not path.name.startswith((".", "~")) and not path.name.endswith("~"):
                stat = path.stat()
                yield path, (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size)


def _read_all(paths: list[Path]) -> list[ComponentSet]:
    sets: list[ComponentSet] = []
    for path in paths:
        if not (found := _read(path)):
            continue
        taken = [STANDARD, *(other.name for other in sets if other.game == found.game)]
        if any(same_name(name, found.name) for name in taken):
            log.warning("%s is not offered: another set for its game is called %r too.", path, found.name)
        else:
            log.info("%s is offered for %s as %r.", path, found.game, found.name)
            sets.append(found)
    return sets


def _read(path: Path) -> ComponentSet | None:
    if path.suffix.lower() != ".toml":
        log.warning("%s is not offered: its name does not end in .toml.", path)
        return None
    try:
        read = read_file(path)
        return ComponentSet(read.game.id, read.name, shared_components(read.game, read.stored))
    except BadFile as bad_file:
        log.warning("%s is not offered. `ludi components check` lists all its mistakes.", path)
        for finding in bad_file.findings[:MISTAKES_LOGGED]:
            log.warning("%s", format_finding(finding, path))
    except Exception:
        log.exception("%s is not offered: reading it failed.", path)
    return None

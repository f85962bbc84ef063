"""The host's folder of components. It is looked at for each question, so a change needs no restart."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from app.components.files import STANDARD, read_file, told
from app.components.sharing import ComponentSet, same_name, shared_components
from app.components.syntax import Unusable
from app.engine import plain

log = logging.getLogger(__name__)

MISTAKES_LOGGED = 10
"""For each file."""


class ComponentSets:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._looking = asyncio.Lock()
        self._seen: object = None
        self._sets: list[ComponentSet] = []

    async def sets(self) -> list[ComponentSet]:
        if self._folder:
            async with self._looking:
                await asyncio.to_thread(self._look, self._folder)
        return self._sets

    def _look(self, folder: Path) -> None:
        try:
            marks = dict(_marks(folder))
        except OSError as error:
            if self._seen != error.errno:
                log.warning("The folder of components, %s, cannot be read: %s.", folder, error.strerror)
            self._seen, self._sets = error.errno, []
            return
        if marks != self._seen:
            self._seen, self._sets = marks, _read_all(list(marks))


def _marks(folder: Path) -> Iterator[tuple[Path, tuple[int, int, int]]]:
    """Each file, with what changes when it does. Editors keep their own files under a dot or a tilde."""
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
        game, name, components = read_file(path)
        return ComponentSet(game.id, name, shared_components(game, plain(components)))
    except Unusable as unusable:
        log.warning("%s is not offered. `ludi components check` lists all its mistakes.", path)
        for finding in unusable.findings[:MISTAKES_LOGGED]:
            log.warning("%s", told(finding, path))
    except Exception:
        log.exception("%s is not offered: reading it failed.", path)
    return None

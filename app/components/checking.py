"""All that can be told of a set of components without playing it."""

from typing import Any

import msgspec

from app.components.conversion import Fitting
from app.engine import Game, Json, KeyPath, Mistake, plain
from app.engine.mistake import printable


class Inspection:
    def __init__(self, game: Game, typed: Json) -> None:
        self.fitting = Fitting(typed, game.types.components, plain(game.components))
        self.components: Any = msgspec.convert(self.fitting.value, game.types.components)
        """In the game's own type. They are fit for play only if there are no mistakes."""
        misfits = filter(self._is_own, game.check_components(self.components))
        self.mistakes = list(dict.fromkeys([*self.fitting.mistakes, *misfits]))

    def _is_own(self, mistake: Mistake) -> bool:
        """What concerns a stand-in is no mistake of the file's."""
        return not any(_overlap(mistake.path, replaced) for replaced in self.fitting.replaced)


def _overlap(one: KeyPath, other: KeyPath) -> bool:
    return one[: len(other)] == other[: len(one)]


def spelled(path: KeyPath, document: Json) -> str:
    """Such as `buildings > Domus > cost`. An entry of a list goes by its name, or else by its number."""
    steps = []
    for step in path:
        try:
            document = document[step]
        except (LookupError, TypeError):
            document = None
        label = str(step) if isinstance(step, str) else _name_of(document) or f"entry {step + 1}"
        steps.append(printable(label))
    return " > ".join(steps)


def _name_of(entry: Json) -> str | None:
    keys = {key.lower(): value for key, value in entry.items()} if isinstance(entry, dict) else {}
    return next((keys[key] for key in ("id", "name") if isinstance(keys.get(key), str)), None)

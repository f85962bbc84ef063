"""Checks a set of components against its game's types and the game's own checks, without playing it."""

from typing import Any

import msgspec

from app.components.conversion import Conversion
from app.components.translations import with_translations
from app.engine import Game, Json, KeyPath, Mistake, plain
from app.engine.validation import printable


class Inspection:
    """Converts components to their game's type, and collects all their mistakes."""

    def __init__(self, game: Game, typed: Json) -> None:
        self.conversion = Conversion(typed, game.types.components, plain(game.components))
        self.components: Any = msgspec.convert(self.conversion.value, game.types.components)
        """The components in the game's own type. They can be played only if there are no mistakes."""
        self.stored: Json = with_translations(plain(self.components), self.conversion.value)
        """The components as a table keeps them."""
        game_mistakes = filter(self._is_in_the_file, game.check_components(self.components))
        self.mistakes = list(dict.fromkeys([*self.conversion.mistakes, *game_mistakes]))

    def _is_in_the_file(self, mistake: Mistake) -> bool:
        """False for a mistake in a value that the conversion substituted, since the file does not have it."""
        return not any(_overlap(mistake.path, replaced) for replaced in self.conversion.replaced)


def _overlap(one: KeyPath, other: KeyPath) -> bool:
    return one[: len(other)] == other[: len(one)]


def path_as_text(path: KeyPath, document: Json) -> str:
    """A key path as text, such as `buildings > Domus > cost`. List entries show their id, name or number."""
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

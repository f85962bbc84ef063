"""Finds component sets by name, and lets tables with equal components share one copy and its rules."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple
from weakref import WeakValueDictionary

import msgspec

from app.components.files import STANDARD
from app.engine import AnyRules, Game, Json, SeatLimits, plain
from app.refusal import Refusal
from app.text import comparison_key


class ComponentSet(NamedTuple):
    """Components that a server offers."""

    game: str
    name: str
    components: Json


class _Shared(dict[str, Json]):
    """Components as JSON, and the rules that are bound to them. Both are freed with their last table."""

    def __init__(self, game: Game, components: Json) -> None:
        super().__init__(components)
        self._game = game
        self.typed = msgspec.convert(components, game.types.components)

    @cached_property
    def rules(self) -> AnyRules:
        return self._game.rules(self.typed)

    def __reduce__(self) -> tuple[type, tuple[Json]]:
        """Pickles as a plain dict, because rules cannot be sent to another process."""
        return dict, (dict(self),)


_in_use: WeakValueDictionary[tuple[Game, bytes], _Shared] = WeakValueDictionary()


@cache
def standard_components(game: Game) -> Json:
    return _Shared(game, plain(game.components))


def shared_components(game: Game, components: Json) -> Json:
    """Returns the one shared copy of these components, because they are large."""
    if isinstance(components, _Shared):
        return components
    text, standard = msgspec.json.encode(components), standard_components(game)
    if text == msgspec.json.encode(standard):
        return standard
    return _in_use.get((game, text)) or _in_use.setdefault((game, text), _Shared(game, components))


def set_called(name: str, game: Game, offered: Sequence[ComponentSet]) -> ComponentSet:
    sets = [each for each in offered if each.game == game.id]
    sets.append(ComponentSet(game.id, STANDARD, standard_components(game)))
    for each in sets:
        if same_name(each.name, name):
            return each
    message = f"There is no such set of components. This server offers: {', '.join(s.name for s in sets)}."
    raise Refusal("invalid", message, "no_such_component_set")


def same_name(one: str, other: str) -> bool:
    return comparison_key(one) == comparison_key(other)


def seat_limits_with(game: Game, components: Json, options: Json) -> SeatLimits:
    typed = shared_components(game, components).typed
    return game.seat_limits(typed, msgspec.convert(options, game.types.options))


def rules_with(game: Game, components: Json) -> AnyRules:
    rules: AnyRules = shared_components(game, components).rules
    return rules

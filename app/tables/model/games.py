"""The bridge between a table's stored JSON and its game's own types."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from app.components.files import STANDARD
from app.engine import AnyRules, Game, Json, SeatLimits, plain
from app.games import GAMES
from app.http.decoding import decoder_of, read
from app.refusal import Refusal
from app.tables.model.table import Table
from app.text import likeness


class Play(NamedTuple):
    rules: AnyRules
    state: Any


class ComponentSet(NamedTuple):
    """Components that a server offers."""

    game: str
    name: str
    components: Json


class _Shared(dict[str, Json]):
    """Components as JSON, and the rules that are bound to them. Both last while a table holds them."""

    def __init__(self, game: Game, components: Json) -> None:
        super().__init__(components)
        self._game = game
        self.typed = msgspec.convert(components, game.types.components)

    @cached_property
    def rules(self) -> AnyRules:
        return self._game.rules(self.typed)

    def __reduce__(self) -> tuple[type, tuple[Json]]:
        """Rules cannot be sent to another process."""
        return dict, (dict(self),)


_in_use: WeakValueDictionary[tuple[Game, bytes], _Shared] = WeakValueDictionary()


def game_of(game_id: str) -> Game:
    if game_id not in GAMES:
        raise Refusal("invalid", f"There is no such game. This server offers: {', '.join(GAMES)}.")
    return GAMES[game_id]


@cache
def standard_components(game: Game) -> Json:
    return _Shared(game, plain(game.components))


def shared_components(game: Game, components: Json) -> Json:
    """Components are large, so all tables that have the same share one copy, and one set of rules."""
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
    return likeness(one) == likeness(other)


def complete_options(game: Game, options: Json) -> Json:
    """The options with their defaults written out, so that a changed default cannot change a table."""
    return plain(read(options, game.types.options, "options"))


def seat_limits(table: Table) -> SeatLimits:
    return seat_limits_with(GAMES[table.game], table.components, table.options)


def seat_limits_with(game: Game, components: Json, options: Json) -> SeatLimits:
    typed = shared_components(game, components).typed
    return game.seat_limits(typed, msgspec.convert(options, game.types.options))


def rules_of(table: Table) -> AnyRules:
    return rules_with(GAMES[table.game], table.components)


def rules_with(game: Game, components: Json) -> AnyRules:
    rules: AnyRules = shared_components(game, components).rules
    return rules


def resume(table: Table) -> Play:
    """The table's rules, and a copy of its game's state that the caller may change."""
    return Play(rules_of(table), decoder_of(GAMES[table.game].types.state).decode(table.play_text))


def with_turn(table: Table, play: Play | None = None) -> Table:
    """The table with whom its game waits for worked out afresh."""
    if table.status != "playing":
        return replace(table, turn=(), bot_turn=())
    rules, state = play or resume(table)
    return replace(
        table, turn=tuple(rules.turn(state)), bot_turn=tuple(GAMES[table.game].bot_turn(rules, state))
    )

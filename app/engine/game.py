"""`Game`, the declaration of a game's types, components, rules and bots."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Literal, NamedTuple, TypeAlias, get_type_hints

from app.engine.data import Json, Seat, plain
from app.engine.heuristics import Heuristics
from app.engine.planning import Planning
from app.engine.rules import AnyRules, View
from app.engine.validation import Mistake

Level: TypeAlias = Literal["beginner", "easy", "normal", "advanced", "hard"]
SEARCHING_LEVELS: tuple[Level, ...] = ("advanced", "hard")

Policy: TypeAlias = Callable[[Any, View[Any, Any, Any], Random], Any]
"""A bot: from the game's rules and one seat's view to a legal action."""


class SeatLimits(NamedTuple):
    fewest: int
    most: int


class Summary(NamedTuple):
    """How a running game stands, for lists of tables. It holds nothing that is secret."""

    round: int | None = None
    rounds: int | None = None
    """None if nobody can tell how many there will be."""
    scores: Sequence[int] | None = None


@dataclass(frozen=True, kw_only=True)
class Types:
    """A game's msgspec types. Saves are read with them, and the pages' types are generated from them."""

    components: Any
    options: Any
    state: Any
    action: Any
    event: Any
    public: Any
    private: Any
    preview: Any

    @classmethod
    def of(cls, rules: type[AnyRules], *, event: Any) -> "Types":
        """Reads the types from the annotations of a game's rules class, which name all but the event."""

        def annotation(method: str, name: str = "return") -> Any:
            return get_type_hints(getattr(rules, method), include_extras=True)[name]

        return cls(
            components=annotation("__init__", "components"),
            options=annotation("setup", "options"),
            state=annotation("setup"),
            action=annotation("apply", "action"),
            event=event,
            public=annotation("public"),
            private=annotation("private"),
            preview=annotation("preview"),
        )


Upgradable: TypeAlias = Literal["components", "options", "state", "event", "action"]


def _unchanged(value: Json) -> Json:
    return value


@dataclass(frozen=True, kw_only=True)
class Upgrade:
    """Pure steps from one schema version's JSON to the next one's. Never deleted once released."""

    components: Callable[[Json], Json] = _unchanged
    options: Callable[[Json], Json] = _unchanged
    state: Callable[[Json], Json] = _unchanged
    event: Callable[[Json], Json] = _unchanged
    action: Callable[[Json], Json] = _unchanged


def _seats_in_turn(rules: AnyRules, state: Any) -> Sequence[Seat]:
    return rules.turn(state)


def _no_mistakes(_components: Any) -> Iterable[Mistake]:
    return ()


def _no_summary(_rules: AnyRules, _state: Any) -> Summary:
    return Summary()


def _never(_action: Any) -> bool:
    return False


def _full_pause(_action: Any) -> float:
    return 1


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    id: str
    title: str
    types: Types
    components: Any
    """The standard ones. A host may offer others."""
    check_components: Callable[[Any], Iterable[Mistake]] = _no_mistakes
    """What is wrong with a set of components beyond what their types say. Any other set must be playable."""
    rules: Callable[[Any], AnyRules]
    """Binds the rules to a set of components."""
    seat_limits: Callable[[Any, Any], SeatLimits]
    """From components and options, the seats that they allow."""
    policies: Mapping[Level, Policy]
    """The bots that need no search: beginner, easy and normal."""
    heuristics: Heuristics
    """For the search behind the hard bot, hints and reviews."""
    bot_turn: Callable[[Any, Any], Sequence[Seat]] = _seats_in_turn
    """From rules and state, the seats at which a bot acts now, in order. A bot may hold back a move that is
    its to make, or answer out of turn, as long as this names a seat while the game is on."""
    bot_pause: Callable[[Any], float] = _full_pause
    """The share of the usual pause that a bot takes before an action. It must not give away a secret."""
    is_optional: Callable[[Any], bool] = _never
    """Whether the game can always go on without this action. A game that is too long refuses it."""
    planning: Planning | None = None
    """Without it, nothing can be planned."""
    summary: Callable[[Any, Any], Summary] = _no_summary
    """From rules and state. It runs for every move."""
    has_secrets: bool = True
    """Whether a seat can know something that the others do not."""
    typed_field: str | None = None
    """The name of the field, in actions, states and events, that holds a player's own words. They are
    replaced when that player is deleted, so no rule may depend on what they say.
    The pages expect it to be `text`."""
    rules_version: int
    """Raised whenever the same moves and draws could give another state, event or result, or reveal more.
    A record is played again under the same number, and has to come out the same."""
    upgrades: Sequence[Upgrade] = ()

    @property
    def levels(self) -> list[Level]:
        return [*self.policies, *SEARCHING_LEVELS]

    @property
    def standard_seat_limits(self) -> SeatLimits:
        return self.seat_limits(self.components, self.types.options())

    @property
    def schema_version(self) -> int:
        return len(self.upgrades) + 1

    def upgraded(
        self, kind: Upgradable, value: Json, version: int, prepare: Callable[[Json], Json] = plain
    ) -> Json:
        """Brings JSON of schema `version` up to the present one. `prepare` copies it before each step."""
        for upgrade in self.upgrades[version - 1 :]:
            value = getattr(upgrade, kind)(prepare(value))
        return value

"""The types of the game's components. Their values are in components.toml."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from app.engine import Component, Id, Name, Translatable

CommitteeId: TypeAlias = str
PathId: TypeAlias = str


class Laurel(Component, frozen=True, order=True):
    value: int
    caesar: bool


class Stack(Component, frozen=True):
    value: Annotated[int, Meta(ge=1, le=20)]
    caesar: bool
    count: Annotated[int, Meta(ge=1, le=50)]


class Committee(Translatable, frozen=True):
    id: Id
    name: Name
    seats: Annotated[int, Meta(ge=1, le=9)]
    votes: Annotated[int, Meta(ge=0, le=8)]
    entry: bool
    x: Annotated[int, Meta(ge=0, le=100)]
    y: Annotated[int, Meta(ge=0, le=100)]


class Path(Component, frozen=True):
    id: Id
    start: Id
    end: Id
    space: bool


class Rewards(Component, frozen=True):
    value: Annotated[int, Meta(ge=1, le=20)]
    count: Annotated[int, Meta(ge=0, le=99)]
    limited: dict[str, Annotated[int, Meta(ge=0, le=99)]]


class Variants(Component, frozen=True):
    showings: Annotated[int, Meta(ge=1, le=9)]
    election_games: Annotated[int, Meta(ge=2, le=5)]
    senators_staying: Annotated[int, Meta(ge=0, le=12)]


class Limits(Component, frozen=True):
    offers_a_turn: Annotated[int, Meta(ge=1, le=30)]
    same_motion: Annotated[int, Meta(ge=1, le=5)]
    idle_laps: Annotated[int, Meta(ge=2, le=20)]
    idle_laps_unwarned: Annotated[int, Meta(ge=1, le=19)]
    promise_length: Annotated[int, Meta(ge=1, le=500)]


class Components(Component, frozen=True):
    senators_per_player: Annotated[int, Meta(ge=1, le=12)]
    senate: Id
    caesar_starts: Id
    laurels: Annotated[list[Stack], Meta(min_length=1, max_length=20)]
    committees: Annotated[list[Committee], Meta(min_length=2, max_length=30)]
    paths: Annotated[list[Path], Meta(min_length=2, max_length=60)]
    rewards: Rewards
    variants: Variants
    limits: Limits

    def pile(self) -> list[Laurel]:
        return [Laurel(stack.value, stack.caesar) for stack in self.laurels for _ in range(stack.count)]

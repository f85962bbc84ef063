"""What is in the box. The figures themselves are in components.toml."""

from typing import TypeAlias

from app.engine import Component

CommitteeId: TypeAlias = str
PathId: TypeAlias = str


class Laurel(Component, frozen=True, order=True):
    value: int
    caesar: bool


class Stack(Component, frozen=True):
    value: int
    caesar: bool
    count: int


class Committee(Component, frozen=True):
    id: CommitteeId
    name: str
    seats: int
    votes: int
    entry: bool
    x: int
    y: int


class Path(Component, frozen=True):
    id: PathId
    start: CommitteeId
    end: CommitteeId
    space: bool


class Rewards(Component, frozen=True):
    value: int
    count: int
    limited: dict[str, int]


class Variants(Component, frozen=True):
    showings: int
    election_games: int
    senators_staying: int


class Limits(Component, frozen=True):
    offers_a_turn: int
    same_motion: int
    idle_laps: int
    idle_laps_unwarned: int
    promise_length: int


class Components(Component, frozen=True):
    senators_per_player: int
    senate: CommitteeId
    caesar_starts: PathId
    laurels: list[Stack]
    committees: list[Committee]
    paths: list[Path]
    rewards: Rewards
    variants: Variants
    limits: Limits

    def pile(self) -> list[Laurel]:
        return [Laurel(stack.value, stack.caesar) for stack in self.laurels for _ in range(stack.count)]

    def __post_init__(self) -> None:
        """Catch a slip in a corrected figure when the file is read, not in the middle of a game."""
        ends = {end for path in self.paths for end in (path.start, path.end)}
        if strays := ends ^ {committee.id for committee in self.committees}:
            raise ValueError(f"Committees without a path, or the reverse: {', '.join(sorted(strays))}")
        if ends - {path.start for path in self.paths} != {self.senate}:
            raise ValueError("The Senate must be the one committee that no path leaves")
        spaces = [path.id for path in self.paths if path.space]
        if self.caesar_starts not in spaces or len(spaces) < 2:
            raise ValueError("Caesar needs a laurel space to start on, and another to move to")

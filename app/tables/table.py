"""Everything there is to know about a table. It is stored for ever, so people appear by id only."""

from collections.abc import Mapping
from typing import Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from app.engine import Json, Level, Result, Seat
from app.tables.refusal import Refusal

PlayerId: TypeAlias = str
Names: TypeAlias = Mapping[PlayerId, str]
Status: TypeAlias = Literal["lobby", "playing", "paused", "finished", "abandoned"]
Colour: TypeAlias = Literal["red", "blue", "yellow", "green", "purple", "white"]


class Occupant(Struct, frozen=True, forbid_unknown_fields=True):
    player: PlayerId | None
    bot: Level | None
    bot_name: str | None
    colour: Colour
    entropy: str
    """This seat's contribution to the dice."""
    acted_at: int
    """The version of the seat's last move, or of the start. A move chosen before it is stale."""

    def name(self, names: Names) -> str:
        return names[self.player] if self.player else self.bot_name or ""


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    code: str
    version: int
    game: str
    rules_version: int
    status: Status
    host: PlayerId | None
    listed: bool
    max_seats: int
    seats: tuple[Occupant, ...]
    removed: tuple[PlayerId, ...]
    muted: tuple[PlayerId, ...]
    spectators_muted: bool
    rematch: str | None
    seed: str
    draws: int
    """The counter of the next draw."""
    turn: tuple[Seat, ...]
    bot_turn: tuple[Seat, ...]
    result: Result | None
    # These three belong to the game, and are never changed in place: versions share them.
    options: Json
    components: Json
    play: Json

    @property
    def players(self) -> list[PlayerId]:
        return [seat.player for seat in self.seats if seat.player]

    @property
    def people(self) -> set[PlayerId]:
        """Everyone whose name the table shows."""
        return {*self.players, *self.removed, *self.muted}

    @property
    def has_room(self) -> bool:
        return self.status == "lobby" and len(self.seats) < self.max_seats

    @property
    def is_open(self) -> bool:
        return self.listed and self.has_room

    @property
    def bot_to_move(self) -> Seat | None:
        return next((seat for seat in self.bot_turn if self.seats[seat].bot), None)

    def seat_of(self, player: PlayerId | None) -> Seat | None:
        if player is None:
            return None
        return next((seat for seat, occupant in enumerate(self.seats) if occupant.player == player), None)

    def require_seat(self, player: PlayerId | None) -> Seat:
        seat = self.seat_of(player)
        if seat is None:
            raise Refusal("forbidden", "You have no seat at this table.", "not_seated")
        return seat

    def require_host(self, player: PlayerId) -> None:
        if player != self.host:
            raise Refusal("forbidden", "Only the host can do that.", "not_host")

    def require_welcome(self, player: PlayerId) -> None:
        if player in self.removed:
            raise Refusal("forbidden", "The host removed you from this table.", "removed")

    def require_lobby(self) -> None:
        if self.status == "abandoned":
            raise Refusal("forbidden", "This table has been closed.", "closed")
        if self.status != "lobby":
            raise Refusal("forbidden", "The game has already started.", "already_started")

    def with_occupant(self, seat: Seat, occupant: Occupant) -> Self:
        return replace(self, seats=(*self.seats[:seat], occupant, *self.seats[seat + 1 :]))

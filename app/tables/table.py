"""Everything there is to know about a table. It is stored for ever, so people appear by id only."""

import hashlib
from collections.abc import Mapping
from typing import Any, Literal, Self, TypeAlias

from msgspec import Raw, Struct, field
from msgspec.json import decode, encode
from msgspec.structs import replace

from app.engine import Json, Level, Result, Seat
from app.tables.pace import Pace, Time
from app.tables.refusal import Refusal

PlayerId: TypeAlias = str
Names: TypeAlias = Mapping[PlayerId, str]
"""Someone who has deleted their identity has no entry."""
Status: TypeAlias = Literal["lobby", "playing", "paused", "finished", "abandoned"]
Colour: TypeAlias = Literal["red", "blue", "yellow", "green", "purple", "white"]
Question: TypeAlias = Literal["stand_in", "seat_link", "abandon", "take_back"]

ANONYMOUS = "Anonymous"
NO_PLAY = Raw(b"null")


class Stored(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Defaults are for new records. A stored one that lacks a field is damaged."""


class SeatLink(Stored, frozen=True):
    issued: int
    """The version, from which the link's token is derived."""
    shown_to: tuple[Seat, ...]


class Occupant(Stored, frozen=True):
    player: PlayerId | None
    bot: Level | None
    label: str | None
    """The name of a seat that no player holds."""
    colour: Colour
    entropy: str
    """This seat's contribution to the dice."""
    holders: tuple[PlayerId, ...] = ()
    """Everyone who has held the seat since the start. Each may take it back from a later one."""
    link: SeatLink | None = None
    acted_at: int = 0
    """The version of the seat's last move, or of the start. A move chosen before it is stale."""
    last_move: int | Literal["revealed"] | None = None
    """The version of the person's own last move, until something is revealed in or after it."""
    attendance: Literal["present", "late", "gone"] = "present"
    """Late once the clock has moved for them, and gone once their grace is over."""
    awaited_since: Time | None = None
    due_at: Time | None = None

    @property
    def in_person(self) -> bool:
        return self.player is not None and self.bot is None

    @property
    def claimants(self) -> tuple[PlayerId, ...]:
        """Earlier holders, who may take the seat back."""
        return self.holders[: self.holders.index(self.player)] if self.player in self.holders else ()

    def name(self, names: Names) -> str:
        return names.get(self.player, ANONYMOUS) if self.player else self.label or ""


class Vote(Stored, frozen=True):
    id: int
    question: Question
    by: Seat
    seat: Seat | None
    """Whose seat or move it is about."""
    agreed: tuple[Seat, ...]
    closes_at: Time


class Table(Stored, frozen=True):
    code: str
    game: str
    rules_version: int
    host: PlayerId | None
    listed: bool
    max_seats: int
    pace: Pace
    grace: Time
    """How long a seat is waited for before it counts as gone, unless the pace is live."""
    seed: str
    # These belong to the game, and are never changed in place: versions share them.
    options: Json
    components: Json
    component_set: str
    """The name under which the components were offered."""
    play_text: Raw = field(default=NO_PLAY, name="play")
    """The game's state. As text it is small, and quick to write, compare and copy."""
    version: int = 0
    status: Status = "lobby"
    hints: bool | None = None
    """None until the host has chosen, or the game has started."""
    imported: bool = False
    seats: tuple[Occupant, ...] = ()
    expected: tuple[PlayerId, ...] = ()
    """A rematch starts by itself once these people have sat down."""
    removed: tuple[PlayerId, ...] = ()
    muted: tuple[PlayerId, ...] = ()
    spectators_muted: bool = False
    votes: tuple[Vote, ...] = ()
    paused_at: Time | None = None
    rematch: str | None = None
    started_at: int | None = None
    """The version of the start."""
    moved_at: int | None = None
    """The version of the last move that stands."""
    draws: int = 0
    """The counter of the next draw."""
    turn: tuple[Seat, ...] = ()
    bot_turn: tuple[Seat, ...] = ()
    result: Result | None = None

    @property
    def seed_hash(self) -> str:
        return hashlib.sha256(bytes.fromhex(self.seed)).hexdigest()

    @property
    def play(self) -> Json:
        return decode(self.play_text)

    @property
    def has_started(self) -> bool:
        return self.play_text != NO_PLAY

    @property
    def players(self) -> list[PlayerId]:
        return [seat.player for seat in self.seats if seat.player]

    @property
    def members(self) -> list[PlayerId]:
        """Those in whose lists the table stands: they have a seat, may take one back, or imported it."""
        claimants = (player for seat in self.seats for player in seat.claimants)
        return list(dict.fromkeys([*self.players, *claimants, *([self.host] if self.host else [])]))

    @property
    def people(self) -> set[PlayerId]:
        """Everyone whose name the table shows."""
        return {*self.members, *self.expected, *self.removed, *self.muted}

    @property
    def has_room(self) -> bool:
        return self.status == "lobby" and len(self.seats) < self.max_seats

    @property
    def is_open(self) -> bool:
        return self.listed and self.has_room

    @property
    def is_under_way(self) -> bool:
        return self.status in ("playing", "paused")

    @property
    def gives_hints(self) -> bool:
        """Unless the host says otherwise, they are for one person who plays only bots."""
        return len(self.players) == 1 < len(self.seats) if self.hints is None else self.hints

    @property
    def take_back_vote(self) -> Vote | None:
        return next((vote for vote in self.votes if vote.question == "take_back"), None)

    @property
    def bot_to_move(self) -> Seat | None:
        """Bots hold still while a take-back is asked for, or their next card would bar it."""
        if self.take_back_vote:
            return None
        return next((seat for seat in self.bot_turn if self.seats[seat].bot), None)

    def seat_of(self, player: PlayerId | None) -> Seat | None:
        if player is not None:
            for seat, occupant in enumerate(self.seats):
                if occupant.player == player:
                    return seat
        return None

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

    def require_under_way(self) -> None:
        if not self.is_under_way:
            raise Refusal("forbidden", self._not_playing(), "not_playing")

    def require_playing(self) -> None:
        if self.status != "playing":
            reason = "paused" if self.status == "paused" else "not_playing"
            raise Refusal("not_your_turn", self._not_playing(), reason)

    def require_current(self, seat: Seat, seen: int) -> None:
        """Refuses what a seat chose in a position that has passed, or in a game that is not on."""
        if seen > self.version:
            message = f"The table has no version {seen}: it is at {self.version}."
            raise Refusal("invalid", message, "seen_ahead")
        self.require_playing()
        if seen < self.seats[seat].acted_at:
            raise Refusal("stale", "The game has moved on since you chose that.")

    def with_play(self, state: object) -> Self:
        return replace(self, play_text=Raw(encode(state)))

    def with_seat(self, seat: Seat, **changes: Any) -> Self:
        occupant = replace(self.seats[seat], **changes)
        return replace(self, seats=(*self.seats[:seat], occupant, *self.seats[seat + 1 :]))

    def _not_playing(self) -> str:
        return "The game has not started yet." if self.status == "lobby" else f"The game is {self.status}."

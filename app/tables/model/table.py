"""The stored state of a table. It is kept for ever, so people appear in it by id only.

A move changes only `version` and `match`. The rest are the table's settings and people, which seldom change.
"""

import hashlib
from typing import Any, Literal, Self, TypeAlias

from msgspec.structs import replace

from app.accounts.people import ANONYMOUS, Colour, Names, PlayerId
from app.components.files import STANDARD
from app.engine import Json, Level, Result, Seat
from app.refusal import Refusal
from app.tables.model.match import Match, Stored
from app.tables.model.pace import Pace, Time

Status: TypeAlias = Literal["lobby", "playing", "paused", "finished", "abandoned"]
Question: TypeAlias = Literal["stand_in", "seat_link", "abandon", "take_back", "host", "seat_claim"]
Unrated: TypeAlias = Literal["hints", "components", "too_few_people"]
RestKind: TypeAlias = Literal["sleep", "holiday"]
Mover: TypeAlias = Literal["player", "bot", "clock"]

_NO_MATCH = Match()


class SeatLink(Stored, frozen=True):
    issued: int
    """The version, from which the link's token is derived."""
    shown_to: tuple[Seat, ...]
    is_vouched_for: bool
    """A second person agreed to it, or the long grace was over."""


class Rest(Stored, frozen=True):
    """A time in which a player's clock and grace stand still."""

    why: RestKind
    until: Time


class Occupant(Stored, frozen=True):
    player: PlayerId | None
    bot: Level | None
    label: str | None
    """The name of a seat that no player holds."""
    colour: Colour
    entropy: str
    """This seat's contribution to the dice."""
    holders: tuple[PlayerId, ...] = ()
    """Everyone who has held the seat. Each may take it back from a later one."""
    link: SeatLink | None = None
    attendance: Literal["present", "late", "gone"] = "present"
    """Late once the clock has moved for them, and gone once their grace is over."""
    absent_since: Time | None = None
    """When the wait began that left them late or gone."""
    provisional: tuple[PlayerId, ...] = ()
    """The holders whom one rival let in alone, and who may be that rival."""
    has_departed: bool = False
    """Its player was deleted or banned, or has left the game's season."""
    has_hints: bool = False
    """The host has given them to this seat, whether or not the table has them."""
    rest: Rest | None = None
    """The player's latest, which may be over."""
    nudged_at: Time | None = None

    def awake_from(self, now: Time) -> Time:
        return max(now, self.rest.until) if self.rest else now

    @property
    def in_person(self) -> bool:
        return self.player is not None and self.bot is None

    @property
    def is_away(self) -> bool:
        """A bot has the seat, or its person has been given up on."""
        return not self.in_person or self.attendance == "gone"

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
    """For a claim, the seat that is claimed."""
    seat: Seat | None
    """Whose seat or move it is about."""
    agreed: tuple[Seat, ...]
    closes_at: Time
    applicant: PlayerId | None = None
    """Who makes a claim. They have no seat."""


class Table(Stored, frozen=True):
    code: str
    game: str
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
    title: str | None = None
    club: str | None = None
    """The id of the club that counts its result. Tables know nothing else of clubs."""
    version: int = 0
    status: Status = "lobby"
    hints: bool | None = None
    """None until the host has chosen, or the game has started."""
    imported: bool = False
    is_practice: bool = False
    """It began in a position of another game, so it has no record and counts for nothing."""
    seats: tuple[Occupant, ...] = ()
    expected: tuple[PlayerId, ...] = ()
    """A rematch starts by itself once these people have sat down."""
    removed: tuple[PlayerId, ...] = ()
    muted: tuple[PlayerId, ...] = ()
    spectators_muted: bool = False
    votes: tuple[Vote, ...] = ()
    paused_at: Time | None = None
    paused_by: Seat | None = None
    resigned: tuple[Seat, ...] = ()
    """In the order in which they did."""
    rematch: str | None = None
    started_at: int | None = None
    """The version of the start."""
    was_closed: bool = False
    """Whoever runs the server has ended it."""
    match: Match = _NO_MATCH

    @property
    def seed_hash(self) -> str:
        return hashlib.sha256(bytes.fromhex(self.seed)).hexdigest()

    @property
    def has_started(self) -> bool:
        return self.match.position is not None

    @property
    def turn(self) -> tuple[Seat, ...]:
        return self.match.turn

    @property
    def result(self) -> Result | None:
        return self.match.result

    @property
    def players(self) -> list[PlayerId]:
        return [seat.player for seat in self.seats if seat.player]

    @property
    def members(self) -> list[PlayerId]:
        """The players whose lists show the table: they have a seat, may take one back, or imported it."""
        claimants = (player for seat in self.seats for player in seat.claimants)
        return list(dict.fromkeys([*self.players, *claimants, *([self.host] if self.host else [])]))

    @property
    def people(self) -> set[PlayerId]:
        """Everyone whose name the table shows."""
        applicants = (vote.applicant for vote in self.votes if vote.applicant)
        return {*self.members, *self.expected, *self.removed, *self.muted, *applicants}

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
    def is_over(self) -> bool:
        return self.status in ("finished", "abandoned")

    @property
    def is_conceded(self) -> bool:
        """All but one have resigned, which ends the game without a score."""
        return 0 < len(self.resigned) == len(self.seats) - 1

    @property
    def gives_hints(self) -> bool:
        """Unless the host says otherwise, they are for one person who plays only bots."""
        return len(self.players) == 1 < len(self.seats) if self.hints is None else self.hints

    @property
    def why_unrated(self) -> Unrated | None:
        """Why its result would say nothing of its players' skill."""
        if len(self.players) < 2:
            return "too_few_people"
        if self.gives_hints or any(seat.has_hints for seat in self.seats):
            return "hints"
        return "components" if self.component_set != STANDARD else None

    @property
    def take_back_vote(self) -> Vote | None:
        for vote in self.votes:
            if vote.question == "take_back":
                return vote
        return None

    @property
    def bot_to_move(self) -> Seat | None:
        """None while a take-back is asked for, since a bot's next card would make it impossible."""
        for seat in self.match.bot_turn:
            if self.seats[seat].bot and not self.take_back_vote:
                return seat
        return None

    def differs_only_in_match(self, other: Self) -> bool:
        return replace(self, version=other.version, match=other.match) == other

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

    def has_a_say(self, seat: Seat) -> bool:
        """A person has the seat, and has not left the game for good."""
        occupant = self.seats[seat]
        return occupant.player is not None and not occupant.has_departed and seat not in self.resigned

    def require_say(self, player: PlayerId | None) -> Seat:
        seat = self.require_seat(player)
        if seat in self.resigned:
            raise Refusal("forbidden", "You have resigned from this game.", "resigned")
        return seat

    def require_full_rights(self, seat: Seat) -> None:
        if self.seats[seat].player in self.seats[seat].provisional:
            message = "You hold this seat for someone else, and cannot end their game."
            raise Refusal("forbidden", message, "provisional_seat")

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

    def require_not_over(self) -> None:
        if self.is_over:
            raise Refusal("forbidden", self._not_playing(), "not_playing")

    def require_under_way(self) -> None:
        if not self.is_under_way:
            raise Refusal("forbidden", self._not_playing(), "not_playing")

    def require_playing(self) -> None:
        if self.status != "playing":
            reason = "paused" if self.status == "paused" else "not_playing"
            raise Refusal("not_your_turn", self._not_playing(), reason)

    def require_current(self, seat: Seat, seen: int) -> None:
        """Refuses what a seat chose in a position that has passed, or in a game that is not on."""
        if seen <= self.version:
            self.require_playing()
        self.require_seen(seat, seen)

    def require_seen(self, seat: Seat, seen: int) -> None:
        if seen > self.version:
            message = f"The table has no version {seen}: it is at {self.version}."
            raise Refusal("invalid", message, "seen_ahead")
        if seen < self.match.seats[seat].acted_at:
            raise Refusal("stale", "The game has moved on since you chose that.")

    def ended(self, status: Literal["finished", "abandoned"], result: Result | None = None) -> Self:
        match = replace(self.match, turn=(), bot_turn=(), to_plan=(), result=result)
        return replace(self, status=status, paused_at=None, paused_by=None, votes=(), match=match)

    def with_vote(self, changed: Vote) -> Self:
        return replace(self, votes=tuple(changed if vote.id == changed.id else vote for vote in self.votes))

    def without_vote(self, ended: Vote) -> Self:
        return replace(self, votes=tuple(vote for vote in self.votes if vote.id != ended.id))

    def with_seat(self, seat: Seat, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[seat] = replace(seats[seat], **changes)
        return replace(self, seats=tuple(seats))

    def with_match(self, **changes: Any) -> Self:
        return replace(self, match=replace(self.match, **changes))

    def with_progress(self, seat: Seat, **changes: Any) -> Self:
        seats = list(self.match.seats)
        seats[seat] = replace(seats[seat], **changes)
        return replace(self, match=replace(self.match, seats=tuple(seats)))

    def _not_playing(self) -> str:
        return "The game has not started yet." if self.status == "lobby" else f"The game is {self.status}."

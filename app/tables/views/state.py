"""Builds the state that each viewer of a table is sent, from only what they may know."""

from collections.abc import Iterable
from itertools import filterfalse
from typing import Any, Self

from msgspec import UNSET, Raw, Struct, UnsetType
from msgspec.json import decode, encode
from msgspec.structs import replace

from app.accounts.people import ANONYMOUS, Colour, Names, Person, PlayerId
from app.engine import Json, Level, Result, Seat
from app.tables.model.diff import diff_texts
from app.tables.model.games import Play, borrow, game_of, seat_limits
from app.tables.model.pace import Bank, Pace, Time
from app.tables.model.table import Question, Rest, Status, Table, Unrated, Vote
from app.tables.rules import claims, length, votes
from app.tables.rules.seats import link_token
from app.tables.rules.take_back import Prospect, prospect
from app.tables.rules.timing import waiting
from app.text import disambiguated


class SeatView(Struct, frozen=True):
    player: PlayerId | None
    name: str
    bot: Level | None
    colour: Colour


class Claimant(Person, frozen=True):
    """An earlier holder of a seat, who may take it back."""

    seat: Seat


class Claim(Struct, frozen=True):
    """Someone without a seat says that the vote's `seat` is theirs."""

    player: PlayerId | None
    name: str
    needed: int
    """How many have to agree."""


class VoteView(Struct, frozen=True):
    id: int
    question: Question
    by: Seat
    seat: Seat | None
    agreed: list[Seat]
    undecided: list[Seat]
    closes_at: Time
    """A pause postpones it, so during one the time that is left counts from the table's `paused_at`."""
    move: int | None
    """For a take-back, the version of the move that would go, with every move after it."""
    claim: Claim | None


class TableView(Struct, frozen=True):
    code: str
    game: str
    title: str | None
    club: str | None
    unrated: Unrated | None
    """At a club's table, why the result will not move any rating."""
    status: Status
    host: PlayerId | None
    options: dict[str, Any]
    component_set: str
    """The name of its components: `standard`, or that of a file of the host's."""
    listed: bool
    hints: bool
    hinted: list[Seat]
    """The seats that have hints even if the table has none."""
    seats: list[SeatView]
    min_seats: int
    max_seats: int
    seat_limit: int
    """The highest `max_seats` that the options allow."""
    removed: list[Person]
    muted: list[Person]
    spectators_muted: bool
    rematch: str | None
    expected: list[Person]
    """Those for whom a rematch's lobby still waits."""
    pace: Pace
    deadlines: list[Time | None]
    banks: list[Time] | None
    """With a time bank, what each seat has in it, not counting a wait that is going on."""
    rests: list[Rest | None]
    """By seat, the latest time in which its clock stands still. It may be over."""
    gone: list[Seat]
    """The seats whose grace is over."""
    resigned: list[Seat]
    """In the order in which they did."""
    paused_at: Time | None
    claimants: list[Claimant]
    votes: list[VoteView]
    started_at: int | None
    """The version at which the game started."""
    imported: bool
    is_practice: bool
    """It began in a position of another game."""
    closed: bool
    """Whoever runs the server has ended it."""
    seed_hash: str
    seed: str | None
    """Secret until the game has finished."""


class SeatToken(Struct, frozen=True):
    seat: Seat
    token: str


class You(Struct, frozen=True):
    seat: Seat | None
    private: Any
    actions: list[Any]
    take_back: Prospect | UnsetType = UNSET
    """What a `take_back` would do. Only a seat in a game that is being played has this."""
    seat_links: list[SeatToken] | UnsetType = UNSET
    can_plan: list[str] | UnsetType = UNSET
    """The kinds of decision that the seat can plan while it waits for other people."""


class State(Struct, frozen=True):
    """Everything outside `you` is the same for every viewer."""

    table: TableView
    turn: list[Seat]
    components: Any
    game: Any
    result: Result | None
    you: You


class Views:
    """One version of a table as JSON text. Its shared part is made once for all viewers."""

    __slots__ = ("_past", "_shared", "_table_view", "_yours", "names", "table")

    def __init__(
        self,
        table: Table,
        names: Names,
        *,
        past: bool = False,
        before: "Views | None" = None,
        seats: Iterable[Seat | None] = (),
    ) -> None:
        """The views of `seats` are made now, and the others when they are first wanted."""
        self.table = table
        self.names = names
        self._past = past
        play = borrow(table) if table.has_started else None
        self._yours = {seat: encode(self._you(seat, play)) for seat in seats}
        self._table_view: TableView
        if before and before.names == names and not table.votes and table.differs_only_in_match(before.table):
            self._table_view, text = before._table_view, before._shared["table"]
            deadlines, banks = waiting.deadlines(table), _banks(table)
            if (deadlines, banks) != (self._table_view.deadlines, self._table_view.banks):
                self._table_view = replace(self._table_view, deadlines=deadlines, banks=banks)
                text = encode(self._table_view)
        else:
            self._table_view = _table_view(table, names)
            text = encode(self._table_view)
        self._shared: dict[str, bytes] = {
            "table": text,
            "turn": encode(table.turn),
            "game": encode(play and play.rules.public(play.state)),
            "result": encode(table.result),
        }

    @property
    def shared(self) -> dict[str, Json]:
        return {part: decode(text) for part, text in self._shared.items()} | {
            "components": self.table.components
        }

    def you(self, seat: Seat | None) -> Json:
        return decode(self._your_text(seat))

    def state_at(self, seat: Seat | None) -> Json:
        return {**self.shared, "you": self.you(seat)}

    def to_send(self, player: PlayerId | None) -> Json:
        """The player's `state_at` with its parts left as text, which only an encoder can read."""
        texts = self._shared | {"you": self._your_text(self.table.seat_of(player))}
        return {part: Raw(text) for part, text in texts.items()} | {"components": self.table.components}

    def shared_changes(self, before: Self) -> list[bytes]:
        ops = []
        if self.table.components is not before.table.components:
            # Whole, because the order of their keys is that in which the pages list them.
            ops.append(encode({"op": "replace", "path": "/components", "value": self.table.components}))
        for part, text in self._shared.items():
            ops += diff_texts(before._shared[part], text, b"/" + part.encode())
        return ops

    def your_changes(self, before: Self, was: Seat | None, seat: Seat | None) -> list[bytes]:
        return diff_texts(before._your_text(was), self._your_text(seat), b"/you")

    def _your_text(self, seat: Seat | None) -> bytes:
        if seat not in self._yours:
            play = borrow(self.table) if seat is not None and self.table.has_started else None
            self._yours[seat] = encode(self._you(seat, play))
        return self._yours[seat]

    def _you(self, seat: Seat | None, play: Play | None) -> You:
        if seat is None or play is None:
            return You(seat, None, [])
        (rules, state), table = play, self.table
        private = rules.private(state, seat)
        if self._past or not table.is_under_way or seat in table.resigned:
            return You(seat, private, [])
        links = [
            SeatToken(linked, link_token(table, occupant.link, linked))
            for linked, occupant in enumerate(table.seats)
            if occupant.link and seat in occupant.link.shown_to
        ]
        if table.status == "paused":
            return You(seat, private, [], UNSET, links or UNSET)
        actions = list(rules.actions(state, seat))
        if actions and not length.allows_optional_action(table, seat):
            actions = list(filterfalse(game_of(table.game).is_optional, actions))
        return You(
            seat,
            private,
            actions,
            prospect(table, seat),
            links or UNSET,
            _can_plan(table, seat, play) or UNSET,
        )


def _can_plan(table: Table, seat: Seat, play: Play) -> list[str]:
    planning = game_of(table.game).planning
    if not planning or table.seats[seat].is_away or len(table.players) < 2:
        return []
    return [decision.kind for decision in planning.ahead(*play, seat) if not decision.is_due]


def _banks(table: Table) -> list[Time] | None:
    if not (isinstance(table.pace, Bank) and table.is_under_way):
        return None
    return [max(0, waiting.allowed(table.pace, each.wait) - each.wait.elapsed) for each in table.match.seats]


def _table_view(table: Table, names: Names) -> TableView:
    limits = seat_limits(table)
    shown = disambiguated(seat.name(names) for seat in table.seats)

    def unless_deleted(player: PlayerId | None) -> PlayerId | None:
        return player if player in names else None

    def people(players: Iterable[PlayerId]) -> list[Person]:
        return [Person(player, names[player]) for player in players if player in names]

    return TableView(
        code=table.code,
        game=table.game,
        title=table.title,
        club=table.club,
        unrated=table.why_unrated if table.club else None,
        status=table.status,
        host=unless_deleted(table.host),
        options=table.options,
        component_set=table.component_set,
        listed=table.listed,
        hints=table.gives_hints,
        hinted=[seat for seat, s in enumerate(table.seats) if s.has_hints],
        seats=[
            SeatView(unless_deleted(s.player), name, s.bot, s.colour)
            for s, name in zip(table.seats, shown, strict=True)
        ],
        min_seats=limits.fewest,
        max_seats=table.max_seats,
        seat_limit=limits.most,
        removed=people(table.removed),
        muted=people(table.muted),
        spectators_muted=table.spectators_muted,
        rematch=table.rematch,
        expected=people(player for player in table.expected if player not in table.players),
        pace=table.pace,
        deadlines=waiting.deadlines(table),
        banks=_banks(table),
        rests=[seat.rest if table.is_under_way else None for seat in table.seats],
        gone=[seat for seat, s in enumerate(table.seats) if s.attendance == "gone" and table.is_under_way],
        resigned=list(table.resigned),
        paused_at=table.paused_at,
        claimants=[
            Claimant(person.id, person.name, seat)
            for seat, occupant in enumerate(table.seats)
            for person in people(() if table.is_over or seat in table.resigned else occupant.claimants)
        ],
        votes=[_vote_view(table, vote, names) for vote in table.votes],
        started_at=table.started_at,
        imported=table.imported,
        is_practice=table.is_practice,
        closed=table.was_closed,
        seed_hash=table.seed_hash,
        seed=table.seed if table.status == "finished" else None,
    )


def _vote_view(table: Table, vote: Vote, names: Names) -> VoteView:
    move = table.match.seats[vote.by].last_move if vote.question == "take_back" else None
    assert not isinstance(move, str)
    claim = None
    if player := vote.applicant:
        claim = Claim(player if player in names else None, names.get(player, ANONYMOUS), claims.needed(table))
    agreed, undecided = list(vote.agreed), votes.undecided(table, vote)
    return VoteView(
        vote.id, vote.question, vote.by, vote.seat, agreed, undecided, vote.closes_at, move, claim
    )

"""The commands that players and the server can give a table."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from app.accounts.people import Colour, PlayerReference
from app.engine import Level, Tagged
from app.tables.model.pace import Pace
from app.tables.model.table import RestKind

CommandId: TypeAlias = Annotated[str, Meta(min_length=1, max_length=64, pattern=r"^[^\x00]*$")]
Entropy: TypeAlias = Annotated[str, Meta(max_length=64)]
SetName: TypeAlias = Annotated[str, Meta(max_length=200, pattern=r"^[^\x00]*$")]
Title: TypeAlias = Annotated[str, Meta(max_length=1000)]
SeatNumber: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Version: TypeAlias = Annotated[int, Meta(ge=0)]

MOST_ORDERS = 40


class Envelope(Struct):
    """As much of a command as it takes to answer it."""

    id: CommandId


class Sent(Tagged, frozen=True):
    id: CommandId


class Join(Sent, frozen=True):
    """Take a seat in the lobby. With `namesake`, also beside someone of your name, and get a number."""

    entropy: Entropy | None = None
    namesake: bool = False


class Leave(Sent, frozen=True):
    """Give up a seat in the lobby."""


class ChooseColour(Sent, frozen=True):
    """Take a colour that no other person has."""

    colour: Colour


class Configure(Sent, frozen=True):
    """As the host, change the settings named. `options` replaces all of the game's options."""

    options: dict[str, Any] | None = None
    listed: bool | None = None
    max_seats: SeatNumber | None = None
    pace: Pace | None = None
    hints: bool | None = None
    component_set: SetName | None = None
    title: Title | None = None
    """An empty one removes it."""


class AddBot(Sent, frozen=True):
    """As the host, seat a bot."""

    level: Level


class RemoveBot(Sent, frozen=True):
    """As the host, unseat a bot."""

    seat: SeatNumber


class RemovePlayer(Sent, frozen=True):
    """As the host, unseat a player, who can then neither join nor chat."""

    player: PlayerReference


class Readmit(Sent, frozen=True):
    """As the host, let a removed player join again."""

    player: PlayerReference


class Mute(Sent, frozen=True):
    """As the host, keep one spectator from chatting, or all of them if none is named."""

    player: PlayerReference | None = None


class Unmute(Sent, frozen=True):
    """As the host, undo a `mute`."""

    player: PlayerReference | None = None


class GiveHints(Sent, frozen=True):
    """As the host, let one seat ask for hints, or end that. Everyone sees it."""

    seat: SeatNumber
    on: bool = True


class Start(Sent, frozen=True):
    """As the host, begin the game."""


class Act(Sent, frozen=True):
    """Make a move. `seen` is the version that the sender was looking at."""

    action: dict[str, Any]
    seen: Version


class MakePlan(Sent, frozen=True, tag="plan"):
    """Decide ahead. When the turn comes, the first of the `actions` that is then legal is played.

    It replaces your plan, and an empty list clears it. Nobody else is told, and the version stays as it is.
    """

    actions: Annotated[list[dict[str, Any]], Meta(max_length=MOST_ORDERS)]
    seen: Version


class Nudge(Sent, frozen=True):
    """Remind a player that the game is waiting for them."""

    seat: SeatNumber


class TakeBack(Sent, frozen=True):
    """Undo your last move, or ask the others for their consent. With `seen`, it is stale as a move is."""

    seen: Version | None = None


class LendSeat(Sent, frozen=True):
    """Let a bot play for you until you reclaim the seat, or make a move."""

    level: Level = "normal"


class ReclaimSeat(Sent, frozen=True):
    """Take your seat back from a bot or a substitute, or say that you are not gone."""


class TakeSeat(Sent, frozen=True):
    """Use a seat link."""

    token: Annotated[str, Meta(max_length=200)]


class ClaimSeat(Sent, frozen=True):
    """Say that a seat is yours, after losing your sign-in. The others vote on it."""

    seat: SeatNumber


class Resign(Sent, frozen=True):
    """Give up for good. A bot finishes your seat, which ranks last. If one rival is left, they have won."""


class Pause(Sent, frozen=True):
    """Stop the game and its clocks."""


class Resume(Sent, frozen=True):
    """End a pause, whoever began it."""


class Propose(Sent, frozen=True):
    """Call a vote: on a bot or link for a `seat` that is gone, on abandoning, or on becoming the `host`."""

    question: Literal["stand_in", "seat_link", "abandon", "host"]
    seat: SeatNumber | None = None


class CastVote(Sent, frozen=True, tag="vote"):
    """Answer the vote with this id. One no ends it, so its proposer withdraws it that way."""

    vote: Version
    agree: bool


class Chat(Sent, frozen=True):
    """Say something to the whole table."""

    text: str


class DeleteChat(Sent, frozen=True):
    """As the host, delete a line of chat. `line` is the version of its event."""

    line: Annotated[int, Meta(ge=0, lt=2**31)]


PublicCommand: TypeAlias = (
    Join
    | Leave
    | ChooseColour
    | Configure
    | AddBot
    | RemoveBot
    | RemovePlayer
    | Readmit
    | Mute
    | Unmute
    | GiveHints
    | Start
    | Act
    | TakeBack
    | LendSeat
    | ReclaimSeat
    | TakeSeat
    | ClaimSeat
    | Resign
    | Pause
    | Resume
    | Propose
    | CastVote
    | Chat
    | DeleteChat
    | Nudge
)
"""Those that go into the journal."""
Command: TypeAlias = PublicCommand | MakePlan


# The server gives the following commands itself. No client can send them.


SEASON_START = Start("season")
"""It is given in the host's name."""


class Create(Tagged, frozen=True):
    title: str | None = None
    """It is in the command so that it can be found and erased with its author."""


class Rename(Tagged, frozen=True):
    pass


class Depart(Tagged, frozen=True):
    """The sender is deleting their identity."""


class Expel(Tagged, frozen=True):
    """The sender was banned, or has left the season that the game belongs to."""


class SetRest(Tagged, frozen=True):
    """The sender sleeps or is on holiday for so many milliseconds from now. With 0, they are back."""

    why: RestKind
    length: int


class ProposeRematch(Tagged, frozen=True):
    code: str
    replacing: str | None
    """The rematch on offer when this one was proposed. If another came first, that one stands."""


class JoinRematch(Tagged, frozen=True):
    entropy: str | None


class DeclineRematch(Tagged, frozen=True):
    pass


class BotAct(Tagged, frozen=True):
    """A bot's move: for a seat that it plays, or for a person whose time has run out."""

    seat: int
    action: dict[str, Any]
    seen: int


class Tick(Tagged, frozen=True):
    """Time has passed: a reminder may be due, a grace over, or a vote closed."""


class Close(Tagged, frozen=True):
    """Whoever runs the server ends the table, or the organiser of its season does."""

    by: Literal["admin", "organiser"] = "admin"


class EraseChat(Tagged, frozen=True):
    """An admin deletes these lines of chat."""

    lines: list[int]


PlayerCommand: TypeAlias = (
    PublicCommand | SetRest | Rename | Depart | Expel | ProposeRematch | JoinRematch | DeclineRematch
)
ServerCommand: TypeAlias = BotAct | Tick | Close | EraseChat
AnyCommand: TypeAlias = PlayerCommand | ServerCommand

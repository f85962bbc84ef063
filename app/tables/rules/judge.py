"""Checks that the sender may give a command, and passes it to the rule that carries it out."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from app.accounts.people import Colour, Names, PlayerId
from app.components.sharing import ComponentSet
from app.engine import Seat
from app.refusal import Refusal
from app.tables.model import commands, events
from app.tables.model.change import Change
from app.tables.model.commands import AnyCommand
from app.tables.model.pace import Time
from app.tables.model.plan import PLANNED_ID
from app.tables.model.table import Table
from app.tables.rules import chat, claims, erasing, hints, play, resigning, seats, take_back, votes
from app.tables.rules.setup import lobby, rematch
from app.tables.rules.timing import nudges, pauses, rests, waiting

_HOST_ONLY = (
    commands.Configure,
    commands.AddBot,
    commands.RemoveBot,
    commands.RemovePlayer,
    commands.Readmit,
    commands.Start,
    commands.Mute,
    commands.Unmute,
    commands.DeleteChat,
    commands.GiveHints,
)
_LOBBY_ONLY = (
    commands.Leave,
    commands.ChooseColour,
    commands.Configure,
    commands.AddBot,
    commands.RemoveBot,
    commands.RemovePlayer,
    commands.Readmit,
    commands.Start,
)
_UNDER_WAY_ONLY = (
    commands.LendSeat,
    commands.TakeSeat,
    commands.Resign,
    commands.Pause,
    commands.Resume,
    commands.Propose,
)
_UNTIL_THE_END = (commands.ReclaimSeat, commands.ClaimSeat, commands.CastVote, commands.GiveHints)
_IN_A_PLAYERS_NAME = (commands.SetRest, commands.Rename, commands.Expel, commands.Depart)
"""A schedule, an admin or an organiser can cause these."""
FROM_OUTSIDE = (commands.Join, commands.JoinRematch, commands.Chat, commands.TakeSeat, commands.ClaimSeat)
"""The commands by which someone who has no seat can reach the table's players."""


class Facts(NamedTuple):
    """What judging a command needs to know besides the table."""

    names: Names
    """The names of everyone `concerned`. For a move, those of the table's own people are enough."""
    now: Time
    earlier: Table | None = None
    """The table at the `version_wanted`."""
    offered: Sequence[ComponentSet] = ()
    typed: Collection[str] = ()
    """For a departure, the sender's own words in the game."""
    titles: Collection[str] = ()
    """The same for the names that they have given the table."""
    colour: Colour | None = None
    """The favourite of someone who joins."""
    time_of_day: int = 0
    """For a line of chat. `now` is on the server's own clock, which stops while it is down."""
    lines: Sequence[int] = ()
    """Those of the chat lines to delete that exist."""
    connected: Collection[PlayerId] = ()
    """Who has the table open, at any node."""
    is_blocked: bool = False
    """The sender is from outside, and someone who sits here has blocked them."""


def judge(table: Table, sender: PlayerId | None, command: AnyCommand, facts: Facts) -> Change | None:
    """The table's next version, or None if there is nothing to change. Raises `Refusal`."""
    if isinstance(command, commands.Act) and not table.votes:
        seat = table.require_say(sender)
        _require_not_deleted(sender, facts.names)
        change: Change | None = _act(table, seat, command, facts.now)
    elif isinstance(command, commands.ServerCommand):
        change = _carry_out_for_the_server(table, command, facts)
    else:
        assert sender is not None
        _require_allowed(table, sender, command, facts)
        ended = _end_votes_on_absence(table, sender, command)
        change = _carry_out(ended.table, sender, command, facts)
        change = ended.then(change) if ended.events else change
        if change and len(change.table.seats) < len(table.seats):
            change = votes.end_all(change)
    if change is None:
        return None
    now = waiting.time_at(change.table, facts.now)
    change = votes.settle(change, now, facts.earlier)
    timed = waiting.keep_time(change.table, now)
    return replace(change, table=replace(timed, version=table.version + 1))


def version_wanted(table: Table, sender: PlayerId | None, command: AnyCommand) -> int | None:
    """The version to which the command may take the game back."""
    if isinstance(command, commands.Act | commands.BotAct):
        return None
    if vote := table.take_back_vote:
        return take_back.version_before(table, vote.by)
    if isinstance(command, commands.TakeBack):
        return take_back.version_before(table, table.seat_of(sender))
    return None


def concerned(table: Table, sender: PlayerId | None, command: AnyCommand) -> set[PlayerId]:
    """Whose names it takes to judge a command and to tell of it."""
    return table.people | {player for player in (sender, getattr(command, "player", None)) if player}


def _require_allowed(table: Table, sender: PlayerId, command: commands.PlayerCommand, facts: Facts) -> None:
    if facts.is_blocked:
        raise Refusal("forbidden", "Someone at this table has blocked you.", "blocked")
    if isinstance(command, _HOST_ONLY):
        table.require_host(sender)
    is_on_the_host = isinstance(command, commands.Propose) and command.question == "host"
    if isinstance(command, _LOBBY_ONLY) or is_on_the_host:
        table.require_lobby()
    elif isinstance(command, _UNDER_WAY_ONLY):
        table.require_under_way()
    elif isinstance(command, _UNTIL_THE_END):
        table.require_not_over()


def _end_votes_on_absence(table: Table, sender: PlayerId, command: commands.PlayerCommand) -> Change:
    """Ends the votes that take the sender to be away: on a new host, or on a claim to their seat."""
    change = Change.to(table)
    if _is_in_person(command) and not isinstance(command, commands.CastVote):
        for end in (votes.end_by_host, claims.end_by_holder):
            change = change.then(end(change.table, sender))
    return change


def _is_in_person(command: commands.PlayerCommand) -> bool:
    """False for what the server may give in a player's name while they are away."""
    if isinstance(command, commands.Act):
        return not command.id.startswith(PLANNED_ID)
    return not isinstance(command, _IN_A_PLAYERS_NAME) and command != commands.SEASON_START


def _act(table: Table, seat: Seat, command: commands.Act, now: Time) -> Change:
    # A planned move is chosen before it is sent. Its player may have lent the seat or gone in between.
    if table.seats[seat].is_away and not _is_in_person(command):
        raise Refusal("forbidden", "A plan makes no move for a player who is away.", "seat_away")
    return play.act(table, seat, command.action, command.seen, now)


def _carry_out_for_the_server(table: Table, command: commands.ServerCommand, facts: Facts) -> Change | None:
    now = facts.now
    match command:
        case commands.BotAct():
            return play.act_for(table, command.seat, command.action, command.seen, now)
        case commands.Tick():
            due = waiting.next_tick(table)
            return waiting.tick(table, now) if due is not None and due <= now else None
        case commands.Close():
            return votes.close(table, command.by)
        case commands.EraseChat():
            return chat.delete(table, facts.lines, "admin")


def _carry_out(
    table: Table, sender: PlayerId, command: commands.PlayerCommand, facts: Facts
) -> Change | None:
    names, now = facts.names, waiting.time_at(table, facts.now)
    if isinstance(command, commands.Depart):
        erased = erasing.erase(table, facts.typed, facts.titles)
        departed = seats.depart(erased.table if erased else table, sender, facts.now)
        return erased.then(departed) if erased else departed
    _require_not_deleted(sender, names)
    match command:
        case commands.Act():
            return _act(table, table.require_say(sender), command, facts.now)
        case commands.TakeBack():
            seat = table.require_say(sender)
            table.require_current(seat, table.version if command.seen is None else command.seen)
            return votes.ask_to_take_back(table, seat, now, facts.earlier)
        case commands.LendSeat():
            return seats.lend(table, table.require_say(sender), command.level)
        case commands.ReclaimSeat():
            return seats.reclaim(table, sender, names, now)
        case commands.TakeSeat():
            return seats.take(table, sender, command.token, names, now)
        case commands.ClaimSeat():
            return claims.claim(table, sender, command.seat, facts.connected, now)
        case commands.Expel():
            return seats.depart(table, sender, facts.now)
        case commands.Resign():
            return resigning.resign(table, table.require_say(sender), facts.now)
        case commands.Pause():
            return pauses.pause(table, table.require_say(sender), now)
        case commands.Resume():
            table.require_say(sender)
            return pauses.resume(table, sender, facts.now)
        case commands.Propose():
            return votes.propose(table, table.require_say(sender), command.question, command.seat, now)
        case commands.CastVote():
            return _cast_vote(table, sender, command, facts)
        case commands.Nudge():
            return nudges.nudge(table, table.require_say(sender), command.seat, now)
        case commands.SetRest():
            return rests.set_rest(table, sender, command.why, command.length, facts.now)
        case commands.Start():
            return play.start(table)
        case commands.Join() if table.seat_of(sender) is not None:
            return None
        case commands.Join():
            return rematch.join(
                table, sender, command.entropy, names, namesake=command.namesake, colour=facts.colour
            )
        case commands.JoinRematch():
            return rematch.join(table, sender, command.entropy, names, namesake=False, colour=facts.colour)
        case commands.DeclineRematch():
            return rematch.decline(table, sender)
        case commands.Leave():
            return lobby.leave(table, sender)
        case commands.ChooseColour():
            return lobby.choose_colour(table, sender, command.colour)
        case commands.Configure():
            return lobby.configure(table, command, facts.offered)
        case commands.AddBot():
            return lobby.add_bot(table, command.level, names)
        case commands.RemoveBot():
            return lobby.remove_bot(table, command.seat)
        case commands.RemovePlayer():
            return lobby.remove_player(table, command.player)
        case commands.Readmit():
            return lobby.readmit(table, command.player)
        case commands.GiveHints():
            return hints.give(table, command.seat, on=command.on)
        case commands.Chat():
            return chat.chat(table, sender, command.text, facts.time_of_day)
        case commands.DeleteChat():
            return chat.delete(table, facts.lines, "host")
        case commands.Mute():
            return chat.mute(table, command.player, names)
        case commands.Unmute():
            return chat.unmute(table, command.player)
        case commands.Rename():
            return _rename(table, sender, names)
        case commands.ProposeRematch():
            return rematch.propose(table, sender, command)
        case _:
            assert_never(command)


def _cast_vote(table: Table, sender: PlayerId, command: commands.CastVote, facts: Facts) -> Change | None:
    if not any(vote.applicant == sender for vote in table.votes):
        table.require_say(sender)
    vote = votes.with_id(table, command.vote)
    if vote.applicant:
        return claims.answer(table, sender, vote, facts.names, facts.connected, agree=command.agree)
    now = waiting.time_at(table, facts.now)
    return votes.cast(table, table.require_say(sender), vote, now, agree=command.agree)


def _require_not_deleted(player: PlayerId | None, names: Names) -> None:
    if player not in names:
        raise Refusal("unauthenticated", "This player was deleted.", "signed_out")


def _rename(table: Table, player: PlayerId, names: Names) -> Change | None:
    if player not in table.people:
        return None
    return Change.to(lobby.rename_namesake_bot(table, player, names), events.Renamed(player))

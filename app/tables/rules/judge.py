"""Checks that the sender may give a command, and passes it to the rule that carries it out."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from app.accounts.people import Names, PlayerId
from app.components.sharing import ComponentSet
from app.refusal import Refusal
from app.tables.model import commands, events
from app.tables.model.change import Change
from app.tables.model.commands import AnyCommand
from app.tables.model.pace import Time
from app.tables.model.table import Table
from app.tables.rules import (
    chat,
    erasing,
    lobby,
    pauses,
    play,
    rematch,
    resigning,
    seats,
    take_back,
    votes,
    waiting,
)

_HOST_ONLY = (
    commands.Configure,
    commands.AddBot,
    commands.RemoveBot,
    commands.RemovePlayer,
    commands.Readmit,
    commands.Start,
    commands.Mute,
    commands.Unmute,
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
    commands.ReclaimSeat,
    commands.TakeSeat,
    commands.Resign,
    commands.Pause,
    commands.Resume,
    commands.Propose,
    commands.CastVote,
)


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


def judge(table: Table, sender: PlayerId | None, command: AnyCommand, facts: Facts) -> Change | None:
    """The table's next version, or None if there is nothing to change. Raises `Refusal`."""
    if isinstance(command, commands.Act):
        seat = table.require_say(sender)
        _require_living(sender, facts.names)
        change: Change | None = play.act(table, seat, command.action, command.seen, facts.now)
    elif isinstance(command, commands.ServerCommand):
        change = _carry_out_for_the_server(table, command, facts)
    else:
        assert sender is not None
        _require_allowed(table, sender, command)
        if _ends_vote_on_host(table, sender, command):
            change = votes.end_vote_on_host(table, table.seat_of(sender))
            change = change.then(_carry_out(change.table, sender, command, facts))
        else:
            change = _carry_out(table, sender, command, facts)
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


def _require_allowed(table: Table, sender: PlayerId, command: commands.PlayerCommand) -> None:
    if isinstance(command, _HOST_ONLY):
        table.require_host(sender)
    is_on_the_host = isinstance(command, commands.Propose) and command.question == "host"
    is_vote_in_lobby = isinstance(command, commands.CastVote) and table.status == "lobby"
    if isinstance(command, _LOBBY_ONLY) or is_on_the_host:
        table.require_lobby()
    elif isinstance(command, _UNDER_WAY_ONLY) and not is_vote_in_lobby:
        table.require_under_way()


def _ends_vote_on_host(table: Table, sender: PlayerId, command: commands.PlayerCommand) -> bool:
    if table.status != "lobby" or not table.votes or isinstance(command, commands.CastVote):
        return False
    is_leaving = isinstance(command, commands.Leave | commands.Depart) and sender in table.players
    return is_leaving or sender == table.host


def _carry_out_for_the_server(table: Table, command: commands.ServerCommand, facts: Facts) -> Change | None:
    now = facts.now
    match command:
        case commands.BotAct():
            return play.act_for(table, command.seat, command.action, command.seen, now)
        case commands.Tick():
            due = waiting.next_tick(table)
            return waiting.note_who_is_gone(table, now) if due is not None and due <= now else None
        case commands.Close():
            return None if table.status in ("finished", "abandoned") else votes.abandon(table)


def _carry_out(
    table: Table, sender: PlayerId, command: commands.PlayerCommand, facts: Facts
) -> Change | None:
    names, now = facts.names, waiting.time_at(table, facts.now)
    assert not isinstance(command, commands.Act)
    if isinstance(command, commands.Depart):
        erased = erasing.erase(table, facts.typed)
        departed = seats.depart(erased.table if erased else table, sender, facts.now)
        return erased.then(departed) if erased else departed
    _require_living(sender, names)
    match command:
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
            return votes.cast(table, table.require_say(sender), command.vote, now, agree=command.agree)
        case commands.Start():
            return play.start(table)
        case commands.Join() if table.seat_of(sender) is not None:
            return None
        case commands.Join() | commands.JoinRematch():
            return rematch.join(table, sender, command.entropy, names)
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
        case commands.Chat():
            return chat.chat(table, sender, command.text)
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


def _require_living(player: PlayerId | None, names: Names) -> None:
    if player not in names:
        raise Refusal("unauthenticated", "This player was deleted.", "signed_out")


def _rename(table: Table, player: PlayerId, names: Names) -> Change | None:
    if player not in table.people:
        return None
    return Change.to(lobby.rename_namesake_bot(table, player, names), events.Renamed(player))

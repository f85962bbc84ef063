"""Who may give which command, and what it does."""

from typing import assert_never

from msgspec.structs import replace

from app.tables import commands, events, lobby, play, talk
from app.tables.change import Change
from app.tables.commands import AnyCommand
from app.tables.refusal import Refusal
from app.tables.table import Names, PlayerId, Table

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


def judge(table: Table, sender: PlayerId | None, command: AnyCommand, names: Names) -> Change | None:
    """The table's next version, or None if there is nothing to change. Raises `Refusal`.

    Only a bot's move has no sender. Unless the command is a move, `names` covers `concerned(…)`.
    """
    if isinstance(command, commands.BotAct):
        change: Change | None = play.act(table, command.seat, command.action, command.seen)
    else:
        assert sender is not None
        if isinstance(command, _HOST_ONLY):
            table.require_host(sender)
        if isinstance(command, _LOBBY_ONLY):
            table.require_lobby()
        change = _carry_out(table, sender, command, names)
    return change and change.as_version(table.version + 1)


def concerned(table: Table, sender: PlayerId | None, command: AnyCommand) -> set[PlayerId]:
    """Whose names it takes to judge a command and to tell of it."""
    return table.people | {player for player in (sender, getattr(command, "player", None)) if player}


def _carry_out(
    table: Table, sender: PlayerId, command: commands.PlayerCommand, names: Names
) -> Change | None:
    match command:
        case commands.Act():
            return play.act(table, table.require_seat(sender), command.action, command.seen)
        case commands.Start():
            return play.start(table)
        case commands.Join() | commands.JoinRematch():
            return lobby.join(table, sender, command.entropy, names)
        case commands.Leave():
            return lobby.leave(table, sender)
        case commands.ChooseColour():
            return lobby.choose_colour(table, sender, command.colour)
        case commands.Configure():
            return lobby.configure(table, command)
        case commands.AddBot():
            return lobby.add_bot(table, command.level, names)
        case commands.RemoveBot():
            return lobby.remove_bot(table, command.seat)
        case commands.RemovePlayer():
            return lobby.remove_player(table, command.player)
        case commands.Readmit():
            return lobby.readmit(table, command.player)
        case commands.Chat():
            return talk.chat(table, sender, command.text)
        case commands.Mute():
            return talk.mute(table, command.player, names)
        case commands.Unmute():
            return talk.unmute(table, command.player)
        case commands.Rename():
            return _rename(table, sender, names)
        case commands.ProposeRematch():
            return _propose_rematch(table, sender, command)
        case _:
            assert_never(command)


def _rename(table: Table, player: PlayerId, names: Names) -> Change | None:
    if player not in table.people:
        return None
    return Change.to(lobby.make_way_for(table, player, names), events.Renamed(player))


def _propose_rematch(table: Table, player: PlayerId, command: commands.ProposeRematch) -> Change | None:
    table.require_seat(player)
    if table.status != "finished":
        raise Refusal("forbidden", "A rematch has to wait until the game has finished.", "not_finished")
    if table.rematch != command.replacing:
        return None
    return Change.to(replace(table, rematch=command.code), events.Rematch(player, command.code))

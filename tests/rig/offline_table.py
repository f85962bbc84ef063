"""A table and its journal as plain data, which takes commands without a server or a database."""

from contextlib import contextmanager

import msgspec
import pytest

from app.engine import plain
from app.refusal import Refusal
from app.tables.journal.saving import Entry, Saved, record
from app.tables.journal.upgrades import current_schema
from app.tables.model import commands
from app.tables.model.games import resume
from app.tables.model.match import Position
from app.tables.rules.judge import Facts, judge, version_wanted
from app.tables.rules.setup import lobby
from app.tables.views.state import Views

NAMES = {
    f"{number:024x}": name
    for number, name in enumerate(["Livia", "Titus", "Julia", "Gaius", "Flavia", "Otho"])
}
PLAYERS = list(NAMES)


def new_table(game, *, host=PLAYERS[0], code="K7QM2XHD", options=None, seed=bytes(32), **settings):
    return lobby.create(lobby.TableSettings(game, options or {}, **settings), code=code, seed=seed, host=host)


def state_of(table):
    """The game's state as JSON."""
    return msgspec.json.decode(table.match.state_text)


def with_state(table, state):
    return table.with_match(position=Position.of(state))


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.problem.reason == reason


def _types(change):
    return [recorded.event["type"] for recorded in change.events] if change else []


class OfflineTable:
    """Seat n is taken by `PLAYERS[n]`, and unless `start` is false the game has begun."""

    def __init__(self, game, seats, *, start=True, **fields):
        self.entries = []
        self.now = 0
        self.connected = set()
        self._keep(new_table(game, **fields), PLAYERS[0], commands.Create())
        for player in PLAYERS[1:seats]:
            self.send(player, commands.Join("join"))
        if start:
            self.send(PLAYERS[0], commands.Start("start"))

    @property
    def views(self):
        return Views(self.table, NAMES)

    @property
    def state(self):
        return state_of(self.table)

    def send(self, player, command):
        wanted = version_wanted(self.table, player, command)
        earlier = None if wanted is None else Saved.replay(self.entries[: wanted + 1]).table()
        if change := judge(
            self.table, player, command, Facts(NAMES, self.now, earlier, connected=self.connected)
        ):
            self._keep(change, player, command)
        return change

    def do(self, seat, kind, /, **fields):
        """The types of the events that a command of `PLAYERS[seat]` gives."""
        message = {"id": f"at-{self.table.version}", "type": kind, **fields}
        return _types(self.send(PLAYERS[seat], msgspec.convert(message, commands.Command)))

    def wait(self, time):
        self.now += time
        return _types(self.send(None, commands.Tick()))

    def act(self, seat, action, seen=None):
        version = self.table.version
        return self.send(
            PLAYERS[seat], commands.Act(f"act-{version}", action, version if seen is None else seen)
        )

    def bot_act(self, seat, action=None):
        """A bot's or the clock's move, by default the first that is listed."""
        rules, state = resume(self.table)
        action = action or plain(rules.actions(state, seat)[0])
        return self.send(None, commands.BotAct(seat, action, self.table.version))

    def act_at_random(self, rng):
        seat = rng.choice(self.table.turn)
        return self.act(seat, rng.choice(self.views.you(seat)["actions"]))

    @property
    def saved(self):
        return Saved.replay(self.entries)

    def reload(self):
        self.table = self.saved.table()
        return self.table

    def _keep(self, change, player, command):
        is_current = self.entries and self.entries[-1].schema == current_schema(change.table.game)
        entry = record(self.table if is_current else None, change, player, command)
        self.entries.append(msgspec.json.decode(msgspec.json.encode(entry), type=Entry))
        self.table = change.table

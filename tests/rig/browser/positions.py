"""Puts a game into a chosen position, by writing to its journal as another server would."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from msgspec.structs import replace

from app.engine import plain
from app.games import GAMES
from app.tables.journal.saving import Saved, record
from app.tables.journal.writer import Write
from app.tables.model import commands
from app.tables.model.change import Change
from app.tables.model.games import rules_of
from app.tables.model.match import Position
from tests.rig.client import CAESAR, gathered_table, in_turn, started_table
from tests.rig.parts import idle_parts


def arrange(database_url, code, state, components=None):
    def change(before):
        boxed = replace(before, components=plain(components)) if components else before
        turn = tuple(rules_of(boxed).turn(state))
        return boxed.with_match(position=Position.of(state), turn=turn, bot_turn=turn)

    _rewrite(database_url, code, change)


def game_of_two(site, **fields):
    """A new game's code, the player to move, and the other one."""
    players = site.player("Livia"), site.player("Marcus")
    code = started_table(*players, **fields)
    return code, *in_turn(code, *players)


def seeded_table(*players, bots=(), components=None, **fields):
    """As `started_table`, with the same dice and the same bots' moves on every run."""
    code = seeded_lobby(*players, bots=bots, components=components, **fields)
    players[0].do(code, "start")
    return code


def seeded_lobby(*players, bots=(), components=None, **fields):
    code = gathered_table(*players, bots=bots, **fields)
    changes = {"seed": "0" * 64} | ({"components": plain(components)} if components else {})
    _rewrite(players[0].server.database_url, code, lambda table: replace(table, **changes))
    return code


def _rewrite(database_url, code, change):
    async def write():
        async with idle_parts(database_url) as parts:
            saved = Saved.replay([stored.entry for stored in await parts.history.span(code, 0, 10**6)])
            before = saved.table()
            after = replace(change(before), version=before.version + 1)
            entry = record(before, Change.to(after), None, commands.Rename())
            assert await parts.journal.append(Write(entry, before, after))

    # Playwright keeps an event loop running in this thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, write()).result()


def short_table(*players, **fields):
    """A game of Caesar's Empire with half the roads, for a test that needs its end."""
    return seeded_table(*players, components=short_components(CAESAR), **fields)


def short_components(game_id):
    """Components with which a game soon ends, and still has each kind of decision."""
    whole = GAMES[game_id].components
    match game_id:
        case "caesars-empire":
            return replace(whole, roads_per_player=12)
        case "alea-iacta-est":
            return replace(whole, layouts=[replace(layout, rounds=2) for layout in whole.layouts])
        case "provincia-romana":
            return replace(whole, rounds=2, bellum=[card for card in whole.bellum if card.round <= 2])
        case "quo-vadis":
            committees = [
                replace(each, seats=2) if each.id == "senate" else each for each in whole.committees
            ]
            return replace(whole, committees=committees)

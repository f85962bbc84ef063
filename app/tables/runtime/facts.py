"""Looks up what the rules need to know, besides the table, to judge a command that is not a move."""

from app.accounts.people import PlayerId
from app.db.database import now
from app.tables.model import commands
from app.tables.model.commands import AnyCommand
from app.tables.model.games import game_of
from app.tables.model.table import Table
from app.tables.rules.erasing import TITLE
from app.tables.rules.judge import FROM_OUTSIDE, Facts, concerned, version_wanted
from app.tables.runtime.audience import Audience
from app.tables.runtime.dependencies import Dependencies


async def facts_for(
    uses: Dependencies, table: Table, audience: Audience, sender: PlayerId | None, command: AnyCommand
) -> Facts:
    facts = Facts(await uses.players.names(concerned(table, sender, command)), now=0)
    if (wanted := version_wanted(table, sender, command)) is not None:
        [earlier] = await uses.past.moments(table.code, wanted, wanted)
        facts = facts._replace(earlier=earlier.table)
    if sender and isinstance(command, FROM_OUTSIDE) and sender not in table.members:
        facts = facts._replace(is_blocked=await uses.blocks.is_blocked(sender, table.players))
    match command:
        case commands.Configure():
            facts = facts._replace(offered=await uses.component_sets.sets())
        case commands.Join() | commands.JoinRematch() if sender:
            facts = facts._replace(colour=(await uses.players.colours([sender])).get(sender))
        case commands.Depart() if sender:
            facts = facts._replace(titles=await uses.erasure.typed_by(sender, table.code, TITLE))
            if field := game_of(table.game).typed_field:
                facts = facts._replace(typed=await uses.erasure.typed_by(sender, table.code, field))
        case commands.Chat():
            facts = facts._replace(time_of_day=now())
        case commands.DeleteChat():
            facts = facts._replace(lines=await uses.history.chat_lines_among(table.code, [command.line]))
        case commands.EraseChat():
            facts = facts._replace(lines=await uses.history.chat_lines_among(table.code, command.lines))
        case commands.ClaimSeat() | commands.CastVote():
            facts = facts._replace(connected={person.id for person in audience.everyone().players})
    return facts._replace(now=uses.clock.now())

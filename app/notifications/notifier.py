"""Turns the outbox's notices into deliveries, for those that still apply and were not seen.

One transaction deletes a row of the outbox and adds its deliveries, so none is lost or doubled.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.json import Decoder
from sqlalchemy import bindparam, delete, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.people import PlayerId
from app.db.database import Database, now
from app.notifications.channel import Channel, Recipient
from app.notifications.choosing import worth_sending, worth_telling_a_club
from app.notifications.content import GROUPS, Content, Group, Invited, NightSoon, TableNews
from app.notifications.deliveries import Deliveries, NewDelivery
from app.notifications.preferences import Preferences
from app.notifications.sightings import Sightings
from app.notifications.tables import views_of
from app.notifications.webhooks.storage import Webhooks
from app.rests.schedule import Schedule
from app.rests.storage import Schedules
from app.tables.journal.models import OutboxRow, TableRow
from app.tables.model.pace import SECOND, is_live
from app.tables.model.table import Table
from app.tables.plans.storage import is_undecided
from app.tables.rules.notices import Notice
from app.tables.runtime.registry import Registry

AT_ONCE = 500
MAIL_DELAYS = 10
"""A mail waits so many times as long as a push, since it cannot be replaced or taken back."""

_read = Decoder(list[Notice]).decode
_KEY = (OutboxRow.table_code, OutboxRow.version, OutboxRow.origin)
_CLUB = select(TableRow.club_id).where(TableRow.code == OutboxRow.table_code).scalar_subquery()
_DUE = (
    select(*_KEY, OutboxRow.notices, _CLUB.label("club_id"))
    .where(
        OutboxRow.created_at <= bindparam("latest"), ~is_undecided(OutboxRow.table_code, OutboxRow.version)
    )
    .order_by(OutboxRow.created_at, OutboxRow.version)
    .limit(AT_ONCE)
)
_TAKE = delete(OutboxRow).where(tuple_(*_KEY).in_(bindparam("rows", expanding=True))).returning(*_KEY)


class _Audience(NamedTuple):
    """Who can be reached, and how."""

    recipients: dict[PlayerId, list[Recipient]]
    muted: dict[PlayerId, set[Group]]
    clubs: dict[str, Recipient]
    schedules: dict[PlayerId, Schedule]


class Notifier:
    def __init__(
        self,
        database: Database,
        deliveries: Deliveries,
        channels: Sequence[Channel],
        webhooks: Webhooks,
        preferences: Preferences,
        sightings: Sightings,
        schedules: Schedules,
        registry: Registry,
        *,
        delay: float,
    ) -> None:
        self._database = database
        self._deliveries = deliveries
        self._channels = channels
        self._webhooks = webhooks
        self._preferences = preferences
        self._sightings = sightings
        self._schedules = schedules
        self._registry = registry
        self._delay = round(delay * SECOND)

    async def mornings(self, players: Collection[PlayerId], table: Table) -> dict[PlayerId, int]:
        """For each player, the time before which they are not to hear of this table."""
        schedules = await self._schedules.of(players)
        return {player: _morning(schedule, table) for player, schedule in schedules.items()}

    async def announce(
        self,
        connection: AsyncConnection,
        due_at: Mapping[PlayerId, int],
        content: Invited | NightSoon,
        club: str | None = None,
    ) -> None:
        """Queues an invitation or the reminder of a night for these players, in the caller's transaction."""
        muted = await self._preferences.muted_by(connection, due_at)
        found = await self._recipients(
            connection, [each for each in due_at if "invitations" not in muted[each]]
        )
        deliveries = [
            NewDelivery(recipient, content, due_at[player])
            for player, own in found.items()
            for recipient in own
        ]
        clubs = await self._webhooks.of_clubs(connection, [club] if club else [])
        deliveries += [NewDelivery(recipient, content, now()) for recipient in clubs.values()]
        await self._deliveries.add(connection, deliveries)

    async def empty_the_outbox(self) -> None:
        while len(rows := await self._database.fetch(_DUE, latest=now() - self._delay)) == AT_ONCE:
            await self._pass_on(rows)
        if rows:
            await self._pass_on(rows)

    async def _pass_on(self, rows: Sequence[Any]) -> None:
        unseen: dict[str, list[Notice]] = defaultdict(list)
        for row in rows:
            unseen[row.table_code] += filter(partial(self._is_news, row.table_code), _read(row.notices))
        club_of = {row.table_code: row.club_id for row in rows if row.club_id}
        audience = await self._audience(
            {each.player for own in unseen.values() for each in own}, club_of.values()
        )
        found: list[NewDelivery] = []
        for code, notices in unseen.items():
            is_heard = club_of.get(code) in audience.clubs or any(
                each.player in audience.recipients for each in notices
            )
            if notices and is_heard and (views := await views_of(self._registry, code)):
                found += self._for_players(views.table, notices, audience)
                found += _for_the_club(views.table, notices, audience)
        async with self._database.write() as connection:
            taken = await connection.execute(_TAKE, {"rows": sorted(tuple(row[:3]) for row in rows)})
            ours = {(code, version) for code, version, _ in taken}
            await self._deliveries.add(connection, [each for each in found if _source(each.content) in ours])

    def _is_news(self, code: str, notice: Notice) -> bool:
        """A club hears of a result even if all who played have seen it."""
        return notice.kind == "finished" or not self._sightings.has_seen(code, notice)

    def _for_players(self, table: Table, notices: list[Notice], audience: _Audience) -> Iterator[NewDelivery]:
        has_seen = self._sightings.has_seen
        for player in {notice.player for notice in notices} & audience.recipients.keys():
            own = [each for each in notices if each.player == player and not has_seen(table.code, each)]
            wanted = [each for each in own if GROUPS.get(each.kind) not in audience.muted[player]]
            for topic, notice in worth_sending(wanted, table).items() if wanted else ():
                morning = _morning(audience.schedules[player], table)
                for recipient in audience.recipients[player]:
                    due_at = now() + (MAIL_DELAYS * self._delay if recipient.channel == "mail" else 0)
                    yield NewDelivery(recipient, TableNews(table.code, topic, notice), max(due_at, morning))

    async def _audience(self, players: Collection[PlayerId], clubs: Collection[str]) -> _Audience:
        async with self._database.read() as connection:
            recipients = await self._recipients(connection, players)
            muted = await self._preferences.muted_by(connection, recipients) if recipients else {}
            of_clubs = await self._webhooks.of_clubs(connection, set(clubs))
        return _Audience(
            recipients, muted, of_clubs, await self._schedules.of(recipients) if recipients else {}
        )

    async def _recipients(
        self, connection: AsyncConnection, players: Collection[PlayerId]
    ) -> dict[PlayerId, list[Recipient]]:
        found = defaultdict(list)
        for channel in self._channels if players else ():
            for recipient in await channel.recipients(connection, players):
                assert recipient.player
                found[recipient.player].append(recipient)
        return dict(found)


def _morning(schedule: Schedule, table: Table) -> int:
    """The end of the player's sleeping hours. It is now if they are awake, or the table is live."""
    return (None if is_live(table.pace) else schedule.asleep_until(now())) or now()


def _for_the_club(table: Table, notices: list[Notice], audience: _Audience) -> Iterator[NewDelivery]:
    if (club := audience.clubs.get(table.club or "")) and (notice := worth_telling_a_club(notices, table)):
        yield NewDelivery(club, TableNews(table.code, "game", notice, is_for_club=True), now())


def _source(content: Content) -> tuple[str, int]:
    assert isinstance(content, TableNews)
    return content.code, content.notice.version

"""Takes the players' plans, checks them as their tables change, and makes their moves.

A planned move is sent as the player's own, after a pause that depends on nothing secret.
"""

import logging

from msgspec.structs import replace

from app.accounts.devices.online import Online
from app.accounts.people import PlayerId
from app.engine import Tagged
from app.refusal import Refusal
from app.tables.journal.history import History
from app.tables.journal.past import Past
from app.tables.journal.writer import Receipt
from app.tables.model.commands import MakePlan
from app.tables.model.plan import NO_PLAN, Plan
from app.tables.model.table import Table
from app.tables.plans.storage import StoredPlan, StoredPlans
from app.tables.rules import plans
from app.tables.rules.notices import Notice
from app.tables.runtime.news import News
from app.tables.runtime.registry import Registry
from app.tables.runtime.table import LiveTable
from app.tables.runtime.table_tasks import TableTasks
from app.tasks import Shutdown

log = logging.getLogger(__name__)


class PlanChanged(Tagged, frozen=True):
    """The player's plan at this table is worth fetching again."""

    table: str


class Planner:
    def __init__(
        self,
        storage: StoredPlans,
        registry: Registry,
        history: History,
        past: Past,
        online: Online,
        shutdown: Shutdown,
        *,
        delay: float,
    ) -> None:
        self._storage = storage
        self._registry = registry
        self._history = history
        self._past = past
        self._online = online
        self._shutdown = shutdown
        self._delay = delay
        self._with_plans: set[str] = set()
        """The tables at which this node knows of a plan. `wake_unchecked` finds the others."""
        self._working = TableTasks("plans", self._work, shutdown)
        self._woken: set[str] = set()

    async def take(self, live: LiveTable, player: PlayerId, command: MakePlan) -> int:
        """Stores a plan, and gives the version to acknowledge. Raises `Refusal`."""
        receipt = Receipt(live.table.code, player, command.id)
        if (first := await self._history.acknowledged_at(receipt)) is not None:
            return first
        await live.refresh()
        table, plan = live.table, NO_PLAN
        table.require_seat(player)
        if command.actions:
            seat, seen = plans.require_possible(table, player, command.seen), table
            if command.seen < table.version:
                [(seen, *_)] = await self._past.moments(table.code, command.seen, command.seen)
            plan = plans.make(seen, seat, command.actions)
        await self._storage.put(receipt, table.version, plan)
        self._online.tell([player], PlanChanged(table.code))
        self.wake(table.code)
        return table.version

    def committed(self, news: News) -> None:
        if news.after.code in self._with_plans:
            self.wake(news.after.code)

    async def wake_unchecked(self) -> None:
        """Finds the plans whose table has moved on at another node, or before a restart."""
        for code in await self._storage.unchecked():
            if code not in self._working:
                self.wake(code)

    def wake(self, code: str) -> None:
        self._woken.add(code)
        self._working.start(code)

    async def finish(self) -> None:
        await self._working.finish()

    async def _work(self, code: str) -> None:
        try:
            while code in self._woken and not self._shutdown.is_set():
                self._woken.remove(code)
                async with self._registry.read(code) as live:
                    await self._do_next(live)
        finally:
            self._woken.discard(code)

    async def _do_next(self, live: LiveTable) -> None:
        """Changes one plan and asks to be called again, or notes that none has anything to do."""
        stored = await self._storage.active_at(live.table.code)
        await live.refresh()  # After reading the plans, so that none is newer than the table.
        table = live.table
        (self._with_plans.add if stored else self._with_plans.discard)(table.code)
        for each in stored:
            if (plan := each.plan).move:
                return await self._make_move(live, each)
            if (reviewed := _reviewed(table, each)) != plan:
                return await self._change(live, each, reviewed)
        if stored:
            await self._storage.mark_checked(stored, table.version)
        if live.table is not table:
            self.wake(table.code)
        return None

    async def _change(self, live: LiveTable, old: StoredPlan, plan: Plan) -> None:
        table = live.table
        if plan.move:
            await self._shutdown.pause(self._delay)
            await live.refresh()
            if live.table is not table:
                table, plan = live.table, _reviewed(live.table, old)
        is_stored = await self._storage.replace(old, plan, _notice_of(table, old, plan))
        if is_stored and not plan.move and (plan.orders, plan.lapses) != (old.plan.orders, old.plan.lapses):
            self._online.tell([old.player], PlanChanged(old.code))
        self.wake(old.code)

    async def _make_move(self, live: LiveTable, stored: StoredPlan) -> None:
        plan, move = replace(stored.plan, move=None), stored.plan.move
        assert move
        try:
            plan = replace(plan, acted_at=await live.submit(stored.player, move))
        except Refusal as refusal:
            if refusal.problem.code == "unavailable":
                raise
            if live.table.version == move.seen:
                plan = plans.without(live.table, plan, plan.orders, "impossible")
        await self._storage.replace(stored, plan)
        self._online.tell([stored.player], PlanChanged(stored.code))
        self.wake(stored.code)


def _reviewed(table: Table, stored: StoredPlan) -> Plan:
    """A plan that the game's code fails on lapses, so that it holds up no other plan or notification."""
    plan = stored.plan
    try:
        return plans.review(table, stored.player, plan)
    except Exception:
        log.exception("A plan at table %s cannot be checked", table.code)
        return plans.without(table, plan, plan.orders, "impossible")


def _notice_of(table: Table, old: StoredPlan, plan: Plan) -> Notice | None:
    """For a player who can plan again, since their decision is still ahead."""
    seat = table.seat_of(old.player)
    is_news = any(lapse.why in ("changed", "impossible") for lapse in {*plan.lapses} - {*old.plan.lapses})
    return Notice(old.player, "lapsed", seat, table.version) if is_news and seat is not None else None

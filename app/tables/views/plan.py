"""Builds what a player is shown of their own plan, and of the decisions that they can plan."""

from typing import Any

from msgspec import Struct

from app.engine import Decision, Mode, Seat
from app.tables.model.plan import Lapse, Order, Plan
from app.tables.model.table import Table
from app.tables.rules.outlook import Outlook
from app.tables.rules.plans import in_force, untold_lapses


class DecisionView(Struct, frozen=True):
    kind: str
    mode: Mode
    is_due: bool
    planned: list[dict[str, Any]]
    is_complete: bool
    """Nothing more is needed for the server to get through this decision."""
    game: Any
    """With `private` and `actions`, the position in which to choose the next entry."""
    private: Any
    actions: list[Any]


class PlanView(Struct, frozen=True):
    version: int
    decisions: list[DecisionView]
    lapses: list[Lapse]


def plan_view(table: Table, seat: Seat, plan: Plan) -> PlanView:
    if not table.is_under_way or table.seats[seat].is_away:
        return PlanView(table.version, [], [])
    outlook = Outlook(table, seat)
    orders = in_force(outlook, plan)
    views = (_decision_view(outlook, decision, orders) for decision in outlook.decisions)
    return PlanView(table.version, list(filter(None, views)), list(untold_lapses(table, seat, plan)))


def _decision_view(outlook: Outlook, decision: Decision, orders: list[Order]) -> DecisionView | None:
    rules, seat = outlook.rules, outlook.seat
    supposed, state = outlook.suppose(decision, orders)
    if supposed == "not_asked":
        return None
    own = [order for order in orders if order.decision == decision.id]
    takes_more = supposed == "open" and decision.mode != "standing"
    actions = list(rules.actions(state, seat)) if takes_more else []
    is_complete = supposed == "complete"
    if decision.mode == "ranking":
        is_complete |= sum(bool(outlook.legal_action(order, state)) for order in own) >= min(
            decision.choices, len(actions)
        )
    planned, private = [order.action for order in own], rules.private(state, seat)
    return DecisionView(
        decision.kind,
        decision.mode,
        decision.is_due,
        planned,
        is_complete,
        rules.public(state),
        private,
        actions,
    )

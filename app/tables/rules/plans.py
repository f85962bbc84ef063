"""Makes a player's plan, drops what is no longer right in it, and chooses its next move."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from app.accounts.people import PlayerId
from app.engine import Decision, Json, Seat, plain
from app.refusal import Refusal
from app.tables.model.commands import Act
from app.tables.model.plan import NO_PLAN, PLANNED_ID, Lapse, Order, Plan, WhyLapsed
from app.tables.model.table import Table
from app.tables.rules.outlook import Outlook


def require_possible(table: Table, player: PlayerId, seen: int) -> Seat:
    seat = table.require_say(player)
    table.require_under_way()
    if table.seats[seat].is_away:
        raise Refusal("forbidden", "Take your seat back before you plan.", "seat_away")
    table.require_seen(seat, seen)
    return seat


def make(seen: Table, seat: Seat, actions: Sequence[Json]) -> Plan:
    """`seen` is the version that the player was looking at. An order need not be legal there."""
    outlook, orders = Outlook(seen, seat), list[Order]()
    for action in actions:
        typed = outlook.read(action)
        if (decision := outlook.decision_for(typed, orders)) is None:
            raise Refusal(
                "forbidden", "You have no such decision ahead that can be planned.", "nothing_to_plan"
            )
        orders.append(Order(decision.id, decision.kind, plain(typed)))
    based = _based(outlook, orders, outlook.decisions)
    return Plan(based, outlook.game.schema_version, seen.match.seats[seat].acted_at)


def supposed_for(table: Table, seat: Seat, action: Any, plan: Plan) -> Any:
    """The state in which the seat may expect to make this move. None if it has no such decision ahead."""
    outlook = Outlook(table, seat)
    orders = in_force(outlook, plan)
    decision = outlook.decision_for(action, orders)
    return decision and outlook.suppose(decision, orders)[1]


def in_force(outlook: Outlook, plan: Plan) -> list[Order]:
    """The orders for decisions that are still ahead."""
    ahead = {decision.id for decision in outlook.decisions}
    is_readable = plan.game_schema == outlook.game.schema_version
    return [order for order in plan.orders if order.decision in ahead and is_readable]


def untold_lapses(table: Table, seat: Seat, plan: Plan) -> tuple[Lapse, ...]:
    """A player who has since moved by hand has seen them."""
    moved_at = table.match.seats[seat].own_move_at
    return tuple(lapse for lapse in plan.lapses if moved_at <= max(lapse.version, plan.acted_at))


def review(table: Table, player: PlayerId, plan: Plan) -> Plan:
    """The plan for the table's present version, with its `move` if one is due."""
    seat = table.seat_of(player)
    if seat is None or not table.is_under_way or not table.seats[seat].in_person:
        return NO_PLAN
    outlook = Outlook(table, seat)
    if plan.game_schema != outlook.game.schema_version:
        return without(table, plan, plan.orders, "changed")
    plan = _after_other_moves(outlook, plan)
    ahead = {decision.id for decision in outlook.decisions}
    passed = [order for order in plan.orders if order.decision not in ahead]
    plan = without(table, plan, [order for order in passed if order.decision not in plan.begun], "passed")
    orders, begun = in_force(outlook, plan), [each for each in plan.begun if each in ahead]
    plan = replace(plan, orders=tuple(orders), begun=tuple(begun))
    for decision in outlook.decisions:
        plan = _checked(outlook, plan, decision)
    due = next((decision for decision in outlook.decisions if decision.is_due), None)
    if due and table.status == "playing" and not table.take_back_vote:
        return _with_move(outlook, plan, due)
    return plan


def without(table: Table, plan: Plan, orders: Iterable[Order], why: WhyLapsed) -> Plan:
    """Drops these orders, and notes why."""
    dropped = list(orders)
    lapses = {lapse.kind: lapse for lapse in plan.lapses}
    lapses |= {order.kind: Lapse(order.kind, why, table.version) for order in dropped}
    kept = (order for order in plan.orders if not any(order is each for each in dropped))
    return replace(plan, orders=tuple(kept), lapses=tuple(lapses.values()))


def _after_other_moves(outlook: Outlook, plan: Plan) -> Plan:
    """Takes account of a move by hand or by the clock, and of a take-back."""
    table, seat = outlook.table, outlook.seat
    progress, attendance = table.match.seats[seat], table.seats[seat].attendance
    has_acted = progress.acted_at != plan.acted_at
    plan = replace(plan, acted_at=progress.acted_at, lapses=untold_lapses(table, seat, plan))
    if attendance == "gone" or (has_acted and attendance == "late"):
        return without(table, plan, plan.orders, "absent")
    if has_acted and progress.own_move_at != progress.acted_at:
        once = {decision.id for decision in outlook.decisions if decision.mode != "standing"}
        begun = [order for order in plan.orders if order.decision in once.intersection(plan.begun)]
        return without(table, plan, begun, "taken_back")
    if has_acted and progress.acted_at == table.version:
        # The player has seen what their own move changed. A sequence was worked out without that move.
        renewed = [decision for decision in outlook.decisions if decision.mode != "sequence"]
        passed = [order for order in plan.orders if order not in in_force(outlook, plan)]
        return replace(plan, orders=(*passed, *_based(outlook, plan.orders, renewed)))
    return plan


def _based(outlook: Outlook, orders: Sequence[Order], renewed: Sequence[Decision]) -> tuple[Order, ...]:
    """Sorts the orders by their decisions, and notes for the `renewed` ones what they rest on now."""
    based: list[Order] = []
    for decision in outlook.decisions:
        for order in orders:
            if order.decision == decision.id and decision in renewed:
                _, state = outlook.suppose(decision, based)
                was_legal = outlook.legal_action(order, state) is not None
                based.append(replace(order, basis=outlook.basis(state, order), was_legal=was_legal))
            elif order.decision == decision.id:
                based.append(order)
    return tuple(based)


def _checked(outlook: Outlook, plan: Plan, decision: Decision) -> Plan:
    """Drops the first of a decision's orders that the player might now give otherwise, and those below it."""
    table, orders = outlook.table, plan.orders
    own = [place for place, order in enumerate(orders) if order.decision == decision.id]
    if not own:
        return plan
    supposed, state = outlook.suppose(decision, orders[: own[0]])
    if decision.mode == "standing":
        plan = without(
            table, plan, (orders[at] for at in own if outlook.has_changed(state, orders[at])), "changed"
        )
        return replace(plan, orders=_based(outlook, plan.orders, [decision]))
    for place in own:
        order, below = orders[place], orders[place : own[-1] + 1]
        if decision.mode == "ranking":
            if (
                supposed == "open"
                and outlook.legal_action(order, state)
                and outlook.has_changed(state, order)
            ):
                return without(table, plan, below, "changed")
            continue
        supposed, state = outlook.suppose(decision, orders[:place])
        if supposed != "open" or outlook.has_changed(state, order):
            return without(table, plan, _with_later_sequences(outlook, orders, place), "changed")
        if order.was_legal and not outlook.legal_action(order, state):
            return without(table, plan, _with_later_sequences(outlook, orders, place), "impossible")
    return plan


def _with_later_sequences(outlook: Outlook, orders: Sequence[Order], first: int) -> list[Order]:
    sequences = {decision.id for decision in outlook.decisions if decision.mode == "sequence"}
    return [order for order in orders[first:] if order.decision in sequences]


def _with_move(outlook: Outlook, plan: Plan, due: Decision) -> Plan:
    table, own = outlook.table, [order for order in plan.orders if order.decision == due.id]
    for tried, order in enumerate(own, 1):
        if action := outlook.legal_action(order):
            others = [each for each in plan.orders if each.decision != due.id]
            left = (*own[tried:], *others) if due.mode == "sequence" else plan.orders
            move = Act(f"{PLANNED_ID}{table.version}", plain(action), table.version)
            return replace(plan, orders=left, begun=tuple(sorted({*plan.begun, due.id})), move=move)
    return plan if due.mode == "standing" else without(table, plan, own, "impossible")

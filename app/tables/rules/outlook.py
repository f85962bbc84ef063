"""The decisions that one seat has ahead, and the positions in which it may expect to make them."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any

from msgspec.json import encode

from app.engine import Decision, IllegalAction, Json, Seat, Supposed, plain
from app.http.decoding import decoder_of, read
from app.tables.model.games import borrow, game_of
from app.tables.model.plan import Order
from app.tables.model.table import Table


class Outlook:
    """Its positions are built from the seat's view. So no secret can change what a plan does, or when."""

    def __init__(self, table: Table, seat: Seat) -> None:
        self.table, self.seat, self.game = table, seat, game_of(table.game)
        self.rules, state = borrow(table)
        self._planning = planning = self.game.planning
        self.decisions: Sequence[Decision] = planning.ahead(self.rules, state, seat) if planning else ()

    def read(self, action: Json) -> Any:
        order_type = self._planning and self._planning.order_type
        return read(action, order_type or self.game.types.action, "action")

    def suppose(self, decision: Decision, earlier: Sequence[Order]) -> tuple[Supposed, Any]:
        assert self._planning
        state, typed = self._present(), [self.read(order.action) for order in earlier]
        return self._planning.suppose(self.rules, state, self.seat, decision, typed), state

    def decision_for(self, typed: Any, earlier: Sequence[Order]) -> Decision | None:
        """The first decision that takes such an order after the earlier ones."""
        fitting = (each for each in self.decisions if isinstance(typed, each.takes))
        return next(
            (each for each in fitting if each.mode != "sequence" or self.suppose(each, earlier)[0] == "open"),
            None,
        )

    def basis(self, state: Any, order: Order) -> Json:
        assert self._planning
        return plain(self._planning.basis(self.rules, state, self.seat, self.read(order.action)))

    def has_changed(self, state: Any, order: Order) -> bool:
        assert self._planning
        return self._planning.has_changed(order.basis, self.basis(state, order))

    def legal_action(self, order: Order, state: Any = None) -> Any:
        """The action that carries the order out, in a supposed state or now. None if there is none."""
        assert self._planning
        state = state or self._present()
        for action in self._planning.actions(self.rules, state, self.seat, self.read(order.action)):
            try:
                self.rules.preview(state, self.seat, action)
            except IllegalAction:
                continue
            return action
        return None

    def _present(self) -> Any:
        return decoder_of(self.game.types.state).decode(self._sample)

    @cached_property
    def _sample(self) -> bytes:
        rules, state = borrow(self.table)
        return encode(rules.sample_state(rules.public(state), rules.private(state, self.seat), Random(0)))

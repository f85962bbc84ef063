"""An offline table whose seats have plans, which are checked and played after each change."""

from msgspec.structs import replace

from app.engine import plain
from app.tables.model.games import resume
from app.tables.model.plan import NO_PLAN
from app.tables.rules import plans
from app.tables.views.plan import plan_view
from tests.rig.offline_table import PLAYERS, OfflineTable, with_state


class PlanningTable(OfflineTable):
    def __init__(self, game, seats, **fields):
        self.plans = [NO_PLAN] * seats
        self.played = []
        """The seat and action of each planned move."""
        self.moves = []
        """Those of every move."""
        super().__init__(game, seats, **fields)

    @classmethod
    def at(cls, game, seats, state):
        """With a position that a game's own tests have set up."""
        offline = cls(game, seats)
        turn = tuple(resume(offline.table).rules.turn(state))
        offline.table = with_state(offline.table, state).with_match(turn=turn, bot_turn=turn)
        return offline

    def act(self, seat, action, seen=None):
        self.moves.append((seat, plain(action)))
        return super().act(seat, plain(action), seen)

    def send(self, player, command):
        change = super().send(player, command)
        self._follow_plans()
        return change

    def plan(self, seat, *actions):
        plans.require_possible(self.table, PLAYERS[seat], self.table.version)
        self.plans[seat] = plans.make(self.table, seat, plain(actions))
        self._follow_plans()

    def plan_at_random(self, seat, rng):
        self.plan(seat, *random_orders(self.table, seat, rng))

    def ahead(self, seat):
        """What the seat is shown of its decisions, by their kinds."""
        return {each["kind"]: each for each in plain(plan_view(self.table, seat, self.plans[seat]).decisions)}

    def lapses(self, seat):
        return {each.kind: each.why for each in plan_view(self.table, seat, self.plans[seat]).lapses}

    def _follow_plans(self):
        version = None
        while version != self.table.version:
            version = self.table.version
            for seat, old in enumerate(self.plans):
                plan = plans.review(self.table, PLAYERS[seat], old) if old.is_active else old
                if plan.move:
                    super().send(PLAYERS[seat], plan.move)
                    self.played.append((seat, plan.move.action))
                    self.moves.append(self.played[-1])
                    plan = replace(plan, move=None, acted_at=self.table.version)
                self.plans[seat] = plan


def planned_move(offline, seat):
    """The command by which the server would make the seat's first listed move from a plan."""
    plan = plans.make(offline.table, seat, offline.views.you(seat)["actions"][:1])
    return plans.review(offline.table, PLAYERS[seat], plan).move


def random_orders(table, seat, rng):
    """A few for each decision that the seat has ahead."""
    orders = []
    for _ in range(4):
        for decision in plan_view(table, seat, plans.make(table, seat, orders)).decisions:
            if decision.mode == "standing":
                return [standing_order(rival, rng) for rival in range(len(table.seats)) if rival != seat]
            if decision.actions:
                orders.append(plain(rng.choice(decision.actions)))
                if decision.mode == "sequence":
                    break
    return orders


def standing_order(rival, rng):
    price = rng.choice([None, 0, 1])
    return {"to": rival} | (
        {"type": "refuse_votes"} if price is None else {"type": "sell_votes", "price": price}
    )

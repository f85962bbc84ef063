"""How many days a game takes four people who each look in three times a day, with plans and without.

python benchmarks/slow_play.py [GAME ...] [--games 100]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from msgspec.structs import replace

from app.engine import Json, Seat, View, plain, view_of
from app.games import GAMES
from app.tables.model import commands
from app.tables.model.games import borrow
from app.tables.model.plan import NO_PLAN
from app.tables.rules import plans
from app.tables.rules.judge import Facts, judge
from app.tables.rules.setup import lobby
from app.tables.views.plan import DecisionView, plan_view

NAMES = {f"{seat:024x}": name for seat, name in enumerate(["Livia", "Titus", "Julia", "Gaius"])}
PLAYERS = list(NAMES)
LOOKS_A_DAY = 3
WAKING_HOURS = 7, 23
PRICES = (None, 1, 2)
"""What a person asks of a rival in Quo Vadis?, drawn afresh at each look. None is a refusal."""


class Outcome(NamedTuple):
    days: float
    visits: int
    """The looks at which a person made a move by hand."""
    moves: int
    planned: int
    lapses: int


class SlowGame:
    """The server's own rules for tables and plans, with the normal bot choosing for each person."""

    def __init__(self, game: str, number: int, *, with_plans: bool) -> None:
        self._game, self._with_plans = GAMES[game], with_plans
        self._hours, self._rng = Random(f"hours {number}"), Random(number)
        settings = lobby.TableSettings(game, {})
        self.table = lobby.create(settings, code="K7QM2XHD", seed=number.to_bytes(32), host=PLAYERS[0]).table
        self._plans = [NO_PLAN] * len(PLAYERS)
        self._counts: Counter[str] = Counter()
        for seat in range(1, len(PLAYERS)):
            self._send(seat, commands.Join("join"))
        self._send(0, commands.Start("start"))

    def play(self) -> Outcome:
        for hour, seat in self._looks():
            self._look(seat)
            if self.table.is_over:
                return Outcome(hour / 24, *(self._counts[name] for name in Outcome._fields[1:]))
        raise AssertionError("the looks never end")

    def _looks(self) -> Iterator[tuple[float, Seat]]:
        """Each person keeps to hours of their own, within half an hour. The game starts at 7."""
        rng, seats = self._hours, range(len(PLAYERS))
        usual = [(rng.uniform(*WAKING_HOURS), seat) for seat in seats for _ in range(LOOKS_A_DAY)]
        for day in count():
            start = 24 * day - WAKING_HOURS[0]
            yield from sorted((start + hour + rng.uniform(-0.5, 0.5), seat) for hour, seat in usual)

    def _look(self, seat: Seat) -> None:
        """The person stays for whatever follows at once."""
        self._counts["visits"] += seat in self.table.match.bot_turn
        while seat in self.table.match.bot_turn:
            rules, state = borrow(self.table)
            action = self._choose(view_of(rules, state, seat))
            self._send(seat, commands.Act("act", plain(action), self.table.version))
            self._run_plans()
        if self._with_plans and not self.table.is_over:
            self._plan(seat)

    def _choose(self, view: View[Any, Any, Any]) -> Any:
        return self._game.policies["normal"](borrow(self.table).rules, view, self._rng)

    def _plan(self, seat: Seat) -> None:
        """Chooses entry after entry, as on the page, until every decision ahead is covered."""
        actions: list[Json] = []
        self._plans[seat] = NO_PLAN
        while left := [each for each in self._decisions(seat) if not (each.is_complete or _is_covered(each))]:
            actions += self._entries(seat, left[0])
            self._plans[seat] = plans.make(self.table, seat, actions)

    def _decisions(self, seat: Seat) -> list[DecisionView]:
        return plan_view(self.table, seat, self._plans[seat]).decisions

    def _entries(self, seat: Seat, decision: DecisionView) -> list[Json]:
        if decision.mode == "standing":
            prices = {rival: self._rng.choice(PRICES) for rival in range(len(PLAYERS)) if rival != seat}
            return [_standing_order(rival, price) for rival, price in prices.items()]
        first = self._choose(View(seat, decision.game, decision.private, decision.actions))
        others = [action for action in decision.actions if action != first and decision.mode == "ranking"]
        self._rng.shuffle(others)
        return list(plain([first, *others[: len(PLAYERS) + 1]]))

    def _run_plans(self) -> None:
        version = -1
        while version != self.table.version:
            version = self.table.version
            for seat, old in enumerate(self._plans):
                plan = plans.review(self.table, PLAYERS[seat], old) if old.is_active else old
                self._counts["lapses"] += any(each.why != "passed" for each in {*plan.lapses} - {*old.lapses})
                if plan.move:
                    self._send(seat, plan.move)
                    self._counts["planned"] += 1
                    plan = replace(plan, move=None, acted_at=self.table.version)
                self._plans[seat] = plan

    def _send(self, seat: Seat, command: commands.PlayerCommand) -> None:
        change = judge(self.table, PLAYERS[seat], command, Facts(NAMES, now=0))
        assert change
        self.table = change.table
        self._counts["moves"] += isinstance(command, commands.Act)


def _is_covered(decision: DecisionView) -> bool:
    return decision.mode != "sequence" and bool(
        decision.planned or not (decision.actions or decision.mode == "standing")
    )


def _standing_order(rival: Seat, price: int | None) -> Json:
    if price is None:
        return {"type": "refuse_votes", "to": rival}
    return {"type": "sell_votes", "to": rival, "price": price, "senate": True}


def main() -> None:
    parser = argparse.ArgumentParser(description="Mean days for a game of four people.")
    parser.add_argument("game", nargs="*", help=f"any of {', '.join(GAMES)}; all if none is named")
    parser.add_argument("--games", type=int, default=100)
    arguments = parser.parse_args()
    if unknown := set(arguments.game) - GAMES.keys():
        parser.error(f"there is no game called {', '.join(sorted(unknown))}")
    numbers = range(max(2, arguments.games))

    print(f"{'game':18}{'plans':>6}" + "".join(f"{name:>9}" for name in Outcome._fields) + f"{'share':>15}")
    for game in arguments.game or GAMES:
        without, planning = (
            [SlowGame(game, n, with_plans=on).play() for n in numbers] for on in (False, True)
        )
        share = fmean(each.days for each in planning) / fmean(each.days for each in without)
        gaps = [new.days - share * old.days for old, new in zip(without, planning, strict=True)]
        error = stdev(gaps) / len(gaps) ** 0.5 / fmean(each.days for each in without)
        for outcomes, label, last in ((without, "no", ""), (planning, "yes", f"{share:.2f} ± {error:.2f}")):
            means = "".join(f"{fmean(column):9.1f}" for column in zip(*outcomes, strict=True))
            print(f"{game:18}{label:>6}{means}{last:>15}")


if __name__ == "__main__":
    main()

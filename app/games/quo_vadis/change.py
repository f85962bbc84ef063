"""Paying a sum in tokens, with change only from the payee's own."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from app.games.quo_vadis.terms import Debt

Tokens: TypeAlias = tuple[int, ...]


class Exchange(NamedTuple):
    given: Tokens
    change: Tokens

    @property
    def cost(self) -> int:
        return sum(self.given) - sum(self.change)


class Backed(NamedTuple):
    debt: Debt
    surely: Exchange
    """A way to pay it that is open whatever else the two hold."""


def without(tokens: Iterable[int], taken: Iterable[int]) -> list[int]:
    left = list(tokens)
    for token in taken:
        left.remove(token)
    return left


def handfuls(tokens: Iterable[int]) -> dict[int, Tokens]:
    """Each sum that the tokens can make, with the fewest that make it."""
    sums: dict[int, Tokens] = {0: ()}
    for token in sorted(tokens):
        for total, handful in list(sums.items()):
            if total + token not in sums or len(handful) + 1 < len(sums[total + token]):
                sums[total + token] = (*handful, token)
    return sums


@lru_cache(maxsize=1024)
def cheapest(tokens: Tokens, laurels: int) -> Tokens | None:
    """The least that pays the sum if no change comes back."""
    sums = handfuls(tokens)
    enough = [total for total in sums if total >= laurels]
    return sums[min(enough)] if enough else None


def exchanges(payer: Iterable[int], payee: Iterable[int], laurels: int) -> Iterator[Exchange]:
    """For each sum that the payer can hand over, the most change that leaves the payee their due."""
    change = handfuls(payee)
    for total, given in handfuls(payer).items():
        if total >= laurels:
            yield Exchange(given, most_change(change, total - laurels))


def most_change(change: dict[int, Tokens], surplus: int) -> Tokens:
    return change[max(back for back in change if back <= surplus)]


def after(purses: Sequence[Sequence[int]], debt: Debt, exchange: Exchange) -> list[list[int]]:
    changed = [list(purse) for purse in purses]
    changed[debt.payer] = sorted([*without(purses[debt.payer], exchange.given), *exchange.change])
    changed[debt.payee] = sorted([*without(purses[debt.payee], exchange.change), *exchange.given])
    return changed


def settle(purses: Sequence[Sequence[int]], debts: Sequence[Backed]) -> list[Exchange] | None:
    """The exchanges that overpay least in all. None costs more than the sure way to pay its debt."""
    if not debts:
        return []
    (debt, surely), *later = debts
    choices = list(exchanges(purses[debt.payer], purses[debt.payee], debt.laurels))
    if _holds(purses[debt.payer], surely.given) and _holds(purses[debt.payee], surely.change):
        choices.append(surely)
    exact = sum(owed.laurels for owed, _ in debts)
    best = None
    for choice in sorted(choices, key=lambda choice: (choice.cost, len(choice.given + choice.change))):
        if choice.cost <= surely.cost and (rest := settle(after(purses, debt, choice), later)) is not None:
            best = min(best or [choice, *rest], [choice, *rest], key=_cost)
            if not later or _cost(best) == exact:
                break
    return best


def _holds(purse: Sequence[int], tokens: Tokens) -> bool:
    return all(purse.count(token) >= tokens.count(token) for token in tokens)


def _cost(plan: list[Exchange]) -> int:
    return sum(exchange.cost for exchange in plan)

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
            yield Exchange(given, change[max(back for back in change if total - back >= laurels)])


def after(purses: Sequence[Sequence[int]], debt: Debt, exchange: Exchange) -> list[list[int]]:
    changed = [list(purse) for purse in purses]
    changed[debt.payer] = sorted([*without(purses[debt.payer], exchange.given), *exchange.change])
    changed[debt.payee] = sorted([*without(purses[debt.payee], exchange.change), *exchange.given])
    return changed


def settle(purses: Sequence[Sequence[int]], debts: Sequence[tuple[Debt, Tokens]]) -> list[Exchange] | None:
    """The exchanges that overpay least in all. None costs more than the tokens that back its debt."""
    if not debts:
        return []
    (debt, backing), *later = debts
    choices = list(exchanges(purses[debt.payer], purses[debt.payee], debt.laurels))
    if all(purses[debt.payer].count(token) >= backing.count(token) for token in backing):
        choices.append(Exchange(backing, ()))
    exact = sum(owed.laurels for owed, _ in debts)
    best = None
    for choice in sorted(choices, key=lambda choice: (choice.cost, len(choice.given + choice.change))):
        if choice.cost <= sum(backing) and (rest := settle(after(purses, debt, choice), later)) is not None:
            best = min(best or [choice, *rest], [choice, *rest], key=_cost)
            if not later or _cost(best) == exact:
                break
    return best


def _cost(plan: list[Exchange]) -> int:
    return sum(exchange.cost for exchange in plan)

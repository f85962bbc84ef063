"""Works out which tokens pay a sum, with change only from the payee's own."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from app.games.quo_vadis.model.terms import Debt

Tokens: TypeAlias = tuple[int, ...]

_EFFORT = 2_000
"""Limits the search: its tries times the tokens in play. With the standard components it is exhaustive."""


class Exchange(NamedTuple):
    given: Tokens
    change: Tokens

    @property
    def cost(self) -> int:
        return sum(self.given) - sum(self.change)


class Backed(NamedTuple):
    debt: Debt
    fallback: Exchange
    """A way to pay the debt that is possible whatever other tokens the two hold."""


def without(tokens: Iterable[int], taken: Iterable[int]) -> list[int]:
    left = list(tokens)
    for token in taken:
        left.remove(token)
    return left


@lru_cache(maxsize=64)
def handfuls(tokens: Tokens, most: int) -> Mapping[int, Tokens]:
    """Each sum up to `most` that the tokens can make, with the fewest that make it."""
    sums: dict[int, Tokens] = {0: ()}
    for token in sorted(tokens, reverse=True):
        for total, handful in list(sums.items()):
            known = sums.get(total + token)
            if total + token <= most and (known is None or len(handful) + 1 < len(known)):
                sums[total + token] = (token, *handful)
    return sums


@lru_cache(maxsize=1024)
def cheapest(tokens: Tokens, laurels: int) -> Tokens | None:
    """The tokens of least value that cover the sum without change, or None if all of them do not."""
    # Rounded up, so that the prices of many offers share one cached result.
    sums = handfuls(tokens, 2 ** (laurels + max(tokens, default=0)).bit_length())
    enough = [total for total in sums if total >= laurels]
    return sums[min(enough)] if enough else None


def exchanges(payer: Sequence[int], payee: Sequence[int], laurels: int) -> Iterator[Exchange]:
    """For each sum that the payer can hand over, the most change that leaves the payee their due.

    More change than the largest token squared is no use: some tokens on the two sides would cancel out.
    """
    most = max((*payer, *payee), default=0) ** 2
    change = handfuls(tuple(payee), most)
    for total, given in handfuls(tuple(payer), laurels + most).items():
        if total >= laurels:
            yield Exchange(given, most_change(change, total - laurels))


def most_change(change: Mapping[int, Tokens], surplus: int) -> Tokens:
    return next(change[back] for back in range(surplus, -1, -1) if back in change)


def after(purses: Sequence[Sequence[int]], debt: Debt, exchange: Exchange) -> list[list[int]]:
    changed = [list(purse) for purse in purses]
    changed[debt.payer] = sorted([*without(purses[debt.payer], exchange.given), *exchange.change])
    changed[debt.payee] = sorted([*without(purses[debt.payee], exchange.change), *exchange.given])
    return changed


def settle(purses: Sequence[Sequence[int]], debts: Sequence[Backed]) -> list[Exchange]:
    """The exchanges that overpay least in all. None costs more than its debt's fallback.

    One debt's change may help to pay the next. With many debts or tokens, only some of those ways are tried.
    """
    if not debts:
        return []
    tries = iter(range(len(debts) + _EFFORT // (1 + sum(map(len, purses)))))
    exact, plans = sum(debt.laurels for debt, _ in debts), []
    for plan in _plans(purses, debts, tries):
        if _cost(plan) == exact:
            return plan
        plans.append(plan)
    return min([*plans, [fallback for _, fallback in debts]], key=_cost)


def _plans(
    purses: Sequence[Sequence[int]], debts: Sequence[Backed], tries: Iterator[int]
) -> Iterator[list[Exchange]]:
    (debt, fallback), *later = debts
    if next(tries, None) is None:
        return
    choices = list(exchanges(purses[debt.payer], purses[debt.payee], debt.laurels))
    if _holds(purses[debt.payer], fallback.given) and _holds(purses[debt.payee], fallback.change):
        choices.append(fallback)
    choices.sort(key=lambda choice: (choice.cost, len(choice.given + choice.change)))
    for choice in (choice for choice in choices if choice.cost <= fallback.cost):
        if not later:
            yield [choice]
            return
        yield from ([choice, *rest] for rest in _plans(after(purses, debt, choice), later, tries))


def _holds(purse: Sequence[int], tokens: Tokens) -> bool:
    return all(purse.count(token) >= tokens.count(token) for token in tokens)


def _cost(plan: list[Exchange]) -> int:
    return sum(exchange.cost for exchange in plan)

"""Estimates what goods and cards are worth to a bot, in prestige."""

from collections.abc import Iterable
from typing import NamedTuple

from app.games.provincia_romana.components import Building, CardId
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import (
    GOODS,
    Amounts,
    BuildingEffect,
    Discount,
    Foresight,
    Gain,
    Glory,
    Income,
    Military,
    Protection,
    SenateEffect,
    Storage,
    TaxRelief,
)
from app.games.provincia_romana.model.state import Activating, Playing, Searching, Threatened
from app.games.provincia_romana.views.prospects import Barred
from app.games.provincia_romana.views.view import Private, Public

# By the number of drafts still to come.
SPARE_MATERIAL = (0.0, 0.25, 0.4, 0.5, 0.55, 0.55)
SPARE_GOLD = (0.33, 0.5, 0.6, 0.65, 0.7, 0.7)
HOPE_PER_MISSING_GOOD = (0.0, 0.72, 0.82, 0.86, 0.87, 0.87)


class Tastes(NamedTuple):
    """What tells one bot from another."""

    jitter: float
    """By up to how much prestige it misjudges a move."""
    strength: float = 0.5
    """What a point of strength is worth in each fight."""
    goods: float = 1
    """A factor on what spare materials are worth."""
    unbuilt: float = 0.9
    """The share of its worth that a building has while it is only affordable."""
    production: float = 1
    """How much it likes to deal from that pile. The buildings have 3."""


class Wish(NamedTuple):
    worth: float
    card: CardId
    cost: Amounts


class Valuation:
    def __init__(self, box: Box, public: Public, private: Private, tastes: Tastes) -> None:
        self.box, self.private, self.tastes = box, private, tastes
        self.city = public.cities[private.seat]
        phase = public.phase
        turn = phase.then if isinstance(phase, Searching | Threatened) else phase
        last_play = isinstance(turn, Playing) and turn.last
        self.incomes = 0 if last_play else box.figures.rounds - public.round + 1
        self.taxes = self.incomes - isinstance(phase, Activating)
        self.fights = len(box.fight_rounds) - len(public.fights)
        drafts = min(box.figures.rounds - public.round, len(SPARE_GOLD) - 1)
        self.material, self.gold = SPARE_MATERIAL[drafts] * tastes.goods, SPARE_GOLD[drafts]
        self.hope = HOPE_PER_MISSING_GOOD[drafts]
        self.tax = box.figures.tax if self.taxes and self.city.perks.taxed else 0
        self.wishes = self.wishes_for(private.hand)
        self.stock = self.city.stock.amounts()
        self.now = self.prospects_with(self.stock, self.wishes)

    def wishes_for(self, cards: Iterable[CardId]) -> list[Wish]:
        """The buildings among these cards that the city could use, best first."""
        wishes: list[Wish] = []
        for card in filter(None, map(self.box.buildings.get, cards)):
            second = card.unique and any(wish.card == card.id for wish in wishes)
            if not second and not isinstance(self.private.prospects.get(card.id), Barred):
                wishes.append(Wish(self.of_building(card), card.id, card.cost))
        return sorted(wishes, reverse=True)

    def prospects_with(self, stock: Amounts, wishes: list[Wish]) -> float:
        """Shares out the goods among the wishes, best first, and values what is left over."""
        left = {good: stock[good] for good in GOODS}
        total = -self.box.figures.unpaid_tax_penalty if left["gold"] < self.tax else 0.0
        left["gold"] = max(0, left["gold"] - self.tax)
        discount = bool(self.city.perks.discounts)
        for worth, _, cost in wishes:
            missing = used = 0
            for good, amount in cost.items():
                if amount > left[good]:
                    missing += amount - left[good]
                used += amount
            used -= missing
            expected = (
                self.tastes.unbuilt * worth * self.hope ** max(0, missing - discount)
                - missing * self.material / 2
            )
            if expected > used * self.material:
                total += expected
                for good, amount in cost.items():
                    left[good] = max(0, left[good] - amount)
        return total + left.pop("gold") * self.gold + sum(left.values()) * self.material

    def of_exchange(self, paid: Amounts, gained: Amounts, wishes: list[Wish] | None = None) -> float:
        stock, storage = dict(self.stock), self.city.perks.storage
        for good, amount in paid.items():
            stock[good] -= amount
        for good, amount in gained.items():
            stock[good] = stock[good] + amount if good == "gold" else min(storage, stock[good] + amount)
        after = self.prospects_with(stock, self.wishes if wishes is None else wishes)
        return after - self.now + self._of_steps(gained)

    def of_building(self, card: Building) -> float:
        if not card.needs_activation:
            return card.prestige + self.of_effect(card.effect)
        return card.prestige + (max(0, self.of_activation(card)) if self.incomes else 0)

    def of_activation(self, card: Building) -> float:
        return self.of_effect(card.effect) - self.box.figures.activation_prestige

    def of_effect(self, effect: BuildingEffect | SenateEffect | None) -> float:
        perks = self.city.perks
        match effect:
            case None:
                return 0
            case Gain(amounts):
                return self._of_goods(amounts) + self._of_steps(amounts)
            case Income(amounts):
                return self.incomes * (self._of_goods(amounts) + self._of_steps(amounts) / 3)
            case Military(strength):
                return strength * self.fights * self.tastes.strength
            case Storage():
                return self.incomes * 0.9
            case Discount():
                return 0 if perks.discounts else self.incomes * 0.9
            case Glory(prestige):
                return max(0, prestige - perks.glory)
            case TaxRelief(lasting):
                return perks.taxed * min(self.taxes, self.taxes if lasting else 1) * (self.gold + 0.1)
            case Protection():
                return self.fights * 0.4
            case Foresight():
                return 2.5 if self.material else 0
        return 0

    def _of_goods(self, amounts: Amounts) -> float:
        materials = amounts.get("clay", 0) + amounts.get("wood", 0) + amounts.get("stone", 0)
        return materials * (self.material + 0.15) + amounts.get("gold", 0) * self.gold

    def _of_steps(self, amounts: Amounts) -> float:
        return (amounts.get("morale", 0) + amounts.get("defence", 0)) * self.fights * self.tastes.strength

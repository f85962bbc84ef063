"""The components, indexed for play, and what the cards lying in a city add up to."""

from collections import Counter
from functools import lru_cache

from msgspec import Struct

from app.games.provincia_romana.components import CardId, Components, Deck, SenateCard, Track
from app.games.provincia_romana.model.effects import (
    GOODS,
    Amounts,
    Asset,
    Discount,
    Extortion,
    Glory,
    Income,
    Military,
    Storage,
    TaxRelief,
)
from app.games.provincia_romana.model.state import City, Standing, Token


class Perks(Struct, frozen=True, array_like=True):
    """A city's lasting effects. They are derived from its cards, so they end when a building falls."""

    prestige: int
    activations: int
    glory: int
    military: int
    storage: int
    income: Amounts
    discounts: tuple[Asset, ...]
    taxed: bool


class Box:
    def __init__(self, components: Components) -> None:
        self.figures = components
        self.buildings = {card.id: card for card in components.buildings}
        self.senate = {card.id: card for card in components.senate}
        self.opes = {card.id: card for card in components.opes}
        self.fight_rounds = sorted({card.round for card in components.bellum})
        self.personal_buildings = {city.personal for city in components.cities}
        self.tracks: dict[Asset, Track] = {"morale": components.morale, "defence": components.defence}
        self.floors = dict.fromkeys(GOODS, 0) | {asset: track.lowest for asset, track in self.tracks.items()}
        # Cached, since every view asks this of every city, and a city's cards seldom change.
        self._perks = lru_cache(maxsize=8192)(self._add_up)

    def deck_of(self, card: CardId) -> Deck:
        return "buildings" if card in self.buildings else "senate" if card in self.senate else "opes"

    def cards(self, deck: Deck) -> list[CardId]:
        """Every copy that is shuffled into a deck, which leaves out the warehouses."""
        kinds = self.buildings if deck == "buildings" else self.senate if deck == "senate" else self.opes
        shuffled = (kinds[card] for card in sorted(kinds) if card != self.figures.warehouse)
        return [kind.id for kind in shuffled for _ in range(kind.copies)]

    def common_tokens(self, seats: int) -> list[Token]:
        return [Token(colour, value) for colour in range(seats) for value in self.figures.tokens.common]

    def personal_building(self, city: City) -> CardId:
        return self.figures.cities[city.board].personal

    def senate_cards_in_hand(self, city: City) -> list[SenateCard]:
        return [self.senate[card] for card in city.hand if card in self.senate]

    def is_dormant(self, standing: Standing) -> bool:
        return self.buildings[standing.card].needs_activation and not standing.activated

    def perks(self, city: City) -> Perks:
        return self._perks(city.buildings, city.favours)

    def _add_up(self, buildings: tuple[Standing, ...], favours: tuple[CardId, ...]) -> Perks:
        working = [self.buildings[each.card].effect for each in buildings if not self.is_dormant(each)]
        glory, military, storage = 0, 0, self.figures.storage_without_warehouse
        income: Counter[Asset] = Counter()
        discounts: list[Asset] = []
        relieved = extorted = False
        for effect in (*working, *(self.senate[card].effect for card in favours)):
            match effect:
                case Income():
                    income.update(effect.amounts)
                case Military():
                    military += effect.strength
                case Storage():
                    storage = max(storage, effect.limit)
                case Discount():
                    discounts += effect.goods
                case Glory():
                    glory = max(glory, effect.prestige)
                case TaxRelief():
                    relieved = True
                case Extortion():
                    extorted = True
        return Perks(
            prestige=sum(self.buildings[each.card].prestige for each in buildings),
            activations=sum(each.activated for each in buildings) * self.figures.activation_prestige,
            glory=glory,
            military=military,
            storage=storage,
            income=dict(income),
            discounts=tuple(good for good in GOODS if good in discounts),
            taxed=extorted or not relieved,
        )

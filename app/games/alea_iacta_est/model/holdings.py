"""The type for a player's prizes. It is immutable, so that its score can be cached."""

from collections.abc import Iterable
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from app.games.alea_iacta_est.components import CardId, Patrician, Province

Prize: TypeAlias = CardId | Province | Patrician


class Holdings(Struct, frozen=True):
    provinces: tuple[Province, ...]
    patricians: tuple[Patrician, ...]
    cards: tuple[CardId, ...]
    fortuna: tuple[int, ...]
    chips: int


def with_prize(holdings: Holdings, prize: Prize) -> Holdings:
    match prize:
        case Province():
            return replace(holdings, provinces=tuple(sorted([*holdings.provinces, prize])))
        case Patrician():
            return replace(holdings, patricians=tuple(sorted([*holdings.patricians, prize])))
        case _:
            return replace(holdings, cards=tuple(sorted([*holdings.cards, prize])))


def with_tiles(holdings: Holdings, tiles: Iterable[int]) -> Holdings:
    return replace(holdings, fortuna=tuple(sorted([*holdings.fortuna, *tiles])))


def with_chips(holdings: Holdings, change: int) -> Holdings:
    return replace(holdings, chips=holdings.chips + change)


def face_up(holdings: Holdings) -> Holdings:
    """What the other players can see."""
    return replace(holdings, cards=())

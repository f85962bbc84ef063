"""The actions that a player can send. Their bounds only keep out absurd values."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from app.engine import Tagged
from app.games.provincia_romana.components import Deck
from app.games.provincia_romana.model.effects import Asset, Material
from app.games.provincia_romana.model.state import Standing, Token

Card: TypeAlias = Annotated[str, Meta(max_length=64)]
Cards: TypeAlias = Annotated[tuple[Card, ...], Meta(max_length=99)]
Number: TypeAlias = Annotated[int, Meta(ge=0, le=999)]


class ChoosePile(Tagged, frozen=True):
    deck: Deck


class Pick(Tagged, frozen=True):
    slot: Number


class Buy(Tagged, frozen=True):
    wood: Number = 0
    stone: Number = 0


class Build(Tagged, frozen=True):
    card: Card
    discount: Asset | None = None


class Invoke(Tagged, frozen=True):
    """Play a Senate card that asks for no further choice."""

    card: Card


class Trade(Tagged, frozen=True):
    card: Card
    times: Number


class Bribe(Tagged, frozen=True):
    """Play a Senate card that costs materials of the player's choice."""

    card: Card
    materials: Annotated[tuple[Material, ...], Meta(max_length=99)]


class Extort(Tagged, frozen=True):
    card: Card
    target: Number


class Conspire(Tagged, frozen=True):
    card: Card
    target: Number
    building: Standing


class Keep(Tagged, frozen=True):
    """Keep one of the buildings looked through, and put the others back, uppermost first."""

    card: Card
    order: Cards


class Discard(Tagged, frozen=True):
    cards: Cards


class Commit(Tagged, frozen=True):
    token: Token


class Protect(Tagged, frozen=True):
    card: Card


class GiveUp(Tagged, frozen=True):
    building: Standing


class Activate(Tagged, frozen=True):
    card: Card


class EndTurn(Tagged, frozen=True):
    pass


SenateAction: TypeAlias = Invoke | Trade | Bribe | Extort | Conspire
Action: TypeAlias = (
    ChoosePile
    | Pick
    | Buy
    | Build
    | SenateAction
    | Keep
    | Discard
    | Commit
    | Protect
    | GiveUp
    | Activate
    | EndTurn
)

SHOWS_A_HAND = (Build, Invoke, Trade, Bribe, Extort, Conspire, Protect, GiveUp)
"""The actions that disclose a hand. Giving a building up suggests that no card could save it."""

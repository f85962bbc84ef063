"""The actions that a player can send. Their bounds only keep out absurd values."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from app.engine import Tagged

Places: TypeAlias = Annotated[tuple[Annotated[str, Meta(max_length=64)], ...], Meta(max_length=128)]


class Build(Tagged, frozen=True):
    """Lay roads along `chain`: from Rome or a claimed city, through claimed cities, to an unclaimed one."""

    chain: Places


class ChooseWay(Tagged, frozen=True):
    """Score one of the equally short ways home, by its index in the view's `ways`."""

    way: Annotated[int, Meta(ge=0, le=9999)]


class TraceWay(Tagged, frozen=True):
    """Score any of the equally short ways home, listed or not, by its places from the new city to Rome."""

    cities: Places


Action: TypeAlias = Build | ChooseWay | TraceWay

"""Adds and removes goods and track steps, within the limits of store, supply and track."""

from app.engine import IllegalAction
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import ASSETS, MATERIALS, Amounts, Asset
from app.games.provincia_romana.model.state import City, State

UNLIMITED = 10**6


def room(box: Box, state: State, city: City, asset: Asset) -> int:
    """How much more of an asset the city could receive now."""
    if asset in MATERIALS:
        return min(box.perks(city).storage - city.stock[asset], state.supply[asset])
    if asset in box.tracks:
        return box.tracks[asset].highest - city.stock[asset]
    return UNLIMITED


def receive(box: Box, state: State, city: City, amounts: Amounts) -> Amounts:
    """Adds as much as fits, and returns how much that was."""
    gained: Amounts = {}
    for asset, amount in amounts.items():
        if taken := min(amount, room(box, state, city, asset)):
            gained[asset] = taken
            city.stock[asset] += taken
            if asset in MATERIALS:
                state.supply[asset] -= taken
    return gained


def pay(state: State, city: City, amounts: Amounts) -> None:
    for asset, amount in amounts.items():
        city.stock[asset] -= amount
        if asset in MATERIALS:
            state.supply[asset] += amount


def shortfall(held: Amounts, wanted: Amounts) -> Amounts:
    missing = {}
    for asset, amount in wanted.items():
        if (short := amount - held.get(asset, 0)) > 0:
            missing[asset] = short
    return missing


def times(count: int, amounts: Amounts) -> Amounts:
    return {asset: count * amount for asset, amount in amounts.items()}


def plus(first: Amounts, second: Amounts) -> Amounts:
    return first | {asset: first.get(asset, 0) + amount for asset, amount in second.items()}


def require_funds(city: City, cost: Amounts) -> None:
    if missing := shortfall(city.stock, cost):
        lacking = {str(asset): missing[asset] for asset in ASSETS if asset in missing}
        listed = " and ".join(f"{amount} {asset}" for asset, amount in lacking.items())
        raise IllegalAction("cannot_pay", f"You are short of {listed}.", **lacking)


def require_some_room(box: Box, state: State, city: City, materials: Amounts) -> None:
    """Refuses if none of the materials would arrive."""
    if any(room(box, state, city, material) for material in materials):
        return
    material, limit = next(iter(materials)), box.perks(city).storage
    if state.supply[material]:
        message = f"Your city can store only {limit} {material}."
        raise IllegalAction("store_full", message, material=material, limit=limit)
    raise IllegalAction("supply_short", f"The supply has no {material} left.", material=material, left=0)

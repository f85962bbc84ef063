"""The contract that every game implements, and the chance and log that it is given."""

from app.engine.chance import Chance, Draw, FastChance, KeyedChance
from app.engine.components import Component, load_components
from app.engine.context import Context, Logged
from app.engine.data import Json, Seat, Tagged, plain
from app.engine.game import Game, Level, Policy, SeatLimits, Types, Upgrade
from app.engine.guide import Curve, Fit, Guide, Reading, load_fits
from app.engine.motive import Motive
from app.engine.result import Result, rank
from app.engine.rules import AnyRules, IllegalAction, Rules, View, view_of

__all__ = [
    "AnyRules",
    "Chance",
    "Component",
    "Context",
    "Curve",
    "Draw",
    "FastChance",
    "Fit",
    "Game",
    "Guide",
    "IllegalAction",
    "Json",
    "KeyedChance",
    "Level",
    "Logged",
    "Motive",
    "Policy",
    "Reading",
    "Result",
    "Rules",
    "Seat",
    "SeatLimits",
    "Tagged",
    "Types",
    "Upgrade",
    "View",
    "load_components",
    "load_fits",
    "plain",
    "rank",
    "view_of",
]

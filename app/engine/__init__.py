"""The interface between the server and a game, and the tools that all games share."""

from app.engine.chance import Chance, Draw, FastChance, KeyedChance
from app.engine.choice import any_listed, best_of
from app.engine.components import Component, Id, Name, Translatable, load_components
from app.engine.context import Context, Logged
from app.engine.data import Json, Seat, Tagged, clockwise, plain
from app.engine.dealing import deal, shuffled, unseen
from app.engine.game import (
    SEARCHING_LEVELS,
    Game,
    Level,
    Policy,
    SeatLimits,
    Summary,
    Types,
    Upgradable,
    Upgrade,
)
from app.engine.heuristics import Curve, Fit, Heuristics, Motive, Reading, load_fits
from app.engine.planning import Decision, Mode, Planning, Supposed
from app.engine.result import Result, rank, ranks_without_winner, settled_by
from app.engine.rules import AnyRules, IllegalAction, NotYourTurn, Rules, View, view_of
from app.engine.validation import KeyPath, Mistake, closest, quoted, reachable, repeats, unknown

__all__ = [
    "SEARCHING_LEVELS",
    "AnyRules",
    "Chance",
    "Component",
    "Context",
    "Curve",
    "Decision",
    "Draw",
    "FastChance",
    "Fit",
    "Game",
    "Heuristics",
    "Id",
    "IllegalAction",
    "Json",
    "KeyPath",
    "KeyedChance",
    "Level",
    "Logged",
    "Mistake",
    "Mode",
    "Motive",
    "Name",
    "NotYourTurn",
    "Planning",
    "Policy",
    "Reading",
    "Result",
    "Rules",
    "Seat",
    "SeatLimits",
    "Summary",
    "Supposed",
    "Tagged",
    "Translatable",
    "Types",
    "Upgradable",
    "Upgrade",
    "View",
    "any_listed",
    "best_of",
    "clockwise",
    "closest",
    "deal",
    "load_components",
    "load_fits",
    "plain",
    "quoted",
    "rank",
    "ranks_without_winner",
    "reachable",
    "repeats",
    "settled_by",
    "shuffled",
    "unknown",
    "unseen",
    "view_of",
]

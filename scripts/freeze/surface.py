"""The public interface as the code has it now, file by file."""

import ast
import inspect
import pkgutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random
from typing import Any

import msgspec
import typer
from prometheus_client import REGISTRY
from pydantic import AliasChoices, TypeAdapter

import app
from app.bots.simulation import play_out, result_of, set_up
from app.cli import ludi
from app.cli.simulate import Report
from app.engine import Game, plain
from app.games import GAMES
from app.live.messages import ListsMessage, Ping, Sync, TableMessage
from app.settings import Settings
from app.store.housekeeping import Overview
from app.tables.commands import Command
from app.tables.events import TableEvent
from app.tables.view import State
from app.web.application import create_app
from app.web.errors import STATUS
from app.web.sockets import CloseCode
from app.web.sockets import router as sockets
from scripts.freeze.schemas import FIELD_NAME, Schema

PYTHON_NAMES = (
    "app.games:GAMES",
    "app.bots.simulation:simulate",
    "app.bots.simulation:turn_order_advantage",
)
_SOURCE = Path(app.__file__).parent


def surface() -> dict[str, Schema]:
    files = {
        "openapi.json": create_app(Settings.model_construct()).openapi(),
        "sockets.json": _sockets(),
        "errors.json": _errors(),
        "commands.json": _command_line(),
        "metrics.json": _metrics(),
        "settings.json": {"takes": dict(_settings())},
        "python.json": {"takes": {name: _parameters(pkgutil.resolve_name(name)) for name in PYTHON_NAMES}},
        **{f"games/{game.id}.json": _game(game) for game in GAMES.values()},
    }
    return {name: plain(document) for name, document in files.items()}


def described(*, takes: Mapping[str, Any], gives: Mapping[str, Any]) -> dict[str, Any]:
    """A file for some msgspec types."""
    types = [*takes.values(), *gives.values()]
    schemas, definitions = msgspec.json.schema_components(types)
    for part in _parts(msgspec.inspect.multi_type_info(types), set()):
        if isinstance(part, msgspec.inspect.StructType) and part.array_like:
            for entry, field in zip(definitions[part.cls.__name__]["prefixItems"], part.fields, strict=True):
                entry[FIELD_NAME] = field.name
    return {
        "takes": dict(zip(takes, schemas, strict=False)),
        "gives": dict(zip(gives, schemas[len(takes) :], strict=True)),
        "$defs": definitions,
    }


def _parts(info: Any, seen: set[int]) -> Iterator[Any]:
    if isinstance(info, tuple):
        for member in info:
            yield from _parts(member, seen)
    elif isinstance(info, msgspec.inspect.Type | msgspec.inspect.Field) and id(info) not in seen:
        seen.add(id(info))
        yield info
        yield from _parts(msgspec.structs.astuple(info), seen)


def _sockets() -> Schema:
    messages = {"table message": TableMessage, "lists message": ListsMessage}
    document = described(
        takes={"command": Command, "ping": Ping, "sync": Sync},
        gives={**messages, "state": State, "event": TableEvent},
    )
    document["gives"] |= {f"close code {code.name.lower()}": {"const": code.value} for code in CloseCode}
    document["takes"]["address"] = {"enum": sorted(getattr(route, "path", "") for route in sockets.routes)}
    return document


def _errors() -> Schema:
    statuses = {f"status of {code}": {"const": status} for code, status in STATUS.items()}
    return {"gives": {**statuses, "reason": _reasons(_SOURCE, "Refusal", place=2)}}


def _metrics() -> Schema:
    ours = (family for family in REGISTRY.collect() if family.name.startswith("ludi_"))
    return {"gives": {family.name: {"const": family.type} for family in ours}}


def _game(game: Game) -> Schema:
    types = game.types
    both = {"components": types.components, "options": types.options, "action": types.action}
    shown = {"event": types.event, "public": types.public, "private": types.private, "preview": types.preview}
    document = described(takes=both, gives=both | shown)
    fewest, most = game.standard_seat_limits
    document["takes"]["seats"] = {"type": "integer", "minimum": fewest, "maximum": most}
    document["gives"] |= {
        "reason": _reasons(Path(inspect.getfile(types.state)).parent, "IllegalAction", place=0),
        "motive": {"enum": list(game.guide.motives)},
        "score category": {"enum": _categories(game, most)},
    }
    return document


def _categories(game: Game, seats: int) -> list[str]:
    rules, rng = game.rules(game.components), Random(0)
    state = set_up(rules, seats, game.types.options(), rng)
    list(play_out(game, rules, state, [game.policies["easy"]] * seats, rng))
    return list(result_of(rules, state).breakdown[0])


def _reasons(folder: Path, exception: str, *, place: int) -> Schema:
    """Those that are spelt out where the exception is made."""
    texts = (path.read_text(encoding="utf-8") for path in folder.rglob("*.py"))
    reasons = {
        str(argument.value)
        for text in texts
        if f"{exception}(" in text
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == exception
        for argument in node.args[place : place + 1]
        if isinstance(argument, ast.Constant)
    }
    return {"enum": sorted(reasons)}


def _command_line() -> Schema:
    printed = {"ludi simulate --json": Report, "ludi tables list --json": list[Overview]}
    commands = dict(_commands(typer.main.get_command(ludi), "ludi"))
    return described(takes={}, gives=printed) | {"takes": commands}


def _commands(command: Any, name: str) -> Iterator[tuple[str, Schema]]:
    flags: dict[str, Schema] = {}
    required: list[str] = []
    arguments = [parameter for parameter in command.params if parameter.param_type_name == "argument"]
    for parameter in command.params:
        spellings = [*parameter.opts, *parameter.secondary_opts]
        if parameter in arguments:
            spellings = [f"argument {arguments.index(parameter) + 1}"]
        flags |= dict.fromkeys(spellings, _value_of(parameter))
        required += spellings[:1] if parameter.required else []
    yield name, {"type": "object", "properties": flags, "required": required}
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from _commands(subcommand, f"{name} {word}")


def _value_of(parameter: Any) -> Schema:
    schema = TypeAdapter(parameter.type_descriptor.annotation).json_schema()
    for choices in schema.pop("$defs", {}).values():
        schema.get("items", schema).pop("$ref")
        schema.get("items", schema)["enum"] = choices["enum"]
    limits = {"minimum": parameter.min, "maximum": parameter.max, "default": parameter.default}
    return schema | {keyword: value for keyword, value in limits.items() if value is not None}


def _settings() -> Iterator[tuple[str, Schema]]:
    """Without their defaults, which may be tuned, and of which some depend on the machine."""
    schemas = Settings.model_json_schema(by_alias=False)["properties"]
    names: dict[str, Schema] = {}
    required: list[str] = []
    for name, field in Settings.model_fields.items():
        alias = field.validation_alias or f"LUDI_{name.upper()}"
        variables = list(map(str, alias.choices if isinstance(alias, AliasChoices) else [alias]))
        schema = {key: value for key, value in schemas[name].items() if key not in ("default", "title")}
        names |= dict.fromkeys(variables, schema)
        required += variables[:1] if field.is_required() else []
    yield "environment", {"type": "object", "properties": names, "required": required}


def _parameters(value: Any) -> Schema:
    if not inspect.isfunction(value):
        return {}
    parameters = inspect.signature(value).parameters.values()
    return {
        "type": "array",
        "prefixItems": [{FIELD_NAME: parameter.name} for parameter in parameters],
        "minItems": sum(parameter.default is parameter.empty for parameter in parameters),
    }

"""Write the pages' TypeScript types from the Python ones. With --check, fail if they have drifted."""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
from msgspec import inspect

from app import refusal
from app.accounts import bodies as account_bodies
from app.accounts import people
from app.accounts.credentials.links import SignInLink
from app.accounts.devices.online import AccountChanged
from app.accounts.devices.storage import DeviceList
from app.admin.backups import BackupSchedule
from app.admin.chat import ChatLine
from app.admin.health import ServerHealth
from app.admin.log import AdminAct, LogPage
from app.admin.notice import NoticeChanged
from app.admin.players import FoundPlayers, PlayerFilter
from app.calls.routes import Call
from app.calls.storage import CallChanged
from app.clubs.chat import ClubChatPage
from app.clubs.clubs import ClubSummary, FoundedClub
from app.clubs.nights.seating import NewSeating
from app.clubs.nights.storage import Answer, NewNight
from app.clubs.overview import Club
from app.clubs.results.queries import ClubResults, Ratings
from app.clubs.routes.access import NewId, NewTables
from app.clubs.routes.results import MemberRecord
from app.clubs.routes.seasons import NewRound
from app.clubs.seasons.queries import SeasonDetails
from app.clubs.seasons.storage import NewSeason
from app.clubs.seating.wishes import NewWish
from app.clubs.watchers import ClubChanged
from app.engine import Game, Level
from app.games import GAMES
from app.http.bodies import RequestBody
from app.http.errors import ErrorAnswer
from app.invitations.routes import Invitee
from app.invitations.storage import Invitation, InvitationsChanged
from app.notes.routes import NewNotes, Notes
from app.notifications import bodies as notification_bodies
from app.practice.bodies import Attempt, ExerciseState, NewPractice, SuggestedLevels
from app.practice.judging import Verdict
from app.records.format import GameRecord
from app.rests.routes import NewHoliday, NewSleep, Rests
from app.reviews.format import ReviewReport
from app.server import bodies as server_bodies
from app.tables import bodies
from app.tables.journal import past
from app.tables.lists.queries import TableList
from app.tables.lists.results import PlayerResults
from app.tables.lists.watchers import ListsMessage
from app.tables.model import commands, events, pace, table
from app.tables.plans.planner import PlanChanged
from app.tables.runtime import messages
from app.tables.views.plan import PlanView
from tests.example.micatio import GAME as EXAMPLE

SOURCE = Path(__file__).parents[1] / "frontend" / "src"
HEADER = "// Generated from the Python types by `make types`. Do not edit.\n"
Named: TypeAlias = inspect.EnumType | inspect.StructType | inspect.TypedDictType
SCALARS: dict[type, str] = {
    inspect.AnyType: "unknown",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
}


class Module:
    """One TypeScript file. A default makes a field optional only in what the browser sends."""

    def __init__(self, *, received: Mapping[str, Any], sent: Mapping[str, Any]) -> None:
        self._declarations: dict[str, str] = {}
        self._classes: dict[str, type] = {}
        for roots, self._sent in ((received, False), (sent, True)):
            for name, root in roots.items():
                text = self._type(inspect.type_info(root))
                if text != name:
                    self._declarations[name] = f"export type {name} = {text};\n"

    def group(self, name: str, members: Mapping[str, str]) -> None:
        """Declare an object type whose members are types of this file."""
        lines = "".join(f"  {member}: {text};\n" for member, text in members.items())
        self._declarations[name] = f"export type {name} = {{\n{lines}}};\n"

    def text(self) -> str:
        return "\n".join([HEADER, *(self._declarations[name] for name in sorted(self._declarations))])

    def _type(self, info: inspect.Type) -> str:
        match info:
            case inspect.Metadata():
                return self._type(info.type)
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, info.values))
            case inspect.UnionType():
                return " | ".join(map(self._type, info.types))
            case inspect.ListType() | inspect.VarTupleType():
                item = self._type(info.item_type)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case inspect.TupleType():
                return f"[{', '.join(map(self._type, info.item_types))}]"
            case inspect.DictType():
                key = self._type(info.key_type)
                record = f"Record<{key}, {self._type(info.value_type)}>"
                return record if key == "string" else f"Partial<{record}>"
            case inspect.EnumType() | inspect.StructType() | inspect.TypedDictType():
                return self._declare(info)
        return SCALARS[type(info)]

    def _declare(self, info: Named) -> str:
        name = info.cls.__name__
        if name not in self._classes:
            self._classes[name] = info.cls
            self._declarations[name] = f"export type {name} = {self._body(info)};\n"
        elif self._classes[name] is not info.cls:
            sys.exit(f"Two types are called {name}: {self._classes[name]} and {info.cls}")
        return name

    def _body(self, info: Named) -> str:
        if isinstance(info, inspect.EnumType):
            return " | ".join(json.dumps(member.value) for member in info.cls)
        lines = []
        if isinstance(info, inspect.StructType):
            if info.array_like:
                return f"[{', '.join(f'{field.name}: {self._type(field.type)}' for field in info.fields)}]"
            if info.tag_field:
                lines.append(f"  {info.tag_field}: {json.dumps(info.tag)};\n")
        for field in info.fields:
            optional = not field.required and (self._sent or _unset(field))
            lines.append(f"  {field.encode_name}{'?' if optional else ''}: {self._type(field.type)};\n")
        return f"{{\n{''.join(lines)}}}" if lines else "Record<string, never>"


def _unset(field: inspect.Field) -> bool:
    return field.default is msgspec.NODEFAULT and field.default_factory is msgspec.NODEFAULT


def modules() -> Iterator[tuple[Path, Module]]:
    structs = {
        name: value
        for module in (account_bodies, notification_bodies, server_bodies, bodies)
        for name, value in vars(module).items()
        if isinstance(value, type) and value.__module__ == module.__name__
    }
    others = (
        BackupSchedule,
        ChatLine,
        DeviceList,
        ErrorAnswer,
        FoundPlayers,
        LogPage,
        ServerHealth,
        SignInLink,
    )
    of_clubs = (
        Club,
        ClubChanged,
        ClubChatPage,
        ClubResults,
        ClubSummary,
        FoundedClub,
        Invitation,
        Invitee,
        MemberRecord,
    )
    of_plans = (NewId, NewNight, NewRound, NewSeason, NewSeating, NewTables, NewWish, Ratings, SeasonDetails)
    of_slow_play = (NewHoliday, NewNotes, NewSleep, Notes, PlanView, Rests)
    of_practice = (NewPractice, Attempt, ExerciseState, Verdict, SuggestedLevels)
    structs |= {
        struct.__name__: struct
        for struct in (*others, *of_clubs, *of_plans, *of_slow_play, *of_practice, Call)
    }
    requests = {name: value for name, value in structs.items() if issubclass(value, RequestBody)}
    received = {
        **{name: value for name, value in structs.items() if name not in requests},
        "AdminAct": AdminAct,
        "Answer": Answer,
        "Unrated": table.Unrated,
        "Code": refusal.Code,
        "Colour": people.Colour,
        "GameRecord": GameRecord,
        "Level": Level,
        "ListsMessage": ListsMessage,
        "Pace": pace.Pace,
        "PlayerFilter": PlayerFilter,
        "Question": table.Question,
        "Replay": past.Replay,
        "ReviewReport": ReviewReport,
        "ServerNews": AccountChanged | NoticeChanged | InvitationsChanged | CallChanged | PlanChanged,
        "Status": table.Status,
        "TableEvent": events.TableEvent,
        "TableList": TableList,
        "PlayerResults": PlayerResults,
        "TableMessage": messages.TableMessage,
    }
    yield SOURCE / "net", Module(received=received, sent={**requests, "Command": commands.Command})
    for game in GAMES.values():
        yield SOURCE / "games" / game.id, module_of(game)
    yield SOURCE / "example" / EXAMPLE.id, module_of(EXAMPLE)


def module_of(game: Game) -> Module:
    types = game.types
    received = {
        "Components": types.components,
        "GameEvent": types.event,
        "Options": types.options,
        "Preview": types.preview,
        "Private": types.private,
        "Public": types.public,
    }
    orders = {"Order": game.planning.order_type} if game.planning and game.planning.order_type else {}
    module = Module(received=received, sent={"Action": types.action, **orders})
    module.group("Types", {name.removeprefix("Game").lower(): name for name in ["Action", *received]})
    return module


def main(*, check: bool) -> None:
    for folder, module in modules():
        path = folder / "types.gen.ts"
        if not check:
            folder.mkdir(parents=True, exist_ok=True)
            path.write_text(module.text(), encoding="utf-8")
        elif not path.exists() or path.read_text(encoding="utf-8") != module.text():
            sys.exit(f"{path} differs from the Python types. Run `make types`.")


if __name__ == "__main__":
    main(check="--check" in sys.argv)

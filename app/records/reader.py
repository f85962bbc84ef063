"""Rebuilds a record's positions from its patches, upgraded to the game's present schema. No rule is run."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from app.components.checking import Inspection, path_as_text
from app.components.sharing import seat_limits_with, shared_components, standard_components
from app.components.translations import with_translations
from app.engine import Game, Json, Result, Upgradable, plain
from app.engine.result import rank, ranks_without_winner
from app.games import GAMES
from app.records.bounds import LONGEST_CATEGORY, MOST_CATEGORIES
from app.records.errors import damaged, game_may_fail, impossible
from app.records.format import (
    GameRecord,
    MoveStep,
    RecordEvent,
    RecordResult,
    RecordSeat,
    ResignStep,
    StartStep,
    Step,
    TakeBackStep,
)
from app.refusal import Refusal
from app.tables.model.diff import diff, patched
from app.tables.rules.resigning import conceded, with_resigned_last
from app.text import checked_name


class Position(NamedTuple):
    """A step, and the game's state after it."""

    number: int
    step: Step
    state: Json


class RecordReader:
    """Iterates over a record's positions. Raises `Refusal` at the first inconsistency."""

    def __init__(self, record: GameRecord) -> None:
        self.record = record
        self.game = GAMES[record.game]
        self.options = self._validated(record.options, "options", "its options")
        components = self._validated(record.components, "components", "its components")
        _check_components(self.game, components)
        # Prefer the standard copy: pages list things in the order of its keys, which an editor may change.
        standard = standard_components(self.game)
        self.components = standard if components == standard else shared_components(self.game, components)
        self.seats = [_checked_seat(number, seat) for number, seat in enumerate(record.seats)]
        self._check_seats()
        _check_result(record.result, len(self.seats), len(record.steps))
        _check_ranks(record)

    def __iter__(self) -> Iterator[Position]:
        state: Json = None
        # Before upgrading, each state shares most objects with the one before, so keeping all is cheap.
        positions: list[Position] = []
        not_undone: list[int] = []
        for number, step in enumerate(self.record.steps):
            self._check_step(number, step)
            try:
                state = patched(state, step.patch)
            except (LookupError, ValueError, TypeError, AttributeError, RecursionError):
                raise damaged(f"the patch of step {number} does not fit the state before it") from None
            validated = self._validated(state, "state", f"the state after step {number}")
            positions.append(Position(number, step, state))
            if isinstance(step, TakeBackStep):
                not_undone = _after_take_back(number, step, positions, not_undone)
            elif isinstance(step, ResignStep):
                self._check_resignation(number, step)
            else:
                not_undone.append(number)
            yield Position(number, self._upgraded_step(number, step), validated)

    def _check_seats(self) -> None:
        with game_may_fail("its options"):
            fewest, most = seat_limits_with(self.game, self.components, self.options)
        if not fewest <= len(self.seats) <= most:
            raise damaged(f"it has {len(self.seats)} seats, and its options allow {fewest} to {most}")
        if len({seat.colour for seat in self.seats}) < len(self.seats):
            raise damaged("two seats have the same colour")

    def _check_step(self, number: int, step: Step) -> None:
        if isinstance(step, StartStep) != (number == 0):
            raise damaged("the start must be its first step, and no other")
        is_last = number == len(self.record.steps) - 1
        if is_last and step.turn:
            raise damaged(f"it ends at step {number}, before the game does")
        if not is_last and not step.turn:
            raise damaged(f"it goes on after step {number}, where the game ends")
        mover = [] if isinstance(step, StartStep) else [step.seat]
        for seats in (mover, step.turn, *(event.seats or [] for event in step.events)):
            if len(set(seats)) < len(seats) or any(seat >= len(self.seats) for seat in seats):
                raise damaged(f"step {number} names a seat twice, or one that does not exist")

    def _check_resignation(self, number: int, step: ResignStep) -> None:
        steps = self.record.steps
        ends_the_game = self.record.is_conceded and step.seat == self.record.resigned[-1]
        if (
            step.draws
            or step.events
            or step.patch
            or step.turn != ([] if ends_the_game else steps[number - 1].turn)
        ):
            raise impossible(number, "a resignation changes the game")
        if any(_is_by_the_player(later, step.seat) for later in steps[number + 1 :]):
            raise impossible(number, f"seat {step.seat} plays on after resigning")

    def _upgraded_step(self, number: int, step: Step) -> Step:
        events = [
            RecordEvent(self._validated(each.event, "event", f"an event of step {number}"), each.seats)
            for each in step.events
        ]
        if isinstance(step, MoveStep):
            step = replace(step, action=self._upgraded(step.action, "action", f"the action of step {number}"))
        return replace(step, events=events)

    def _validated(self, value: Json, kind: Upgradable, what: str) -> Json:
        """Upgrades and validates a value, and returns it as its type encodes it: a 12 may become 12.0."""
        value = self._upgraded(value, kind, what)
        with game_may_fail(what):
            try:
                validated = plain(msgspec.convert(value, getattr(self.game.types, kind)))
            except msgspec.ValidationError as error:
                raise damaged(f"in {what}, {error}") from None
        if kind == "components":
            validated = with_translations(validated, value)
        if validated != value:
            raise damaged(f"in {what}, a field is missing or unknown at {first_difference(value, validated)}")
        return validated

    def _upgraded(self, value: Json, kind: Upgradable, what: str) -> Any:
        with game_may_fail(what):
            return self.game.upgraded(kind, value, self.record.schema_version)


def first_difference(one: Json, other: Json) -> str:
    return diff(one, other)[0]["path"] or "/"


def _is_by_the_player(step: Step, seat: int) -> bool:
    is_bot_move = isinstance(step, MoveStep) and step.by == "bot"
    return not isinstance(step, StartStep) and step.seat == seat and not is_bot_move


def _after_take_back(
    number: int, step: TakeBackStep, positions: list[Position], not_undone: list[int]
) -> list[int]:
    """Checks a take-back, and returns the numbers of the steps that are not undone."""
    move = positions[step.move].step if step.move in not_undone else None
    if not isinstance(move, MoveStep) or (move.seat, move.by) != (step.seat, "player"):
        raise impossible(number, f"step {step.move} is no move that seat {step.seat} could take back")
    if any(position.step.draws for position in positions[step.move :]):
        raise impossible(number, "a move is taken back across a roll or a draw")
    before = positions[step.move - 1]
    if (positions[-1].state, step.turn, step.events) != (before.state, before.step.turn, []):
        raise impossible(number, f"the take-back does not return to the position before step {step.move}")
    return not_undone[: not_undone.index(step.move)]


def _check_components(game: Game, components: Json) -> None:
    """Applies the checks that a host's component file has to pass."""
    with game_may_fail("its components"):
        inspection = Inspection(game, components)
    if inspection.mistakes:
        path, message = inspection.mistakes[0]
        raise damaged(f"in its components, at {path_as_text(path, components)}: {message.rstrip('.')}")
    if inspection.stored != components:
        place = first_difference(components, inspection.stored)
        raise damaged(f"in its components, an id or a name is misspelt at {place}")


def _checked_seat(number: int, seat: RecordSeat) -> RecordSeat:
    try:
        return replace(seat, name=checked_name(seat.name))
    except Refusal as refusal:
        message = f"The name of seat {number} cannot be used. {refusal}"
        raise Refusal("invalid", message, "record_name", seat=number) from None


def _check_result(result: RecordResult, seats: int, steps: int) -> None:
    if {len(result.scores), len(result.ranks), len(result.breakdown), *map(len, result.course)} != {seats}:
        raise damaged("its result does not have one entry for each seat")
    if len(result.course) > steps + 1:
        raise damaged(f"its result has a course of {len(result.course):,} stages, in {steps:,} steps")
    categories = {category for parts in result.breakdown for category in parts}
    if len(categories) > MOST_CATEGORIES or any(len(each) > LONGEST_CATEGORY for each in categories):
        raise damaged("its result has more categories of score, or longer ones, than any game")
    if [sum(parts.values()) for parts in result.breakdown] != result.scores:
        raise damaged("its scores are not the sums of their breakdowns")


def _check_ranks(record: GameRecord) -> None:
    result = msgspec.convert(plain(record.result), Result)
    resigned, seats = record.resigned, len(record.seats)
    if len(resigned) >= seats:
        raise damaged("it has more resignations than it takes to end the game")
    if record.is_conceded:
        expected = conceded(seats, resigned)
    else:
        ranks = rank([(-place,) for place in result.ranks]) if result.winners else ranks_without_winner(seats)
        expected = with_resigned_last(replace(result, ranks=ranks), resigned)
    if result != expected:
        raise damaged("its ranks are not those of a finished game")

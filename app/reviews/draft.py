"""An unfinished review. It is plain data, so that any worker of any node can go on with it."""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean
from typing import TypeVar

from msgspec import Struct

from app.engine import Json, Seat
from app.reviews.critic import WORTH_NAMING, Loss, Trial
from app.reviews.format import Decision, Outlook, Review

NAMED_PER_SEAT = 3
EXAMINED_PER_SEAT = 6
_SCREENING_SHARE = 0.35


class Suspect(Struct):
    seat: Seat
    version: int
    step: int
    played: Json
    loss: float
    """At first sight."""
    better: Json = None
    trials: list[Trial] = []


class Draft(Struct):
    version: int = 0
    """Up to which the game has been screened."""
    is_screened: bool = False
    course: list[Outlook] = []
    unjudged: list[int] = []
    suspects: list[Suspect] = []
    """Once the game is screened, those that are worth examining."""
    examined: int = 0
    decisions: list[Decision] = []

    @property
    def next_version(self) -> int | None:
        """The position that the work needs next. None when the review is complete."""
        if not self.is_screened:
            return self.version
        return self.suspects[self.examined].version if self.examined < len(self.suspects) else None

    def percent(self, versions: int) -> int:
        screened = 1 if self.is_screened else self.version / versions
        examined = self.examined / max(1, len(self.suspects))
        return int(100 * (_SCREENING_SHARE * screened + (1 - _SCREENING_SHARE) * examined))

    def bar_for(self, seat: Seat) -> float:
        """What a decision must have cost to be among those named."""
        losses = sorted(decision.loss for decision in self.decisions if decision.seat == seat)
        return losses[-NAMED_PER_SEAT] if len(losses) >= NAMED_PER_SEAT else WORTH_NAMING

    def take_back(self, move: int) -> None:
        self.course = [outlook for outlook in self.course if outlook.version < move]
        self.suspects = [suspect for suspect in self.suspects if suspect.version + 1 < move]
        self.unjudged = [version for version in self.unjudged if version + 1 < move]

    def end_screening(self) -> None:
        """A chance that a seat passes over several times within a step is one mistake."""
        worst = {(each.seat, each.step): each for each in sorted(self.suspects, key=lambda each: each.loss)}
        self.suspects = _costliest(worst.values(), EXAMINED_PER_SEAT)
        self.is_screened = True

    def end_examination(self) -> None:
        suspect = self.suspects[self.examined]
        if (loss := Loss.over(suspect.trials)).is_clear:
            chance = fmean(trial.played for trial in suspect.trials)
            figures = round(chance, 3), round(loss.size, 3)
            self.decisions.append(
                Decision(suspect.seat, suspect.version, suspect.played, suspect.better, *figures)
            )
        suspect.trials = []
        self.examined += 1

    def review(self) -> Review:
        return Review(self.course, _costliest(self.decisions, NAMED_PER_SEAT), len(self.unjudged))


_Costly = TypeVar("_Costly", Suspect, Decision)


def _costliest(moves: Iterable[_Costly], per_seat: int) -> list[_Costly]:
    kept, counts = [], Counter[Seat]()
    for move in sorted(moves, key=lambda move: -move.loss):
        counts[move.seat] += 1
        if counts[move.seat] <= per_seat:
            kept.append(move)
    return kept

"""An unfinished review. It is plain data, so that any worker of any node can go on with it."""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean
from typing import TypeVar

from msgspec import Struct, field

from app.bots.coach import Edge
from app.engine import Json, Seat
from app.reviews.critic import LEAST_REPORTED_LOSS, Loss, Trial
from app.reviews.format import Decision, Outlook, Review

REPORTED_PER_SEAT = 3
EXAMINED_PER_SEAT = 6
_SCREENING_SHARE = 0.35


class FlaggedMove(Struct):
    """A move that looked costly in screening."""

    seat: Seat
    version: int
    step: int
    played: Json
    loss: float
    """The quick estimate from screening."""
    better: Json = None
    trials: list[Trial] = []
    edge: Edge | None = None


class Draft(Struct):
    version: int = 0
    """The game has been screened up to this version."""
    is_screened: bool = False
    course: list[Outlook] = []
    unjudged: list[int] = []
    flagged: list[FlaggedMove] = field(default_factory=list, name="suspects")
    """After screening, only those that are worth examining. Stored drafts use the other name."""
    examined: int = 0
    decisions: list[Decision] = []

    @property
    def next_version(self) -> int | None:
        """The position that the work needs next. None when the review is complete."""
        if not self.is_screened:
            return self.version
        return self.flagged[self.examined].version if self.examined < len(self.flagged) else None

    def percent(self, versions: int) -> int:
        screened = 1 if self.is_screened else self.version / versions
        examined = self.examined / max(1, len(self.flagged))
        return int(100 * (_SCREENING_SHARE * screened + (1 - _SCREENING_SHARE) * examined))

    def cutoff_for(self, seat: Seat) -> float:
        """The loss that another decision of this seat needs in order to be reported."""
        losses = sorted(decision.loss for decision in self.decisions if decision.seat == seat)
        return losses[-REPORTED_PER_SEAT] if len(losses) >= REPORTED_PER_SEAT else LEAST_REPORTED_LOSS

    def take_back(self, move: int) -> None:
        self.course = [outlook for outlook in self.course if outlook.version < move]
        self.flagged = [each for each in self.flagged if each.version + 1 < move]
        self.unjudged = [version for version in self.unjudged if version + 1 < move]

    def end_screening(self) -> None:
        """Keeps each seat's worst moves, one for each step: a chance missed twice in it is one mistake."""
        worst = {(each.seat, each.step): each for each in sorted(self.flagged, key=lambda each: each.loss)}
        self.flagged = _costliest(worst.values(), EXAMINED_PER_SEAT)
        self.is_screened = True

    def end_examination(self) -> None:
        move = self.flagged[self.examined]
        if (loss := Loss.over(move.trials)).is_significant:
            chance = fmean(trial.played for trial in move.trials)
            figures = round(chance, 3), round(loss.size, 3)
            self.decisions.append(
                Decision(move.seat, move.version, move.played, move.better, *figures, move.edge)
            )
        move.trials = []
        self.examined += 1

    def review(self) -> Review:
        return Review(self.course, _costliest(self.decisions, REPORTED_PER_SEAT), len(self.unjudged))


_Costly = TypeVar("_Costly", FlaggedMove, Decision)


def _costliest(moves: Iterable[_Costly], per_seat: int) -> list[_Costly]:
    kept, counts = [], Counter[Seat]()
    for move in sorted(moves, key=lambda move: -move.loss):
        counts[move.seat] += 1
        if counts[move.seat] <= per_seat:
            kept.append(move)
    return kept

"""Estimates what the position and its moves are worth to one seat, in laurels."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property
from random import Random
from typing import NamedTuple, TypeAlias

from app.engine import Seat, View
from app.games.quo_vadis.components import CommitteeId, Path, PathId
from app.games.quo_vadis.model.actions import Action, Advance, Enter, MoveCaesar, Recall
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.state import Acting
from app.games.quo_vadis.rules.moves import laurel_on, own_votes
from app.games.quo_vadis.rules.progress import progress_of, steps_to_senate
from app.games.quo_vadis.views.view import Private, Public

SeatView: TypeAlias = View[Public, Private, Action]

DECISIVE = 50
"""The worth of winning the game: more than anyone can pay."""
USUAL_PRICE = 1.0
"""What a bot expects a vote to cost, and pays without a counter-offer."""
ENTERING = 2.2
STEP = 0.4
"""The worth of moving up, apart from the laurel: it frees a seat and brings the next laurel nearer."""
ALLY = 1.4
"""The worth of sitting with a senator of one's own, whose vote is free."""
RIVAL_BESIDE = 0.65
"""The worth of sitting with a rival's senator, with whom votes can be traded."""
MOVING_CAESAR = 0.6
"""What a turn loses by moving no senator."""
FIRST_SENATOR = 3.0
"""The worth of the leading senator's step towards an empty Senate. It grows as the Senate fills."""


class Style(NamedTuple):
    jitter: float
    """The largest random amount that is added to the worth of a move."""
    greed: float
    """The share of a move's gain that it asks for its votes."""
    generosity: float
    """The share of its own move's gain that it pays for votes at most."""
    ambition: float
    """How much it cares to get a first senator into the Senate."""
    honesty: float
    """The share of its promises that it keeps when that does not cost the game."""


class Valuation:
    def __init__(self, board: Board, view: SeatView, style: Style, rng: Random) -> None:
        self.board, self.style, self.rng = board, style, rng
        self.seat, self.actions = view.seat, view.actions
        self.public, self.private = view.public, view.private
        self.senate = self.public.seated(board.senate)

    @cached_property
    def scores(self) -> list[float]:
        """Its own laurels, and a guess at the rivals': what has left the board, shared by their progress."""
        box, public = self.board.components, self.public
        drawn = sum(stack.count for stack in box.laurels)
        mean = sum(stack.count * stack.value for stack in box.laurels) / drawn
        taken = drawn - public.face_down - sum(laurel is not None for laurel in public.spaces.values())
        own = sum(self.private.purse)
        others = max(0, taken * mean + (public.variant.rewards - public.rewards) * box.rewards.value - own)
        progress = progress_of(self.board, public)
        share = others / (sum(progress) - progress[self.seat])
        return [own if seat == self.seat else progress[seat] * share for seat in public.seats]

    def for_rival(self, seat: Seat) -> "Valuation":
        """How that seat would value its moves, if its laurels are as this one guesses."""
        rival = copy(self)
        rival.seat, rival.scores = seat, self.scores
        return rival

    def laurel(self, path: PathId) -> int:
        laurel = laurel_on(self.public, path)
        return laurel.value if laurel else 0

    def ends_game(self, path: Path) -> bool:
        return path.end == self.board.senate and self.public.committees[path.end].count(None) == 1

    def wins(self, senate: Sequence[Seat], gains: dict[Seat, float]) -> bool:
        """Whether it expects to win if the game ends so. Early in an election, banking is enough."""
        public = self.public
        if self.seat not in senate and not public.reckonings:
            return False
        if len(public.reckonings) + 1 < public.variant.games:
            return self.seat in senate
        totals = [
            sum(reckoning.banked[seat] for reckoning in public.reckonings) + 0.0 for seat in public.seats
        ]
        for seat in set(senate):
            totals[seat] += self.scores[seat] + gains.get(seat, 0)
        return totals[self.seat] >= max(totals) and (self.seat in senate or totals[self.seat] > 0)

    def ending(self, mover: Seat, path: Path, gains: dict[Seat, float]) -> float:
        """The worth to this seat of a move that fills the Senate and ends the game. Otherwise 0."""
        if not self.ends_game(path):
            return 0
        if self.wins([*self.senate, mover], gains):
            return DECISIVE
        # Once the game is about to be scored as it stands, a loser has nothing to hold out for.
        resigned = self.public.idle_laps_left is not None and not self.wins(self.senate, {})
        return 0 if resigned else -DECISIVE

    def urgency(self, seat: Seat, path: Path) -> float:
        """What the step is worth to a seat that has nobody in the Senate yet."""
        if seat in self.senate:
            return 0
        own = [committee for committee, seats in self.public.committees.items() if seat in seats]
        best = min(steps_to_senate(self.board, committee) for committee in own)
        left = steps_to_senate(self.board, path.end)
        if left >= best:
            return 0
        return FIRST_SENATOR * (0.3 + 0.5 * len(self.senate)) * (1 if left else 1.5)

    def advance(self, path: Path, laurel: int) -> float:
        worth = laurel + STEP + self.style.ambition * self.urgency(self.seat, path) + self.company(path.end)
        return worth + self.own_ending(path, {self.seat: laurel})

    def own_ending(self, path: Path, gains: dict[Seat, float]) -> float:
        """`ending` for its own move. Outside the Senate, it loses nothing by taking the last seat."""
        ending = self.ending(self.seat, path, gains)
        return ending if self.seat in self.senate else max(ending, 0)

    def company(self, committee: CommitteeId) -> float:
        """What a senator gains by those whom it joins: free votes, or votes to buy and sell."""
        votes, seated = self.board.committees[committee].votes, self.public.seated(committee)
        if not votes:
            return 0
        own = seated.count(self.seat)
        return ALLY * min(own, votes) / votes + RIVAL_BESIDE * min(len(seated) - own, votes) / votes

    def caesar_on(self, space: PathId) -> float:
        """The worth of Caesar on a space: he frees a senator, covers a laurel, and lets rivals through."""
        path, public = self.board.paths[space], self.public
        if None not in public.committees[path.end]:
            return 0
        worth, votes = 0.0, self.board.committees[path.start].votes
        for seat in set(public.seated(path.start)):
            laurel = public.spaces[space]
            alone = own_votes(public, seat, path) >= votes
            covered = laurel.value if laurel else 0
            if seat == self.seat:
                worth += -covered if alone else 0.45 * self.advance(path, 0)
            elif alone:
                worth += 0.7 * covered / (len(public.seats) - 1)
            else:
                worth += 0.2 * min(0, self.ending(seat, path, {}) - self.urgency(seat, path))
        return worth

    def move(self, action: Action) -> float:
        """The worth of an action that needs nobody else."""
        match action:
            case Enter(committee):
                ahead = [self.laurel(p.id) for p in self.board.paths.values() if p.start == committee]
                return ENTERING + self.company(committee) + 0.2 * max(ahead)
            case Advance(path):
                return self.advance(self.board.paths[path], self.laurel(path))
            case MoveCaesar(space):
                gain = self.caesar_on(space) - self.caesar_on(self.public.caesar)
                return gain - MOVING_CAESAR * isinstance(self.public.phase, Acting) - self.idle_laps
            case Recall(committee):
                return steps_to_senate(self.board, committee) - self.company(committee)
        return 0

    @cached_property
    def idle_laps(self) -> float:
        """For how many laps only Caesar has moved. It is a penalty, so that bots do not go on for ever."""
        return self.public.idle_turns / len(self.public.seats)

    def jitter(self) -> float:
        return self.rng.random() * self.style.jitter

"""Works on a review in small steps: a quick estimate for every move, then trials of the worst ones."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

import msgspec

from app.bots.budget import Budget
from app.bots.evaluator import AnyView
from app.bots.search import Search
from app.components.sharing import rules_with
from app.engine import Json, Result, Seat, plain, view_of
from app.games import GAMES
from app.records.moves import Move, move_in
from app.reviews.critic import LEAST_REPORTED_LOSS, Critic, Loss
from app.reviews.draft import Draft, FlaggedMove
from app.reviews.format import Outlook
from app.tables.journal.saving import Entry, Saved
from app.tables.journal.upgrades import upgrade_document

SCREENING_SAMPLES = 4
SEARCH_SAMPLES = 20
TRIALS = 80
_FEWEST_TRIALS = 8
_LEAST_LOSS_TO_FLAG = LEAST_REPORTED_LOSS / 2


class Reviewer:
    """Reviews a run of journal entries that begins with a snapshot. An `effort` of 1 is the default.

    Its random seeds depend on the version alone, so the review is the same however the work was divided.
    """

    def __init__(self, entries: Sequence[Entry], effort: float) -> None:
        self._entries = {entry.version: entry for entry in entries}
        self._saved, saved = {}, None
        for entry in entries:
            self._saved[entry.version] = saved = Saved.replay([entry], saved)
        table = self._table(entries[-1].version)
        self._game = GAMES[table["game"]]
        self._rules = rules_with(self._game, table["components"])
        self._critic = Critic(Search(self._game, self._rules), len(table["seats"]))
        self._screening_samples = max(1, round(SCREENING_SAMPLES * effort))
        self._search_samples = max(2, round(SEARCH_SAMPLES * effort))
        self._trials = max(_FEWEST_TRIALS, round(TRIALS * effort))

    def can_advance(self, draft: Draft) -> bool:
        version = draft.next_version
        return version is not None and version in self._entries and version + 1 in self._entries

    def advance(self, draft: Draft, budget: Budget) -> None:
        if not draft.is_screened:
            self._screen(draft, budget)
            return
        move = draft.flagged[draft.examined]
        try:
            is_done = self._examine(move, draft.cutoff_for(move.seat), budget)
        except Exception:  # See `_screen`.
            draft.unjudged.append(move.version)
            move.trials, is_done = [], True
        if is_done:
            draft.end_examination()

    def _screen(self, draft: Draft, budget: Budget) -> None:
        entry = self._entries[draft.version + 1]
        before, after = self._table(draft.version), self._table(entry.version)
        move = move_in(entry, after)
        for recorded in entry.events:
            if recorded.event["type"] == "took_back":
                draft.take_back(recorded.event["move"])
        if move and _is_by_the_seats_owner(move, before["seats"][move.seat]):
            try:
                self._flag_if_costly(draft, self._state(before), move, budget)
            except Exception:  # A game that was played under older rules can cause any error.
                draft.unjudged.append(draft.version)
        if after["match"]["result"]:
            draft.course.append(
                Outlook(entry.version, msgspec.convert(after["match"]["result"], Result).win_shares)
            )
            draft.end_screening()
        elif move or (after["match"]["position"] and not before["match"]["position"]):
            with suppress(Exception):
                self._add_to_chart(draft, before, after)
        draft.version = entry.version

    def _flag_if_costly(self, draft: Draft, state: Any, move: Move, budget: Budget) -> None:
        played = self._action(move.action)
        self._rules.preview(state, move.seat, played)
        view = view_of(self._rules, state, move.seat)
        if not self._is_to_move(state, move.seat) or list(view.actions) == [played]:
            return
        rng = Random(f"glance {draft.version}")
        loss = self._critic.regret(view, played, rng, budget._replace(samples=self._screening_samples)).loss
        if loss >= _LEAST_LOSS_TO_FLAG:
            draft.flagged.append(FlaggedMove(move.seat, draft.version, len(draft.course), move.action, loss))

    def _add_to_chart(self, draft: Draft, before: Json, after: Json) -> None:
        state, step = self._state(after), self._critic.step
        if not before["match"]["position"] or step(state) != step(self._state(before)):
            chances = [round(chance, 3) for chance in self._critic.chances(state)]
            draft.course.append(Outlook(after["version"], chances))

    def _examine(self, move: FlaggedMove, cutoff: float, budget: Budget) -> bool:
        """Finds the better move or, once that is known, runs one trial. True when no more are needed."""
        view, played = self._view(move), self._action(move.played)
        if move.better is None:
            rng = Random(f"second look {move.version}")
            regret = self._critic.regret(view, played, rng, budget._replace(samples=self._search_samples))
            move.better = plain(regret.better)
            if regret.loss >= cutoff / 2:
                move.edge = self._critic.edge(view, regret.better, played, rng)
            return regret.loss < cutoff / 2
        rng = Random(f"trial {move.version} {len(move.trials)}")
        move.trials.append(self._critic.trial(view, played, self._action(move.better), rng, budget))
        count, loss = len(move.trials), Loss.over(move.trials)
        if count < _FEWEST_TRIALS:
            return False
        is_precise_enough = loss.is_precise and count >= self._trials / 2
        return count >= self._trials or loss.is_below(cutoff) or is_precise_enough

    def _is_to_move(self, state: Any, seat: Seat) -> bool:
        """The search cannot judge an optional action, such as an offer during another seat's turn."""
        return seat in self._rules.turn(state) or seat in self._game.bot_turn(self._rules, state)

    def _view(self, move: FlaggedMove) -> AnyView:
        return view_of(self._rules, self._state(self._table(move.version)), move.seat)

    def _table(self, version: int) -> Json:
        saved = self._saved[version]
        return upgrade_document(saved.document, saved.schema)

    def _state(self, table: Json) -> Any:
        return msgspec.convert(table["match"]["position"], self._game.types.state)

    def _action(self, action: Json) -> Any:
        return msgspec.convert(action, self._game.types.action)


def _is_by_the_seats_owner(move: Move, occupant: Json) -> bool:
    is_a_bots_seat = not occupant["player"] and not occupant["holders"] and occupant["bot"]
    return move.by == "player" or (move.by == "bot" and bool(is_a_bots_seat))

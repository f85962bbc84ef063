"""Works on a review in small steps: a quick estimate for every move, then trials of the worst ones."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

import msgspec

from app.bots.search import AnyView, Budget
from app.components.sharing import rules_with
from app.engine import Json, Result, Seat, plain, view_of
from app.games import GAMES
from app.records.moves import Move, move_in
from app.reviews.critic import WORTH_NAMING, Critic, Loss
from app.reviews.draft import Draft, Suspect
from app.reviews.format import Outlook
from app.tables.journal.saving import Entry, Saved
from app.tables.journal.upgrades import upgrade_document

GLANCES = 4
SECOND_LOOKS = 20
TRIALS = 80
_FEWEST_TRIALS = 8
_SUSPICIOUS = WORTH_NAMING / 2


class Reviewer:
    """For a stretch of the journal that begins with a snapshot. An `effort` of 1 is the usual.

    Its chance depends on the version alone, so the review is the same however the work was divided.
    """

    def __init__(self, entries: Sequence[Entry], effort: float) -> None:
        self._entries = {entry.version: entry for entry in entries}
        self._saved, saved = {}, None
        for entry in entries:
            self._saved[entry.version] = saved = Saved.replay([entry], saved)
        table = self._table(entries[-1].version)
        self._game = GAMES[table["game"]]
        self._rules = rules_with(self._game, table["components"])
        self._critic = Critic(self._game, self._rules, len(table["seats"]))
        self._glances = max(1, round(GLANCES * effort))
        self._second_looks = max(2, round(SECOND_LOOKS * effort))
        self._trials = max(_FEWEST_TRIALS, round(TRIALS * effort))

    def can_advance(self, draft: Draft) -> bool:
        version = draft.next_version
        return version is not None and version in self._entries and version + 1 in self._entries

    def advance(self, draft: Draft, budget: Budget) -> None:
        if not draft.is_screened:
            self._screen(draft, budget)
            return
        suspect = draft.suspects[draft.examined]
        try:
            is_settled = self._examine(suspect, draft.bar_for(suspect.seat), budget)
        except Exception:  # As in screening.
            draft.unjudged.append(suspect.version)
            suspect.trials, is_settled = [], True
        if is_settled:
            draft.end_examination()

    def _screen(self, draft: Draft, budget: Budget) -> None:
        entry = self._entries[draft.version + 1]
        before, after = self._table(draft.version), self._table(entry.version)
        move = move_in(entry, after)
        for recorded in entry.events:
            if recorded.event["type"] == "took_back":
                draft.take_back(recorded.event["move"])
        if move and _is_the_seats_own(move, before["seats"][move.seat]):
            try:
                self._glance(draft, self._state(before), move, budget)
            except Exception:  # A game that was played under other rules can fail today's in any way.
                draft.unjudged.append(draft.version)
        if after["result"]:
            draft.course.append(Outlook(entry.version, msgspec.convert(after["result"], Result).win_shares))
            draft.end_screening()
        elif move or (after["match"]["position"] and not before["match"]["position"]):
            with suppress(Exception):
                self._chart(draft, before, after)
        draft.version = entry.version

    def _glance(self, draft: Draft, state: Any, move: Move, budget: Budget) -> None:
        played = self._action(move.action)
        self._rules.preview(state, move.seat, played)
        view = view_of(self._rules, state, move.seat)
        if not self._is_awaited(state, move.seat) or list(view.actions) == [played]:
            return
        rng = Random(f"glance {draft.version}")
        loss = self._critic.regret(view, played, rng, budget._replace(samples=self._glances)).loss
        if loss >= _SUSPICIOUS:
            draft.suspects.append(Suspect(move.seat, draft.version, len(draft.course), move.action, loss))

    def _chart(self, draft: Draft, before: Json, after: Json) -> None:
        state, step = self._state(after), self._critic.step
        if not before["match"]["position"] or step(state) != step(self._state(before)):
            chances = [round(chance, 3) for chance in self._critic.chances(state)]
            draft.course.append(Outlook(after["version"], chances))

    def _examine(self, suspect: Suspect, bar: float, budget: Budget) -> bool:
        """True once there is no more to learn."""
        view, played = self._view(suspect), self._action(suspect.played)
        if suspect.better is None:
            rng = Random(f"second look {suspect.version}")
            regret = self._critic.regret(view, played, rng, budget._replace(samples=self._second_looks))
            suspect.better = plain(regret.better)
            return regret.loss < bar / 2
        rng = Random(f"trial {suspect.version} {len(suspect.trials)}")
        suspect.trials.append(self._critic.trial(view, played, self._action(suspect.better), rng, budget))
        count, loss = len(suspect.trials), Loss.over(suspect.trials)
        if count < _FEWEST_TRIALS:
            return False
        return count >= self._trials or loss.is_below(bar) or (loss.is_precise and count >= self._trials / 2)

    def _is_awaited(self, state: Any, seat: Seat) -> bool:
        """The search cannot weigh what a seat does unasked, such as an offer in another's turn."""
        return seat in self._rules.turn(state) or seat in self._game.bot_turn(self._rules, state)

    def _view(self, suspect: Suspect) -> AnyView:
        return view_of(self._rules, self._state(self._table(suspect.version)), suspect.seat)

    def _table(self, version: int) -> Json:
        saved = self._saved[version]
        return upgrade_document(saved.document, saved.schema)

    def _state(self, table: Json) -> Any:
        return msgspec.convert(table["match"]["position"], self._game.types.state)

    def _action(self, action: Json) -> Any:
        return msgspec.convert(action, self._game.types.action)


def _is_the_seats_own(move: Move, occupant: Json) -> bool:
    is_a_bots_seat = not occupant["player"] and not occupant["holders"] and occupant["bot"]
    return move.by == "player" or (move.by == "bot" and bool(is_a_bots_seat))

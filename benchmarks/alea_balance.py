"""Whether the turn order and the Senate cards of Alea Iacta Est are fair, in games between equal bots.

python benchmarks/alea_balance.py [--games 2000] [--seats 2 3 4 5] [--level normal] [--think 0.05]
"""

from collections import defaultdict
from statistics import fmean

from msgspec.structs import replace

from app.engine import Game
from app.games.alea_iacta_est import GAME
from app.games.alea_iacta_est.components import CardId
from app.games.alea_iacta_est.model.actions import Action, TakeCard
from app.games.alea_iacta_est.model.state import State
from app.games.alea_iacta_est.rules.scoring import Scorer
from benchmarks.balance import Survey, surveyed


class CardSurvey(Survey):
    def __init__(self, game: Game, seats: int) -> None:
        super().__init__(game, seats)
        self.scorer = Scorer(game.components)
        self.taken: dict[CardId, list[bool]] = defaultdict(list)
        """For each time that a card was among several on offer."""
        self.worth: dict[CardId, list[int]] = defaultdict(list)
        """For each time that it was held at the end, how much less its owner would have scored without it."""

    def note_move(self, state: State, action: Action) -> None:
        if isinstance(action, TakeCard):
            for slot, card in enumerate(state.cards):
                self.taken[card].append(slot == action.slot)

    def note_end(self, state: State) -> None:
        for holdings in (player.holdings for player in state.players):
            for card in holdings.cards:
                rest = replace(holdings, cards=tuple(other for other in holdings.cards if other != card))
                self.worth[card].append(self.scorer.gain(rest, card))

    def verdict(self, card: CardId) -> str:
        if not self.taken[card] or not self.worth[card]:
            return "-"
        return f"{fmean(self.taken[card]):.0%}, {fmean(self.worth[card]):.1f}"


def main() -> None:
    surveys, heading = [], "Wins by position in the turn order, as a multiple of the fair share"
    for survey in surveyed(GAME, CardSurvey, heading):
        surveys.append(survey)
        print(f"{survey.seats} players: {survey.positions()}", flush=True)
    print("\nHow often a card is taken when there is a choice, and its mean worth at the end")
    print(f"{'players':14}" + "".join(f"{survey.seats:>12}" for survey in surveys))
    for card in GAME.components.cards:
        print(f"{card:14}" + "".join(f"{survey.verdict(card):>12}" for survey in surveys))


if __name__ == "__main__":
    main()

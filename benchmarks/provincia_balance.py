"""Whether our own figures for Provincia Romana are fair, in games between equal bots.

python benchmarks/provincia_balance.py [--games 2000] [--seats 2 3 4 5 6] [--level normal] [--think 0.05]
"""

from collections import Counter

from app.engine import Game
from app.games.provincia_romana import GAME
from app.games.provincia_romana.components import CardId
from app.games.provincia_romana.model.actions import Action, Pick
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.state import Picking, State
from benchmarks.balance import Survey, surveyed

OUR_CARDS = "opes", "gloria", "patronus", "commercium"
BOX = Box(GAME.components)


class CitySurvey(Survey):
    def __init__(self, game: Game, seats: int) -> None:
        super().__init__(game, seats)
        self.lost: Counter[int] = Counter()
        self.offered: Counter[CardId] = Counter()
        self.taken: Counter[CardId] = Counter()

    def note_move(self, state: State, action: Action) -> None:
        if isinstance(action, Pick) and isinstance(state.phase, Picking):
            slots = state.phase.slots
            self.offered.update({slot.card for slot in slots if slot.card and slot.taker is None})
            self.taken.update(filter(None, [slots[action.slot].card]))

    def note_end(self, state: State) -> None:
        self.lost.update(fight.gauls.round for fight in state.fights for each in fight.stands if each.penalty)

    def __str__(self) -> str:
        cities, fights = len(self.results) * self.seats, BOX.fight_rounds
        points = sum(sum(result.scores) for result in self.results)
        by_round = " ".join(f"{self.lost[number] / cities:.0%}" for number in fights)
        lost = self.lost.total() / cities / len(fights)
        return f"{self.seats:7}  {self.positions():31}{lost:.0%} ({by_round})  {points / cities:.1f}"


def main() -> None:
    surveys, heading = [], f"players  {'wins by position / fair share':31}fights lost (by round)  mean score"
    for survey in surveyed(GAME, CitySurvey, heading):
        surveys.append(survey)
        print(survey, flush=True)
    print("\nHow often a face-up card is taken when there is a choice")
    print(f"{'players':28}" + "".join(f"{survey.seats:>6}" for survey in surveys))
    for card in (card for card in [*BOX.opes, *BOX.senate] if card.startswith(OUR_CARDS)):
        rates = (survey.taken[card] / max(1, survey.offered[card]) for survey in surveys)
        print(f"{card:28}" + "".join(f"{rate:6.0%}" for rate in rates))


if __name__ == "__main__":
    main()

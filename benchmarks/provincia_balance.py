"""Whether our own figures for Provincia Romana are fair, in games between normal bots.

python benchmarks/provincia_balance.py [--games 2000] [--seats 2 3 4 5 6]
"""

import argparse
from collections import Counter
from random import Random

from app.bots.simulation import play_out, result_of, set_up
from app.games.provincia_romana import GAME, bot
from app.games.provincia_romana.actions import Pick
from app.games.provincia_romana.binding import Options, ProvinciaRomana
from app.games.provincia_romana.components import CardId
from app.games.provincia_romana.state import Picking

OUR_CARDS = "opes", "gloria", "patronus", "commercium"
RULES = ProvinciaRomana(GAME.components)


class Survey:
    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.games = self.points = 0
        self.wins = [0.0] * seats
        """By position in the first round's turn order."""
        self.lost: Counter[int] = Counter()
        self.offered: Counter[CardId] = Counter()
        self.taken: Counter[CardId] = Counter()

    def play(self, rng: Random) -> None:
        state = set_up(RULES, self.seats, Options(), rng)
        order = state.turn_order
        for _, action in play_out(GAME, RULES, state, [bot.normal] * self.seats, rng):
            if isinstance(action, Pick) and isinstance(state.phase, Picking):
                slots = state.phase.slots
                self.offered.update({slot.card for slot in slots if slot.card and slot.taker is None})
                self.taken.update(filter(None, [slots[action.slot].card]))
        result = result_of(RULES, state)
        self.games += 1
        self.points += sum(result.scores)
        shares = result.win_shares
        self.wins = [won + shares[seat] for won, seat in zip(self.wins, order, strict=True)]
        self.lost.update(fight.gauls.round for fight in state.fights for each in fight.stands if each.penalty)

    def __str__(self) -> str:
        cities, fights = self.games * self.seats, RULES.box.fight_rounds
        positions = " ".join(f"{won * self.seats / self.games:.2f}" for won in self.wins)
        by_round = " ".join(f"{self.lost[number] / cities:.0%}" for number in fights)
        lost = self.lost.total() / cities / len(fights)
        return f"{self.seats:7}  {positions:31}{lost:.0%} ({by_round})  {self.points / cities:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Wins by turn order, fights lost, and cards taken.")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seats", type=int, nargs="+", choices=range(2, 7), default=range(2, 7))
    arguments = parser.parse_args()

    surveys = [Survey(seats) for seats in arguments.seats]
    print(f"players  {'wins by position / fair share':31}fights lost (by round)  mean score")
    for survey in surveys:
        for number in range(arguments.games):
            survey.play(Random(f"{survey.seats}/{number}"))
        print(survey, flush=True)
    print("\nHow often a face-up card is taken when there is a choice")
    print(f"{'players':28}" + "".join(f"{survey.seats:>6}" for survey in surveys))
    for card in (card for card in [*RULES.box.opes, *RULES.box.senate] if card.startswith(OUR_CARDS)):
        rates = (survey.taken[card] / max(1, survey.offered[card]) for survey in surveys)
        print(f"{card:28}" + "".join(f"{rate:6.0%}" for rate in rates))


if __name__ == "__main__":
    main()

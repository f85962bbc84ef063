"""Whether the turn order and the Senate cards of Alea Iacta Est are fair, in games between normal bots.

python benchmarks/alea_balance.py [--games 2000] [--seats 2 3 4 5]
"""

import argparse
from collections import defaultdict
from random import Random
from statistics import fmean

from msgspec.structs import replace

from app.bots.simulation import play_out, set_up
from app.games.alea_iacta_est import GAME, bot
from app.games.alea_iacta_est.actions import TakeCard
from app.games.alea_iacta_est.binding import AleaIactaEst
from app.games.alea_iacta_est.components import CardId
from app.games.alea_iacta_est.options import Options


class Survey:
    def __init__(self, seats: int) -> None:
        self.rules = AleaIactaEst(GAME.components)
        self.seats = seats
        self.wins: list[list[float]] = []
        """For each game, the shares by position in the first round's turn order."""
        self.taken: dict[CardId, list[bool]] = defaultdict(list)
        """For each time that a card was among several on offer."""
        self.worth: dict[CardId, list[int]] = defaultdict(list)
        """For each time that it was held at the end, how much less its owner would have scored without it."""

    def play(self, rng: Random) -> None:
        rules = self.rules
        state = set_up(rules, self.seats, Options(), rng)
        first = state.start
        for _, action in play_out(GAME, rules, state, [bot.normal] * self.seats, rng):
            if isinstance(action, TakeCard):
                for slot, card in enumerate(state.cards):
                    self.taken[card].append(slot == action.slot)
        shares = rules.scorer.result(state).win_shares
        self.wins.append(shares[first:] + shares[:first])
        for holdings in (player.holdings for player in state.players):
            for card in holdings.cards:
                rest = replace(holdings, cards=tuple(other for other in holdings.cards if other != card))
                self.worth[card].append(rules.scorer.gain(rest, card))

    def positions(self) -> str:
        return " ".join(f"{fmean(column) * self.seats:.2f}" for column in zip(*self.wins, strict=True))

    def verdict(self, card: CardId) -> str:
        if not self.taken[card] or not self.worth[card]:
            return "-"
        return f"{fmean(self.taken[card]):.0%}, {fmean(self.worth[card]):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Wins by turn order, and what each Senate card is worth.")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seats", type=int, nargs="+", choices=range(2, 6), default=range(2, 6))
    arguments = parser.parse_args()

    surveys = [Survey(seats) for seats in arguments.seats]
    print("Wins by position in the turn order, as a multiple of the fair share")
    for survey in surveys:
        for number in range(arguments.games):
            survey.play(Random(f"{survey.seats}/{number}"))
        print(f"{survey.seats} players: {survey.positions()}", flush=True)
    print("\nHow often a card is taken when there is a choice, and its mean worth at the end")
    print(f"{'players':14}" + "".join(f"{survey.seats:>12}" for survey in surveys))
    for card in GAME.components.cards:
        print(f"{card:14}" + "".join(f"{survey.verdict(card):>12}" for survey in surveys))


if __name__ == "__main__":
    main()

"""Scores holdings, and ranks the players."""

from functools import lru_cache, partial

from msgspec import Struct, structs

from app.engine import Result, rank
from app.games.alea_iacta_est.components import (
    JOKER,
    Bonus,
    CardId,
    Components,
    Fixed,
    Patrician,
    Province,
    Tally,
)
from app.games.alea_iacta_est.model.holdings import Holdings, Prize, face_up, with_prize
from app.games.alea_iacta_est.model.state import Player, State
from app.games.alea_iacta_est.rules.housing import MOST_PLANS, Home, Housing, best_housing


class Points(Struct, frozen=True):
    provinces: int
    patricians: int
    senate: int
    fortuna: int
    chips: int


class Sheet(Struct, frozen=True):
    """Holdings in their best arrangement. Sheets are shared between views, and never changed."""

    homes: list[Home]
    unhoused: list[Patrician]
    cards: dict[CardId, int]
    """The points of each Senate card."""
    points: Points
    total: int

    @property
    def tie_break(self) -> int:
        return sum(patrician.value for patrician in self.unhoused)


class Scorer:
    """Scores by one set of components, and remembers the latest sheets: most moves change none."""

    def __init__(self, components: Components, plans: int = MOST_PLANS) -> None:
        """`plans` is the budget for finding one housing."""
        self.components = components
        self._housing = lru_cache(maxsize=2048)(partial(best_housing, components, budget=plans))
        self.sheet = lru_cache(maxsize=2048)(self._sheet)

    def sheet_of(self, player: Player, *, with_cards: bool) -> Sheet:
        """Cached on the player, because the views of a few hundred tables would overflow the shared cache."""
        holdings, key = player.holdings, "full" if with_cards else "face_up"
        kept: tuple[Holdings, Sheet] | None = vars(player).get(key)
        if not kept or kept[0] is not holdings:
            kept = vars(player)[key] = holdings, self.sheet(holdings if with_cards else face_up(holdings))
        return kept[1]

    def gain(self, holdings: Holdings, prize: Prize) -> int:
        return self.sheet(with_prize(holdings, prize)).total - self.sheet(holdings).total

    def result(self, state: State) -> Result:
        sheets = [self.sheet(player.holdings) for player in state.players]
        scores = [sheet.total for sheet in sheets]
        return Result(
            scores=scores,
            ranks=rank([(sheet.total, sheet.tie_break) for sheet in sheets]),
            breakdown=[_breakdown(sheet.points, temple=state.layout.temple) for sheet in sheets],
            course=[[0] * len(scores), *state.course, scores],
        )

    def _sheet(self, holdings: Holdings) -> Sheet:
        homes, unhoused = housing = self._housing(structs.replace(holdings, fortuna=(), chips=0))
        cards = {name: self._card_points(name, holdings, housing) for name in holdings.cards}
        points = Points(
            provinces=sum(home.points for home in homes if isinstance(home.site, Province)),
            patricians=sum(patrician.value for home in homes for patrician in home.residents),
            senate=sum(cards.values()),
            fortuna=sum(holdings.fortuna),
            chips=holdings.chips // self.components.chips_per_point,
        )
        return Sheet(homes, unhoused, cards, points, sum(structs.astuple(points)))

    def _card_points(self, name: CardId, holdings: Holdings, housing: Housing) -> int:
        match self.components.cards[name]:
            case Bonus() as bonus:
                return bonus.pays(self._count(bonus.counts, holdings, housing))
            case Fixed(points=points):
                return points
            case _:
                return next(home.points for home in housing.homes if home.site == name)

    def _count(self, tally: Tally, holdings: Holdings, housing: Housing) -> int:
        provinces, homes = holdings.provinces, housing.homes
        match tally:
            case Tally.PROVINCES:
                return len(provinces)
            case Tally.MINOR_PROVINCES:
                return sum(province.value in self.components.minor_province_values for province in provinces)
            case Tally.COLOURS:
                return len({province.colour for province in provinces} - {JOKER})
            case Tally.PATRICIANS:
                return len(holdings.patricians)
            case Tally.FORTUNA_TILES:
                return len(holdings.fortuna)
            case Tally.CARDS:
                return len(holdings.cards)
            case Tally.CHIPS:
                return holdings.chips
            case Tally.COUPLES:
                return sum(len(home.residents) == 2 for home in homes)
            case Tally.HOUSED_WOMEN:
                return sum(bool(home.woman) for home in homes)
            case Tally.HOUSED_MEN:
                return sum(bool(home.man) for home in homes)
            case Tally.UNHOUSED:
                return len(housing.unhoused)
            case Tally.EMPTY_PROVINCES:
                return sum(isinstance(home.site, Province) and not home.residents for home in homes)


def _breakdown(points: Points, *, temple: bool) -> dict[str, int]:
    return {name: value for name, value in structs.asdict(points).items() if temple or name != "fortuna"}

"""Writes a club's results as CSV, with a row for each person in each game."""

import csv
import io
import re
from collections.abc import AsyncIterator, Iterable, Mapping
from datetime import UTC, datetime

from app.clubs.results.queries import ClubResult, ResultQueries
from app.games import GAMES

_HEAD = (
    *("result", "finished (UTC)", "game", "season", "name", "place", "people", "score", "points"),
    *("left early", "void", "rating before", "rating after", "table"),
)
_AT_ONCE = 100
# Where a spreadsheet expects semicolons, it starts a new cell after one, also inside quotation marks.
_BEFORE_A_FORMULA = re.compile('(^|[;\t])(?=[\\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])')


def as_text(typed: str) -> str:
    """Puts an apostrophe before whatever a spreadsheet would take for a formula."""
    return _BEFORE_A_FORMULA.sub(r"\1'", typed)


async def spreadsheet(
    queries: ResultQueries, club: str, seasons: Mapping[str, str], root: str
) -> AsyncIterator[bytes]:
    """The latest result first. It begins with a byte order mark, by which Excel knows UTF-8."""
    yield _lines([_HEAD]).encode("utf-8-sig")
    before = None
    while results := (await queries.page(club, before, _AT_ONCE)).results:
        yield _lines(row for result in results for row in _rows(result, seasons, root)).encode()
        before = results[-1].number


def _rows(result: ClubResult, seasons: Mapping[str, str], root: str) -> Iterable[Iterable[object]]:
    finished = f"{datetime.fromtimestamp(result.finished_at // 1000, UTC):%Y-%m-%d %H:%M}"
    game = GAMES[result.game].title if result.game in GAMES else result.game
    shared = (result.number, finished, game, as_text(seasons.get(result.season or "", "")))
    for each in result.places:
        own = (as_text(each.name), each.place, len(result.places), each.score, each.points)
        flags = (int(each.has_left), int(result.is_void))
        yield (*shared, *own, *flags, each.rating_before, each.rating_after, f"{root}/t/{result.table}")


def _lines(rows: Iterable[Iterable[object]]) -> str:
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()

"""Finds the mistakes that would make a set of components unplayable."""

from collections.abc import Iterator
from math import dist

from app.engine import Mistake, reachable, repeats, unknown
from app.games.quo_vadis.components import Components
from app.games.quo_vadis.options import SEATS

LEAST_PERCENT_APART = 5


def find_mistakes(box: Components) -> Iterator[Mistake]:
    yield from _in_committees(box)
    yield from _in_paths(box)
    yield from _in_ways(box)
    yield from _in_laurels(box)
    if box.variants.senators_staying > box.senators_per_player:
        message = f"A player has only {box.senators_per_player} senators."
        yield Mistake(("variants", "senators_staying"), message)
    if box.limits.idle_laps_unwarned >= box.limits.idle_laps:
        message = f"This must be less than idle_laps, which is {box.limits.idle_laps}."
        yield Mistake(("limits", "idle_laps_unwarned"), message)


def _in_committees(box: Components) -> Iterator[Mistake]:
    ids = [committee.id for committee in box.committees]
    yield from repeats(
        ((("committees", index, "id"), each) for index, each in enumerate(ids)),
        'Two committees have the id "{}".',
    )
    if box.senate not in ids:
        yield Mistake(("senate",), unknown("committee", box.senate, ids))
    if not any(committee.entry for committee in box.committees):
        yield Mistake(("committees",), "No committee is an entry, so no senator could come onto the board.")
    for index, committee in enumerate(box.committees):
        path = ("committees", index)
        if committee.votes >= committee.seats:
            message = (
                f"Only {committee.seats - 1} others can sit here, so {committee.votes} votes are too many."
            )
            yield Mistake((*path, "votes"), message)
        if committee.id == box.senate and committee.entry:
            yield Mistake((*path, "entry"), "The Senate cannot be an entry.")
        for other in box.committees[:index]:
            if dist((committee.x, committee.y), (other.x, other.y)) < LEAST_PERCENT_APART:
                yield Mistake(path, f"{committee.name} would be drawn on top of {other.name}. Change x or y.")
                break


def _in_paths(box: Components) -> Iterator[Mistake]:
    ids, paths = [committee.id for committee in box.committees], list(enumerate(box.paths))
    yield from repeats(((("paths", n, "id"), path.id) for n, path in paths), 'Two paths have the id "{}".')
    ends = ((("paths", n), f'"{path.start}" to "{path.end}"') for n, path in paths)
    yield from repeats(ends, "Another path leads from {} already.")
    for index, path in paths:
        for key, named in (("start", path.start), ("end", path.end)):
            if named not in ids:
                yield Mistake(("paths", index, key), unknown("committee", named, ids))
        if path.start == box.senate:
            yield Mistake(("paths", index, "start"), "No path may leave the Senate.")
    spaces = [path.id for path in box.paths if path.space]
    if len(spaces) < 2:
        yield Mistake(("paths",), "At least two paths need a laurel space, so that Caesar can always move.")
    elif box.caesar_starts not in spaces:
        yield Mistake(("caesar_starts",), unknown("path with a laurel space", box.caesar_starts, spaces))


def _in_ways(box: Components) -> Iterator[Mistake]:
    steps = [(path.start, path.end) for path in box.paths if path.start != box.senate]
    entered = reachable([committee.id for committee in box.committees if committee.entry], steps)
    leading_on = reachable([box.senate], [(end, start) for start, end in steps])
    has_senate = any(committee.id == box.senate for committee in box.committees)
    for index, committee in enumerate(box.committees):
        if entered and committee.id not in entered:
            yield Mistake(("committees", index, "id"), f"No paths lead from an entry to {committee.name}.")
        if has_senate and committee.id not in leading_on:
            yield Mistake(("committees", index, "id"), f"No paths lead from {committee.name} to the Senate.")
    laid: list[tuple[str, str]] = []
    for index, path in enumerate(box.paths):
        if path.start in reachable([path.end], laid) and path.start != box.senate:
            yield Mistake(("paths", index), "This path closes a circle. Senators only ever move on.")
        elif path.start != box.senate:
            laid.append((path.start, path.end))


def _in_laurels(box: Components) -> Iterator[Mistake]:
    laurels, spaces = len(box.pile()), sum(path.space for path in box.paths)
    if laurels < spaces:
        yield Mistake(("laurels",), f"These are {laurels} laurels, for {spaces} laurel spaces.")
    limited = box.rewards.limited
    if sorted(limited) != [str(seats) for seats in range(SEATS.fewest, SEATS.most + 1)]:
        yield Mistake(
            ("rewards", "limited"), "This needs a number for each of 3, 4 and 5 players, and no other."
        )
    for seats, count in limited.items():
        if count > box.rewards.count:
            message = f"This must not be more than count, which is {box.rewards.count}."
            yield Mistake(("rewards", "limited", seats), message)

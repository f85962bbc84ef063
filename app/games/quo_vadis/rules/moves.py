"""Works out which moves the board allows, and which of those the mover's deals leave open."""

from collections.abc import Iterator, Sequence

from app.engine import IllegalAction, Seat
from app.games.quo_vadis.components import Laurel, Path, PathId
from app.games.quo_vadis.model.actions import Advance, Enter, LeaveCaesar, Move, MoveCaesar
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.state import Forum, PlacingCaesar
from app.games.quo_vadis.model.terms import Advancing, CaesarOn, Duty, Entering, Offer


def votes_needed(board: Board, forum: Forum, path: Path) -> int:
    return 0 if forum.caesar == path.id else board.committees[path.start].votes


def own_votes(forum: Forum, seat: Seat, path: Path) -> int:
    """The votes of the seat's other senators there. The senator who moves has none."""
    return forum.committees[path.start].count(seat) - 1


def rivals_at(forum: Forum, seat: Seat, path: Path) -> list[Seat]:
    return [other for other in forum.order_from(seat)[1:] if other in forum.committees[path.start]]


def laurel_on(forum: Forum, path: PathId) -> Laurel | None:
    """What the path wins: nothing while Caesar covers it."""
    return None if forum.caesar == path else forum.spaces.get(path)


def wins_caesar(forum: Forum, path: PathId) -> bool:
    laurel = laurel_on(forum, path)
    return laurel is not None and laurel.caesar


def duties(forum: Forum) -> list[Duty]:
    """What the mover has agreed to, as far as it is still to be done."""
    agreed = [duty for deal in forum.talks.deals for duty in deal.duties]
    moved = isinstance(forum.phase, PlacingCaesar)
    return [duty for duty in agreed if isinstance(duty, CaesarOn) or not moved]


def honours(forum: Forum, move: Move, agreed: Sequence[Duty]) -> bool:
    return all(_honours(forum, move, duty, agreed) for duty in agreed)


def _honours(forum: Forum, move: Move, duty: Duty, agreed: Sequence[Duty]) -> bool:
    match duty, move:
        case Entering(committee, will), _:
            return will == (move == Enter(committee))
        case Advancing(path, will), _:
            return will == (isinstance(move, Advance) and move.path == path)
        case CaesarOn(space, will), MoveCaesar():
            return will == (move.space == space)
        case CaesarOn(space, True), Advance(path):
            return wins_caesar(forum, path) and honours(
                forum, MoveCaesar(space), [other for other in agreed if isinstance(other, CaesarOn)]
            )
        case _:
            return not duty.will


def moves_alone(board: Board, forum: Forum, seat: Seat, agreed: Sequence[Duty]) -> Iterator[Move]:
    """The moves that need nobody else's vote."""
    moves = _unbound_moves(board, forum, seat)
    return (move for move in moves if honours(forum, move, agreed)) if agreed else moves


def _unbound_moves(board: Board, forum: Forum, seat: Seat) -> Iterator[Move]:
    if isinstance(forum.phase, PlacingCaesar):
        yield LeaveCaesar()
    else:
        if forum.reserve[seat]:
            yield from (Enter(entry) for entry in board.entries if None in forum.committees[entry])
        for path in open_paths(board, forum, seat):
            if own_votes(forum, seat, path) >= votes_needed(board, forum, path):
                yield Advance(path.id)
    yield from (MoveCaesar(space) for space in board.spaces if space != forum.caesar)


def open_paths(board: Board, forum: Forum, seat: Seat) -> list[Path]:
    """The paths from one of the seat's senators to a free seat, whatever votes they need."""
    seats = forum.committees
    return [path for path in board.paths.values() if seat in seats[path.start] and None in seats[path.end]]


def check_move(board: Board, forum: Forum, seat: Seat, move: Move, deals: Sequence[Offer]) -> None:
    placing = isinstance(forum.phase, PlacingCaesar)
    match move:
        case MoveCaesar(space):
            check_caesar_can_go(board, forum, space)
        case LeaveCaesar() if not placing:
            raise IllegalAction("no_passing", "You cannot pass. If nothing else is left, move Caesar.")
        case Enter() | Advance() if placing:
            raise IllegalAction("caesar_first", "Move Caesar, or leave him where he is.")
        case Enter(committee):
            board.entry(committee)
            if not forum.reserve[seat]:
                raise IllegalAction("no_senator_left", "All your senators are on the board.")
            _check_room(board, forum, committee)
        case Advance(path):
            _check_votes(board, forum, seat, check_way(board, forum, seat, path), deals)
    check_honours(forum, move, [duty for deal in deals for duty in deal.duties])


def check_honours(forum: Forum, move: Move, more: Sequence[Duty] = ()) -> None:
    if (forum.talks.deals or more) and not honours(forum, move, [*duties(forum), *more]):
        raise IllegalAction("bound_by_deal", "A deal of this turn rules that out.")


def check_caesar_can_go(board: Board, forum: Forum, space: PathId) -> None:
    if board.space(space).id == forum.caesar:
        raise IllegalAction("caesar_there", "Caesar is already there.")


def check_way(board: Board, forum: Forum, seat: Seat, named: PathId) -> Path:
    """Checks all that an advance needs except the votes, and returns the path."""
    path = board.path(named)
    if seat not in forum.committees[path.start]:
        raise IllegalAction("no_senator_there", "You have no senator in that committee.")
    _check_room(board, forum, path.end)
    if len(forum.seated(path.start)) <= (needed := votes_needed(board, forum, path)):
        message = f"Leaving takes the votes of {needed} more, and too few senators sit there."
        raise IllegalAction("too_few_senators", message, needed=needed)
    return path


def _check_room(board: Board, forum: Forum, committee: str) -> None:
    if None not in forum.committees[committee]:
        message = f"No seat is free in {board.committees[committee].name}."
        raise IllegalAction("committee_full", message, committee=committee)


def _check_votes(board: Board, forum: Forum, seat: Seat, path: Path, deals: Sequence[Offer]) -> None:
    needed, bought = votes_needed(board, forum, path), sum(len(deal.voters) for deal in deals)
    if bought > needed:
        raise IllegalAction("too_many_votes", f"The move takes exactly {needed} votes.", needed=needed)
    if (missing := needed - bought - own_votes(forum, seat, path)) > 0:
        raise IllegalAction("too_few_votes", f"You are {missing} short of the votes.", missing=missing)

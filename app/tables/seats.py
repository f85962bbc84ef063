"""How a seat changes hands once the game is under way."""

import hashlib
import hmac

from msgspec.structs import replace

from app.engine import Level, Seat
from app.tables import events, lobby
from app.tables.change import Change
from app.tables.pace import Time
from app.tables.refusal import Refusal
from app.tables.table import Names, Occupant, PlayerId, SeatLink, Table
from app.tables.waiting import heard_from, resume

STAND_IN: Level = "normal"


def lend(table: Table, seat: Seat, level: Level) -> Change | None:
    occupant = table.seats[seat]
    if occupant.bot == level and occupant.attendance != "gone":
        return None
    lent = heard_from(table, seat).with_seat(seat, bot=level, last_move=None)
    return Change.to(lent, events.SeatLent(occupant.player, seat, level))


def seat_stand_in(table: Table, seat: Seat) -> Change:
    """The seat stays gone, so that a link can still be voted for."""
    replaced = table.with_seat(seat, bot=STAND_IN, attendance="gone", last_move=None)
    change = Change.to(replaced, events.StandInSeated(table.seats[seat].player, seat))
    return change.then(_find_a_host(replaced))


def reclaim(table: Table, player: PlayerId, names: Names) -> Change | None:
    seat = table.seat_of(player)
    if seat is not None:
        is_late = table.seats[seat].attendance == "late"
        return _return_to(table, seat) if is_late else come_back(table, seat)
    for seat, occupant in enumerate(table.seats):
        if player in occupant.claimants:
            return _hand_over(table, seat, player, names, events.SeatReclaimed(player, seat))
    raise Refusal("forbidden", "You have no seat to take back at this table.", "not_seated")


def is_away(occupant: Occupant) -> bool:
    """The seat's own holder has been given up on, or has lent it."""
    return not occupant.in_person or occupant.attendance == "gone"


def come_back(table: Table, seat: Seat) -> Change | None:
    return _return_to(table, seat) if is_away(table.seats[seat]) else None


def issue_link(table: Table, seat: Seat, shown_to: tuple[Seat, ...]) -> Change:
    linked = table.with_seat(seat, link=SeatLink(issued=table.version + 1, shown_to=shown_to))
    return Change.to(linked, events.SeatLinkIssued(table.seats[seat].player, seat))


def link_token(table: Table, link: SeatLink, seat: Seat) -> str:
    """Derived from the seed, so nothing of it is stored. The link is void before the seed is shown."""
    which = f"{seat}/{link.issued}".encode()
    return hashlib.blake2b(
        which, key=bytes.fromhex(table.seed), person=b"seat link", digest_size=16
    ).hexdigest()


def take(table: Table, player: PlayerId, token: str, names: Names) -> Change:
    seat = _seat_linked_to(table, token)
    table.require_welcome(player)
    if table.seat_of(player) == seat:
        return come_back(table, seat) or Change.to(heard_from(table, seat))
    if any(player in occupant.holders for other, occupant in enumerate(table.seats) if other != seat):
        raise Refusal("forbidden", "You have held another seat in this game.", "held_another_seat")
    lobby.require_free_name(table, player, names, replacing=table.seats[seat].player)
    return _hand_over(table, seat, player, names, events.SeatTaken(player, seat))


def depart(table: Table, player: PlayerId, names: Names, now: Time) -> Change | None:
    """Nobody can sign in as this player again, so the table stops waiting for them."""
    seat = table.seat_of(player)
    if seat is not None and table.status == "lobby":
        return lobby.leave(table, player)
    if seat is None or not table.is_under_way:
        return Change.to(table) if player in table.people else None
    occupant = table.seats[seat]
    has_stand_in = not occupant.in_person and occupant.attendance == "gone"
    change = Change.to(table) if has_stand_in else seat_stand_in(table, seat)
    is_deserted = not any(other in names for other in table.players)
    return change.then(resume(change.table, player, now)) if is_deserted else change


def yet_to_depart(table: Table, names: Names) -> list[PlayerId]:
    """Those who have deleted their identity, and for whom the table would still wait."""
    if table.status in ("finished", "abandoned"):
        return []
    return [seat.player for seat in table.seats if seat.player and not seat.bot and seat.player not in names]


def _return_to(table: Table, seat: Seat) -> Change:
    occupant = table.seats[seat]
    back = heard_from(table, seat).with_seat(seat, bot=None, due_at=occupant.due_at)
    return Change.to(back, events.SeatReclaimed(occupant.player, seat))


def _seat_linked_to(table: Table, token: str) -> Seat:
    given = token.strip().lower().encode()
    for seat, occupant in enumerate(table.seats):
        if occupant.link and hmac.compare_digest(link_token(table, occupant.link, seat).encode(), given):
            return seat
    raise Refusal("forbidden", "This seat link is incomplete, or no longer in force.", "seat_link_void")


def _hand_over(table: Table, seat: Seat, player: PlayerId, names: Names, event: events.Personal) -> Change:
    holders = tuple(dict.fromkeys((*table.seats[seat].holders, player)))
    table = heard_from(table, seat).with_seat(seat, player=player, bot=None, holders=holders, last_move=None)
    votes = (replace(vote, agreed=tuple(s for s in vote.agreed if s != seat)) for vote in table.votes)
    table = lobby.make_way_for(replace(table, votes=tuple(votes)), player, names)
    return Change.to(table, event).then(_find_a_host(table))


def _find_a_host(table: Table) -> Change | None:
    here = [seat.player for seat in table.seats if seat.in_person and seat.attendance != "gone"]
    host = table.seat_of(table.host)
    if host is not None and (table.seats[host].attendance != "gone" or not here):
        return None
    successor = (here or table.players)[0]
    return Change.to(replace(table, host=successor), events.HostChanged(successor))

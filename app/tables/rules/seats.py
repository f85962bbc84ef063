"""The commands by which a seat is lent, given away or reclaimed."""

import hashlib
import hmac

from msgspec.structs import replace

from app.accounts.people import Names, PlayerId
from app.engine import Level, Seat
from app.refusal import Refusal
from app.tables.model import events
from app.tables.model.change import Change
from app.tables.model.match import Wait
from app.tables.model.pace import Time
from app.tables.model.table import SeatLink, Table
from app.tables.rules.setup import lobby
from app.tables.rules.timing.pauses import resume
from app.tables.rules.timing.waiting import extend_grace, heard_from, time_at

STAND_IN: Level = "normal"


def lend(table: Table, seat: Seat, level: Level) -> Change | None:
    occupant = table.seats[seat]
    if occupant.bot == level and occupant.attendance != "gone":
        return None
    return Change.to(
        with_bot(heard_from(table, seat), seat, level), events.SeatLent(occupant.player, seat, level)
    )


def with_bot(table: Table, seat: Seat, level: Level = STAND_IN) -> Table:
    """A bot plays the seat, and its person's last move stands."""
    return table.with_seat(seat, bot=level).with_progress(seat, last_move=None)


def seat_stand_in(table: Table, seat: Seat, now: Time) -> Change:
    """Lets a bot play for someone who is gone. The seat stays gone, so a link can still be voted for."""
    since = table.seats[seat].absent_since
    gone = table.with_seat(seat, attendance="gone", absent_since=now if since is None else since)
    replaced = with_bot(gone, seat)
    change = Change.to(replaced, events.StandInSeated(table.seats[seat].player, seat))
    return change.then(_find_a_host(replaced))


def reclaim(table: Table, player: PlayerId, names: Names, now: Time) -> Change | None:
    if table.seat_of(player) is not None:
        seat = table.require_say(player)
        occupant = table.seats[seat]
        if occupant.in_person and occupant.attendance == "present":
            return None
        return come_back(extend_grace(table, seat, now), seat)
    for seat, occupant in enumerate(table.seats):
        if player in occupant.claimants and seat not in table.resigned:
            return _hand_over(table, seat, player, names, events.SeatReclaimed(player, seat))
    raise Refusal("forbidden", "You have no seat to take back at this table.", "not_seated")


def come_back(table: Table, seat: Seat) -> Change:
    back = heard_from(table, seat).with_seat(seat, bot=None, has_departed=False)
    return Change.to(back, events.SeatReclaimed(table.seats[seat].player, seat))


def issue_link(table: Table, seat: Seat, shown_to: tuple[Seat, ...], *, is_vouched_for: bool) -> Change:
    link = SeatLink(issued=table.version + 1, shown_to=shown_to, is_vouched_for=is_vouched_for)
    return Change.to(table.with_seat(seat, link=link), events.SeatLinkIssued(table.seats[seat].player, seat))


def link_token(table: Table, link: SeatLink, seat: Seat) -> str:
    """A link's token. It is derived from the seed and never stored, and expires before the seed is shown."""
    which = f"{seat}/{link.issued}".encode()
    return hashlib.blake2b(
        which, key=bytes.fromhex(table.seed), person=b"seat link", digest_size=16
    ).hexdigest()


def take(table: Table, player: PlayerId, token: str, names: Names, now: Time) -> Change | None:
    seat, link = _seat_linked_to(table, token)
    table.require_welcome(player)
    if table.seat_of(player) == seat:
        return reclaim(table, player, names, now)
    require_no_other_seat(table, player, seat)
    lobby.require_free_name(table, player, names, replacing=table.seats[seat].player)
    return give(table, seat, player, names, is_vouched_for=link.is_vouched_for)


def require_no_other_seat(table: Table, player: PlayerId, seat: Seat) -> None:
    if any(player in (each.player, *each.holders) for other, each in enumerate(table.seats) if other != seat):
        raise Refusal("forbidden", "You have held another seat in this game.", "held_another_seat")


def give(table: Table, seat: Seat, player: PlayerId, names: Names, *, is_vouched_for: bool) -> Change:
    """Seats someone in its holder's place. Every earlier holder can take the seat back."""
    occupant = table.seats[seat]
    provisional = tuple(holder for holder in occupant.provisional if holder != player)
    if not is_vouched_for and (player in occupant.provisional or player not in occupant.holders):
        provisional += (player,)
    table = table.with_seat(seat, provisional=provisional)
    return _hand_over(table, seat, player, names, events.SeatTaken(player, seat))


def depart(table: Table, player: PlayerId, now: Time) -> Change | None:
    """Stops waiting for a player who was deleted or banned."""
    seat = table.seat_of(player)
    if seat is not None and table.status == "lobby":
        return lobby.leave(table, player)
    if seat is None or not table.is_under_way or table.seats[seat].has_departed:
        return None
    occupant = table.seats[seat]
    change = Change.to(table.with_seat(seat, has_departed=True))
    if seat not in table.resigned and (occupant.in_person or occupant.attendance != "gone"):
        change = change.then(seat_stand_in(change.table, seat, time_at(table, now)))
    return change.then(go_on_without(change.table, player, now))


def go_on_without(table: Table, player: PlayerId, now: Time) -> Change:
    """The player has left for good. They stop being host, and a pause that nobody is left to end ends."""
    change = Change.to(table).then(_find_a_host(table))
    is_deserted = not any(map(table.has_a_say, range(len(table.seats))))
    return change.then(resume(change.table, player, now)) if is_deserted else change


def make_host(table: Table, player: PlayerId | None) -> Change:
    return Change.to(replace(table, host=player), events.HostChanged(player))


def _seat_linked_to(table: Table, token: str) -> tuple[Seat, SeatLink]:
    given = token.strip().lower().encode()
    for seat, occupant in enumerate(table.seats):
        if occupant.link and hmac.compare_digest(link_token(table, occupant.link, seat).encode(), given):
            return seat, occupant.link
    raise Refusal("forbidden", "This seat link is incomplete, or no longer in force.", "seat_link_void")


def _hand_over(table: Table, seat: Seat, player: PlayerId, names: Names, event: events.Personal) -> Change:
    occupant = table.seats[seat]
    holders = tuple(filter(None, dict.fromkeys((*occupant.holders, occupant.player, player))))
    table = heard_from(table, seat).with_seat(
        seat, player=player, bot=None, holders=holders, has_departed=False, rest=None
    )
    votes = (replace(vote, agreed=tuple(s for s in vote.agreed if s != seat)) for vote in table.votes)
    table = lobby.rename_namesake_bot(replace(table, votes=tuple(votes)), player, names)
    if table.has_started:
        wait = Wait(bank=table.match.seats[seat].wait.bank)
        table = table.with_progress(seat, last_move=None, wait=wait, undone_waits=())
        return Change.to(table, event).then(_find_a_host(table))
    table = replace(
        table, expected=tuple(player if each == occupant.player else each for each in table.expected)
    )
    return Change.to(table, event).then(make_host(table, player) if table.host == occupant.player else None)


def _find_a_host(table: Table) -> Change | None:
    here = [seat.player for seat in table.seats if not seat.is_away]
    host = table.seat_of(table.host)
    if host is not None and (not here or (table.has_a_say(host) and table.seats[host].attendance != "gone")):
        return None
    return make_host(table, (here or table.players)[0])

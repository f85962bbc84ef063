"""The commands before a game starts: creating the table, taking seats and choosing options."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, get_args

from msgspec.structs import replace

from app.accounts.people import Colour, Names, PlayerId
from app.components.files import STANDARD
from app.components.sharing import ComponentSet, seat_limits_with, set_called
from app.engine import Json, Level, Seat, Tagged
from app.refusal import Refusal
from app.tables.model import events
from app.tables.model.change import Change
from app.tables.model.commands import Configure
from app.tables.model.games import complete_options, game_of, seat_limits
from app.tables.model.pace import USUAL_GRACE, NoClock, Pace, Time
from app.tables.model.table import Occupant, Table
from app.text import checked_title, comparison_key, name_taken

_BOT_NAMES = ("Cato", "Agrippina", "Seneca", "Cornelia", "Cicero", "Fulvia", "Crassus", "Octavia")


class TableSettings(NamedTuple):
    """What a host asks of a new table."""

    game: str
    options: Json
    listed: bool = False
    max_seats: int | None = None
    pace: Pace = NoClock()
    entropy: str | None = None
    hints: bool | None = None
    component_set: str = STANDARD
    title: str | None = None
    club: str | None = None


def create(
    settings: TableSettings,
    *,
    code: str,
    seed: bytes,
    host: PlayerId,
    grace: Time = USUAL_GRACE,
    offered: Sequence[ComponentSet] = (),
    colour: Colour | None = None,
) -> Change:
    game = game_of(settings.game)
    chosen = set_called(settings.component_set, game, offered)
    options = complete_options(game, settings.options)
    most = seat_limits_with(game, chosen.components, options).most
    table = Table(
        code=code,
        game=game.id,
        host=host,
        listed=settings.listed,
        hints=settings.hints,
        max_seats=most if settings.max_seats is None else settings.max_seats,
        pace=settings.pace,
        grace=grace,
        seed=seed.hex(),
        options=options,
        components=chosen.components,
        component_set=chosen.name,
        title=_title(settings.title or ""),
        club=settings.club,
    )
    _check_size(table)
    return Change.to(_seat(table, player=host, entropy=settings.entropy, wanted=colour), events.Created(host))


def join(
    table: Table,
    player: PlayerId,
    entropy: str | None,
    names: Names,
    *,
    namesake: bool,
    colour: Colour | None = None,
) -> Change | None:
    if table.seat_of(player) is not None:
        return None
    table.require_lobby()
    table.require_welcome(player)
    _require_free_seat(table)
    if not namesake:
        require_free_name(table, player, names)
    # Whoever has lost a seat to a claim, and takes a new one, can no longer take the old one back.
    others = tuple(replace(s, holders=tuple(h for h in s.holders if h != player)) for s in table.seats)
    seated = _seat(replace(table, seats=others), player=player, entropy=entropy, wanted=colour)
    return Change.to(rename_namesake_bot(seated, player, names), events.Joined(player))


def seat_all(
    created: Change, players: Sequence[PlayerId], colours: Mapping[PlayerId, Colour], names: Names
) -> Change:
    """Seats people at a new table without their asking, with bots if the game needs more."""
    change = created
    for player in players:
        seated = _seat(change.table, player=player, wanted=colours.get(player))
        change = change.then(Change.to(seated, events.Joined(player)))
    while len(change.table.seats) < seat_limits(change.table).fewest:
        change = change.then(add_bot(change.table, "normal", names))
    return change


def seat_bots(created: Change, levels: Sequence[Level], names: Names) -> Change:
    """Seats bots at a new table. They must be enough to start."""
    change = created
    for level in levels:
        change = change.then(add_bot(change.table, level, names))
    require_enough_seated(change.table)
    return change


def leave(table: Table, player: PlayerId) -> Change:
    table = stop_expecting(_unseat(table, table.require_seat(player)), player)
    happened: list[Tagged] = [events.Left(player)]
    if not table.players:
        table = replace(table.ended("abandoned"), host=None, expected=())
        happened.append(events.Abandoned())
    elif table.host == player:
        table = replace(table, host=table.players[0])
        happened.append(events.HostChanged(table.players[0]))
    return Change.to(table, *happened)


def stop_expecting(table: Table, player: PlayerId) -> Table:
    """A rematch goes on without the player. Its host has to start it, unless the others' coming still can."""
    if player not in table.expected:
        return table
    expected = tuple(each for each in table.expected if each != player)
    awaited = set(expected) - set(table.players)
    can_start = awaited and len(table.seats) + len(awaited) >= seat_limits(table).fewest
    return replace(table, expected=expected if can_start else ())


def choose_colour(table: Table, player: PlayerId, colour: Colour) -> Change | None:
    seat = table.require_seat(player)
    own = table.seats[seat]
    if own.colour == colour:
        return None
    for other, occupant in enumerate(table.seats):
        if occupant.colour == colour:
            if occupant.player:
                raise Refusal("forbidden", "Another player has that colour.", "colour_taken")
            table = table.with_seat(other, colour=own.colour)
    return Change.to(table.with_seat(seat, colour=colour))


def configure(table: Table, command: Configure, offered: Sequence[ComponentSet]) -> Change | None:
    game = game_of(table.game)
    chosen = ComponentSet(game.id, table.component_set, table.components)
    if command.component_set is not None:
        chosen = set_called(command.component_set, game, offered)
    options = table.options if command.options is None else complete_options(game, command.options)
    max_seats = command.max_seats
    if max_seats is None:
        # A table that was as large as its options allowed stays so.
        most = seat_limits_with(game, chosen.components, options).most
        was_largest = table.max_seats == seat_limits(table).most
        max_seats = most if was_largest else min(table.max_seats, most)
    listed = table.listed if command.listed is None else command.listed
    pace = command.pace or table.pace
    hints = table.hints if command.hints is None else command.hints
    configured = replace(table, options=options, listed=listed, max_seats=max_seats, pace=pace, hints=hints)
    configured = replace(configured, components=chosen.components, component_set=chosen.name)
    if command.title is not None:
        configured = replace(configured, title=_title(command.title))
    if configured == table:
        return None
    _check_size(configured)
    return Change.to(configured, events.Configured(options, listed, max_seats, pace, hints, chosen.name))


def add_bot(table: Table, level: Level, names: Names) -> Change:
    _require_free_seat(table)
    name = _free_bot_name(table, names)
    return Change.to(_seat(table, bot=level, label=name), events.BotAdded(name, level))


def remove_bot(table: Table, seat: Seat) -> Change:
    name = table.seats[seat].label if seat < len(table.seats) else None
    if name is None:
        raise Refusal("invalid", "No bot sits in that seat.", "no_such_bot")
    return Change.to(_unseat(table, seat), events.BotRemoved(name))


def remove_player(table: Table, player: PlayerId) -> Change:
    seat = table.seat_of(player)
    if seat is None:
        raise Refusal("invalid", "That player does not sit at this table.", "no_such_player")
    if player == table.host:
        raise Refusal("invalid", "The host cannot be removed. Leave the table instead.", "remove_host")
    expected = () if player in table.expected else table.expected
    table = replace(_unseat(table, seat), removed=(*table.removed, player), expected=expected)
    return Change.to(table, events.Removed(player))


def readmit(table: Table, player: PlayerId) -> Change | None:
    if player not in table.removed:
        return None
    removed = tuple(other for other in table.removed if other != player)
    return Change.to(replace(table, removed=removed), events.Readmitted(player))


def require_enough_seated(table: Table) -> None:
    fewest = seat_limits(table).fewest
    if len(table.seats) < fewest:
        message = f"This game needs at least {fewest} players. Invite a friend or add a bot."
        raise Refusal("forbidden", message, "too_few_seated", fewest=fewest)


def require_free_name(
    table: Table, player: PlayerId, names: Names, replacing: PlayerId | None = None
) -> None:
    taken = (comparison_key(names[other]) for other in table.players if other in names and other != replacing)
    if comparison_key(names[player]) in taken:
        raise name_taken(names[player])


def rename_namesake_bot(table: Table, player: PlayerId, names: Names) -> Table:
    """People keep their names: a bot that is called the same takes another."""
    for seat, occupant in enumerate(table.seats):
        if occupant.label and comparison_key(occupant.label) == comparison_key(names[player]):
            return table.with_seat(seat, label=_free_bot_name(table, names))
    return table


def _seat(
    table: Table,
    *,
    player: PlayerId | None = None,
    entropy: str | None = None,
    bot: Level | None = None,
    label: str | None = None,
    wanted: Colour | None = None,
) -> Table:
    taken = {seat.colour for seat in table.seats}
    colour = next(colour for colour in (wanted, *get_args(Colour)) if colour and colour not in taken)
    occupant = Occupant(player=player, bot=bot, label=label, colour=colour, entropy=entropy or "")
    return replace(table, seats=(*table.seats, occupant))


def _title(typed: str) -> str | None:
    return checked_title(typed) if typed.strip() else None


def _unseat(table: Table, seat: Seat) -> Table:
    return replace(table, seats=table.seats[:seat] + table.seats[seat + 1 :])


def _free_bot_name(table: Table, names: Names) -> str:
    taken = {comparison_key(seat.name(names)) for seat in table.seats}
    return next(name for name in _BOT_NAMES if comparison_key(name) not in taken)


def _require_free_seat(table: Table) -> None:
    if len(table.seats) >= table.max_seats:
        raise Refusal("table_full", "Every seat at this table is taken.")


def _check_size(table: Table) -> None:
    fewest, most = seat_limits(table)
    if not fewest <= table.max_seats <= most:
        message = f"With these options the game takes {fewest} to {most} seats."
        raise Refusal("invalid", message, "seat_limits", fewest=fewest, most=most)
    if len(table.seats) > table.max_seats:
        message = f"That leaves room for {table.max_seats}, but {len(table.seats)} seats are taken."
        raise Refusal("invalid", message, "too_many_seated", most=table.max_seats, seated=len(table.seats))

"""Sets up a rematch with the same people. It starts when the last of them has joined."""

from msgspec.structs import replace

from app.accounts.people import Colour, Names, PlayerId
from app.components.sharing import ComponentSet
from app.refusal import Refusal
from app.tables.model import events
from app.tables.model.change import Change
from app.tables.model.commands import ProposeRematch
from app.tables.model.games import seat_limits
from app.tables.model.table import Occupant, Table
from app.tables.rules import play
from app.tables.rules.setup import lobby


def require_possible(table: Table, player: PlayerId) -> None:
    table.require_seat(player)
    if table.status != "finished":
        raise Refusal("forbidden", "A rematch has to wait until the game has finished.", "not_finished")


def propose(table: Table, player: PlayerId, command: ProposeRematch) -> Change | None:
    require_possible(table, player)
    if table.rematch != command.replacing:
        return None
    return Change.to(replace(table, rematch=command.code), events.Rematch(player, command.code))


def create(
    played: Table,
    *,
    code: str,
    seed: bytes,
    host: PlayerId,
    entropy: str | None,
    names: Names,
    game: str | None = None,
    club: str | None = None,
) -> Change:
    """With another `game`, it has that game's usual options, and as many of the bots as there is room for."""
    settings = lobby.TableSettings(
        game or played.game, {}, pace=played.pace, entropy=entropy, hints=played.hints, club=club
    )
    offered = []
    if settings.game == played.game:
        offered = [ComponentSet(played.game, played.component_set, played.components)]
        settings = settings._replace(
            options=played.options, max_seats=len(played.seats), component_set=played.component_set
        )
    colour = played.seats[played.require_seat(host)].colour
    created = lobby.create(
        settings, code=code, seed=seed, host=host, grace=played.grace, offered=offered, colour=colour
    )
    table, expected = created.table, tuple(player for player in played.players if player in names)
    if len(expected) > table.max_seats:
        message = f"That game takes up to {table.max_seats} players."
        raise Refusal("invalid", message, "too_many_seated", most=table.max_seats, seated=len(expected))
    bots = [
        Occupant(player=None, bot=seat.bot, label=seat.label, colour=seat.colour, entropy="")
        for seat in played.seats
        if not seat.player
    ]
    table = replace(table, seats=(*table.seats, *bots[: table.max_seats - len(expected)]), expected=expected)
    return Change(lobby.rename_namesake_bot(table, host, names), created.events)


def join(
    table: Table,
    player: PlayerId,
    entropy: str | None,
    names: Names,
    *,
    namesake: bool,
    colour: Colour | None = None,
) -> Change | None:
    """Seats a player in any lobby, and starts a rematch once all its expected players have sat down."""
    joined = lobby.join(
        table, player, entropy, names, namesake=namesake or player in table.expected, colour=colour
    )
    table = joined.table if joined else table
    awaited = {person for person in table.expected if person in names} - set(table.players)
    complete = table.status == "lobby" and table.expected and not awaited
    if not complete or len(table.seats) < seat_limits(table).fewest:
        return joined
    return (joined or Change.to(table)).then(play.start(table))


def decline(table: Table, player: PlayerId) -> Change | None:
    if player not in table.expected or player in table.players:
        return None
    return Change.to(lobby.stop_expecting(table, player))

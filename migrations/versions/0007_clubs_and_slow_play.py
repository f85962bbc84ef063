"""Clubs, invitations, plans, notes, rests, ways to notify, practice, and tables' names and calls."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_TEXT, _NUMBER, _TIME, _FLAG, _REAL = sa.Text, sa.Integer, sa.BigInteger, sa.Boolean, sa.Double
_CLUB, _PLAYER, _SEASON, _TABLE = "clubs.id", "players.id", "seasons.id", "tables.code"


def _create(table: str, key: str, *, optional: str = "", unique: str = "", **columns: Any) -> None:
    """A column is given by its type, by the column that it refers to, or in full.

    Several names are separated by spaces.
    """
    parts: list[sa.schema.SchemaItem] = [sa.PrimaryKeyConstraint(*key.split(), name=f"pk_{table}")]
    parts += [sa.UniqueConstraint(name, name=f"uq_{table}_{name}") for name in unique.split()]
    for name, kind in columns.items():
        is_optional = name in optional.split()
        if isinstance(kind, sa.schema.SchemaItem):
            parts.append(kind)
        elif isinstance(kind, str):
            when: dict[str, Any] = {"deferrable": True, "initially": "DEFERRED"} if kind == _TABLE else {}
            reference = sa.ForeignKey(kind, name=f"fk_{table}_{name}", ondelete="CASCADE", **when)
            parts.append(sa.Column(name, sa.Text(), reference, nullable=is_optional))
        else:
            parts.append(sa.Column(name, kind(), nullable=is_optional))
    op.create_table(table, *parts)


def _index(table: str, *indexes: str) -> None:
    for columns in map(str.split, indexes):
        op.create_index("_".join(["ix", table, *columns]), table, columns)


def _partial_index(name: str, table: str, columns: list[str], where: sa.ColumnElement[bool]) -> None:
    op.create_index(name, table, columns, postgresql_where=where, sqlite_where=where)


def upgrade() -> None:
    op.add_column("players", sa.Column("colour", sa.Text()))
    op.add_column("tables", sa.Column("title", sa.Text()))
    op.add_column("tables", sa.Column("club_id", sa.Text()))
    _partial_index("ix_tables_club_id", "tables", ["club_id", "status"], sa.column("club_id").is_not(None))
    _create("titlers", "table_code player_id", table_code=_TABLE, player_id=_TEXT)
    _index("titlers", "player_id")
    _create("endings", "table_code", table_code=_TABLE, created_at=_TIME)
    _create(
        "invitations",
        "table_code player_id",
        optional="sender_id",
        table_code=_TABLE,
        player_id=_PLAYER,
        kind=_TEXT,
        sender_id=_PLAYER,
        is_dismissed=_FLAG,
        created_at=_TIME,
    )
    _index("invitations", "player_id", "sender_id")
    _create("calls", "table_code", optional="player_id", table_code=_TABLE, url=_TEXT, player_id=_PLAYER)
    _index("calls", "player_id")
    _create_clubs()
    _create_nights_and_seasons()
    _create_results()
    _create_slow_play()
    _create_notifications()
    op.add_column("tables", sa.Column("is_practice", sa.Boolean(), nullable=False, server_default=sa.false()))
    _create("puzzles", "game day edition", game=_TEXT, day=_TEXT, edition=_TEXT, puzzle=_TEXT)


def _create_slow_play() -> None:
    op.add_column("tables", sa.Column("standing", sa.Text()))
    _create(
        "plans",
        "table_code player_id",
        table_code=_TABLE,
        player_id=_PLAYER,
        plan=_TEXT,
        is_active=_FLAG,
        checked_at=_NUMBER,
    )
    _index("plans", "player_id")
    _partial_index("ix_plans_is_active", "plans", ["table_code"], sa.column("is_active") == sa.true())
    _create("notes", "table_code player_id", table_code=_TABLE, player_id=_PLAYER, text=_TEXT)
    _index("notes", "player_id")
    _create(
        "rests",
        "player_id",
        optional="hours night_starts_at night_ends_at",
        player_id=_PLAYER,
        hours=_TEXT,
        night_starts_at=_TIME,
        night_ends_at=_TIME,
        woke_at=_TIME,
        holiday_until=_TIME,
        holiday_year=_NUMBER,
        holiday_days=_NUMBER,
    )
    _index("rests", "night_ends_at")


def _create_notifications() -> None:
    _create(
        "outbox",
        "table_code version origin",
        table_code=_TABLE,
        version=_NUMBER,
        origin=sa.Column("origin", sa.Text(), nullable=False, server_default=""),
        notices=_TEXT,
        created_at=_TIME,
    )
    _create(
        "deliveries",
        "id",
        optional="player_id",
        id=_TEXT,
        player_id=_PLAYER,
        channel=_TEXT,
        address=_TEXT,
        service=_TEXT,
        subject=_TEXT,
        content=_TEXT,
        attempts=_NUMBER,
        due_at=_TIME,
        not_before=_TIME,
        created_at=_TIME,
        one_of_a_subject=sa.UniqueConstraint(
            "channel", "address", "subject", name="uq_deliveries_channel_address_subject"
        ),
    )
    _index("deliveries", "player_id", "due_at")
    _create("muted_groups", "player_id name", player_id=_PLAYER, name=_TEXT)
    _create(
        "emails",
        "player_id",
        optional="last_error",
        unique="unsubscribe_token",
        player_id=_PLAYER,
        address=_TEXT,
        address_key=_TEXT,
        language=_TEXT,
        is_confirmed=_FLAG,
        is_subscribed=_FLAG,
        unsubscribe_token=_TEXT,
        last_error=_TEXT,
    )
    _index("emails", "address_key")
    _create(
        "webhooks",
        "owner",
        optional="player_id club_id last_error failing_since",
        owner=_TEXT,
        player_id=_PLAYER,
        club_id=_CLUB,
        format=_TEXT,
        url=_TEXT,
        language=_TEXT,
        site=_TEXT,
        is_on=_FLAG,
        last_error=_TEXT,
        failing_since=_TIME,
    )
    _index("webhooks", "player_id")


def _create_clubs() -> None:
    _create(
        "clubs",
        "id",
        unique="invite",
        id=_TEXT,
        name=_TEXT,
        invite=_TEXT,
        results=_NUMBER,
        revision=_NUMBER,
        created_at=_TIME,
    )
    _create(
        "club_members",
        "club_id player_id",
        club_id=_CLUB,
        player_id=_PLAYER,
        is_organiser=_FLAG,
        joined_at=_TIME,
    )
    _index("club_members", "player_id")
    _create(
        "club_lines", "club_id id", club_id=_CLUB, id=_TEXT, player_id=_PLAYER, text=_TEXT, created_at=_TIME
    )
    _index("club_lines", "player_id")
    _create(
        "wishes",
        "club_id player_id",
        club_id=_CLUB,
        player_id=_PLAYER,
        games=_TEXT,
        pace=_TEXT,
        at_least=_NUMBER,
        expires_at=_TIME,
    )


def _create_nights_and_seasons() -> None:
    _create(
        "nights",
        "id",
        optional="title call_url",
        id=_TEXT,
        club_id=_CLUB,
        title=_TEXT,
        local_time=_TEXT,
        zone=_TEXT,
        starts_at=_TIME,
        is_weekly=_FLAG,
        call_url=_TEXT,
        is_reminded=_FLAG,
    )
    _index("nights", "club_id", "starts_at")
    _create("night_answers", "night_id player_id", night_id="nights.id", player_id=_PLAYER, answer=_TEXT)
    _create(
        "seasons",
        "id",
        optional="finished_at",
        id=_TEXT,
        club_id=_CLUB,
        name=_TEXT,
        mode=_TEXT,
        games=_TEXT,
        pace=_TEXT,
        rounds=_NUMBER,
        table_size=_NUMBER,
        rounds_begun=_NUMBER,
        created_at=_TIME,
        finished_at=_TIME,
    )
    _index("seasons", "club_id")
    _create(
        "entrants",
        "season_id player_id",
        season_id=_SEASON,
        player_id=_PLAYER,
        has_left=_FLAG,
        is_champion=_FLAG,
    )
    _index("entrants", "player_id")
    _create(
        "seatings",
        "code",
        optional="season_id round night_id",
        code=_TEXT,
        club_id=_CLUB,
        season_id=_SEASON,
        round=_NUMBER,
        night_id=_TEXT,
        seating=_TEXT,
        is_unmade=_FLAG,
        created_at=_TIME,
    )
    _index("seatings", "season_id", "club_id created_at")
    _partial_index("ix_seatings_is_unmade", "seatings", ["code"], sa.column("is_unmade") == sa.true())


def _create_results() -> None:
    _create(
        "club_results",
        "club_id number",
        optional="season_id",
        unique="table_code",
        club_id=_CLUB,
        number=_NUMBER,
        table_code=_TEXT,
        game=_TEXT,
        season_id=_TEXT,
        is_rated=_FLAG,
        is_void=_FLAG,
        finished_at=_TIME,
    )
    _index("club_results", "season_id")
    _create(
        "club_places",
        "club_id number player_id",
        optional="score rating_before rating_after",
        club_id=_CLUB,
        number=_NUMBER,
        player_id=_TEXT,
        place=_NUMBER,
        score=_NUMBER,
        points=_NUMBER,
        share=_REAL,
        has_left=_FLAG,
        rating_before=_NUMBER,
        rating_after=_NUMBER,
    )
    _index("club_places", "club_id player_id number")
    _create(
        "club_ratings",
        "club_id game player_id",
        club_id=_CLUB,
        game=_TEXT,
        player_id=_TEXT,
        mu=_REAL,
        sigma=_REAL,
        games=_NUMBER,
    )
    _index("club_ratings", "club_id game mu")

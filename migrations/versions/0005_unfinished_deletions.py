"""Marks the deleted players whose words and imports have yet to be erased. So far, that is all of them."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("players", sa.Column("is_erasing", sa.Boolean(), server_default=sa.false(), nullable=False))
    players = sa.table("players", sa.column("name"), sa.column("is_erasing", sa.Boolean()))
    op.execute(players.update().where(players.c.name.is_(None)).values(is_erasing=True))
    holds = sa.column("is_erasing") == sa.true()
    op.create_index("ix_players_is_erasing", "players", ["id"], postgresql_where=holds, sqlite_where=holds)

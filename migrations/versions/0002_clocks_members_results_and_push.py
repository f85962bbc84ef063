"""Clocks, members, results, push subscriptions, and players who can be deleted."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _let_names_be_erased()
    op.add_column("tables", sa.Column("alarm_at", sa.BigInteger()))
    op.add_column("tables", sa.Column("imported", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_index("ix_tables_alarm_at", "tables", ["alarm_at"])
    op.drop_index("ix_tables_bot_to_move")
    op.drop_index("ix_tables_is_open_active_at_code")
    for flag, columns in (("is_open", ["active_at", "code"]), ("bot_to_move", ["code"])):
        holds = sa.column(flag) == sa.true()
        op.create_index(f"ix_tables_{flag}", "tables", columns, postgresql_where=holds, sqlite_where=holds)
    op.alter_column("seats", "bot_name", new_column_name="label")
    op.add_column("seats", sa.Column("rank", sa.Integer()))
    op.add_column("seats", sa.Column("score", sa.Integer()))

    op.create_table(
        "members",
        sa.Column(
            "table_code",
            sa.Text(),
            sa.ForeignKey("tables.code", ondelete="CASCADE", deferrable=True, initially="DEFERRED"),
            primary_key=True,
        ),
        sa.Column("player_id", sa.Text(), sa.ForeignKey("players.id"), primary_key=True, index=True),
    )
    op.execute("INSERT INTO members SELECT table_code, player_id FROM seats WHERE player_id IS NOT NULL")
    op.create_table(
        "clock",
        sa.Column("id", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("reading", sa.BigInteger(), nullable=False),
        sa.Column("wound_at", sa.BigInteger(), nullable=False),
    )
    op.execute("INSERT INTO clock VALUES (1, 0, 0)")
    op.create_table(
        "server_keys",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("value", sa.Text(), nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column("endpoint", sa.Text(), primary_key=True),
        sa.Column(
            "token_hash",
            sa.Text(),
            sa.ForeignKey("tokens.hash", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("p256dh", sa.Text(), nullable=False),
        sa.Column("auth", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
    )


def _let_names_be_erased() -> None:
    # SQLite cannot alter a column, and rebuilding the table would cascade to the tokens.
    op.alter_column("players", "name", new_column_name="old_name")
    op.add_column("players", sa.Column("name", sa.Text()))
    op.execute("UPDATE players SET name = old_name")
    op.drop_column("players", "old_name")

    op.add_column("chat_lines", sa.Column("player_id", sa.Text()))
    op.create_index("ix_chat_lines_player_id", "chat_lines", ["player_id"])
    op.execute(
        "UPDATE chat_lines SET player_id = (SELECT sender FROM journal"
        " WHERE journal.table_code = chat_lines.table_code AND journal.version = chat_lines.version)"
    )

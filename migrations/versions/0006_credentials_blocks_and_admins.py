"""Passwords, passkeys and single-use links, details of devices, blocks, and the admins' tables."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _text(name: str, *, nullable: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.Text(), nullable=nullable)


def _number(name: str, *, nullable: bool = False) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger(), nullable=nullable)


def _player(table: str, name: str = "player_id", *, nullable: bool = False) -> sa.Column[str]:
    reference = sa.ForeignKey("players.id", name=f"fk_{table}_{name}", ondelete="CASCADE")
    return sa.Column(name, sa.Text(), reference, nullable=nullable)


def _create(table: str, key: list[str], *parts: sa.schema.SchemaItem, indexed: tuple[str, ...] = ()) -> None:
    op.create_table(table, *parts, sa.PrimaryKeyConstraint(*key, name=f"pk_{table}"))
    for column in indexed:
        op.create_index(f"ix_{table}_{column}", table, [column])


def upgrade() -> None:
    for flag in ("is_admin", "is_banned"):
        op.add_column("players", sa.Column(flag, sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("tokens", sa.Column("user_agent", sa.Text(), server_default="", nullable=False))
    op.add_column("tokens", _number("last_used_at", nullable=True))
    _create(
        "single_use_tokens",
        ["hash"],
        *(
            _text("hash"),
            _text("purpose"),
            _player("single_use_tokens", nullable=True),
            _number("expires_at"),
        ),
        indexed=("player_id", "expires_at"),
    )
    _create(
        "passwords",
        ["player_id"],
        *(_player("passwords"), _text("login"), _text("login_key"), _text("hash")),
        sa.UniqueConstraint("login_key", name="uq_passwords_login_key"),
    )
    _create(
        "passkeys",
        ["id"],
        *(_text("id"), _player("passkeys"), _text("public_key"), _number("sign_count"), _text("site")),
        *(_text("user_agent"), _number("created_at"), _number("last_used_at", nullable=True)),
        indexed=("player_id",),
    )
    _create(
        "credential_changes",
        ["token_hash", "kind"],
        *(_text("token_hash"), _text("kind"), _player("credential_changes")),
        *(_text("user_agent"), _number("created_at")),
        indexed=("player_id",),
    )
    _create(
        "blocks",
        ["player_id", "blocked_id"],
        *(_player("blocks"), _player("blocks", "blocked_id")),
        indexed=("blocked_id",),
    )
    _create(
        "admin_log",
        ["id"],
        *(_text("id"), _number("created_at"), _text("admin_id"), _text("act")),
        *(_text("player_id", nullable=True), _text("table_code", nullable=True)),
    )
    _create(
        "notice",
        ["id"],
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        *(_text("text"), _number("created_at")),
    )
    _create(
        "backup_schedule",
        ["id"],
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("every_hours", sa.Integer()),
        sa.Column("keep", sa.Integer(), nullable=False),
        *(_number("due_at", nullable=True), _number("finished_at", nullable=True)),
        _text("failure", nullable=True),
    )

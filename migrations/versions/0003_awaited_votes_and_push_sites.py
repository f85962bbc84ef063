"""Whose vote a table waits for, and the site at which a browser subscribed."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("vote_bits", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("push_subscriptions", sa.Column("site", sa.Text(), nullable=False, server_default=""))

"""Reviews of finished games."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    its_table = sa.ForeignKey(
        "tables.code", name="fk_reviews_table_code", ondelete="CASCADE", deferrable=True, initially="DEFERRED"
    )
    op.create_table(
        "reviews",
        sa.Column("table_code", sa.Text(), its_table, nullable=False),
        sa.Column("edition", sa.Integer(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("percent", sa.Integer(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("held_until", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("table_code", "edition", name="pk_reviews"),
    )

"""The SQL table of puzzles."""

from sqlalchemy.orm import Mapped, mapped_column

from app.db.models import Row


class PuzzleRow(Row):
    __tablename__ = "puzzles"

    game: Mapped[str] = mapped_column(primary_key=True)
    day: Mapped[str] = mapped_column(primary_key=True)
    """In UTC, as 2027-03-15."""
    edition: Mapped[str] = mapped_column(primary_key=True)
    """A checksum of the game's schema, rules and components. New ones need a new puzzle."""
    puzzle: Mapped[str]
    """A `Puzzle`, as JSON."""

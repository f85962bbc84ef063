"""The SQL tables of clubs. Everything in them goes with its club."""

from typing import Annotated

from sqlalchemy import BigInteger, Double, ForeignKey, Index, Text
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import Owner
from app.db.models import Row, Time, index_where

OfClub = Annotated[str, mapped_column(Text, ForeignKey("clubs.id", ondelete="CASCADE"))]
Real = Annotated[float, mapped_column(Double)]


class ClubRow(Row):
    __tablename__ = "clubs"

    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    invite: Mapped[str] = mapped_column(unique=True)
    """Not hashed, since every member is shown it."""
    results: Mapped[int]
    """How many it has had, and so the number of the latest."""
    revision: Mapped[int]
    """Rises whenever a result is added or voided."""
    created_at: Mapped[Time]


class ClubMemberRow(Row):
    __tablename__ = "club_members"

    club_id: Mapped[OfClub] = mapped_column(primary_key=True)
    player_id: Mapped[Owner] = mapped_column(primary_key=True, index=True)
    is_organiser: Mapped[bool]
    joined_at: Mapped[Time]


class ClubLineRow(Row):
    __tablename__ = "club_lines"

    club_id: Mapped[OfClub] = mapped_column(primary_key=True)
    id: Mapped[str] = mapped_column(primary_key=True)
    """It sorts by time."""
    player_id: Mapped[Owner] = mapped_column(index=True)
    text: Mapped[str]
    created_at: Mapped[Time]


class WishRow(Row):
    """A member is up for a game. `games` and `pace` are JSON."""

    __tablename__ = "wishes"

    club_id: Mapped[OfClub] = mapped_column(primary_key=True)
    player_id: Mapped[Owner] = mapped_column(primary_key=True)
    games: Mapped[str]
    pace: Mapped[str]
    at_least: Mapped[int]
    expires_at: Mapped[Time]


class NightRow(Row):
    """A weekly night is one row, which moves on when an evening is over."""

    __tablename__ = "nights"

    id: Mapped[str] = mapped_column(primary_key=True)
    club_id: Mapped[OfClub] = mapped_column(index=True)
    title: Mapped[str | None]
    local_time: Mapped[str]
    """As the clock shows it in `zone`, in ISO 8601."""
    zone: Mapped[str]
    starts_at: Mapped[Time] = mapped_column(index=True)
    is_weekly: Mapped[bool]
    call_url: Mapped[str | None]
    is_reminded: Mapped[bool]


class AnswerRow(Row):
    __tablename__ = "night_answers"

    night_id: Mapped[str] = mapped_column(ForeignKey("nights.id", ondelete="CASCADE"), primary_key=True)
    player_id: Mapped[Owner] = mapped_column(primary_key=True)
    answer: Mapped[str]


class SeasonRow(Row):
    """`games` and `pace` are JSON."""

    __tablename__ = "seasons"

    id: Mapped[str] = mapped_column(primary_key=True)
    club_id: Mapped[OfClub] = mapped_column(index=True)
    name: Mapped[str]
    mode: Mapped[str]
    games: Mapped[str]
    pace: Mapped[str]
    rounds: Mapped[int]
    table_size: Mapped[int]
    rounds_begun: Mapped[int]
    created_at: Mapped[Time]
    finished_at: Mapped[int | None] = mapped_column(BigInteger)


class EntrantRow(Row):
    __tablename__ = "entrants"

    season_id: Mapped[str] = mapped_column(ForeignKey("seasons.id", ondelete="CASCADE"), primary_key=True)
    player_id: Mapped[Owner] = mapped_column(primary_key=True, index=True)
    has_left: Mapped[bool]
    is_champion: Mapped[bool]


class SeatingRow(Row):
    """A table that the server makes for a club. The row comes first, so that no crash leaves one unmade."""

    __tablename__ = "seatings"
    __table_args__ = (
        index_where("seatings", "is_unmade", "code"),
        Index("ix_seatings_club_id_created_at", "club_id", "created_at"),
    )

    code: Mapped[str] = mapped_column(primary_key=True)
    club_id: Mapped[OfClub]
    season_id: Mapped[str | None] = mapped_column(ForeignKey("seasons.id", ondelete="CASCADE"), index=True)
    round: Mapped[int | None]
    night_id: Mapped[str | None]
    seating: Mapped[str]
    """A `Seating`, as JSON."""
    is_unmade: Mapped[bool]
    created_at: Mapped[Time]


class ResultRow(Row):
    """It outlives its table, so that ratings can always be worked out afresh."""

    __tablename__ = "club_results"

    club_id: Mapped[OfClub] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    table_code: Mapped[str] = mapped_column(unique=True)
    game: Mapped[str]
    season_id: Mapped[str | None] = mapped_column(index=True)
    is_rated: Mapped[bool]
    is_void: Mapped[bool]
    finished_at: Mapped[Time]


class PlaceRow(Row):
    """One person's part in a result. Bots have none."""

    __tablename__ = "club_places"
    __table_args__ = (Index("ix_club_places_club_id_player_id_number", "club_id", "player_id", "number"),)

    club_id: Mapped[OfClub] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[str] = mapped_column(primary_key=True)
    place: Mapped[int]
    score: Mapped[int | None]
    points: Mapped[int]
    share: Mapped[Real]
    """Of the winner's score."""
    has_left: Mapped[bool]
    rating_before: Mapped[int | None]
    rating_after: Mapped[int | None]


class RatingRow(Row):
    __tablename__ = "club_ratings"
    __table_args__ = (Index("ix_club_ratings_club_id_game_mu", "club_id", "game", "mu"),)

    club_id: Mapped[OfClub] = mapped_column(primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[str] = mapped_column(primary_key=True)
    mu: Mapped[Real]
    sigma: Mapped[Real]
    games: Mapped[int]

"""All that can be checked of a record, for `ludi verify` and for an import alike."""

from collections.abc import Iterator

from app.games import GAMES
from app.records.dice import check_dice
from app.records.faults import game_may_fail
from app.records.format import GameRecord
from app.records.reader import Position, RecordReader
from app.records.verifier import Verifier


def is_under_present_rules(record: GameRecord) -> bool:
    return record.rules_version == record.final_rules_version == GAMES[record.game].rules_version


def checked_positions(reader: RecordReader) -> Iterator[Position]:
    """Raises `Refusal` at the first thing that disagrees."""
    check_dice(reader.record)
    with game_may_fail("its components"):
        verifier = Verifier(reader) if is_under_present_rules(reader.record) else None
    for position in reader:
        if verifier:
            with game_may_fail(f"step {position.number}"):
                verifier.follow(position)
        yield position

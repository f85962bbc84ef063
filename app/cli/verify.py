"""`ludi verify`: checks the record of a finished game."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from app.games import GAMES
from app.records.decoding import read_record
from app.records.format import GameRecord, MoveStep, TakeBackStep
from app.records.reader import RecordReader
from app.records.verifier import checked_positions, is_under_present_rules
from app.refusal import Refusal


def verify(file: Annotated[Path, typer.Argument(help="The record of a finished game.")]) -> None:
    """Check a record's dice against its seed, and play its moves again. Exits 0 only if all agree."""
    try:
        record = read_record(file.read_bytes())
        print(f"{GAMES[record.game].title}, {len(record.seats)} seats")
        print(f"Seed hash: {record.seed_hash}", flush=True)
        for _ in checked_positions(RecordReader(record)):
            pass
    except OSError as error:
        sys.exit(f"Cannot read {file}: {error.strerror}.")
    except Refusal as refusal:
        sys.exit(f"Not verified. {refusal}")
    dice = sum(draw.die for step in record.steps for draw in step.draws)
    print(
        f"Dice: the seed has this hash, and gives every roll ({dice}) and draw ({record.draw_count - dice})."
    )
    print(f"Moves: {_summary_of_moves(record)}")
    print("Verified. Compare the hash with the one that the table showed before the game.")


def _summary_of_moves(record: GameRecord) -> str:
    present = GAMES[record.game].rules_version
    if not is_under_present_rules(record):
        played = " and ".join(map(str, dict.fromkeys([record.rules_version, record.final_rules_version])))
        return f"not checked, nor the result. They were made under rules version {played}; this is {present}."
    moves = sum(isinstance(step, MoveStep) for step in record.steps)
    take_backs = sum(isinstance(step, TakeBackStep) for step in record.steps)
    return (
        f"played again under rules version {present} (moves: {moves}, take-backs: {take_backs})."
        " The states, events and result agree."
    )

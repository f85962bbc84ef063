"""Holds a record's draws against its seed. This needs no rules, so it works under any version of them."""

import hashlib

from app.engine import KeyedChance
from app.records.format import GameRecord
from app.refusal import Refusal


def chance_of(record: GameRecord) -> KeyedChance:
    return KeyedChance(bytes.fromhex(record.seed), (seat.contribution for seat in record.seats))


def check_dice(record: GameRecord) -> None:
    if hashlib.sha256(bytes.fromhex(record.seed)).hexdigest() != record.seed_hash:
        raise Refusal("invalid", "The record's seed does not have the hash that it gives.", "record_hash")
    chance = chance_of(record)
    for number, step in enumerate(record.steps):
        for draw in step.draws:
            chance.below(draw.bound)
            due = chance.draws[-1]
            if draw.counter != due.counter:
                raise _disagrees(number, f"draw {due.counter} is due, and it has draw {draw.counter}")
            if draw.outcome != due.outcome:
                gives = f"the seed and the contributions give {due.outcome}"
                raise _disagrees(number, f"draw {draw.counter} came out as {draw.outcome}, but {gives}")
    if len(chance.draws) != record.draw_count:
        cause = f"{len(chance.draws)} draws are listed, and `draw_count` is {record.draw_count}"
        raise _disagrees(len(record.steps) - 1, cause)


def _disagrees(step: int, cause: str) -> Refusal:
    return Refusal("invalid", f"The dice do not agree at step {step}: {cause}.", "record_dice", step=step)

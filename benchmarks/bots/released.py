"""Lets the bots of release 0.1.0 play, in a process of their own, from that release's commit."""

import os
import subprocess
import sys
import tarfile
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from app.engine import AnyRules, Game, IllegalAction, View

COMMIT = "dd69174"
ROOT = Path(__file__).parents[2]
FOLDER = Path(sys.prefix) / "releases" / COMMIT


def install() -> None:
    """Unpacks the release's code into the virtual environment. It needs the repository's history."""
    if not FOLDER.exists():
        packed = subprocess.run(["git", "archive", COMMIT, "app"], cwd=ROOT, capture_output=True, check=True)
        with tarfile.open(fileobj=BytesIO(packed.stdout)) as archive:
            archive.extractall(FOLDER, filter="data")


class Released:
    """A policy. The release's process gets a state that was sampled from the seat's view."""

    def __init__(self, game: Game, player: str, think: float) -> None:
        self._game, self._player, self._think = game, player, think

    def __call__(self, rules: AnyRules, view: View[Any, Any, Any], rng: Random) -> Any:
        own = Random(rng.random())
        if len(view.actions) == 1:
            return view.actions[0]
        state, process = rules.sample_state(view.public, view.private, own), _process(self._game)
        _send(process, [self._player, state, view.seat, own.random(), self._think])
        assert process.stdout
        action = msgspec.json.decode(process.stdout.readline(), type=self._game.types.action)
        try:
            rules.preview(state, view.seat, action)
        except IllegalAction:  # The rules have become stricter since.
            return self._game.policies["normal"](rules, view, own)
        return action


@cache
def _process(game: Game) -> "subprocess.Popen[bytes]":
    """It ends when this process closes its input."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("released_player.py"))]
    environment = os.environ | {"PYTHONPATH": str(FOLDER)}
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
    _send(process, [game.id, game.components])
    return process


def _send(process: "subprocess.Popen[bytes]", message: object) -> None:
    assert process.stdin
    process.stdin.write(msgspec.json.encode(message) + b"\n")
    process.stdin.flush()

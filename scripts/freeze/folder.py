"""The files in which the public interface is kept."""

import json
from collections.abc import Mapping
from pathlib import Path

from scripts.freeze.schemas import Schema

API = Path(__file__).parents[2] / "api"


def read(folder: Path) -> dict[str, Schema]:
    paths = sorted(folder.rglob("*.json"))
    return {path.relative_to(folder).as_posix(): json.loads(path.read_bytes()) for path in paths}


def write(folder: Path, files: Mapping[str, Schema]) -> None:
    for name in read(folder).keys() - files.keys():
        (folder / name).unlink()
    for name, document in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(document, indent=1) + "\n", encoding="utf-8")

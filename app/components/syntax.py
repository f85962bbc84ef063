"""From the bytes that an editor saved to TOML's keys and values."""

import tomllib
from typing import NamedTuple

import charset_normalizer

from app.engine import Json


class Finding(NamedTuple):
    line: int | None
    place: str
    message: str


class Unusable(Exception):
    def __init__(self, *findings: Finding) -> None:
        super().__init__(findings[0].message)
        self.findings = findings


def text_of(data: bytes) -> str:
    encodings = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
    text = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=1).best()
    if text is None:
        raise Unusable(Finding(None, "", "This is not plain text. Save it as text, in UTF-8."))
    return str(text).replace("\r\n", "\n").replace("\r", "\n")


def parse(text: str) -> Json:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Unusable(Finding(None, "", str(error))) from None

"""The format of a backup. Files are kept for ever, so a change here needs a new `VERSION` beside this one.

It is JSON lines in gzip, whose checksum covers all of it: a heading, then each table's rows as arrays.
"""

import gzip
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO, Annotated, Any

import msgspec
from msgspec import Meta, Struct

FORMAT = "ludi-romani-backup"
VERSION = 1

_PREFIX = b'{"format":"%b"' % FORMAT.encode()
_AS_GZIP = 16 + zlib.MAX_WBITS
_LONGEST_HEADING = 1024 * 1024


class BadBackup(Exception):
    """A backup cannot be read or written. The message is a clause, which callers put after a colon."""


class Contents(Struct):
    table: str
    columns: list[str]
    rows: Annotated[int, Meta(ge=0)]


class _FormatVersion(Struct):
    """The fields that the heading has in every version of the format."""

    format: str
    version: int


class Heading(_FormatVersion):
    revision: str
    made_at: datetime
    tables: list[Contents]
    """In the order in which their rows follow. A table comes after those that it refers to."""

    @property
    def rows(self) -> int:
        return sum(contents.rows for contents in self.tables)


def write(target: IO[bytes], heading: Heading, batches: Iterable[Sequence[tuple[Any, ...]]]) -> None:
    encoder = msgspec.json.Encoder()
    compressor = zlib.compressobj(wbits=_AS_GZIP)
    _write(target, compressor.compress(encoder.encode_lines([heading])))
    for batch in batches:
        _write(target, compressor.compress(encoder.encode_lines(batch)))
    # Not reached after a failure, so a partial backup lacks gzip's trailer and cannot pass as complete.
    _write(target, compressor.flush())


@contextmanager
def atomic_write(file: Path) -> Iterator[IO[bytes]]:
    """Writes to a temporary file that only its owner can read, and renames it to `file` on success."""
    file = file.resolve()
    descriptor, partial = tempfile.mkstemp(dir=file.parent, prefix=f"{file.name}.", suffix=".partial")
    try:
        with os.fdopen(descriptor, "wb") as target:
            yield target
            target.flush()
            os.fsync(descriptor)
        Path(partial).replace(file)
    finally:
        Path(partial).unlink(missing_ok=True)


def _write(target: IO[bytes], data: bytes) -> None:
    try:
        target.write(data)
        target.flush()
    except OSError as error:
        raise BadBackup(error.strerror) from None


class Reader:
    """Reads a backup, or raises `BadBackup`. The checksum is verified only by `finish`."""

    def __init__(self, source: IO[bytes]) -> None:
        self._lines = gzip.GzipFile(mode="rb", fileobj=source)
        with _reading():
            self.heading = self._read_heading()

    def rows(self, count: int, types: Sequence[Any]) -> Iterator[tuple[Any, ...]]:
        decoder = msgspec.json.Decoder(tuple[*types])  # type: ignore[valid-type]
        with _reading():
            for _ in range(count):
                if not (line := self._lines.readline()):
                    raise EOFError
                yield decoder.decode(line)

    def finish(self) -> None:
        with _reading():
            if self._lines.read(1):
                raise BadBackup("it is damaged (it has more rows than it announces)")

    def _read_heading(self) -> Heading:
        try:
            line = self._lines.readline(_LONGEST_HEADING)
        except gzip.BadGzipFile:  # Here that means a bad header, since the checksum comes at the end.
            raise BadBackup(
                "it is not packed as `ludi backup` writes it. If it was unpacked, gzip it again"
            ) from None
        if not line:
            raise BadBackup("it is empty")
        if not line.startswith(_PREFIX):
            raise BadBackup("it was not written by `ludi backup`")
        if msgspec.json.decode(line, type=_FormatVersion).version > VERSION:
            raise from_a_newer_release()
        return msgspec.json.decode(line, type=Heading)


def from_a_newer_release() -> BadBackup:
    return BadBackup("it was made by a newer release of Ludi Romani. Update this one first")


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except EOFError:
        raise BadBackup("it is cut short, as by a full disk or an interrupted copy") from None
    except (gzip.BadGzipFile, zlib.error, msgspec.DecodeError) as error:
        raise BadBackup(f"it is damaged ({error})") from None
    except UnicodeDecodeError:
        raise BadBackup("it is damaged (some of its text is not UTF-8)") from None

"""Fits what was typed to a game's types, and names every misfit, where msgspec would stop at the first."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from msgspec import inspect

from app.engine import Json, KeyPath, Mistake, closest, quoted, unknown

_NOTHING: Any = object()


def folded(word: str) -> str:
    return unicodedata.normalize("NFC", word.strip().lower())


def _likeness(word: str) -> str:
    return re.sub(r"[\s_-]", "", folded(word))


def among(word: str, known: Iterable[str]) -> str | None:
    """The known word that is meant, whatever the letter case, and with spaces or hyphens for underscores."""
    return next((each for each in known if _likeness(each) == _likeness(word)), None)


class Fitting:
    """Where something does not fit, the standard components stand in, so that the rest can be judged."""

    def __init__(self, typed: Json, shape: Any, standard: Json) -> None:
        self.mistakes: list[Mistake] = []
        self.replaced: list[KeyPath] = []
        self._spellings: dict[KeyPath, str] = {}
        self.value: Json = self._fit(typed, inspect.type_info(shape), (), standard)

    def as_typed(self, path: KeyPath) -> KeyPath:
        return tuple(self._spellings.get(path[: depth + 1], step) for depth, step in enumerate(path))

    def _fit(self, value: Json, shape: inspect.Type, path: KeyPath, stand_in: Json) -> Json:
        fitted = _NOTHING if value is _NOTHING else self._read(value, shape, path, stand_in)
        if fitted is not _NOTHING:
            return fitted
        self.replaced.append(path)
        return stand_in

    def _read(self, value: Json, shape: inspect.Type, path: KeyPath, stand_in: Json) -> Json:
        match shape:
            case inspect.Metadata(type=inspect.StrType() as text, extra=extra):
                return self._text(value, text, path, extra or {})
            case inspect.Metadata():
                return self._read(value, shape.type, path, stand_in)
            case inspect.StrType():
                return self._text(value, shape, path, {})
            case inspect.BoolType():
                return value if type(value) is bool else self._wanted("true or false", value, path)
            case inspect.IntType() | inspect.FloatType():
                return self._number(value, shape, path)
            case inspect.LiteralType():
                return self._word(value, [str(word) for word in shape.values], path, "choice")
            case inspect.EnumType():
                return self._word(value, [member.value for member in shape.cls], path, "choice")
            case inspect.ListType() | inspect.VarTupleType() | inspect.TupleType():
                return self._list(value, shape, path, stand_in)
            case inspect.DictType():
                return self._mapping(value, shape, path, stand_in)
            case inspect.StructType():
                return self._piece(value, [shape], path, stand_in)
            case inspect.UnionType() if value is None and shape.includes_none:
                return None
            case inspect.UnionType():
                if kinds := [kind for kind in shape.types if isinstance(kind, inspect.StructType)]:
                    return self._piece(value, kinds, path, stand_in)
                return self._read(value, shape.types[0], path, stand_in)
        raise TypeError(f"A file of components cannot hold {shape}")

    def _text(self, value: Json, shape: inspect.StrType, path: KeyPath, extra: dict[str, Any]) -> Json:
        if not isinstance(value, str):
            return self._wanted("a text in quotation marks", value, path)
        text = folded(value) if extra.get("caseless") else unicodedata.normalize("NFC", value.strip())
        if shape.min_length and not text:
            return self._refuse(path, "This must not be empty.")
        if shape.max_length and len(text) > shape.max_length:
            return self._refuse(path, f"This has {len(text)} characters, and may have {shape.max_length}.")
        if shape.pattern and not re.search(shape.pattern, text):
            return self._refuse(path, f"{quoted(value)} cannot be used. {extra.get('rule', '')}".strip())
        return text

    def _number(self, value: Json, shape: inspect.IntType | inspect.FloatType, path: KeyPath) -> Json:
        is_whole = isinstance(shape, inspect.IntType)
        lowest, highest = -999 if shape.ge is None else shape.ge, 999 if shape.le is None else shape.le
        if type(value) not in (int, float) or not lowest <= value <= highest or (is_whole and value % 1):
            return self._wanted(f"a {'whole ' * is_whole}number from {lowest} to {highest}", value, path)
        return int(value) if is_whole else float(value)

    def _word(self, value: Json, known: list[str], path: KeyPath, kind: str) -> Json:
        if not isinstance(value, str):
            return self._wanted(f"one of {', '.join(map(quoted, known))}", value, path)
        return among(value, known) or self._refuse(path, unknown(kind, value, known))

    def _list(
        self,
        value: Json,
        shape: inspect.ListType | inspect.VarTupleType | inspect.TupleType,
        path: KeyPath,
        stand_in: Json,
    ) -> Json:
        if not isinstance(value, list):
            return self._wanted("a list in square brackets", value, path)
        if isinstance(shape, inspect.TupleType):
            shapes, fewest, most = list(shape.item_types), len(shape.item_types), len(shape.item_types)
        else:
            shapes, fewest, most = (
                [shape.item_type] * len(value),
                shape.min_length or 0,
                shape.max_length or 999,
            )
        is_sized = self._is_sized(value, fewest, most, path)
        spares = stand_in if isinstance(stand_in, list) and stand_in else [_NOTHING]
        entries = [
            self._fit(entry, entry_shape, (*path, index), spares[min(index, len(spares) - 1)])
            for index, (entry, entry_shape) in enumerate(zip(value[:most], shapes, strict=False))
        ]
        return entries if is_sized and _NOTHING not in entries else _NOTHING

    def _mapping(self, value: Json, shape: inspect.DictType, path: KeyPath, stand_in: Json) -> Json:
        if not isinstance(value, dict):
            return self._wanted("keys with values, in curly brackets", value, path)
        is_sized = self._is_sized(value, shape.min_length or 0, shape.max_length or 999, path)
        spares = stand_in if isinstance(stand_in, dict) else {}
        fitted: dict[str, Json] = {}
        for spelling, entry in value.items():
            key = self._fit(spelling, shape.key_type, (*path, spelling), _NOTHING)
            if key is not _NOTHING and self._is_new(key, spelling, fitted, path):
                spare = spares.get(key, next(iter(spares.values()), _NOTHING))
                fitted[key] = self._fit(entry, shape.value_type, (*path, key), spare)
        is_whole = len(fitted) == len(value) and _NOTHING not in fitted.values()
        return fitted if is_sized and is_whole else _NOTHING

    def _piece(self, value: Json, kinds: list[inspect.StructType], path: KeyPath, stand_in: Json) -> Json:
        if not isinstance(value, dict):
            return self._wanted("keys with values, in curly brackets", value, path)
        if not (shape := self._kind_of(value, kinds, path)):
            return _NOTHING
        fitted = {shape.tag_field: shape.tag} if shape.tag_field else {}
        known = [*fitted, *(field.encode_name for field in shape.fields)]
        given: dict[str, Json] = {}
        absent = [key for key in known if not among(key, value)]
        for spelling, entry in value.items():
            key = among(spelling, known)
            if key is None:
                self._refuse((*path, spelling), unknown("key", spelling, known))
                # A misspelt key is one mistake, and is not called missing as well.
                absent = [each for each in absent if each != closest(spelling, known)]
            elif self._is_new(key, spelling, given, path):
                given[key] = entry
        is_alike = isinstance(stand_in, dict) and fitted.items() <= stand_in.items()
        for field in shape.fields:
            key = field.encode_name
            if field.required and key in absent:
                self._refuse((*path, key), f"The key {quoted(key)} is missing.")
            if field.required or key in given:
                spare = stand_in.get(key, _NOTHING) if is_alike else _NOTHING
                fitted[key] = self._fit(given.get(key, _NOTHING), field.type, (*path, key), spare)
        return _NOTHING if _NOTHING in fitted.values() else fitted

    def _kind_of(
        self, value: dict[str, Json], kinds: list[inspect.StructType], path: KeyPath
    ) -> inspect.StructType | None:
        if not (field := kinds[0].tag_field):
            return kinds[0]
        by_tag = {str(kind.tag): kind for kind in kinds}
        if spelling := among(field, value):
            return by_tag.get(self._word(value[spelling], list(by_tag), (*path, spelling), field))
        self._refuse(path, f"The key {quoted(field)} is missing. It is one of: {', '.join(by_tag)}.")
        return None

    def _is_new(self, key: str, spelling: str, earlier: dict[str, Json], path: KeyPath) -> bool:
        if key in earlier:
            self._refuse((*path, spelling), f"{quoted(key)} is given twice. Letter case makes no difference.")
            return False
        self._spellings[*path, key] = spelling
        return True

    def _is_sized(self, value: Json, fewest: int, most: int, path: KeyPath) -> bool:
        if fewest <= len(value) <= most:
            return True
        wanted = fewest if fewest == most else f"{fewest} to {most}"
        self._refuse(path, f"This takes {wanted} entries, and has {len(value)}.")
        return False

    def _wanted(self, what: str, value: Json, path: KeyPath) -> Json:
        return self._refuse(path, f"This must be {what}, not {_described(value)}.")

    def _refuse(self, path: KeyPath, message: str) -> Json:
        self.mistakes.append(Mistake(path, message))
        return _NOTHING


def _described(value: Json) -> str:
    match value:
        case str():
            return f"the text {quoted(value)}"
        case list():
            return "a list"
        case dict():
            return "keys with values"
        case int() if abs(value) > 10**12:
            return "one as long as that"
    return str(value).lower()

"""Converts hand-written values to a game's types, and lists every mistake. msgspec stops at the first."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from msgspec import inspect

from app.components.translations import is_language, no_language
from app.engine import Json, KeyPath, Mistake, closest, quoted, unknown

_NOTHING: Any = object()


def folded(word: str) -> str:
    return unicodedata.normalize("NFC", word.strip().lower())


def _without_separators(word: str) -> str:
    return re.sub(r"[\s_-]", "", folded(word))


def match_word(word: str, known: Iterable[str]) -> str | None:
    """The known word that is meant, whatever the letter case, and with spaces or hyphens for underscores."""
    return next((each for each in known if _without_separators(each) == _without_separators(word)), None)


class Conversion:
    """Converts `typed` to `shape`. An invalid value is replaced by the standard one, to check the rest."""

    def __init__(self, typed: Json, shape: Any, standard: Json) -> None:
        self.mistakes: list[Mistake] = []
        self.replaced: list[KeyPath] = []
        self._spellings: dict[KeyPath, str] = {}
        self.value: Json = self._convert(typed, inspect.type_info(shape), (), standard)

    def as_typed(self, path: KeyPath) -> KeyPath:
        """The path with its keys spelt as in the file."""
        return tuple(self._spellings.get(path[: depth + 1], step) for depth, step in enumerate(path))

    def _convert(self, value: Json, shape: inspect.Type, path: KeyPath, fallback: Json) -> Json:
        converted = _NOTHING if value is _NOTHING else self._read(value, shape, path, fallback)
        if converted is not _NOTHING:
            return converted
        self.replaced.append(path)
        return fallback

    def _read(self, value: Json, shape: inspect.Type, path: KeyPath, fallback: Json) -> Json:
        match shape:
            case inspect.Metadata(type=inspect.StrType() as text, extra=extra):
                return self._text(value, text, path, extra or {})
            case inspect.Metadata():
                return self._read(value, shape.type, path, fallback)
            case inspect.StrType():
                return self._text(value, shape, path, {})
            case inspect.BoolType():
                return value if type(value) is bool else self._must_be("true or false", value, path)
            case inspect.IntType() | inspect.FloatType():
                return self._number(value, shape, path)
            case inspect.LiteralType():
                return self._word(value, [str(word) for word in shape.values], path, "choice")
            case inspect.EnumType():
                return self._word(value, [member.value for member in shape.cls], path, "choice")
            case inspect.ListType() | inspect.VarTupleType() | inspect.TupleType():
                return self._list(value, shape, path, fallback)
            case inspect.DictType():
                return self._mapping(value, shape, path, fallback)
            case inspect.StructType():
                return self._struct(value, [shape], path, fallback)
            case inspect.UnionType() if value is None and shape.includes_none:
                return None
            case inspect.UnionType():
                if kinds := [kind for kind in shape.types if isinstance(kind, inspect.StructType)]:
                    return self._struct(value, kinds, path, fallback)
                return self._read(value, shape.types[0], path, fallback)
        raise TypeError(f"A file of components cannot hold {shape}")

    def _text(self, value: Json, shape: inspect.StrType, path: KeyPath, extra: dict[str, Any]) -> Json:
        if not isinstance(value, str):
            return self._must_be("a text in quotation marks", value, path)
        text = folded(value) if extra.get("caseless") else unicodedata.normalize("NFC", value.strip())
        if shape.min_length and not text:
            return self._report(path, "This must not be empty.")
        if shape.max_length and len(text) > shape.max_length:
            return self._report(path, f"This has {len(text)} characters, and may have {shape.max_length}.")
        if shape.pattern and not re.search(shape.pattern, text):
            return self._report(path, f"{quoted(value)} cannot be used. {extra.get('rule', '')}".strip())
        return text

    def _number(self, value: Json, shape: inspect.IntType | inspect.FloatType, path: KeyPath) -> Json:
        is_whole = isinstance(shape, inspect.IntType)
        lowest, highest = -999 if shape.ge is None else shape.ge, 999 if shape.le is None else shape.le
        if type(value) not in (int, float) or not lowest <= value <= highest or (is_whole and value % 1):
            return self._must_be(f"a {'whole ' * is_whole}number from {lowest} to {highest}", value, path)
        return int(value) if is_whole else float(value)

    def _word(self, value: Json, known: list[str], path: KeyPath, kind: str) -> Json:
        if not isinstance(value, str):
            return self._must_be(f"one of {', '.join(map(quoted, known))}", value, path)
        return match_word(value, known) or self._report(path, unknown(kind, value, known))

    def _list(
        self,
        value: Json,
        shape: inspect.ListType | inspect.VarTupleType | inspect.TupleType,
        path: KeyPath,
        fallback: Json,
    ) -> Json:
        if not isinstance(value, list):
            return self._must_be("a list in square brackets", value, path)
        if isinstance(shape, inspect.TupleType):
            shapes, fewest, most = list(shape.item_types), len(shape.item_types), len(shape.item_types)
        else:
            shapes, fewest, most = (
                [shape.item_type] * len(value),
                shape.min_length or 0,
                shape.max_length or 999,
            )
        length_ok = self._check_length(value, fewest, most, path)
        fallbacks = fallback if isinstance(fallback, list) and fallback else [_NOTHING]
        entries = [
            self._convert(entry, entry_shape, (*path, index), fallbacks[min(index, len(fallbacks) - 1)])
            for index, (entry, entry_shape) in enumerate(zip(value[:most], shapes, strict=False))
        ]
        return entries if length_ok and _NOTHING not in entries else _NOTHING

    def _mapping(self, value: Json, shape: inspect.DictType, path: KeyPath, fallback: Json) -> Json:
        if not isinstance(value, dict):
            return self._must_be("keys with values, in curly brackets", value, path)
        length_ok = self._check_length(value, shape.min_length or 0, shape.max_length or 999, path)
        fallbacks = fallback if isinstance(fallback, dict) else {}
        converted: dict[str, Json] = {}
        for spelling, entry in value.items():
            key = self._convert(spelling, shape.key_type, (*path, spelling), _NOTHING)
            if key is not _NOTHING and self._check_unique(key, spelling, converted, path):
                standard = fallbacks.get(key, next(iter(fallbacks.values()), _NOTHING))
                converted[key] = self._convert(entry, shape.value_type, (*path, key), standard)
        is_whole = len(converted) == len(value) and _NOTHING not in converted.values()
        return converted if length_ok and is_whole else _NOTHING

    def _struct(self, value: Json, kinds: list[inspect.StructType], path: KeyPath, fallback: Json) -> Json:
        if not isinstance(value, dict):
            return self._must_be("keys with values, in curly brackets", value, path)
        if not (shape := self._kind_of(value, kinds, path)):
            return _NOTHING
        converted = {shape.tag_field: shape.tag} if shape.tag_field else {}
        known = [*converted, *(field.encode_name for field in shape.fields)]
        given: dict[str, Json] = {}
        absent = [key for key in known if not match_word(key, value)]
        translated = getattr(shape.cls, "translated", ())
        for spelling, entry in value.items():
            key = match_word(spelling, known) or _translation_key(spelling, translated)
            if key is None:
                self._report((*path, spelling), _no_key(spelling, known, translated))
                # A misspelt key is one mistake, and is not called missing as well.
                absent = [each for each in absent if each != closest(spelling, known)]
            elif self._check_unique(key, spelling, given, path):
                given[key] = entry
        same_kind = isinstance(fallback, dict) and converted.items() <= fallback.items()
        for field in shape.fields:
            key = field.encode_name
            if field.required and key in absent:
                self._report((*path, key), f"The key {quoted(key)} is missing.")
            if field.required or key in given:
                standard = fallback.get(key, _NOTHING) if same_kind else _NOTHING
                converted[key] = self._convert(given.get(key, _NOTHING), field.type, (*path, key), standard)
        if _NOTHING in converted.values():
            return _NOTHING
        translations = {key: entry for key, entry in given.items() if key not in known}
        return converted | self._translations(translations, shape, converted, path)

    def _translations(
        self, given: dict[str, Json], shape: inspect.StructType, originals: Json, path: KeyPath
    ) -> dict[str, Json]:
        """Each has the type of the key that it translates. If that holds names by id, it has no other ids."""
        types = {field.encode_name: field.type for field in shape.fields}
        converted = {}
        for key, entry in given.items():
            original = key.rpartition("_")[0]
            if (value := self._convert(entry, types[original], (*path, key), _NOTHING)) is not _NOTHING:
                converted[key] = value
            if isinstance(value, dict) and (*path, original) not in self.replaced:
                for each in value:
                    if each not in originals.get(original, ()):
                        message = f"{quoted(each)} has no line in {original}, which this translates."
                        self._report((*path, key, each), message)
        return converted

    def _kind_of(
        self, value: dict[str, Json], kinds: list[inspect.StructType], path: KeyPath
    ) -> inspect.StructType | None:
        """Picks the struct of a tagged union that the value's tag names."""
        if not (field := kinds[0].tag_field):
            return kinds[0]
        by_tag = {str(kind.tag): kind for kind in kinds}
        if spelling := match_word(field, value):
            return by_tag.get(self._word(value[spelling], list(by_tag), (*path, spelling), field))
        self._report(path, f"The key {quoted(field)} is missing. It is one of: {', '.join(by_tag)}.")
        return None

    def _check_unique(self, key: str, spelling: str, earlier: dict[str, Json], path: KeyPath) -> bool:
        if key in earlier:
            self._report((*path, spelling), f"{quoted(key)} is given twice. Letter case makes no difference.")
            return False
        self._spellings[*path, key] = spelling
        return True

    def _check_length(self, value: Json, fewest: int, most: int, path: KeyPath) -> bool:
        if fewest <= len(value) <= most:
            return True
        wanted = fewest if fewest == most else f"{fewest} to {most}"
        self._report(path, f"This takes {wanted} entries, and has {len(value)}.")
        return False

    def _must_be(self, what: str, value: Json, path: KeyPath) -> Json:
        return self._report(path, f"This must be {what}, not {_described(value)}.")

    def _report(self, path: KeyPath, message: str) -> Json:
        self.mistakes.append(Mistake(path, message))
        return _NOTHING


def _ending(spelling: str, key: str) -> str | None:
    """What follows the key, if the spelling begins with it."""
    letters = r"[\s_-]*".join(_without_separators(key))
    found = re.fullmatch(rf"[\s_-]*{letters}[\s_-]*(.+)", folded(spelling))
    return found[1] if found else None


def _translation_key(spelling: str, translated: Iterable[str]) -> str | None:
    """The usual spelling, if this is one of those keys with a language's code."""
    codes = ((key, _without_separators(_ending(spelling, key) or "")) for key in translated)
    return next((f"{key}_{code}" for key, code in codes if is_language(code)), None)


def _no_key(spelling: str, known: list[str], translated: tuple[str, ...]) -> str:
    for key in translated:
        # Without a separator, it is more likely a slip such as "names".
        if (ending := _ending(spelling, key)) and not folded(spelling).removesuffix(ending)[-1].isalpha():
            return no_language(key, ending)
    if "name" in known and translated and (of_name := _translation_key(spelling, ["name"])):
        meant = of_name.replace("name", translated[0])
        return f'"name" is the same in every language. Did you mean {quoted(meant)}?'
    return unknown("key", spelling, known)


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

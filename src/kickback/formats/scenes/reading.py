"""Reads a scene's JSON, and names the thing in it that is wrong."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, get_args, get_origin

import msgspec

from kickback.formats.errors import InputError, unknown
from kickback.formats.scenes.schema import FORMAT, Part, Scene

_THING = re.compile(r"(\w+)\[(\d+)\]\.?(.*)")
_FEW = 4  # So many choices are all named: the nearest in spelling may be the opposite in meaning.
_PLAINER = (
    (r"`int`, got `float`", "a whole number"),
    (r"`str` matching regex .*", 'a colour, as in "#ff8800"'),
    (r"`float( \| array)?`", "a number"),
    (r"`int`", "a whole number"),
    (r"`array` of length (\d+)", r"a list of \1"),
    (r"`array( \| null)?`", "a list"),
    (r"`str( \| null)?`", "text"),
    (r"`bool`", "true or false"),
    (r"Object missing required field `(\w+)`", r'it needs "\1"'),
    (r"^Expected", "expected"),
    (r"`", ""),
)


def label(things: str, index: int, name: object = "") -> str:
    """How a message names one of a list. It is counted from 1."""
    return f"{things.removesuffix('s')} {index + 1}" + (f" ({name!r:.60})" if name else "")


def read_scene(data: bytes) -> Scene:
    try:
        said = json.loads(data, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        raise InputError(_misspelt(error)) from None
    except UnicodeDecodeError:
        raise InputError("this is not UTF-8 text; save it again with that encoding") from None
    except InputError:
        raise
    except (RecursionError, ValueError):
        raise InputError("not valid JSON: it is nested too deeply, or a number is too long") from None
    if isinstance(said, dict) and type(said.get("format")) is int and said["format"] != FORMAT:
        raise InputError(f"it has format {said['format']!r:.20}, and this Kickback reads format {FORMAT}")
    _check_words(said, Scene, "")
    try:
        msgspec.json.encode(
            said
        )  # Half of a surrogate pair is valid JSON, but can be neither shown nor saved.
        return msgspec.convert(said, Scene)
    except msgspec.ValidationError as error:
        raise InputError(_reworded(str(error), said)) from None
    except (UnicodeError, RecursionError):
        raise InputError("some of its text is not valid Unicode, or it is nested too deeply") from None


def _misspelt(error: json.JSONDecodeError) -> str:
    """Python's own words do not name the usual slips."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    line, cause = error.lineno, error.msg
    if before.endswith(",") and after.startswith(("]", "}")):
        line, cause = before.count("\n") + 1, f"no comma may come before {after[0]}"
    elif after.startswith(("//", "/*", "#")):
        cause = "it may not have comments"
    elif after.startswith(("'", "\u201c")):
        cause = 'text goes in plain double quotes, as in "barn"'
    elif cause.startswith("Invalid \\"):
        cause = "write a path with /, as in models/barn.glb"
    return f"line {line}: not valid JSON: {cause}"


def _number(text: str) -> float:
    """Many programs write a count as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON would keep only the last, and so lose a whole list of walls without a word."""
    said: dict[str, Any] = {}
    for key, value in pairs:
        if key in said:
            raise InputError(f"the key {key!r:.60} is given twice in one place")
        said[key] = value
    return said


def _check_words(said: object, form: type[Part], where: str) -> None:
    """Keys and choices, for which msgspec would offer no near match."""
    if not isinstance(said, dict):
        return
    keys = _keys(form)
    for key, value in said.items():
        if key not in keys:
            raise InputError(where + str(unknown("key", key, keys)))
        choices, inner = keys[key]
        if choices and isinstance(value, str) and value not in choices:
            raise InputError(where + _not_among(key, value, choices))
        if inner and isinstance(value, list):
            for index, each in enumerate(value):
                _check_words(each, inner, f"{where}{label(key, index, _name_of(each))}: ")
        elif inner:
            _check_words(value, inner, f"{where}{key}: ")


def _not_among(key: str, value: str, choices: list[str]) -> str:
    if len(choices) > _FEW:
        return str(unknown(key, value, choices))
    return f"unknown {key} {value!r:.80}; choose from {', '.join(choices)}"


@cache
def _keys(form: type[Part]) -> dict[str, tuple[list[str], type[Part] | None]]:
    """For each, the words that it may be, and the part that it may hold."""
    keys = {}
    for field in msgspec.structs.fields(form):
        kinds = list(_within(field.type))
        choices = [word for kind in kinds if get_origin(kind) is Literal for word in get_args(kind)]
        parts: list[Any] = [kind for kind in kinds if isinstance(kind, msgspec.StructMeta)]
        keys[field.name] = choices, next(iter(parts), None)
    return keys


def _within(kind: Any) -> Iterator[Any]:
    yield kind
    yield from get_args(kind)


def _name_of(thing: object) -> object:
    return thing.get("name", "") if isinstance(thing, dict) else ""


def _reworded(message: str, said: Any) -> str:
    cause, _, path = message.partition(" - at `")
    for theirs, ours in _PLAINER:
        cause = re.sub(theirs, ours, cause)
    places = [path.rstrip("`").removeprefix("$").removeprefix(".")]
    if thing := _THING.fullmatch(places[0]):
        things, index = thing[1], int(thing[2])
        places = [label(things, index, _name_of(said[things][index])), thing[3]]
    return ": ".join([*(re.sub(r"\[.*\]$", "", place) for place in places if place), cause])

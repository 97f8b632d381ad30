"""The kinds of argument that scripts pass. Each is a type hint that says how a value is checked and read."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, get_args, get_origin

from kickback.core.vec import Vec3
from kickback.formats.errors import InputError, unknown
from kickback.formats.typed import typed_line
from kickback.mods import limits
from kickback.mods.crossing import CLASSES, FUNCTION, HANDLE, NUMBERS, PLAIN, VEC, Flat, one
from kickback.mods.jobs import Callback
from kickback.sim.level import Place

if TYPE_CHECKING:
    from kickback.mods.script import Script

COLOURS = {
    **{"red": "#f04048", "orange": "#ff9030", "yellow": "#ffd23c", "green": "#4cd878", "cyan": "#3fe6ff"},
    **{"blue": "#2880f0", "purple": "#9060f0", "pink": "#ff70c0", "brown": "#8c5a38"},
    **{"white": "#fff6ec", "grey": "#8c90a0", "black": "#241c34"},
}


class Kind(NamedTuple):
    lua: str  # Its type, as editors write it.
    wanted: str  # It follows "must be".
    read: Callable[[Script, Flat], Any]  # None if the value is not of this kind.


def _number(flat: Flat, low: float, high: float) -> float | None:
    tag, value = flat[:2]
    return float(value) if tag == PLAIN and type(value) in (int, float) and low <= value <= high else None


def _string(flat: Flat, longest: int = 64) -> str | None:
    tag, value = flat[:2]
    return value[: 4 * longest].decode(errors="replace") if tag == PLAIN and type(value) is bytes else None


def _vector(flat: Flat, low: float, high: float) -> Vec3 | None:
    tag, x, y, z = flat
    fits = tag == VEC and low <= x <= high and low <= y <= high and low <= z <= high
    return Vec3(float(x), float(y), float(z)) if fits else None


def between(low: float, high: float) -> Kind:
    return Kind("number", f"a number from {low:g} to {high:,.10g}", lambda _, flat: _number(flat, low, high))


def one_of(thing: str, names: Collection[str]) -> Kind:
    def read(_: Script, flat: Flat) -> str | None:
        name = _string(flat)
        if name is not None and name not in names:
            raise unknown(thing, name, names)
        return name

    return Kind("|".join(f'"{name}"' for name in names), f"the name of a {thing}", read)


def sized(low: float, high: float) -> Kind:
    def read(_: Script, flat: Flat) -> Vec3 | None:
        side = _number(flat, low, high)
        return _vector(flat, low, high) if side is None else Vec3(side, side, side)

    return Kind("number|Vec", f"a number, or a vec of them, from {low:g} to {high:g}", read)


def calling(signature: str) -> Kind:
    return Kind(signature, "a function", lambda _, flat: flat[1] if flat[0] == FUNCTION else None)


def id_of(kind: type) -> Kind:
    """For what may be asked of a handle even once its thing has gone."""
    name, number = CLASSES[kind], NUMBERS[kind]
    return Kind(name, one(name), lambda _, flat: flat[2] if flat[0] == HANDLE and flat[1] == number else None)


def _living(kind: type) -> Kind:
    handle = id_of(kind)

    def read(script: Script, flat: Flat) -> object:
        number = handle.read(script, flat)
        found = None if number is None else script.find(kind, number)
        if found is None and number is not None:
            raise InputError(f"{handle.lua} {number} has gone. Ask .alive first")
        return found

    return handle._replace(read=read)


def _places(script: Script, flat: Flat) -> list[Place] | None:
    name, point = _string(flat), _vector(flat, -limits.FARTHEST, limits.FARTHEST)
    if name is None:
        return None if point is None else [Place("", point)]
    places = script.scene.places()
    if name not in places:
        raise unknown("place", name, places)
    return places[name]


def _position(script: Script, flat: Flat) -> Vec3 | None:
    if flat[0] == VEC:
        return _vector(flat, -limits.FARTHEST, limits.FARTHEST)
    places = _places(script, flat)
    return None if places is None else places[0].position


def _colour(_: Script, flat: Flat) -> str | None:
    name = _string(flat)
    if name is None or name.startswith("#"):
        return name.lower() if name and re.fullmatch("#[0-9a-fA-F]{6}", name) else None
    if name not in COLOURS:
        raise unknown("colour", name, COLOURS)
    return COLOURS[name]


def _words(_: Script, flat: Flat) -> str | None:
    if flat[0] == PLAIN and type(flat[1]) in (int, float):
        return f"{flat[1]:.14g}"
    text = _string(flat, limits.LETTERS)
    if text is None or (text.isascii() and text.isprintable()):
        return text and text[: limits.LETTERS]
    return typed_line(text, limits.LETTERS)


def _id(_: Script, flat: Flat) -> str | None:
    name = _string(flat)
    return name if name and re.fullmatch("[a-z0-9_]{1,32}", name) else None


_SOMEWHERE = f"a vec within {limits.FARTHEST:,g} m, or the name of a place"

Position = Annotated[Vec3, Kind("Vec|string", _SOMEWHERE, _position)]
Places = Annotated[list[Place], Kind("Vec|string", _SOMEWHERE, _places)]
Velocity = Annotated[
    Vec3,
    Kind(
        "Vec",
        f"a vec of at most {limits.FASTEST:g} m/s each way",
        lambda _, flat: _vector(flat, -limits.FASTEST, limits.FASTEST),
    ),
]
Direction = Annotated[Vec3, Kind("Vec", "a vec", lambda _, flat: _vector(flat, -1e9, 1e9))]
Colour = Annotated[str, Kind("string", 'a colour, such as "red" or "#ff8800"', _colour)]
Words = Annotated[str, Kind("string|number", "a string or a number", _words)]
Id = Annotated[str, Kind("string", "a name of up to 32 small letters, digits and _", _id)]
Angle = Annotated[float, between(-1e6, 1e6)]
Health = Annotated[float, between(0.0, 1e5)]
WithPlayer = Annotated[Callback, calling("fun(player: Player)")]

_PLAIN_KINDS: dict[object, Kind] = {
    str: Kind("string", "a string", lambda _, flat: _string(flat)),
    bool: Kind("boolean", "true or false", lambda _, flat: flat[1] if type(flat[1]) is bool else None),
    **{kind: _living(kind) for kind in CLASSES},
}


def kind_of(name: str, hint: Any) -> Kind:
    hint = get_args(hint)[0] if type(None) in get_args(hint) else hint
    if get_origin(hint) is Annotated:
        kind: Kind = hint.__metadata__[0]
        return kind
    return one_of(name, get_args(hint)) if get_origin(hint) is Literal else _PLAIN_KINDS[hint]

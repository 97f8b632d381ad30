"""Values on their way between Lua and Python, as tags followed by numbers, bytes and booleans.

lua/bridge.lua is the other side. No Python object is ever handed to Lua but the one function that it calls.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from kickback.core.vec import Vec3
from kickback.mods.face import Marker
from kickback.mods.jobs import Job
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.player import Player
from kickback.sim.props.prop import Prop

PLAIN, VEC, HANDLE, FUNCTION, OTHER, LIST, RECORD, REFUSAL, FAULT = range(9)

Flat = tuple[Any, ...]

CLASSES: dict[type, str] = {Player: "Player", Prop: "Body", Enemy: "Enemy", Marker: "Marker", Job: "Job"}
"""What scripts have handles on."""

NUMBERS = {kind: number for number, kind in enumerate(CLASSES, 1)}
_NAMES = dict(enumerate(CLASSES.values(), 1))


class Slain(NamedTuple):
    """An enemy that has left the world, which an event still names."""

    id: int
    kind: str


def flattened(value: Any) -> Flat:
    kind = type(value)
    if kind is Vec3:
        return VEC, value.x, value.y, value.z
    if value is None or kind is float or kind is bool or kind is int:
        return PLAIN, value
    if kind is str:
        return PLAIN, value.encode(errors="replace")
    if kind in NUMBERS:
        label = value.form.id if kind is Prop else value.kind.id if kind is Enemy else None
        return HANDLE, NUMBERS[kind], value.id, None if label is None else label.encode()
    if kind is Slain:
        return HANDLE, NUMBERS[Enemy], value.id, value.kind.encode()
    if kind is list:
        return LIST, len(value), *[part for each in value for part in flattened(each)]
    fields = [(name, each) for name, each in zip(value._fields, value, strict=True) if each is not None]
    return RECORD, len(fields), *[part for name, each in fields for part in (name.encode(), *flattened(each))]


def one(thing: str) -> str:
    return f"{'an' if thing[0] in 'AEIOU' else 'a'} {thing}"


def told(flat: Flat) -> str:
    """What a script gave, for a message."""
    tag, first = flat[:2]
    if tag == VEC:
        return "vec({:g}, {:g}, {:g})".format(*flat[1:])
    if tag != PLAIN:
        return one(_NAMES[first] if tag == HANDLE else "function" if tag == FUNCTION else first.decode())
    if isinstance(first, bytes):
        return repr(first[:40].decode(errors="replace"))
    return "nil" if first is None else str(first).lower()

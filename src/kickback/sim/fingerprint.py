"""State as bytes that are the same on every platform, compiled or not."""

from __future__ import annotations

from enum import Enum
from typing import Any

from librt.strings import BytesWriter, write_f64_le

from kickback.core.arrays import ARRAYS
from kickback.core.brush import Node
from kickback.core.collision import Hull
from kickback.core.model import Frame
from kickback.core.quat import Quat
from kickback.core.terrain import Terrain
from kickback.core.vec import Vec3
from kickback.sim.combat.harm import Shape
from kickback.sim.definition import Definition
from kickback.sim.events import Event
from kickback.sim.history import History
from kickback.sim.props.bodies import Bodies
from kickback.sim.rules import Rules
from kickback.sim.stage import Stage


def fingerprint(state: object) -> bytes:
    out = BytesWriter()
    _write(out, state, {})
    return out.getvalue()


def _write(out: BytesWriter, value: Any, orders: dict[type, list[str]]) -> None:
    if isinstance(value, float):
        _write_number(out, value)
    elif isinstance(value, int):  # Interpreted, a float field may hold a whole number as an int.
        _write_number(out, float(value))
    elif isinstance(value, Vec3):
        _write_number(out, value.x)
        _write_number(out, value.y)
        _write_number(out, value.z)
    elif isinstance(value, Quat):
        _write(out, value.quadruple(), orders)
    elif isinstance(value, Bodies):  # The engine's own state shows in what it does to the props.
        _write(out, value.props, orders)
    elif isinstance(value, Frame):
        _write(out, (value.x, value.y, value.z, value.origin), orders)
    elif isinstance(value, Hull):
        _write_number(out, value.radius)
        _write_number(out, value.height)
    elif isinstance(value, Definition):
        out.write(value.id.encode())
    elif isinstance(value, (list, tuple)):
        _write_number(out, float(len(value)))
        for item in value:
            _write(out, item, orders)
    elif value is None or isinstance(value, (Stage, Rules, Shape, Node, Terrain, Event, History)):
        out.append(0)
    elif isinstance(value, Enum):
        out.write(value.name.encode())
    elif isinstance(value, str):
        out.write(value.encode() + b"\0")
    elif isinstance(value, bytes):
        _write_number(out, float(len(value)))
        out.write(value)
    elif type(value) in ARRAYS:
        _write(out, bytes(value), orders)
    elif isinstance(value, dict):
        _write(out, list(value.items()), orders)
    else:
        attributes = value.__getstate__()
        if not isinstance(attributes, dict):
            raise TypeError(f"a {type(value).__name__} cannot be part of the state")
        order = orders.get(type(value))
        if order is None:
            order = orders[type(value)] = sorted(attributes)
        for name in order:
            _write(out, attributes[name], orders)


def _write_number(out: BytesWriter, number: float) -> None:
    write_f64_le(out, number + 0.0)  # The sum turns -0.0 into 0.0.

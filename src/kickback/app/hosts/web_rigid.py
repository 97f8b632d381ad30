"""`Engine` on Rapier's WebAssembly. Orders wait, and cross to `web/rigid.js` together."""

from __future__ import annotations

from importlib import import_module
from typing import Any

import msgspec

from kickback.core.quat import Quat
from kickback.core.rigid import (
    GRAVITY,
    JOINTED,
    Blueprint,
    Limits,
    NoEngineError,
    OnItsWayError,
    Socket,
    ground_triangles,
)
from kickback.core.vec import Vec3

_rapier: Any = import_module("kickback_rigid")
_to_js = import_module("pyodide.ffi").to_js
_encoder = msgspec.json.Encoder(enc_hook=lambda value: value.__reduce__()[1])  # For vectors and rotations.


def open_engine() -> WebEngine:
    if _rapier.share() is not None:
        raise OnItsWayError("Physics engine", _rapier.share)
    if fault := _rapier.fault():
        raise NoEngineError(f"the physics engine has not arrived: {fault}")
    return WebEngine(_rapier.open(GRAVITY))


class WebEngine:
    def __init__(self, world: Any) -> None:
        self._world = world
        self._orders: list[tuple[object, ...]] = []

    def __del__(self) -> None:
        self._world.free()  # No collector looks into WebAssembly's memory.

    def __reduce__(self) -> tuple[object, ...]:
        world = self._caught_up()
        return _restored, (world.snapshot().to_bytes(), world.handles())

    def add(
        self, body: int, blueprint: Blueprint, position: Vec3, rotation: Quat, velocity: Vec3, spin: Vec3
    ) -> None:
        colliders = [
            (*each, ground_triangles(each) if each.kind in ("ground", "mesh") else ())
            for each in blueprint.colliders
        ]
        self._orders.append(
            ("add", body, blueprint._asdict() | {"colliders": colliders}, position, rotation, velocity, spin)
        )
        if blueprint.jointed:
            self._orders.append(("steady", body, JOINTED))

    def remove(self, body: int) -> None:
        self._orders.append(("remove", body))

    def join(self, first: int, first_socket: Socket, second: int, socket: Socket, limits: Limits) -> None:
        self._orders.append(("join", first, first_socket, second, socket, limits))

    def drive(self, body: int, position: Vec3, rotation: Quat) -> None:
        self._orders.append(("drive", body, position, rotation))

    def put(self, body: int, position: Vec3, rotation: Quat) -> None:
        self._orders.append(("put", body, position, rotation))

    def push(self, body: int, impulse: Vec3, twist: Vec3, wakes: bool) -> None:
        self._orders.append(("push", body, impulse, twist, wakes))

    def set_velocity(self, body: int, velocity: Vec3, spin: Vec3) -> None:
        self._orders.append(("setVelocity", body, velocity, spin))

    def set_layers(self, body: int, layer: int, meets: int) -> None:
        self._orders.append(("setLayers", body, layer, meets))

    def step(self) -> bytes:
        return bytes(self._caught_up().step().to_bytes())

    def contacts(self) -> bytes:
        return bytes(self._world.contacts().to_bytes())

    def counts(self) -> tuple[int, int, int]:
        bodies, colliders, joints = self._caught_up().counts()
        return bodies, colliders, joints

    def _caught_up(self) -> Any:
        if self._orders:
            orders, self._orders = self._orders, []
            self._world.obey(_encoder.encode(orders).decode())
        return self._world


def _restored(snapshot: bytes, handles: str) -> WebEngine:
    return WebEngine(_rapier.restore(_to_js(snapshot), handles))

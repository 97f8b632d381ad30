"""A client's physics engine. The server moves the props, so it does nothing."""

from __future__ import annotations

from kickback.core.quat import Quat
from kickback.core.rigid import Blueprint, Limits, Socket
from kickback.core.vec import Vec3


class Inert:
    def add(
        self, body: int, blueprint: Blueprint, position: Vec3, rotation: Quat, velocity: Vec3, spin: Vec3
    ) -> None: ...

    def remove(self, body: int) -> None: ...

    def join(self, first: int, first_socket: Socket, second: int, socket: Socket, limits: Limits) -> None: ...

    def drive(self, body: int, position: Vec3, rotation: Quat) -> None: ...

    def put(self, body: int, position: Vec3, rotation: Quat) -> None: ...

    def push(self, body: int, impulse: Vec3, twist: Vec3, wakes: bool) -> None: ...

    def set_velocity(self, body: int, velocity: Vec3, spin: Vec3) -> None: ...

    def set_layers(self, body: int, layer: int, meets: int) -> None: ...

    def step(self) -> bytes:
        return b""

    def contacts(self) -> bytes:
        return b""

    def counts(self) -> tuple[int, int, int]:
        return 0, 0, 0

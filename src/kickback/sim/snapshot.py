"""Copying and hashing state. Both walk whatever the state holds, so a new field can never be forgotten."""

from __future__ import annotations

import pickle
import zlib
from enum import Enum
from hashlib import blake2b
from io import BytesIO
from typing import Any, Generic, TypeVar

from kickback.core.brush import Node
from kickback.core.terrain import Terrain
from kickback.sim.combat.harm import Shape
from kickback.sim.definition import Definition
from kickback.sim.fingerprint import fingerprint
from kickback.sim.rules import Rules
from kickback.sim.stage import Stage
from kickback.sim.world import World

T = TypeVar("T")

_UNCHANGING = (Stage, Rules, Definition, Shape, Node, Terrain, Enum)


class Snapshot(Generic[T]):
    """A frozen copy of a world, or of any part of one, for this process only. What never changes is shared."""

    def __init__(self, state: T) -> None:
        self._shared: dict[int, object] = {}
        buffer = BytesIO()
        _Pickler(buffer, self._shared).dump(state)
        self._data = zlib.compress(buffer.getbuffer(), 1)  # The open world's rigid bodies take 6 MB.

    def thaw(self) -> T:
        """A new copy each time."""
        state: T = _Unpickler(BytesIO(zlib.decompress(self._data)), self._shared).load()
        return state


def state_hash(world: World) -> str:
    return blake2b(fingerprint(world), digest_size=8).hexdigest()


class _Pickler(pickle.Pickler):
    def __init__(self, file: BytesIO, shared: dict[int, object]) -> None:
        super().__init__(file, pickle.HIGHEST_PROTOCOL)
        self._shared = shared

    def persistent_id(self, obj: object) -> int | None:
        if not isinstance(obj, _UNCHANGING):
            return None
        self._shared[id(obj)] = obj
        return id(obj)


class _Unpickler(pickle.Unpickler):
    def __init__(self, file: BytesIO, shared: dict[int, object]) -> None:
        super().__init__(file)
        self._shared = shared

    def persistent_load(self, pid: Any) -> object:
        return self._shared[pid]

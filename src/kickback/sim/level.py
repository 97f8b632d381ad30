"""What a level is."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from kickback.core.brush import Bounds
from kickback.core.model import Model
from kickback.core.mood import Mood
from kickback.core.vec import Vec3
from kickback.sim.definition import Definition
from kickback.sim.movement.pads import Pad


@dataclass(frozen=True)
class Viewpoint:
    """A place and a view from it, in radians."""

    position: Vec3
    yaw: float = 0.0
    pitch: float = 0.0


@dataclass(frozen=True)
class Wave:
    name: str
    enemies: Mapping[str, int]  # How many of each kind on `lenient`; difficulty scales them.
    at_once: int
    ahead: float = 0.35  # How much its spawns prefer the way that players face; from 1, they insist.
    endless: bool = False  # The dead are replaced at once, and the wave never ends.


@dataclass(frozen=True, kw_only=True, eq=False)
class Level(Definition):
    name: str
    summary: str
    chunks: tuple[Model, ...]
    mood: Mood
    starts: tuple[Viewpoint, ...]
    vistas: tuple[Viewpoint, ...]  # Eyes for pictures and for the title screen, best first.
    bounds: Bounds | None = None  # Where play happens: routes and baked light cover this much.
    pads: tuple[Pad, ...] = ()
    waves: tuple[Wave, ...] = ()
    ground_spawns: tuple[Vec3, ...] = ()
    air_spawns: tuple[Vec3, ...] = ()
    void_height: float = -60.0  # Whatever falls below it dies.

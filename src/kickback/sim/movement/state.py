"""What a pawn remembers of the move that it is in. Places are kept on their chunk, so that they ride with it."""

from __future__ import annotations

from enum import Enum
from typing import final

from mypy_extensions import mypyc_attr

from kickback.core.collision import Hull, Space
from kickback.core.vec import Vec3
from kickback.sim.events import NOBODY


class Stance(Enum):
    FREE = "free"  # Running, jumping or falling.
    SLIDING = "sliding"
    DASHING = "dashing"
    SLAMMING = "slamming"
    REELING = "reeling"
    SWINGING = "swinging"
    LATCHED = "latched"
    VAULTING = "vaulting"
    CLIMBING = "climbing"
    WALL_CLIMBING = "wall_climbing"
    HANGING = "hanging"
    LEAPING = "leaping"
    WALL_RUNNING = "wall_running"
    SWIMMING = "swimming"
    BOOSTED = "boosted"


@final
@mypyc_attr(serializable=True)
class Hold:
    """A point of the level that a hand or the hook has, and the way that its face looks."""

    def __init__(self, space: Space, chunk: int, point: Vec3, normal: Vec3) -> None:
        pose = space.chunks[chunk].pose
        self.chunk = chunk
        self._point = pose.unplace(point)
        self._normal = pose.unturn(normal)

    def point(self, space: Space) -> Vec3:
        return space.chunks[self.chunk].pose.place(self._point)

    def normal(self, space: Space) -> Vec3:
        return space.chunks[self.chunk].pose.turn(self._normal)

    def standoff(self, hull: Hull) -> float:
        return hull.reach(self._normal)

    def exists(self, space: Space) -> bool:
        return space.chunks[self.chunk].present


@final
@mypyc_attr(serializable=True)
class Hook:
    """The grapple, while it is out. `boarding` is for the rim of a platform that it will set you on."""

    def __init__(self, anchor: Hold, boarding: bool, quarry: int = NOBODY) -> None:
        self.anchor = anchor
        self.boarding = boarding
        self.quarry = quarry  # The enemy that it is in, whose place the world keeps `anchor` at,
        self.slipped = False  # until it is reached or dies.
        self.rope = 1e9  # Metres. It only ever shortens.
        self.reel = 0.0  # m/s
        self.age = 0
        self.snagged = 0  # Ticks for which it has got nowhere.


@final
@mypyc_attr(serializable=True)
class Mantle:
    """The way over an edge: up to `lift` above it, and along `heading` until `beyond` past it."""

    def __init__(self, heading: Vec3, lift: float, beyond: float) -> None:
        self.heading = heading
        self.lift = lift
        self.beyond = beyond
        self.pace = 0.0  # m/s
        self.rise = 0.0
        self.ticks = 0  # How long it should take.

"""The base of layers that draw one kind of moving thing. Each overrides the passes that it has a part in."""

from __future__ import annotations

from kickback.sim.world import World
from kickback.view.render.sight import Sight


class Layer:
    def forget(self) -> None:
        """The run has jumped: to its start, a retry, another level or another place in a replay."""

    def observe(self, world: World) -> None:
        """After each tick. A frame may be drawn before the first."""

    def draw_shadows(self, sight: Sight, world: World, blend: float) -> None:
        """Before anything that they fall on, and only while the canvas is `casting`."""

    def draw_opaque(self, sight: Sight, world: World, blend: float) -> None:
        """Before the level."""

    def draw_ground(self, sight: Sight, world: World, blend: float) -> None:
        """What the level stands on, and so mostly hides: just after it."""

    def draw_marks(self, sight: Sight, world: World, blend: float) -> None:
        """What lies on the level: after it, and before any liquid."""

    def draw_translucent(self, sight: Sight, world: World, blend: float) -> None:
        """After the sky."""

    def release(self) -> None:
        """Frees what it holds on the GPU."""

"""The legs that grass and flowers give way to, as `wind.glsl` is told of them."""

from __future__ import annotations

from kickback.core.vec import Vec3
from kickback.sim.world import World
from kickback.view.render.gpu import Draw

_ON_FOOT, _SEATED = 0.95, 2.6  # Metres from them at which stems begin to bend.
_WAKE_FOLLOWS = 0.05  # The share of the way, each tick.
_LONGEST_WAKE = 5.0


class Legs:
    VECTORS = ("u_legs", "u_wake")

    def __init__(self) -> None:
        self._wakes: dict[int, Vec3] = {}  # By the ids of their players.

    def observe(self, world: World) -> None:
        for player in world.players:
            feet = player.pawn.body.position
            behind = self._wakes.get(player.id, feet) - feet
            self._wakes[player.id] = feet + (behind * (1.0 - _WAKE_FOLLOWS)).limited(_LONGEST_WAKE)

    def part(self, draw: Draw, world: World, eye: Vec3, blend: float) -> None:
        """Those of the player who is nearest the eye."""
        player = min(world.players, key=lambda each: each.pawn.body.position.distance(eye))
        body = player.pawn.body
        feet = body.previous.lerp(body.position, blend)
        draw.set("u_legs", *feet.triple(), _ON_FOOT if player.seat is None else _SEATED)
        draw.set("u_wake", *self._wakes.get(player.id, feet).triple())

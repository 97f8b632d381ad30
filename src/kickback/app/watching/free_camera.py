"""An eye that flies where it is steered, through walls too."""

from __future__ import annotations

from dataclasses import replace
from math import pi

from kickback.core.trig import direction
from kickback.core.vec import ZERO, Vec3, clamp
from kickback.sim.player import Player
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.world import World

_BEHIND, _ABOVE, _ASIDE = 4.5, 1.4, 1.2  # Metres from the player's eye at which it begins.
_OFF_THE_WALL = 0.85  # Of the way to one that is nearer.
_LOOKING_DOWN = -0.26  # Radians.
_SPEED, _FAST_SPEED = 9.0, 30.0  # m/s
_EASING = 9.0  # A second, so that it glides and a recording of it does not jerk.


class FreeCamera:
    def __init__(self, world: World, player: Player) -> None:
        """It begins over the player's shoulder."""
        pawn, seat = player.pawn, player.seat
        yaw = pawn.yaw + (0.0 if seat is None else seat.yaw())  # A driver's is from the nose.
        facing = direction(yaw)
        back = (facing.rightward() * _ASIDE - facing * _BEHIND).raised(_ABOVE)
        room = world.space.ray(pawn.eye(), back).fraction * _OFF_THE_WALL
        self.viewpoint = Viewpoint(pawn.eye() + back * room, yaw, _LOOKING_DOWN)
        self._velocity = ZERO

    def turn(self, yaw: float, pitch: float) -> None:
        eye = self.viewpoint
        self.viewpoint = replace(eye, yaw=eye.yaw + yaw, pitch=clamp(eye.pitch + pitch, -pi / 2, pi / 2))

    def fly(self, right: float, up: float, forward: float, fast: bool, seconds: float) -> None:
        """Each way is from -1 to 1."""
        eye = self.viewpoint
        wish = direction(eye.yaw).rightward() * right + direction(eye.yaw, eye.pitch) * forward
        wish += Vec3(0.0, up, 0.0)
        wish *= (_FAST_SPEED if fast else _SPEED) / max(wish.length(), 1.0)
        self._velocity = self._velocity.lerp(wish, min(seconds * _EASING, 1.0))
        self.viewpoint = replace(eye, position=eye.position + self._velocity * seconds)

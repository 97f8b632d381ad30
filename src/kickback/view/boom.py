"""The third-person camera: a spring arm behind the shoulder, which always looks the way that the player aims."""

from __future__ import annotations

from math import asin
from typing import NamedTuple

from kickback.core.collision import Hull, Space
from kickback.core.trig import direction
from kickback.core.vec import UP, Vec3, clamp
from kickback.formats.optics import USUAL_OPTICS, Arm
from kickback.sim.pawn import Pawn
from kickback.sim.world import World
from kickback.view.easing import Eased, share_between

LENGTHS = (7.5, 5.8, 4.7, 3.7, 2.7, 1.9)  # Metres, by zoom.

_PROBE = Hull(0.44, 0.44)  # It holds the corners of the near plane.
_TUCKED = 0.2  # The share of the way aside that is left when it has no length.
_MOST_STOOP = 0.35  # Radians that a roof may press it down from the line of the look.
_FORESIGHT = (0.12, 0.24)  # Seconds. It makes way for what the shoulder will meet then.
_TRAILS_BETWEEN = (6.0, 24.0)  # m/s
_MOST_LAG = 0.6  # Metres above or below the eye.

# The share of the way that is left which a tick makes up.
_REFRAMING = 0.18
_RECOVERING = 0.07
_FASTEST_RECOVERY = 0.03  # Of the whole way.


class Framing(NamedTuple):
    """What the player has chosen."""

    side: float = 1.0  # Over the right shoulder, or -1.
    zoom: int = 3
    arm: Arm = USUAL_OPTICS.camera.third_person

    def length(self) -> float:
        return LENGTHS[self.zoom] * self.arm.length

    def zoomed(self, steps: int) -> Framing:
        return self._replace(zoom=min(max(self.zoom + steps, 0), len(LENGTHS) - 1))


class Boom:
    """Walls shorten it in the very frame, and it lengthens tick by tick. It passes through props."""

    def __init__(self, world: World, pawn: Pawn, framing: Framing) -> None:
        self._framing = framing
        self._side, self._length = Eased(framing.side), Eased(framing.length())
        self._height, self._trail = Eased(pawn.eye().y), Eased()
        # The shares of its parts that walls have left.
        self._room_aside, self._room_behind, self._room_above = Eased(1.0), Eased(1.0), Eased(1.0)
        self._feel(world, pawn, 0.0)

    def reframe(self, framing: Framing) -> None:
        """At once, for when no tick will come to ease it."""
        if framing != self._framing:
            self._framing = framing
            self._side.snap(framing.side)
            self._length.snap(framing.length())

    def observe(self, world: World, pawn: Pawn, framing: Framing, eye_height: float, aimed: float) -> None:
        """`aimed` runs from 0 at the hip to 1."""
        self._framing = framing
        self._side.ease(framing.side, _REFRAMING)
        self._length.ease(framing.length(), _REFRAMING)
        pace = share_between(pawn.body.velocity.length(), *_TRAILS_BETWEEN)
        self._trail.ease(framing.arm.trail * pace, _RECOVERING)
        eye = pawn.body.position.y + eye_height
        lag = (self._height.now - eye) * (1.0 - framing.arm.following)
        self._height.set(eye + clamp(lag, -_MOST_LAG, _MOST_LAG))
        self._feel(world, pawn, aimed)

    def place(
        self,
        world: World,
        pawn: Pawn,
        look: tuple[float, float],
        aimed: float,
        blend: float,
        reach: float = 1.0,
    ) -> Vec3:
        """`reach` draws it in toward the head."""
        space, (aside, behind) = _walls(world), self._parts(look, aimed, blend)
        pivot = self._pivot(space, pawn, aimed, blend)
        room = self._room_behind.at(blend)
        shoulder = _slid(space, pivot, aside * (self._room_aside.at(blend) * _tuck(room) * reach))
        return _slid(space, shoulder, behind * (room * reach))

    def _feel(self, world: World, pawn: Pawn, aimed: float) -> None:
        space = _walls(world)
        pivot = self._pivot(space, pawn, aimed, 1.0)
        recover(self._room_above, _room(space, pivot, UP * self._full_length(aimed, 1.0)))
        aside, behind = self._parts((pawn.yaw, pawn.pitch), aimed, 1.0)
        travel, had = pawn.body.velocity.flat(), self._room_aside.now
        coming = min(_room(space, _slid(space, pivot, travel * seconds), aside) for seconds in _FORESIGHT)
        making_way = had + (coming - had) * _REFRAMING if coming < had else coming
        recover(self._room_aside, min(_room(space, pivot, aside), making_way))
        shoulder = pivot + aside * self._room_aside.now
        room = _room(space, shoulder, behind)
        # What the arm only just passes would still hide the player.
        room *= space.ray(pivot, shoulder + behind * room - pivot).fraction
        recover(self._room_behind, min(room, _room(space, pivot.lerp(shoulder, _tuck(room)), behind)))

    def _parts(self, look: tuple[float, float], aimed: float, blend: float) -> tuple[Vec3, Vec3]:
        """From the pivot to the shoulder, and from there back."""
        (yaw, pitch), arm = look, self._framing.arm
        aside = _mixed(min(arm.aside * self._length.at(blend), arm.most_aside), arm.aside_aimed, aimed)
        pitch = clamp(-asin(self._room_above.at(blend)), pitch, pitch + _MOST_STOOP)
        return (
            direction(yaw).rightward() * (aside * self._side.at(blend)),
            direction(yaw, pitch) * -self._full_length(aimed, blend),
        )

    def _full_length(self, aimed: float, blend: float) -> float:
        return _mixed(self._length.at(blend) + self._trail.at(blend), self._framing.arm.length_aimed, aimed)

    def _pivot(self, space: Space, pawn: Pawn, aimed: float, blend: float) -> Vec3:
        """It is reached from the middle of the body, which is always in the open."""
        body, arm = pawn.body, self._framing.arm
        feet = body.previous.lerp(body.position, blend)
        height = self._height.at(blend) + _mixed(arm.above, arm.above_aimed, aimed)
        middle = _slid(space, body.centre(), feet - body.position)
        return _slid(space, middle, Vec3(0.0, height - middle.y, 0.0))


def _walls(world: World) -> Space:
    return world.space if world.toys is None else world.toys.scenery


def _room(space: Space, start: Vec3, path: Vec3) -> float:
    return space.feel(_PROBE, start.raised(-_PROBE.height / 2.0), path).fraction


def _slid(space: Space, start: Vec3, path: Vec3) -> Vec3:
    return start + path * _room(space, start, path)


def _tuck(room_behind: float) -> float:
    """A short arm comes in from the side too, or the figure would leave the picture."""
    return _TUCKED + (1.0 - _TUCKED) * room_behind


def recover(room: Eased, share: float) -> None:
    """It shrinks at once, and grows slowly."""
    if share < room.now:
        room.set(share)
    else:
        room.set(room.now + min((share - room.now) * _RECOVERING, _FASTEST_RECOVERY))


def _mixed(at_the_hip: float, down_the_sights: float, aimed: float) -> float:
    return at_the_hip + (down_the_sights - at_the_hip) * aimed

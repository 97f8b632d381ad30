"""Where things are at the instant of a frame, and how the hands' own lens meets the world's."""

from __future__ import annotations

from typing import Final, NamedTuple

from kickback.core.collision import Space
from kickback.core.model import Frame
from kickback.core.vec import Vec3
from kickback.sim.movement.state import Hold
from kickback.view.render.hands_layer import LENS
from kickback.view.render.view import View

LONG_AGO: Final = -1e3  # Seconds.


class Instant(NamedTuple):
    view: View
    space: Space
    now: float
    blend: float  # From 0, the tick before last, to 1, the last.
    motion: float  # How much sway the player allows.
    ration: float = 1.0  # Of its full light, that the last shot or stroke may have.

    def point_of(self, hold: Hold) -> Vec3:
        """Where it is drawn: a chunk that moves is shown between its last two poses."""
        chunk, point = self.space.chunks[hold.chunk], hold.point(self.space)
        if not chunk.moving:
            return point
        return chunk.previous.lerp(chunk.pose, self.blend).place(chunk.pose.unplace(point))


def behind_lens(point: Vec3, view: View) -> Vec3:
    """The place in the world that a point of something held appears to be at."""
    scale = view.half_height / LENS
    return view.eye + (view.right * point.x + view.up * point.y) * scale - view.forward * point.z


def before_lens(place: Vec3, view: View) -> Vec3:
    """The reverse of `behind_lens`."""
    seen, scale = view.seen(place - view.eye), LENS / view.half_height
    return Vec3(seen.x * scale, seen.y * scale, seen.z)


def pointing(origin: Vec3, ahead: Vec3, back: Vec3) -> Frame:
    """A limb that points along `ahead`, with its back turned as near to `back` as that allows."""
    z = -ahead.unit()
    x = back.cross(z).unit()
    return Frame(x, z.cross(x), z, origin)


def as_seen(frame: Frame, view: View) -> Frame:
    return Frame(
        view.seen(frame.x), view.seen(frame.y), view.seen(frame.z), view.seen(frame.origin - view.eye)
    )

"""Feels for ledges in the level's shapes, as a hand would. No level is marked up."""

from __future__ import annotations

from typing import Final

from kickback.core.collision import MISS, Hit, Hull, Space
from kickback.core.vec import Vec3
from kickback.sim.movement.state import Hold

DEEP: Final = 1e9

UPRIGHT: Final = 0.35
"""The most upward part of a normal that counts as wall."""

_SPAN: Final = 0.2  # Of a hand. The probes are stacked this far apart, so nothing slips between them.
_HAND: Final = Hull(_SPAN, _SPAN)
_FINGERS: Final = 0.09  # How deep a hold must be.
_LEVEL_ENOUGH: Final = 0.35  # How much a top may rise or fall behind its edge.


def find_ledge(space: Space, feet: Vec3, heading: Vec3, reach: float, low: float, high: float) -> Hold | None:
    """The lowest edge from `low` to `high` above the feet whose face is within `reach` along a level heading."""
    path = heading * (reach + _FINGERS)
    height = max(low - _SPAN, 0.01)
    if space.feel(Hull(_SPAN, high - height), feet.raised(height), path) is MISS:
        return None
    face: Hit | None = None
    while height <= high + _SPAN:
        start = feet.raised(height)
        hit = space.feel(_HAND, start, path)
        if hit.stuck:
            return None
        if face is not None:
            touch = start + path * face.fraction
            ledge = _top(space, touch, face) if hit.fraction > face.fraction else None
            if ledge is not None and ledge.point(space).y >= feet.y + low:
                return ledge if ledge.point(space).y <= feet.y + high else None
        in_reach = hit.fraction * (reach + _FINGERS) <= reach
        face = hit if in_reach and abs(hit.normal.y) <= UPRIGHT else None
        height += _SPAN
    return None


def depth_of(space: Space, ledge: Hold, most: float) -> float:
    """How far its top runs before it drops away, or `DEEP` if that is further than `most`."""
    edge, inward = ledge.point(space).raised(_LEVEL_ENOUGH), -ledge.normal(space)
    depth = 0.05
    while depth <= most + 0.06:
        over = edge + inward * (depth + _HAND.reach(inward) + 0.01)
        if space.feel(_HAND, over, Vec3(0.0, -2.0 * _LEVEL_ENOUGH, 0.0)) is MISS:
            return depth
        depth += 0.05
    return DEEP


def _top(space: Space, touch: Vec3, face: Hit) -> Hold | None:
    """`touch` is where a hand would meet the face, if the face went this high."""
    normal = face.normal.flat().unit()
    inward = normal * -_FINGERS
    if space.feel(_HAND, touch, inward) is not MISS:
        return None
    drop = Vec3(0.0, -1.5 * _SPAN, 0.0)
    top = space.feel(_HAND, touch + inward, drop)
    if not top.is_floor():
        return None
    local = space.chunks[face.chunk].pose.unturn(normal)
    return Hold(space, face.chunk, touch - normal * _HAND.reach(local) + drop * top.fraction, normal)

"""What stays on surfaces: bullet holes, scorches and cracks. None hangs past an edge."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import UP, Triple, Vec3
from kickback.sim.world import World
from kickback.view.effects.emitter import Emitter
from kickback.view.render.sprites import HOLE, SCORCH

_SECONDS: Final = 12.0
_LIFT: Final = 0.015  # Metres off the surface.
_PROBE: Final = 0.05  # Metres either side of it.
_MARGIN: Final = 0.04  # For a chamfer, which is drawn but which no ray meets.
_SHRINKING: Final = [1.0, 0.6, 0.35]
_WIDE: Final = 0.3  # The radius from which a mark could span a gap that its corners miss.
_CRACKS: Final = 8
_JOINTS: Final = 5
_CRACK_WIDTH: Final = 0.085


def hole(out: Emitter, world: World, at: Vec3, normal: Vec3, glow: Triple, radius: float) -> None:
    _stamp(out, world, HOLE, at, normal, glow, radius)


def scorch(out: Emitter, world: World, at: Vec3, normal: Vec3, glow: Triple, radius: float) -> None:
    _stamp(out, world, SCORCH, at, normal, glow, radius)


def cracks(out: Emitter, world: World, at: Vec3, glow: Triple, reach: float) -> None:
    """They zigzag out over the floor, and each stops where that does."""
    floor = world.space.ray(at.raised(0.3), UP * -0.8)
    if not floor.is_floor():
        return
    normal, centre, rng = floor.normal, at.raised(0.3 - 0.8 * floor.fraction), out.rng
    scorch(out, world, centre, normal, glow, reach * 0.2)
    for heading in out.compass(_CRACKS):
        way = heading.without(normal).unit()
        aside, step = way.cross(normal), reach * rng.between(0.6, 1.0) / _JOINTS
        start, zig = centre + way * 0.2, rng.sign()
        for joint in range(_JOINTS):
            zig = -zig
            path = (way + aside * (zig * rng.between(0.15, 0.6))) * step
            if not all(_is_on(world, start + path * share, normal) for share in (0.0, 0.5, 1.25)):
                break
            widths = (
                _CRACK_WIDTH * (_JOINTS - joint) / _JOINTS,
                _CRACK_WIDTH * (_JOINTS - joint - 1) / _JOINTS,
            )
            out.marks.crack(start + normal * _LIFT, path, normal, glow, _SECONDS / 2.0, widths)
            start += path
            fork = (way - aside * zig * 1.2 * rng.sign()) * (step * 0.6)
            if joint % 2 and _is_on(world, start + fork * 1.25, normal):
                out.marks.crack(start + normal * _LIFT, fork, normal, glow, _SECONDS / 2.0, (widths[1], 0.0))


def _stamp(
    out: Emitter, world: World, shape: float, at: Vec3, normal: Vec3, glow: Triple, radius: float
) -> None:
    """As large as there is room for, if there is any."""
    across = normal.cross(UP if abs(normal.y) < 0.9 else Vec3(1.0, 0.0, 0.0)).unit()
    along = normal.cross(across)
    ways = [across + along, across - along, along - across, -across - along]
    if radius > _WIDE:
        ways += [across, along, -across, -along, across * 0.5, along * 0.5, across * -0.5, along * -0.5]
    for share in _SHRINKING:
        size = radius * share
        if all(_is_on(world, at + way * (size + _MARGIN), normal) for way in ways):
            out.marks.sprite(shape, at + normal * _LIFT, normal, glow, _SECONDS, size, size)
            return


def _is_on(world: World, point: Vec3, normal: Vec3) -> bool:
    """Whether a face of the level itself is there: not a fixture, which may move or break."""
    hit = world.space.ray(point + normal * _PROBE, normal * (-2.0 * _PROBE))
    return hit.normal.dot(normal) > 0.99 and hit.chunk < len(world.stage.level.chunks)

"""Where the grapple would catch: what is under the crosshair, or a moving platform near it."""

from __future__ import annotations

from typing import Final

from kickback.core.collision import MISS, POINT, Space
from kickback.core.trig import DEGREE
from kickback.core.vec import Vec3
from kickback.sim.movement.loadout import GRAPPLE, HOOK_ASSIST, SWING
from kickback.sim.movement.state import Hold, Hook
from kickback.sim.pawn import Pawn
from kickback.sim.stage import Stage

_NEAREST: Final = 2.0  # Metres.
_CLIP_ALLOWANCE: Final = 1.5  # How far behind an invisible wall it may still catch.
_WIDEST_PLATFORM: Final = 7.0  # From its middle. A wider one is hooked as a wall is.
_UNDER_RIM: Final = 0.05


def hook_target(pawn: Pawn, space: Space, stage: Stage) -> Hook | None:
    if not pawn.can(GRAPPLE | SWING):
        return None
    rim = _platform_in_view(pawn, space, stage) if pawn.can(HOOK_ASSIST) and pawn.can(GRAPPLE) else None
    if rim is not None:
        return Hook(rim, True)
    eye, reach = pawn.eye(), pawn.tuning.grapple.range
    path = pawn.aim() * reach
    hit = space.ray(eye, path)
    fenced_off = (hit.fraction - space.sweep(POINT, eye, path).fraction) * reach > _CLIP_ALLOWANCE
    if hit is MISS or hit.fraction * reach < _NEAREST or fenced_off:
        return None
    return Hook(Hold(space, hit.chunk, eye + path * hit.fraction, hit.normal), False)


def _platform_in_view(pawn: Pawn, space: Space, stage: Stage) -> Hold | None:
    eye, aim, tuning = pawn.eye(), pawn.aim(), pawn.tuning.grapple
    best: Hold | None = None
    least_miss = tuning.assist * DEGREE
    for number in stage.platforms:
        chunk, bounds = space.chunks[number], stage.bounds[number]
        size = bounds.high.flat_distance(bounds.low) / 2.0
        middle = chunk.pose.place(bounds.centre().with_y(bounds.high.y - _UNDER_RIM))
        offset = middle - eye
        distance = offset.dot(aim)
        if number == pawn.body.carrier or size > _WIDEST_PLATFORM or not _NEAREST < distance <= tuning.range:
            continue
        miss = (offset.without(aim).length() - size * 0.7) / distance
        if miss < least_miss and space.sweep(POINT, eye, offset).chunk == number:
            outward = middle.heading_to(eye) * (size + 0.1)
            rim = _rim(
                space, number, middle, outward if offset.flat_length() > 0.01 else Vec3(size + 0.1, 0.0, 0.0)
            )
            if rim is not None:
                best, least_miss = rim, miss
    return best


def _rim(space: Space, number: int, middle: Vec3, outward: Vec3) -> Hold | None:
    hit = space.chunks[number].sweep(POINT, middle + outward, -outward)
    if hit is MISS or hit.stuck:
        return None
    edge = middle + outward * (1.0 - hit.fraction)
    return Hold(space, number, edge.raised(_UNDER_RIM), hit.normal.flat().unit())

"""A stick's help with aiming. It only shapes input, as a steadier thumb would, so a run stays ranked."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from math import acos, atan2, radians, remainder, tau
from typing import NamedTuple

from kickback.core.vec import Vec3, clamp
from kickback.sim.combat.rivals import rivals_of
from kickback.sim.movement.body import Body
from kickback.sim.pawn import Pawn
from kickback.sim.world import World

_HALO = radians(5.0)  # Round an enemy's body; the help fades out across it.
_REACH = 60.0  # Metres.
_MOST_SLOWING = 0.7
_MOST_FOLLOWING = 0.85  # Of an enemy's motion across the view, so that it is never a lock.
_FASTEST = radians(2.0)  # A tick. What flashes past is let go.


class Help(NamedTuple):
    speed: float = 1.0  # A factor on turning.
    follow: tuple[float, float] = (0.0, 0.0)  # Yaw and pitch to turn by, for the last tick.


def aim_help(world: World, pawn: Pawn, strength: float) -> Help:
    eye, aim = pawn.eye(), pawn.aim()
    grip, held = 0.0, None
    for centre, height, body, is_open in _marks(world, pawn):
        offset = centre - eye
        distance = offset.length()
        if not 0.0 < distance < _REACH:
            continue
        miss = acos(clamp(offset.dot(aim) / distance, -1.0, 1.0))
        nearness = 1.0 - (miss - atan2(height / 2, distance)) / _HALO
        if nearness > grip and is_open() and world.space.in_sight(eye, centre):
            grip, held = nearness, (offset, body)
    if held is None:
        return Help()
    grip = min(grip, 1.0) * strength
    offset, body = held
    moved = (body.position - body.previous) - (pawn.body.position - pawn.body.previous)
    yaw, pitch = (
        clamp(remainder(now - before, tau), -_FASTEST, _FASTEST) * _MOST_FOLLOWING * grip
        for now, before in zip(_bearing(offset), _bearing(offset - moved), strict=True)
    )
    return Help(1.0 - _MOST_SLOWING * grip, (yaw, pitch))


def _marks(world: World, pawn: Pawn) -> Iterator[tuple[Vec3, float, Body, Callable[[], bool]]]:
    """Enemies, and rivals in a deathmatch: the middle and height of each, and whether it can be hurt."""
    for enemy in world.enemies:
        yield enemy.centre(), enemy.kind.hull.height, enemy.body, enemy.vulnerable
    for rival in rivals_of(world, pawn.id):
        body = rival.pawn.body
        yield body.position.raised(body.hull.height / 2), body.hull.height, body, rival.alive


def _bearing(offset: Vec3) -> tuple[float, float]:
    return atan2(-offset.x, -offset.z), atan2(offset.y, offset.flat_length())

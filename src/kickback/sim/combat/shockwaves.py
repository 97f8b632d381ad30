"""Rings that spread along the floor. Jump them, or stand clear."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.combat.damage import hurt_player

if TYPE_CHECKING:
    from kickback.sim.enemies.attacks import Slam
    from kickback.sim.world import World

HEIGHT: Final = 0.6

_THICKNESS: Final = 0.6
_SHOVE: Final = 9.0  # m/s


@final
@mypyc_attr(serializable=True)
class Shockwave:
    def __init__(self, attack: Slam, centre: Vec3) -> None:
        self.attack = attack
        self.centre = centre
        self.radius = 0.0
        self.caught: list[int] = []


def spread_shockwaves(world: World) -> None:
    if world.shockwaves:
        world.shockwaves = [wave for wave in world.shockwaves if _spread(world, wave)]


def _spread(world: World, wave: Shockwave) -> bool:
    """Says whether it is still spreading."""
    inner = wave.radius - _THICKNESS
    wave.radius = min(wave.radius + wave.attack.speed * TICK, wave.attack.radius)
    for player in world.players:
        body = player.pawn.body
        offset = body.position - wave.centre
        in_ring = inner <= offset.flat_length() <= wave.radius and -1.0 < offset.y < HEIGHT
        if (
            in_ring
            and player.id not in wave.caught
            and world.space.in_sight(wave.centre.raised(HEIGHT), body.centre())
        ):
            wave.caught.append(player.id)
            hurt_player(
                world, player, wave.attack.damage, wave.centre, (offset.flat().unit() * _SHOVE).raised(5.0)
            )
    return wave.radius < wave.attack.radius

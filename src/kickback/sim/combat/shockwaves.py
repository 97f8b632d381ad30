"""Rings that spread along the floor. Jump them, or stand clear; other enemies do neither."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.sim.clock import TICK
from kickback.sim.combat.blow import Blow, Means
from kickback.sim.combat.damage import hurt_player
from kickback.sim.combat.wounds import hurt_enemy
from kickback.sim.movement.body import Body

if TYPE_CHECKING:
    from kickback.sim.enemies.attacks import Slam
    from kickback.sim.enemies.enemy import Enemy
    from kickback.sim.world import World

HEIGHT: Final = 0.6

_THICKNESS: Final = 0.6
_SHOVE: Final = 9.0  # m/s


@final
@mypyc_attr(serializable=True)
class Shockwave:
    def __init__(self, attack: Slam, source: Enemy) -> None:
        self.attack = attack
        self.centre = source.body.position
        self.target = int(source.target)
        self.radius = 0.0
        self.caught: list[int] = []  # Players,
        self.passed = [int(source.id)]  # and enemies.


def spread_shockwaves(world: World) -> None:
    if world.shockwaves:
        world.shockwaves = [wave for wave in world.shockwaves if _spread(world, wave)]


def _spread(world: World, wave: Shockwave) -> bool:
    """Says whether it is still spreading."""
    inner = wave.radius - _THICKNESS
    wave.radius = min(wave.radius + wave.attack.speed * TICK, wave.attack.radius)
    for player in world.players:
        body = player.pawn.body
        if _meets(world, wave, inner, body) and player.id not in wave.caught:
            wave.caught.append(player.id)
            outward = wave.centre.heading_to(body.position)
            hurt_player(world, player, wave.attack, wave.centre, (outward * _SHOVE).raised(5.0))
    for enemy in world.enemies:
        if _meets(world, wave, inner, enemy.body) and enemy.vulnerable() and enemy.id not in wave.passed:
            wave.passed.append(int(enemy.id))
            outward = wave.centre.heading_to(enemy.body.position)
            blow = Blow(Means.SET_UP, wave.attack.damage, enemy.centre(), outward, _SHOVE)
            hurt_enemy(world, enemy, world.players[wave.target], blow)
    return wave.radius < wave.attack.radius


def _meets(world: World, wave: Shockwave, inner: float, body: Body) -> bool:
    offset = body.position - wave.centre
    in_ring = -1.0 < offset.y < HEIGHT and inner <= offset.flat_length() <= wave.radius
    return in_ring and world.space.in_sight(wave.centre.raised(HEIGHT), body.centre())

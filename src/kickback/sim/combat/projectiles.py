"""Enemies' shots in flight, and those that a parry has sent back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.collision import MISS, ray_meets_box
from kickback.core.vec import Vec3, clamp
from kickback.sim.clock import TICK
from kickback.sim.combat.blow import Blow, Means
from kickback.sim.combat.breakage import wear
from kickback.sim.combat.damage import award, hurt_player
from kickback.sim.combat.wounds import hurt_enemy
from kickback.sim.enemies.pose import head_place
from kickback.sim.events import NOBODY, Event, EventKind

if TYPE_CHECKING:
    from kickback.sim.enemies.attacks import Shot
    from kickback.sim.enemies.enemy import Enemy
    from kickback.sim.player import Player
    from kickback.sim.world import World

_LIFETIME: Final = 360  # Ticks.
_RETURN_FORGIVENESS: Final = 0.6  # Metres by which a returned shot may miss and still hit.
_RETURN_SHOVE: Final = 8.0


@final
@mypyc_attr(serializable=True)
class Projectile:
    def __init__(self, attack: Shot, shooter: Enemy, position: Vec3, velocity: Vec3) -> None:
        self.attack = attack
        self.target = int(shooter.target)
        self.passed = [int(shooter.id)]  # The enemies that it will not plough into again.
        self.position = position
        self.previous = position
        self.velocity = velocity
        self.gravity = attack.gravity
        self.life = _LIFETIME
        self.parried_by = NOBODY

    def hostile(self) -> bool:
        return self.parried_by == NOBODY

    def is_new(self) -> bool:
        """It has flown for one tick."""
        return self.life == _LIFETIME - 1

    def return_from(self, player_id: int, position: Vec3, velocity: Vec3) -> None:
        self.parried_by = player_id
        self.position = position
        self.velocity = velocity
        self.gravity = 0.0
        self.life = _LIFETIME


def fly_projectiles(world: World) -> None:
    if world.projectiles:
        world.projectiles = [shot for shot in world.projectiles if _fly(world, shot)]


def _fly(world: World, shot: Projectile) -> bool:
    """Says whether it is still flying."""
    shooter = world.enemy(shot.passed[0]) if shot.attack.homes and not shot.hostile() else None
    if shooter is not None:
        shot.velocity = (head_place(shooter, world.tick) - shot.position).unit() * shot.velocity.length()
    path = shot.velocity.raised(-shot.gravity * TICK / 2.0) * TICK
    shot.velocity = shot.velocity.raised(-shot.gravity * TICK)
    wall = world.space.ray(shot.position, path)
    heading, reach = path.unit(), path.length() * wall.fraction
    shot.previous = shot.position
    shot.position += heading * reach
    shot.life -= 1

    if shot.attack.plough and shot.hostile():
        _plough(world, shot)
    struck = (
        _strike_player(world, shot, heading, reach)
        if shot.hostile()
        else _strike_enemy(world, shot, heading, reach)
    )
    if not struck and wall is MISS:
        return shot.life > 0
    burst = Event(
        EventKind.BURST, shot.position, subject=shot.attack, vector=wall.normal, amount=shot.attack.blast
    )
    world.events.append(burst)
    if not struck:
        wear(world, wall.chunk, shot.attack.damage, heading, max(shot.parried_by, shot.target))
    if not struck and shot.hostile():
        _blast(world, shot)
    return False


def _plough(world: World, shot: Projectile) -> None:
    heading = shot.velocity.unit()
    for enemy in world.enemies:
        touching = enemy.centre().distance(shot.position) < shot.attack.radius + enemy.kind.hitbox.y / 2.0
        if touching and enemy.vulnerable() and enemy.id not in shot.passed:
            shot.passed.append(int(enemy.id))
            blow = Blow(Means.SET_UP, shot.attack.plough, shot.position, heading, _RETURN_SHOVE)
            hurt_enemy(world, enemy, world.players[shot.target], blow)


def _strike_player(world: World, shot: Projectile, heading: Vec3, reach: float) -> bool:
    for player in world.players:
        if player.alive() and not player.is_safe(world.tick) and _meets(world, player, shot, heading, reach):
            hurt_player(world, player, shot.attack, shot.previous - heading * 5.0)
            return True
    return False


def _meets(world: World, player: Player, shot: Projectile, heading: Vec3, reach: float) -> bool:
    body, size = player.pawn.body, shot.attack.radius / 2.0
    wide, tall, start = body.hull.radius, body.hull.height / 2.0, shot.previous - body.centre()
    distance = ray_meets_box(start, heading, Vec3(wide + size, tall + size, wide + size))
    if not 0.0 <= distance <= reach:
        return False
    # The shot's own size must not reach through a thin wall that the player is leaning on.
    touch = start + heading * distance
    skin = Vec3(clamp(touch.x, -wide, wide), clamp(touch.y, -tall, tall), clamp(touch.z, -wide, wide))
    return world.space.in_sight(body.centre() + touch, body.centre() + skin * 0.95)


def _strike_enemy(world: World, shot: Projectile, heading: Vec3, reach: float) -> bool:
    victim: Enemy | None = None
    for enemy in world.enemies:
        distance = (
            enemy.head_met_by(shot.previous, heading, world.tick)
            if _seeks(shot, enemy)
            else enemy.grazed_by(shot.previous, heading, world.tick, _RETURN_FORGIVENESS)
        )
        if (
            0.0 <= distance <= reach
            and enemy.vulnerable()
            and (_seeks(shot, enemy) or world.space.in_sight(shot.previous, enemy.centre()))
        ):
            victim, reach = enemy, distance
    if victim is None:
        return False
    player, damage = world.players[shot.parried_by], world.rules.fist.parry_damage * shot.attack.parry_worth
    to_head = _seeks(shot, victim)
    blow = Blow(Means.PARRY, damage, shot.position if to_head else victim.centre(), heading, _RETURN_SHOVE)
    blow.to_head = to_head
    if hurt_enemy(world, victim, player, blow) and victim.pays and victim.bout is None:
        # Only for a hit, or one enemy left alive would be worth any score.
        award(world, player, world.rules.style.parry)
    return True


def _seeks(shot: Projectile, enemy: Enemy) -> bool:
    return shot.attack.homes and shot.passed[0] == enemy.id


def _blast(world: World, shot: Projectile) -> None:
    for player in world.players:
        centre = player.pawn.body.centre()
        if centre.distance(shot.position) < shot.attack.blast and world.space.in_sight(shot.position, centre):
            hurt_player(world, player, shot.attack, shot.position)

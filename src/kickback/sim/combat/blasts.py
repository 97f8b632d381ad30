"""Blows that reach all round: explosive rounds, the landing of a slam, and enemies' own among their friends."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kickback.core.collision import Space
from kickback.core.vec import UP, Vec3, clamp
from kickback.sim.combat.blow import Blow, Means
from kickback.sim.combat.breakage import wear_around
from kickback.sim.combat.damage import wound_player
from kickback.sim.combat.rivals import hurt_rival, rivals_of
from kickback.sim.combat.weapon import Blast
from kickback.sim.combat.wires import blast_wires
from kickback.sim.combat.wounds import hurt_enemy, to_blame
from kickback.sim.enemies.bulk import skin_nearest
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.body import Body
from kickback.sim.movement.loadout import ROCKET_JUMP
from kickback.sim.props.blows import blast_props

if TYPE_CHECKING:
    from kickback.sim.enemies.enemy import Enemy
    from kickback.sim.player import Player
    from kickback.sim.world import World

_BLAST_LIFT: Final = 0.4
_SLAM_SHOVE: Final = 12.0  # m/s at mass 1.
_SLAM_LIFT: Final = 0.6  # Metres above the floor, so that a step gives no cover.


def explode(world: World, player: Player, blast: Blast, centre: Vec3, normal: Vec3) -> None:
    """It throws whoever fired it too, which is the rocket jump."""
    world.events.append(Event(EventKind.EXPLOSION, centre, player.id, vector=normal, amount=blast.radius))
    _blast_enemies(world, player, Means.BLAST, centre, blast.radius, blast.damage, blast.push)
    for rival in rivals_of(world, player.id):
        if share := exposure(world.space, rival.pawn.body, centre, blast.radius):
            heading = (rival.pawn.eye() - centre).unit()
            blow = Blow(
                Means.BLAST, blast.damage * share, rival.pawn.body.centre(), heading, blast.push * share
            )
            hurt_rival(world, rival, player, blow)
    share = _throw(world, player, blast, centre)
    if share and blast.self_damage and player.alive():
        wound_player(world, player, blast.self_damage * share, centre)


def detonate(world: World, player: Player, blast: Blast, centre: Vec3) -> None:
    """A sandbox's: it hurts no player, and throws them all."""
    world.events.append(Event(EventKind.EXPLOSION, centre, player.id, vector=UP, amount=blast.radius))
    _blast_enemies(world, player, Means.BLAST, centre, blast.radius, blast.damage, blast.push)
    # Props give no cover. The one that has gone off is still in the world's space, if anyone is near it.
    cover = world.space if world.toys is None else world.toys.scenery
    for each in world.players:
        pawn = each.pawn
        share = exposure(cover, pawn.body, centre, blast.radius) if each.on_foot() else 0.0
        if share:
            way = (pawn.eye() - centre).unit().raised(_BLAST_LIFT).unit()
            pawn.throw(pawn.body.velocity.plus(way, blast.push * share))


def catch_in_blast(world: World, player: Player, blast: Blast, centre: Vec3) -> None:
    """Another's blast throws a teammate, and does no harm. A rival has had their share from `explode`."""
    if not world.stage.level.deathmatch:
        _throw(world, player, blast, centre)


def _throw(world: World, player: Player, blast: Blast, centre: Vec3) -> float:
    """Returns their exposure."""
    pawn = player.pawn
    share = exposure(world.space, pawn.body, centre, blast.radius)
    if share and pawn.can(ROCKET_JUMP):
        pawn.body.push((pawn.eye() - centre).unit() * (blast.push * share))
    return share


def blast_others(world: World, source: Enemy, centre: Vec3, radius: float, damage: float) -> None:
    """Friendly fire, to the credit of whoever drew it."""
    _blast_enemies(world, to_blame(world, source), Means.SET_UP, centre, radius, damage, _SLAM_SHOVE, source)


def _blast_enemies(
    world: World,
    player: Player,
    means: Means,
    centre: Vec3,
    radius: float,
    damage: float,
    push: float,
    spared: Enemy | None = None,
) -> None:
    fallen = len(world.fallen)
    wear_around(world, centre, radius, damage, player.id)
    blast_props(world, centre, radius, push, player.id)
    blast_wires(world, centre, radius)
    for enemy in world.enemies:
        near = enemy.body.position.distance(centre) < radius + enemy.body.hull.height or bool(enemy.kind.bulk)
        share = (
            _exposure_of(world, enemy, centre, radius)
            if near and enemy is not spared and enemy.vulnerable()
            else 0.0
        )
        if share:
            heading = (enemy.centre() - centre).unit()
            blow = Blow(means, damage * share, enemy.centre(), heading, push * share)
            blow.earlier_kills = len(world.fallen) - fallen
            hurt_enemy(world, enemy, player, blow)


def land_slam(
    world: World, player: Player, fallen: float, means: Means = Means.SLAM, least: float = 0.0
) -> bool:
    """Harder and wider, the further it fell. Says whether it hurt an enemy."""
    tuning, centre = player.pawn.tuning.slam, player.pawn.body.position.raised(_SLAM_LIFT)
    damage, landed = (
        max(min(tuning.damage + tuning.damage_a_metre * fallen, tuning.most_damage), least),
        False,
    )
    wear_around(world, centre, tuning.radius_after(fallen) / 2.0, damage, player.id)
    blast_props(world, centre, tuning.radius_after(fallen), _SLAM_SHOVE, player.id)
    for enemy in world.enemies:
        if enemy.vulnerable() and _exposure_of(world, enemy, centre, tuning.radius_after(fallen)):
            heading = centre.heading_to(enemy.centre())
            landed |= hurt_enemy(
                world, enemy, player, Blow(means, damage, enemy.centre(), heading, _SLAM_SHOVE)
            )
    for rival in rivals_of(world, player.id):
        middle = rival.pawn.body.centre()
        if exposure(world.space, rival.pawn.body, centre, tuning.radius_after(fallen)):
            hurt_rival(
                world, rival, player, Blow(means, damage, middle, centre.heading_to(middle), _SLAM_SHOVE)
            )
    return landed


def _exposure_of(world: World, enemy: Enemy, centre: Vec3, radius: float) -> float:
    if not enemy.kind.bulk:
        return exposure(world.space, enemy.body, centre, radius)
    skin = skin_nearest(enemy, centre, world.tick)
    share = _falloff(skin.distance(centre), radius)
    return share if share > 0.0 and world.space.in_sight(centre, skin) else 0.0


def _falloff(distance: float, radius: float) -> float:
    return min((1.0 - distance / radius) * 1.5, 1.0)


def exposure(space: Space, body: Body, centre: Vec3, radius: float) -> float:
    """From 1, within a third of the radius, down to 0 at its edge or behind a wall."""
    offset, wide, tall = centre - body.centre(), body.hull.radius, body.hull.height / 2.0
    nearest = Vec3(clamp(offset.x, -wide, wide), clamp(offset.y, -tall, tall), clamp(offset.z, -wide, wide))
    share = _falloff(offset.distance(nearest), radius)
    return share if share > 0.0 and space.in_sight(centre, body.centre() + nearest * 0.9) else 0.0

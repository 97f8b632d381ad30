"""Where a gun's pellets go."""

from __future__ import annotations

from typing import Final, final

from kickback.core.collision import MISS
from kickback.core.trig import DEGREE, direction, sin_cos
from kickback.core.vec import ZERO, Vec3
from kickback.sim.combat.aim_assist import assisted_aim
from kickback.sim.combat.blasts import explode
from kickback.sim.combat.blow import Blow, Means
from kickback.sim.combat.breakage import wear
from kickback.sim.combat.damage import heal
from kickback.sim.combat.hindsight import AsSeenBy
from kickback.sim.combat.rivals import hurt_rival, ray_meets_rival, rivals_of
from kickback.sim.combat.weapon import Blast, FireMode
from kickback.sim.combat.wounds import hurt_enemy, is_shielded
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.body import Body
from kickback.sim.player import Player
from kickback.sim.props.blows import prop_in_line, shoot_prop
from kickback.sim.world import World

_REFUNDED: Final = 9  # Ticks, so that one click is not two shots.


@final
class _Wound:
    """All that one shot did to one enemy or rival, so that a blast lands as one blow."""

    def __init__(self, body: Body, point: Vec3, enemy: Enemy | None, rival: Player | None) -> None:
        self.body = body
        self.point = point
        self.enemy = enemy
        self.rival = rival
        self.guard = None if enemy is None else enemy.facing
        self.damage = 0.0
        self.heading = ZERO  # The sum of its pellets'.
        self.to_head = False

    def add(self, damage: float, heading: Vec3, to_head: bool) -> None:
        self.damage += damage
        self.heading += heading
        self.to_head = self.to_head or to_head

    def blow(self, mode: FireMode) -> Blow:
        shove = self.heading.length() * mode.shove
        blow = Blow(Means.BULLET, self.damage, self.point, self.heading.unit(), shove)
        blow.to_head, blow.stagger, blow.guard = self.to_head, mode.stagger, self.guard
        return blow


@final
class _Shot:
    """Where its pellets went. Only one that is `live` leaves its mark on props and breakables."""

    def __init__(self, player: Player, mode: FireMode, eye: Vec3, events: list[Event], live: bool) -> None:
        self.player = player
        self.mode = mode
        self.eye = eye
        self.events = events
        self.live = live
        self.wounds: dict[int, _Wound] = {}  # Rivals' keys are negative.


def shot_aim(world: World, player: Player, mode: FireMode) -> Vec3:
    """With aim help and scatter, for which it draws on the player's random numbers."""
    return _scattered(player, mode, assisted_aim(world, player))


def trace_shot(world: World, player: Player, mode: FireMode, eye: Vec3, aim: Vec3) -> list[Event]:
    """The PELLET and IMPACT events that such a shot would bring. It changes nothing."""
    shot = _Shot(player, mode, eye, [], False)
    _fly_pellets(world, shot, aim)
    return shot.events


def shoot(world: World, player: Player, mode: FireMode) -> None:
    pawn = player.pawn
    shot, past = _Shot(player, mode, pawn.eye(), world.events, True), AsSeenBy(world, player)
    with past:
        _fly_pellets(world, shot, shot_aim(world, player, mode))
        for wound in shot.wounds.values():
            wound.point += past.travel_of(wound.body)

    player.tally.shots += 1
    landed, fallen = False, len(world.fallen)
    for wound in shot.wounds.values():
        blow = wound.blow(mode)
        blow.earlier_kills = len(world.fallen) - fallen
        if pawn.overdrive:
            blow.damage *= world.rules.overdrive.damage
        if wound.rival is not None:
            landed = hurt_rival(world, wound.rival, player, blow, pawn.gun.weapon) or landed
        elif wound.enemy is not None:
            landed = hurt_enemy(world, wound.enemy, player, blow) or landed
            if mode.refunds and wound.to_head and wound.enemy.health <= 0.0:
                gun = pawn.gun
                gun.ammo = min(gun.ammo + mode.rounds, gun.weapon.magazine)
                gun.cooldown = min(gun.cooldown, _REFUNDED)
    if landed:
        player.tally.hits += 1
        if not world.stage.level.deathmatch:
            heal(world, player, world.rules.player.heal_on_hit)
    if (pawn.explosive or mode.always_blasts) and mode.blast is not None:
        _burst(world, player, mode.blast, mode.range, [wound.point for wound in shot.wounds.values()])


def _scattered(player: Player, mode: FireMode, aim: Vec3) -> Vec3:
    pawn, degrees = player.pawn, mode.scatter
    sights = pawn.gun.weapon.sights
    if sights is not None:
        degrees += (sights.hip_scatter if pawn.body.on_ground else sights.air_scatter) * (1.0 - pawn.aiming)
    return (aim + player.rng.in_ball() * (degrees * DEGREE)).unit() if degrees else aim


def _burst(world: World, player: Player, blast: Blast, reach: float, struck: list[Vec3]) -> None:
    """One explosion a shot: on the first enemy that it struck, or else under the crosshair."""
    eye, aim = player.pawn.eye(), player.pawn.aim()
    wall = world.space.ray(eye, aim * reach)
    touch = prop_in_line(world, eye, aim, reach * wall.fraction)
    if struck:
        explode(world, player, blast, struck[0], -aim)
    elif touch is not None:
        explode(world, player, blast, touch.point, touch.normal)
    elif wall is not MISS:
        explode(world, player, blast, eye + aim * (reach * wall.fraction), wall.normal)


def _near_cone(enemy: Enemy, eye: Vec3, aim: Vec3, widening: float) -> bool:
    offset = enemy.centre() - eye
    allowed = max(offset.dot(aim), 0.0) * widening + enemy.kind.extent() * (1.0 + widening)
    return enemy.vulnerable() and offset.without(aim).length() <= allowed


def _fly_pellets(world: World, shot: _Shot, aim: Vec3) -> None:
    right = direction(shot.player.pawn.yaw).rightward()
    up = right.cross(aim)
    sine, cosine = sin_cos(shot.mode.spread * DEGREE / 2.0)
    half_width = sine / cosine
    exposed = [enemy for enemy in world.enemies if _near_cone(enemy, shot.eye, aim, half_width * 1.5)]
    for x, y in shot.mode.pattern:
        _fly_pellet(world, shot, (aim + (right * x + up * y) * half_width).unit(), exposed)


def _fly_pellet(world: World, shot: _Shot, heading: Vec3, exposed: list[Enemy]) -> None:
    player, mode, eye, weapon = shot.player, shot.mode, shot.eye, shot.player.pawn.gun.weapon
    wall = world.space.ray(eye, heading * mode.range)
    reach = mode.range * wall.fraction
    touch = prop_in_line(world, eye, heading, reach)
    if touch is not None:
        reach = touch.distance
    distances = [enemy.met_by(eye, heading, world.tick) for enemy in exposed]
    rivals = rivals_of(world, player.id)
    distances += [ray_meets_rival(rival.pawn.body, eye, heading)[0] for rival in rivals]
    met = [index for index, distance in enumerate(distances) if 0.0 <= distance < reach]
    stopped = False
    for passed, index in enumerate(sorted(met, key=distances.__getitem__)):
        if index < len(exposed):
            to_head = _wound(world, shot, exposed[index], heading, distances[index])
            stopped = is_shielded(exposed[index], heading, to_head)
        else:
            _wound_rival(world, shot, rivals[index - len(exposed)], heading)
        if stopped or passed == mode.pierce:
            reach, stopped = distances[index], True
            break
    end = eye + heading * reach
    shot.events.append(Event(EventKind.PELLET, eye, player.id, subject=weapon, vector=end))
    if not stopped and touch is not None:
        shot.events.append(Event(EventKind.IMPACT, end, player.id, subject=weapon, vector=touch.normal))
        if shot.live:
            shoot_prop(world, touch, heading, mode.damage, player.id)
    elif not stopped and wall is not MISS:
        shot.events.append(Event(EventKind.IMPACT, end, player.id, subject=weapon, vector=wall.normal))
        if shot.live:
            wear(world, wall.chunk, mode.damage, heading, player.id)


def _wound(world: World, shot: _Shot, victim: Enemy, heading: Vec3, distance: float) -> bool:
    """Says whether it was to the head."""
    mode, eye, wounds = shot.mode, shot.eye, shot.wounds
    covered = victim.kind.shield > 0.0 or victim.haloed or victim.bout is not None
    counts = (mode.head > 1.0 or covered) if victim.bout is None else victim.is_exposed()
    to_head = counts and victim.head_met_by(eye, heading, world.tick) >= 0.0
    # Pellets that clear a shield, or find a halo or a weak point, are one blow, and the rest another.
    apart = to_head and covered
    fresh = _Wound(victim.body, eye + heading * distance, victim, None)
    wound = wounds.setdefault(2 * int(victim.id) + int(apart), fresh)
    wound.add(mode.damage * (mode.head if to_head and victim.bout is None else 1.0), heading, to_head)
    return to_head


def _wound_rival(world: World, shot: _Shot, rival: Player, heading: Vec3) -> None:
    mode, body = shot.mode, rival.pawn.body
    distance, to_head = ray_meets_rival(body, shot.eye, heading)
    factor = min(mode.head, world.rules.match.head) if to_head else 1.0
    wound = shot.wounds.setdefault(-1 - rival.id, _Wound(body, shot.eye + heading * distance, None, rival))
    wound.add(mode.damage * factor, heading, factor > 1.0)

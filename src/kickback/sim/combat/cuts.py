"""What a blade's strokes meet: whom they step to, and whom they cut."""

from __future__ import annotations

from math import inf
from typing import Final, final

from kickback.core.trig import DEGREE, direction, sin_cos
from kickback.core.vec import Vec3
from kickback.sim.bosses.defence import share_taken
from kickback.sim.combat.blade import Fencing, Stroke
from kickback.sim.combat.blasts import land_slam
from kickback.sim.combat.block import guards_against
from kickback.sim.combat.blow import Blow, Means, squareness
from kickback.sim.combat.breakage import wear
from kickback.sim.combat.damage import heal
from kickback.sim.combat.fencing import work_blade
from kickback.sim.combat.hindsight import AsSeenBy
from kickback.sim.combat.punch import parry, reward_parry
from kickback.sim.combat.rivals import hurt_rival, rivals_of
from kickback.sim.combat.wounds import hurt_enemy
from kickback.sim.command import Command
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.movement.moves.dash import step_in
from kickback.sim.movement.state import Stance
from kickback.sim.player import Player
from kickback.sim.progression.style import earn_style
from kickback.sim.world import World

_LOCK_ON: Final = 50.0  # Degrees across.
_MEASURE: Final = 0.6  # The share of its reach at which a step stops.
_SAFE_DROP: Final = 3.0  # Metres.


@final
class _Foe:
    """An enemy or a rival, as the wielder saw them."""

    def __init__(self, enemy: Enemy | None, rival: Player | None, offset: Vec3, gap: float) -> None:
        self.enemy = enemy
        self.rival = rival
        self.offset = offset  # From the eye,
        self.gap = gap  # and to their skin.


def swing(world: World, player: Player, command: Command) -> None:
    """The pawn's part in it, which a client can foresee."""
    stroke = work_blade(player.pawn, command, world.rules.overdrive, world.events)
    if stroke is not None:
        player.cut = []
        if stroke is world.rules.blade.thrust:
            _lunge(world, player, stroke)
        elif stroke.travel:
            _step(world, player, stroke)


def use_blade(world: World, player: Player, command: Command) -> None:
    swing(world, player, command)
    fencing = player.pawn.blade_out()
    if fencing is None:
        return
    if fencing.parrying:
        parry(world, player, fencing)
    if fencing.stroke is not None and fencing.is_cutting():
        _cut(world, player, fencing, fencing.stroke)


def plunge(world: World, player: Player, fallen: float) -> bool:
    """As a slam lands. Says whether it took the place of the slam's own blow."""
    pawn, fencing, stroke = player.pawn, player.pawn.fencing, world.rules.blade.plunge
    if fencing is None or not fencing.is_plunging():
        return False
    world.events.append(
        Event(EventKind.CUT, pawn.body.position, player.id, subject=stroke, vector=pawn.aim())
    )
    if land_slam(world, player, fallen, Means.BLADE, _damage(world, player, fencing, stroke)):
        _reward(world, player, fencing, 1.0)
    return True


def _step(world: World, player: Player, stroke: Stroke) -> None:
    """To the foe nearest the crosshair, but never out of another move or off an edge."""
    pawn, body, aim = player.pawn, player.pawn.body, player.pawn.aim()
    if pawn.stance is not Stance.FREE:
        return
    best: _Foe | None = None
    for foe in _foes(world, player, stroke.reach + stroke.travel, _LOCK_ON):
        if foe.gap <= stroke.reach:
            return
        if best is None or squareness(foe.offset, aim) > squareness(best.offset, aim):
            best = foe
    if best is not None:
        heading, distance = best.offset.flat().unit(), min(best.gap - stroke.reach * _MEASURE, stroke.travel)
        end = body.position.plus(heading, distance).raised(_SAFE_DROP / 2.0)
        if not body.on_ground or world.space.ray(end, Vec3(0.0, -1.5 * _SAFE_DROP, 0.0)).fraction < 1.0:
            step_in(pawn, heading, distance, stroke.lands)


def _lunge(world: World, player: Player, stroke: Stroke) -> None:
    """Through whatever is light, and up to whatever is heavy."""
    distance, ahead = stroke.travel, direction(player.pawn.yaw)
    for foe in _foes(world, player, stroke.travel + stroke.reach, _LOCK_ON):
        enemy = foe.enemy
        if enemy is not None and enemy.kind.is_heavy():
            in_the_way = abs(foe.offset.dot(ahead.rightward())) < enemy.kind.hull.radius + 1.0
            distance = min(distance, foe.gap - stroke.reach * _MEASURE if in_the_way else inf)
    step_in(player.pawn, ahead, distance, stroke.live * distance / max(stroke.travel, 0.01))


def _foes(world: World, player: Player, reach: float, arc: float) -> list[_Foe]:
    """Those in reach, in that arc and in sight."""
    eye, aim, found = player.pawn.eye(), player.pawn.aim(), []
    _, least = sin_cos(arc * DEGREE / 2.0)

    def note(enemy: Enemy | None, rival: Player | None, point: Vec3, radius: float) -> None:
        offset = point - eye
        gap = offset.length() - radius
        # A wide body is met at its near side, however far its middle is from the aim.
        near_side = offset.toward(aim * offset.length(), radius)
        if gap <= reach and squareness(near_side, aim) >= least and world.space.in_sight(eye, point):
            found.append(_Foe(enemy, rival, offset, gap))

    with AsSeenBy(world, player):
        for enemy in world.enemies:
            if enemy.vulnerable():
                note(
                    enemy, None, enemy.nearest_to(eye), max(enemy.kind.hull.radius, enemy.kind.hitbox.x / 2.0)
                )
        for rival in rivals_of(world, player.id):
            note(None, rival, rival.pawn.body.centre(), rival.pawn.body.hull.radius)
    return found


def _cut(world: World, player: Player, fencing: Fencing, stroke: Stroke) -> None:
    """Each foe, and the level, once a stroke."""
    eye, aim, fallen = player.pawn.eye(), player.pawn.aim(), len(world.fallen)
    damage = _damage(world, player, fencing, stroke)
    for foe in _foes(world, player, stroke.reach, stroke.arc):
        enemy, rival = foe.enemy, foe.rival
        key = int(enemy.id) if enemy is not None else -2 - rival.id if rival is not None else NOBODY
        if key in player.cut:
            continue
        player.cut.append(key)
        point = eye + foe.offset.unit() * max(foe.gap, 0.5)
        blow = Blow(Means.BLADE, damage, point, aim, stroke.shove)
        blow.earlier_kills = len(world.fallen) - fallen
        if enemy is not None:
            blow.to_head = enemy.is_exposed() and enemy.head_met_by(eye, aim, world.tick) >= 0.0
            landed = hurt_enemy(world, enemy, player, blow)
        else:
            landed = rival is not None and _cut_rival(world, player, rival, blow)
        if landed:
            world.events.append(Event(EventKind.CUT, point, player.id, max(key, NOBODY), stroke, aim, damage))
            _reward(world, player, fencing, _depth(enemy, blow))
    wall = world.space.ray(eye, aim * (stroke.reach * _MEASURE))
    if wall.fraction < 1.0 and NOBODY not in player.cut:
        player.cut.append(NOBODY)
        point = eye + aim * (stroke.reach * _MEASURE * wall.fraction)
        world.events.append(Event(EventKind.SCRAPE, point, player.id, subject=stroke, vector=wall.normal))
        wear(world, wall.chunk, damage, aim, player.id)


def _cut_rival(world: World, player: Player, rival: Player, blow: Blow) -> bool:
    theirs = rival.pawn.blade_out()
    if theirs is not None and theirs.parrying and guards_against(rival.pawn, player.pawn.eye()):
        reward_parry(world, rival, blow.point, theirs)
        return False
    return hurt_rival(world, rival, player, blow, world.rules.blade.weapon)


def _damage(world: World, player: Player, fencing: Fencing, stroke: Stroke) -> float:
    factor = world.rules.overdrive.damage if player.pawn.overdrive else 1.0
    return stroke.damage * factor * (fencing.blade.riposte if fencing.is_riposte else 1.0)


def _depth(enemy: Enemy | None, blow: Blow) -> float:
    """The share of a cut that got past a boss's guard. Only that heals, or flailing would outlast any boss."""
    if enemy is None or enemy.kind.boss is None or enemy.bout is None:
        return 1.0
    return min(share_taken(enemy, enemy.kind.boss, enemy.bout, blow.to_head), 1.0)


def _reward(world: World, player: Player, fencing: Fencing, depth: float) -> None:
    if not world.stage.level.deathmatch:
        heal(world, player, fencing.blade.heal_on_hit * depth)
    if fencing.is_riposte:
        earn_style(world, player, fencing.blade.weapon.slot - 1, world.rules.style.parry)

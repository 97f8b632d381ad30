"""What an agent is told of the world, as numbers from -1 to 1. All are measured from the way that it faces."""

from __future__ import annotations

from functools import lru_cache
from math import pi
from typing import Final

import numpy as np
from numpy.typing import NDArray

from kickback.core.brush import bounds_of_model
from kickback.core.trig import TAU, direction, pitch_of, wrapped, yaw_of
from kickback.core.vec import Vec3
from kickback.sim.combat.harm import Tell
from kickback.sim.command import WEAPON_SLOTS
from kickback.sim.enemies.enemy import WINDING_UP, Enemy
from kickback.sim.level import Level
from kickback.sim.pawn import Pawn
from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.sim.zones import Checkpoint, Goal, Zone
from kickback.view.ui.objective import waypoints

FAR: Final = 60.0  # The metres that count as 1,
FAST: Final = 40.0  # and the metres a second.

_WALLS, _FLOORS, _ENEMIES, _SHOTS = 16, 8, 8, 4
_STRIDE, _DEEP = 3.0, 10.0  # Metres to where each floor is felt for, and how far down.
_BEARING = ("present", "yaw", "pitch", "distance")
_MOTION = ("right", "up", "forward")
_PLAYER = (
    *(*_MOTION, "pitch", "health", "on_ground", "crouched", "dashes", "air_jumps", "ammo", "gun_ready"),
    *(*(f"slot_{slot + 1}" for slot in range(WEAPON_SLOTS)), "endangered"),
)
_ENEMY = (*_BEARING, *_MOTION, "in_sight", "health", "windup", "parryable")

FIELDS: Final = (
    *(f"player.{name}" for name in _PLAYER),
    *(f"goal.{name}" for name in _BEARING),
    *(f"wall_{number}" for number in range(_WALLS)),
    *(f"floor_{number}" for number in range(_FLOORS)),
    *(f"enemy_{number}.{name}" for number in range(_ENEMIES) for name in _ENEMY),
    *(f"shot_{number}.{name}" for number in range(_SHOTS) for name in (*_BEARING, *_MOTION)),
)
"""The name of each number."""

_RING = [direction(TAU * number / _WALLS) for number in range(_WALLS)]
_DOWN = Vec3(0.0, -_DEEP, 0.0)


def state_of(world: World, player: Player) -> NDArray[np.float32]:
    pawn = player.pawn
    eye, goal = _Eye(pawn), _goal(world, player)
    numbers = _player(world, player, eye)
    numbers += [0.0] * len(_BEARING) if goal is None else eye.bearing(goal)
    numbers += _surroundings(world, eye)
    enemies = sorted(world.enemies, key=lambda enemy: enemy.body.position.distance(eye.place))[:_ENEMIES]
    for enemy in enemies:
        numbers += _enemy(world, enemy, eye)
    numbers += [0.0] * ((_ENEMIES - len(enemies)) * len(_ENEMY))
    shots = [each for each in world.projectiles if each.hostile()]
    for shot in sorted(shots, key=lambda shot: shot.position.distance(eye.place))[:_SHOTS]:
        numbers += eye.bearing(shot.position) + eye.motion(shot.velocity)
    numbers += [0.0] * (len(FIELDS) - len(numbers))
    return np.array(numbers, np.float32).clip(-1.0, 1.0)


class _Eye:
    def __init__(self, pawn: Pawn) -> None:
        self.place, self.yaw, self.pitch = pawn.eye(), pawn.yaw, pawn.pitch
        self.forward = direction(pawn.yaw)
        self.right = self.forward.rightward()

    def bearing(self, point: Vec3) -> list[float]:
        """The turns that would put the crosshair on it, in half circles."""
        way = point - self.place
        yaw, pitch = wrapped(yaw_of(way) - self.yaw), pitch_of(way) - self.pitch
        return [1.0, yaw / pi, pitch / pi, way.length() / FAR]

    def motion(self, velocity: Vec3) -> list[float]:
        return [velocity.dot(self.right) / FAST, velocity.y / FAST, velocity.dot(self.forward) / FAST]


def _player(world: World, player: Player, eye: _Eye) -> list[float]:
    pawn, gun = player.pawn, player.pawn.gun
    return [
        *eye.motion(pawn.body.velocity),
        pawn.pitch / pi,
        player.health / world.rules.player.health,
        pawn.body.on_ground,
        pawn.crouched(),
        pawn.dashes / max(pawn.tuning.dash.charges, 1),
        pawn.air_jumps / max(pawn.tuning.air_jumps, 1),
        gun.ammo / gun.weapon.magazine,
        not (gun.cooldown or pawn.reloading or pawn.drawing),
        *(gun.weapon.slot == slot + 1 for slot in range(WEAPON_SLOTS)),
        any(each.lies_under(pawn.body.position, pawn.body.hull.radius, each.age) for each in world.dangers),
    ]


def _surroundings(world: World, eye: _Eye) -> list[float]:
    """Each ring begins straight ahead, and runs to the left."""
    ray, ways = world.space.ray, [eye.right * each.x - eye.forward * each.z for each in _RING]
    walls = [ray(eye.place, way * FAR).fraction for way in ways]
    return walls + [ray(eye.place.plus(way, _STRIDE), _DOWN).fraction for way in ways[:: _WALLS // _FLOORS]]


def _enemy(world: World, enemy: Enemy, eye: _Eye) -> list[float]:
    centre, attack = enemy.centre(), enemy.attack if enemy.attacking() else None
    is_winding_up = attack is not None and enemy.phase == WINDING_UP
    return [
        *eye.bearing(centre),
        *eye.motion(enemy.body.velocity),
        world.space.in_sight(eye.place, centre),
        enemy.health / enemy.full_health,
        float(enemy.phase_age + 1) / max(int(enemy.phase_length), 1) if is_winding_up else attack is not None,
        attack is not None and attack.tell is Tell.PARRY,
    ]


def _goal(world: World, player: Player) -> Vec3 | None:
    """The nearest of the HUD's waypoints, or else the next checkpoint or the finish."""
    places = [place for place, _ in waypoints(world, player)]
    if not places and world.wave() is None:
        return _way_out_of(world.stage.level, player.section)
    return min(places, key=player.pawn.body.position.distance, default=None)


@lru_cache(maxsize=64)
def _way_out_of(level: Level, section: int) -> Vec3 | None:
    zones: list[Zone] = [
        each for each in level.zones if isinstance(each, Checkpoint) and each.section == section + 1
    ]
    zones += [each for each in level.zones if isinstance(each, Goal)]
    return bounds_of_model(zones[0].volume).centre() if zones else None

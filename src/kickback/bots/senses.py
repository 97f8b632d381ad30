"""What a bot knows: only what a player could see, hear or read off the HUD, and only after a reaction time."""

from __future__ import annotations

from collections import deque
from typing import Final, final

from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.director import stragglers
from kickback.sim.enemies.enemy import WINDING_UP, Enemy
from kickback.sim.enemies.kind import Attack, EnemyKind
from kickback.sim.pawn import Pawn
from kickback.sim.world import World

REACTION_TICKS: Final = 12

_GLANCE_EVERY: Final = 3  # Ticks.
_IN_VIEW: Final = 0.64  # The cosine of half the field of view.
_EARSHOT: Final = 14.0  # Metres.
_ATTENTION: Final = 10  # It follows only so many enemies: the nearest.


@final
class Mover:
    """Something as it was at a glance."""

    def __init__(self, position: Vec3, velocity: Vec3, tick: int) -> None:
        self._position = position
        self.velocity = velocity
        self._tick = tick

    def guess(self, tick: int) -> Vec3:
        """Where it would be by now had it kept going."""
        return self._position + self.velocity * ((tick - self._tick) * TICK)


@final
class Contact:
    def __init__(self, enemy: Enemy, seen: bool, tick: int) -> None:
        self.id = int(enemy.id)
        self.kind: EnemyKind = enemy.kind
        self.seen = seen
        self.motion = Mover(enemy.centre(), enemy.body.velocity, tick)
        self.winding_up: Attack | None = enemy.attack if enemy.phase == WINDING_UP else None
        self.strikes_at = tick + int(
            enemy.phase_length - enemy.phase_age
        )  # Tells have a rhythm that players learn.


@final
class Glance:
    def __init__(self, tick: int, enemies: list[Contact], shots: list[Mover]) -> None:
        self.tick = tick
        self.enemies = enemies
        self.shots = shots


@final
class Senses:
    def __init__(self) -> None:
        self._sinking_in: deque[Glance] = deque()
        self._known = Glance(0, [], [])

    def known(self, world: World, pawn: Pawn) -> Glance:
        if world.tick % _GLANCE_EVERY == 0:
            self._sinking_in.append(_glance(world, pawn))
        while self._sinking_in and world.tick - self._sinking_in[0].tick >= REACTION_TICKS:
            self._known = self._sinking_in.popleft()
        return self._known


def _glance(world: World, pawn: Pawn) -> Glance:
    eye, aim, tick = pawn.eye(), pawn.aim(), world.tick
    marked = bool(stragglers(world))
    distances = [enemy.body.position.distance(eye) for enemy in world.enemies]
    farthest = sorted(distances)[:_ATTENTION][-1] if distances else 0.0
    contacts = []
    for enemy, distance in zip(world.enemies, distances, strict=True):
        if distance <= farthest and enemy.vulnerable():
            seen = _sees(world, eye, aim, enemy.centre())
            if seen or marked or distance < _EARSHOT or enemy.phase == WINDING_UP:
                contacts.append(Contact(enemy, seen, tick))
    shots = [
        Mover(shot.position, shot.velocity, tick)
        for shot in world.projectiles
        if shot.hostile() and _sees(world, eye, aim, shot.position)
    ]
    return Glance(tick, contacts, shots)


def _sees(world: World, eye: Vec3, aim: Vec3, point: Vec3) -> bool:
    return (point - eye).unit().dot(aim) >= _IN_VIEW and world.space.in_sight(eye, point)

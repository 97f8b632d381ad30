"""What a bot knows: only what a player could see, hear or read off the HUD, and only after a reaction time."""

from __future__ import annotations

from collections import deque
from math import sqrt
from typing import Final, final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.bosses.shackles import is_staple
from kickback.sim.clock import TICK
from kickback.sim.combat.dangers import Danger
from kickback.sim.combat.finisher import is_finishable
from kickback.sim.combat.harm import Beam, Ring
from kickback.sim.combat.rivals import is_protected, rivals_of
from kickback.sim.enemies.bulk import balls_of
from kickback.sim.enemies.enemy import STUNNED, WINDING_UP, Enemy
from kickback.sim.enemies.gaze import gaze_of
from kickback.sim.enemies.kind import Attack, EnemyKind
from kickback.sim.enemies.pose import head_place
from kickback.sim.enemies.souls import is_soul
from kickback.sim.events import NOBODY
from kickback.sim.fixtures import Pickup
from kickback.sim.pawn import Pawn
from kickback.sim.player import Player
from kickback.sim.progression.state import Gift
from kickback.sim.waves.director import boss_of, stragglers
from kickback.sim.world import World

REACTION_TICKS: Final = 12

_GLANCE_EVERY: Final = 3  # Ticks.
_HALF_VIEW: Final = 1.2  # The tangent of half the field of view, with the sights down.
_EARSHOT: Final = 14.0  # Metres.
_GUNSHOT: Final = 45.0
_TIPTOE: Final = 3.0  # m/s
_THRONG: Final = 30
_ATTENTION: Final = 10  # It follows only so many enemies: the nearest, and any that hold tethers.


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
    def __init__(self, world: World, eye: Vec3, enemy: Enemy, seen: bool, wanted: bool) -> None:
        tick = world.tick
        self.id = int(enemy.id)
        self.kind: EnemyKind = enemy.kind
        self.seen = seen
        self.wanted = wanted  # It is an objective or a soul, which the HUD marks, or a boss.
        self.feeds = enemy.feeds != NOBODY
        self.broken = seen and enemy.is_broken()
        middle = _flank_of(enemy, eye, tick) if enemy.kind.bulk else enemy.centre()
        self.staple = self.feeds and is_staple(world, enemy)
        self.turned_away = enemy.is_exposed() and not enemy.shows_weak_point(middle - eye)
        is_open = seen and enemy.is_exposed() and not self.turned_away
        self.weak_point = head_place(enemy, tick) - middle if is_open else None
        self.haloed = seen and enemy.haloed
        falters = enemy.phase == WINDING_UP and enemy.attack is not None and enemy.attack.falters > 0.0
        # Where its head is from its centre, while a shot there does more than harm.
        self.head = head_place(enemy, tick) - enemy.centre() if self.haloed or (seen and falters) else None
        self.beam = None if gaze_of(enemy) is None else (enemy.eye(), enemy.focus)
        self.warded = seen and enemy.warded_by != NOBODY
        self.finishable = seen and is_finishable(enemy, world.rules.reactions)
        self.guarded = seen and _shows_shield(enemy, eye)
        self.walled = self.guarded and enemy.bout is not None  # Not even a head shows over it.
        self.facing = enemy.facing
        self.motion = Mover(middle, enemy.body.velocity, tick)
        self.winding_up: Attack | None = enemy.attack if enemy.phase == WINDING_UP else None
        self.strikes_at = tick + int(
            enemy.phase_length - enemy.phase_age
        )  # Tells have a rhythm that players learn.


@final
class Rival:
    def __init__(self, world: World, player: Player, seen: bool) -> None:
        body = player.pawn.body
        self.id = player.id
        self.seen = seen
        self.protected = seen and is_protected(world, player)  # Their figure shows it.
        self.height = body.hull.height
        self.motion = Mover(body.centre(), body.velocity, world.tick)


@final
class Glance:
    def __init__(
        self,
        tick: int,
        enemies: list[Contact],
        shots: list[Mover],
        potions: list[Vec3],
        throng: Vec3 | None,
        dangers: list[Danger],
    ) -> None:
        self.tick = tick
        self.enemies = enemies
        self.shots = shots
        self.potions = potions
        self._dangers = [(danger, danger.origin, danger.age) for danger in dangers]
        self.throng = throng  # The middle of a crowd too large to follow one by one.
        self.boss: Vec3 | None = None  # Even while it cannot be hurt. It is heard all over its arena.
        self.fallen: list[Vec3] = []  # Teammates, whom the HUD marks.
        self.rivals: list[Rival] = []
        self.pickups: list[tuple[Pickup, Vec3]] = []  # In a deathmatch.

    def dangers(self, tick: int) -> list[Danger]:
        """As they would be by now, had none of them moved."""
        guesses = []
        for danger, origin, age in self._dangers:
            guess = Danger(danger.harm, danger.shape, origin, danger.heading, None)
            guess.age = age + tick - self.tick
            guesses.append(guess)
        return guesses


@final
class Senses:
    def __init__(self, reaction: int) -> None:
        self._reaction = reaction  # Ticks.
        self._sinking_in: deque[Glance] = deque()
        self._known = Glance(0, [], [], [], None, [])

    def known(self, world: World, pawn: Pawn) -> Glance:
        if world.tick % _GLANCE_EVERY == 0:
            self._sinking_in.append(_glance(world, pawn))
        reaction = self._reaction * world.players[pawn.id].assists.speed  # A slowed game has longer ticks.
        while self._sinking_in and world.tick - self._sinking_in[0].tick >= reaction:
            self._known = self._sinking_in.popleft()
        return self._known


def _glance(world: World, pawn: Pawn) -> Glance:
    eye, tick = pawn.eye(), world.tick
    marked = [int(enemy.id) for enemy in stragglers(world)]
    distances = [enemy.body.position.distance(eye) for enemy in world.enemies]
    farthest = sorted(distances)[:_ATTENTION][-1] if distances else 0.0
    contacts = []
    for enemy, distance in zip(world.enemies, distances, strict=True):
        wanted = enemy.feeds != NOBODY or enemy.bout is not None or enemy.id in world.progress.targets
        wanted = wanted or is_soul(enemy)
        beaming = gaze_of(enemy) is not None  # It is heard all over the arena.
        if (distance <= farthest or wanted or beaming or enemy.kind.ward is not None) and enemy.vulnerable():
            seen = _sees(world, pawn, enemy.centre()) or (
                enemy.bout is not None and _sees(world, pawn, enemy.eye())
            )
            if enemy.kind.bulk:  # Its centre may be thin air.
                seen = _sees(world, pawn, head_place(enemy, tick)) or _sees(
                    world, pawn, _flank_of(enemy, eye, tick)
                )
            if (
                seen
                or wanted
                or beaming
                or enemy.id in marked
                or distance < _EARSHOT
                or enemy.phase == WINDING_UP
            ):
                contacts.append(Contact(world, eye, enemy, seen, wanted))
    shots = [
        Mover(shot.position, shot.velocity, tick)
        for shot in world.projectiles
        if shot.hostile() and _sees(world, pawn, shot.position)
    ]
    potions = [
        drop.body.position
        for drop in world.drops
        if drop.gift is Gift.POTION and drop.is_for(pawn.id) and _sees(world, pawn, drop.body.centre())
    ]
    dangers = [danger for danger in world.dangers if _notices(world, pawn, danger)]
    glance, boss = Glance(tick, contacts, shots, potions, _throng(world, pawn), dangers), boss_of(world)
    glance.boss = None if boss is None else boss.centre()
    if world.party > 1:
        glance.fallen = [each.pawn.body.position for each in world.players if each.is_down()]
    if world.stage.level.deathmatch:
        glance.rivals, glance.pickups = _rivals(world, pawn), _pickups(world, pawn)
    return glance


def _flank_of(enemy: Enemy, eye: Vec3, tick: int) -> Vec3:
    """The nearest part of a long body that is above ground; or with none, its wake."""
    feet = enemy.body.position
    return min(
        [at for at, _ in balls_of(enemy, tick) if at.y > feet.y + 1.0],
        key=eye.distance,
        default=feet.raised(-1.0),
    )


def _rivals(world: World, pawn: Pawn) -> list[Rival]:
    """Those in view, and those heard running or firing."""
    noticed = []
    for rival in rivals_of(world, pawn.id):
        body = rival.pawn.body
        distance, seen = body.position.distance(pawn.eye()), _sees(world, pawn, body.centre())
        runs = distance < _EARSHOT and body.velocity.flat_length() > _TIPTOE
        if seen or runs or (distance < _GUNSHOT and rival.pawn.gun.cooldown > 0):
            noticed.append(Rival(world, rival, seen))
    return noticed


def _pickups(world: World, pawn: Pawn) -> list[tuple[Pickup, Vec3]]:
    level, seen = world.stage.level, []
    for index, fixture in enumerate(level.fixtures):
        number = len(level.chunks) + index
        if isinstance(fixture, Pickup) and world.space.chunks[number].present:
            place = world.stage.bounds[number].centre()
            if _sees(world, pawn, place):
                seen.append((fixture, place))
    return seen


def _notices(world: World, pawn: Pawn, danger: Danger) -> bool:
    """What sweeps the arena is heard all over it."""
    near = danger.lies_under(pawn.body.position, _EARSHOT, danger.age)
    return near or isinstance(danger.shape, (Ring, Beam)) or _sees(world, pawn, danger.origin.raised(0.5))


def _throng(world: World, pawn: Pawn) -> Vec3 | None:
    """Judged from a few of them, of which it counts those that it sees or hears."""
    if len(world.enemies) < _THRONG:
        return None
    total, count = ZERO, 0
    for enemy in world.enemies[:: len(world.enemies) // _THRONG]:
        if enemy.centre().distance(pawn.eye()) < _EARSHOT or _sees(world, pawn, enemy.centre()):
            total, count = total + enemy.body.position, count + 1
    return total * (1.0 / count) if count else None


def _sees(world: World, pawn: Pawn, point: Vec3) -> bool:
    eye, sights = pawn.eye(), pawn.gun.weapon.sights
    half = _HALF_VIEW if sights is None else _HALF_VIEW / (1.0 + (sights.zoom - 1.0) * pawn.aiming)
    in_view = (point - eye).unit().dot(pawn.aim()) * sqrt(1.0 + half * half) >= 1.0
    return in_view and world.space.in_sight(eye, point)


def _shows_shield(enemy: Enemy, eye: Vec3) -> bool:
    kind = enemy.kind
    raised = kind.shield > 0.0 and enemy.phase != STUNNED
    return raised and (eye - enemy.centre()).unit().dot(enemy.facing) > kind.shield_cosine()

"""A phase in which a boss runs its wave's `Race`, out of harm's reach, and players try to get there first."""

from __future__ import annotations

from typing import Final

from kickback.core.trig import yaw_of
from kickback.core.vec import ZERO, Vec3
from kickback.sim.bosses.boss import Boss, Bout
from kickback.sim.clock import TICK_RATE, ticks
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.phases import LEAPING, SPRINTING
from kickback.sim.events import Event, EventKind
from kickback.sim.level import Race, Stride
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.world import World

_HURRY: Final = 4  # Times its pace, once it is beaten, so that the winner is not kept waiting.
_SWERVE: Final = 0.25  # Of the way to a new heading, each tick.


def race_of(world: World) -> Race | None:
    """The one that a boss has called, until a player has finished it."""
    wave, enemy = world.wave(), world.enemy(world.boss)
    if wave is None or enemy is None or enemy.bout is None or enemy.kind.boss is None:
        return None
    is_on = enemy.kind.boss.phases[enemy.bout.phase].races and not enemy.bout.joined
    return wave.race if is_on else None


def set_off(enemy: Enemy, bout: Bout, race: Race) -> None:
    bout.strides, bout.joined, bout.outrun = 0, False, False
    enemy.body.previous = enemy.body.position
    _begin_stride(enemy, bout, race.strides[0])


def run_race(world: World, enemy: Enemy, bout: Bout, race: Race) -> bool:
    """One tick, in place of all thought and physics. Says whether both it and a player are at the finish."""
    body, is_running = enemy.body, bout.strides < len(race.strides)
    if not bout.joined and any(
        player.alive() and race.approach.bounds.contains(player.pawn.body.position)
        for player in world.players
    ):
        bout.joined, bout.outrun = True, is_running
        enemy.phase_age, enemy.phase_length = enemy.phase_age // _HURRY, enemy.phase_length // _HURRY + 1
    body.previous, enemy.previous_facing = body.position, enemy.facing
    if is_running:
        _stride_on(enemy, bout, race)
    body.velocity = (body.position - body.previous) * float(TICK_RATE)
    enemy.travelled += body.position.flat_distance(body.previous)
    _face(enemy, body.position.heading_to(race.approach.place) if not is_running else body.velocity.flat())
    if is_running or not bout.joined:
        return False
    _stand_at_the_finish(world, enemy, bout, race)
    return True


def skip_race(world: World, enemy: Enemy, boss: Boss, bout: Bout, race: Race) -> None:
    """A bout that is begun at a later phase is begun at the finish."""
    if not any(phase.races for phase in boss.phases[: bout.phase]):
        return
    _stand_at_the_finish(world, enemy, bout, race)
    place = race.approach.place
    enemy.facing = bout.home.heading_to(place)
    for player in world.players:
        player.pawn = world.pawn_at(player.id, player.section, Viewpoint(place, yaw_of(-enemy.facing)))
        player.trail = place
        world.events.append(Event(EventKind.RECALL, place, player.id))


def _begin_stride(enemy: Enemy, bout: Bout, stride: Stride) -> None:
    bout.stride_from, enemy.body.on_ground = enemy.body.position, stride.arc == 0.0
    length = ticks(stride.seconds)
    enemy.enter(LEAPING if stride.arc else SPRINTING, length // _HURRY + 1 if bout.outrun else length)


def _stride_on(enemy: Enemy, bout: Bout, race: Race) -> None:
    enemy.phase_age += 1
    stride, share = race.strides[bout.strides], min(float(enemy.phase_age) / float(enemy.phase_length), 1.0)
    enemy.body.position = bout.stride_from.lerp(stride.to, share).raised(
        4.0 * stride.arc * share * (1.0 - share)
    )
    if share < 1.0:
        return
    bout.strides += 1
    if bout.strides < len(race.strides):
        _begin_stride(enemy, bout, race.strides[bout.strides])
    else:
        enemy.enter(SPRINTING, 0)


def _face(enemy: Enemy, way: Vec3) -> None:
    if way.length() > 0.1:
        goal = way.unit() if way.dot(enemy.facing) >= 0.0 else enemy.facing.rightward()
        enemy.facing = enemy.facing.lerp(goal, _SWERVE).unit()


def _stand_at_the_finish(world: World, enemy: Enemy, bout: Bout, race: Race) -> None:
    bout.home = race.strides[-1].to
    enemy.body.teleport(world.space, bout.home, ZERO)

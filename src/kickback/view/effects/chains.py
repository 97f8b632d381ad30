"""A boss's chains: those that bind it, and those on which it swings something that burns."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from math import ceil, sin
from typing import Final

from kickback.core.collision import MISS
from kickback.core.track import Track
from kickback.core.vec import UP, ZERO, Triple, Vec3
from kickback.sim.bosses.boss import Tie
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.dangers import Danger
from kickback.sim.combat.harm import Beam, Tell
from kickback.sim.enemies.enemy import STRIKING, Enemy
from kickback.sim.enemies.kind import EnemyKind, track_of
from kickback.sim.enemies.pose import flinch_of, place_on
from kickback.sim.world import World
from kickback.view.colour import TELL_COLOURS, linear
from kickback.view.effects.emitter import EMBER, FLAME, Emitter
from kickback.view.looks import drawn_kind
from kickback.view.render.sprites import FIRE, GLOW, LASTING, LINK, SHARD, SMOKE

_IRON = linear("#b8c4e0", 0.9)
_HOT = linear(TELL_COLOURS[Tell.DODGE], 1.6)
_FUMES = linear("#d8c8e8")
_HEAVY: Final = 1.5  # Metres to a link that binds,
_LIGHT: Final = 0.85  # and to one that is swung.
_SAG: Final = 0.07  # Of its length.
_OVERLAP: Final = 0.2  # Of a link, at each end.
_ROARING: Final = 5.0  # Metres from the last on its chain, past which it is being swung and its coals flare.
_MARKS: Final = 3


def shackles(out: Emitter, world: World, boss: Enemy) -> None:
    """Each is drawn tighter, and takes its staple's colour, as that works loose."""
    phase, bout = boss.bout_phase(), boss.bout
    if phase is None or bout is None:
        return
    for shackle, staple_id in zip(phase.shackles, bout.staples, strict=False):
        staple = world.enemy(staple_id)
        if staple is not None:
            whole = staple.health / staple.full_health
            quiver = 0.02 * flinch_of(staple, world.tick) * sin(world.tick * 1.3)
            sag = _SAG * whole * (1.0 + 0.15 * sin(world.tick * TICK * 2.5 + staple_id)) + quiver
            colour = _IRON if whole == 1.0 else _blended(linear(staple.kind.glow, 1.6), _IRON, whole)
            _chain(out, staple.centre(), _place(boss, shackle.tie, world.tick), _HEAVY, sag, colour)
        for fallen in world.fallen:
            if fallen.id == staple_id:
                _shatter(out, fallen.centre(), _place(boss, shackle.tie, world.tick))


def flail(out: Emitter, world: World, boss: Enemy, ties: tuple[Tie, ...]) -> None:
    """A chain from a fist through all that hangs on it. It is gold for as long as it would hurt."""
    places = [_place(boss, tie, world.tick) for tie in ties]
    swung = places[-1].distance(places[-2]) > _ROARING
    hurts = swung and boss.phase == STRIKING and boss.attack is not None and boss.attack.tell is Tell.DODGE
    for number, (start, end) in enumerate(pairwise(places)):
        wall = world.space.ray(start, end - start) if swung else MISS
        reached = start.lerp(end, wall.fraction)
        _chain(out, start, reached, _LIGHT, 0.0, _HOT if hurts else _IRON)
        if wall is not MISS and not wall.is_floor():
            _grind(out, reached, wall.normal)
            return
        drift = out.rng.in_ball()
        if swung:
            out.sprites.sprite(GLOW, end, ZERO, FLAME, LASTING, 1.7, 1.7)
            out.particles.sprite(FIRE, end + drift * 0.3, drift, FLAME, 0.32, 0.6, 0.35, -4.0, 2.0)
            out.sparks(end, UP, EMBER, 1, 7.0, 2.0)
        if (world.tick + number) % (3 if swung else 14) == 0:
            out.particles.sprite(SMOKE, end.raised(0.7), drift + UP, _FUMES, 1.0, 0.2, 0.7, -2.0, 1.0)


def _grind(out: Emitter, at: Vec3, normal: Vec3) -> None:
    """What is swung further than there is room for rakes the wall."""
    clear = at.plus(normal, 0.6)
    out.sprites.sprite(GLOW, clear, ZERO, FLAME, LASTING, 2.4, 2.4)
    out.particles.sprite(FIRE, clear, normal * 2.0 + out.rng.in_ball(), FLAME, 0.4, 0.8, 0.4, -4.0, 2.0)
    out.sparks(clear, normal, EMBER, 4, 12.0, 2.5)
    out.particles.sprite(
        SHARD, clear, normal * 5.0 + out.rng.in_ball() * 5.0, _IRON, 0.9, 0.3, 0.2, 16.0, 0.3
    )


def wielded(out: Emitter, danger: Danger, beam: Beam, hue: str) -> None:
    """The rig shows the thing itself. This marks the floor that it is about to cross."""
    for mark in range(1, _MARKS + 1):
        age = max(danger.age, 0) + 5 * mark
        if age < ticks(beam.seconds):
            way = danger.way(age)
            foot = danger.origin.plus(way, beam.start).raised(0.07)
            out.shadows.lane(foot, way * (beam.length - beam.start), linear(hue, 1.3), 0.36 / mark, 1.0)


def _chain(out: Emitter, start: Vec3, end: Vec3, pitch: float, sag: float, colour: Triple) -> None:
    """Its links are seen flat and on edge in turn."""
    length, last = start.distance(end), start
    count = ceil(length / pitch)
    for link in range(1, count + 1):
        share = link / count
        point = start.lerp(end, share).raised(-4.0 * sag * length * share * (1.0 - share))
        path, width = point - last, pitch * (0.4 if link % 2 else 0.14)
        out.sprites.sprite(
            LINK,
            last.plus(path, -_OVERLAP),
            path * (1.0 + 2.0 * _OVERLAP),
            colour,
            LASTING,
            width,
            width,
            link % 2,
        )
        last = point


def _shatter(out: Emitter, start: Vec3, end: Vec3) -> None:
    count = ceil(start.distance(end) / _HEAVY)
    for link in range(count):
        at = start.lerp(end, link / count)
        for _ in range(2):
            out.particles.sprite(SHARD, at, out.rng.in_ball() * 6.0, _IRON, 1.4, 0.6, 0.4, 16.0, 0.3)
        out.sparks(at, ZERO, EMBER, 2, 8.0, 2.5)


def _blended(first: Triple, second: Triple, share: float) -> Triple:
    return Vec3(*first).lerp(Vec3(*second), share).triple()


def _place(boss: Enemy, tie: Tie, tick: int) -> Vec3:
    return place_on(boss, _track(drawn_kind(boss.kind), tie), tick)


@lru_cache(maxsize=64)
def _track(kind: EnemyKind, tie: Tie) -> Track:
    return track_of(kind.rig, tie.joint, tie.point)

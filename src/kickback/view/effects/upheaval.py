"""What a giant does to the ground and the air: the fall of a crash, a burrow's wake, and a suction's gale."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import UP, ZERO, Triple, Vec3
from kickback.sim.bosses.burrow import Burrow
from kickback.sim.bosses.crash import Crash
from kickback.sim.bosses.suction import Suction
from kickback.sim.clock import ticks
from kickback.sim.combat.harm import Tell
from kickback.sim.enemies.bulk import balls_of
from kickback.sim.enemies.enemy import STRIKING, Enemy
from kickback.sim.enemies.pose import head_place
from kickback.sim.world import World
from kickback.view.colour import TELL_COLOURS, linear
from kickback.view.effects.emitter import AIR, DUST, SCRAP, Emitter
from kickback.view.effects.surf import FOAM, MIST
from kickback.view.render.sprites import BAND, LASTING, SHARD, SMOKE, SPARK, STAR

_GALE: Final = 24.0  # Metres from which air is seen to be drawn in,
_IN_FLIGHT: Final = 0.6  # and the seconds that it takes.
_LIFT: Final = 0.04


def upheaval(out: Emitter, world: World, boss: Enemy, glow: Triple) -> None:
    attack = boss.attack
    if world.tick % 3 == 0:
        _churn(out, world, boss)
    if boss.phase != STRIKING:
        return
    if isinstance(attack, Crash):
        _crash(out, world, boss, attack, glow)
    elif isinstance(attack, Burrow):
        _wake(out, world, boss, glow)
    elif isinstance(attack, Suction):
        _gale(out, world, boss, attack)


def _churn(out: Emitter, world: World, boss: Enemy) -> None:
    """Foam, wherever its body passes through water."""
    level, tide = boss.body.position.y + world.space.tide, world.space.tide
    awash = [ball for ball in balls_of(boss, world.tick) if abs(ball[0].y - level) < ball[1] / 2.0]
    if not awash:
        return
    place, radius = awash[out.rng.below(len(awash))]
    at = place.with_y(level)
    if world.stage.zones.is_wet(at.raised(-0.3), tide) and world.space.in_sight(
        at.raised(0.1), at.raised(-0.3)
    ):
        if world.tick % 9 == 0:
            out.ripples.ring(BAND, at.raised(-0.15), FOAM, 1.2, (radius, radius + 3.5), 0.5, 0.4)
        for heading in out.compass(2):
            out.particles.sprite(
                SMOKE, at.plus(heading, radius), (heading * 2.0).raised(4.0), MIST, 0.7, 0.3, 0.8, 10.0
            )


def _crash(out: Emitter, world: World, boss: Enemy, crash: Crash, glow: Triple) -> None:
    """A star is faint for as long as a punch would be too early."""
    left, lane = int(boss.phase_length - boss.phase_age), crash.lane_of(world)
    due = left <= ticks(crash.parry_window + world.rules.fist.parry_time)
    size, colour = 3.0 if due else 0.9, linear(TELL_COLOURS[Tell.PARRY], 3.0 if due else 0.7)
    before = head_place(boss, world.tick).plus(boss.facing, boss.kind.head_radius * 2.5).raised(-2.0)
    out.sprites.sprite(STAR, before, ZERO, colour, LASTING, size, size)
    if left != 1 or lane is None:
        return
    head = lane.origin.plus(lane.heading, crash.reach)
    out.ripples.ring(BAND, head, DUST, 0.6, (3.0, 15.0), 1.2, 0.4)
    for heading in out.compass(14):
        foot = head.plus(heading, crash.lane.width / 2.0)
        _split(out, foot, heading * out.rng.between(3.0, 8.0), glow, 4.0)
        _throw_up(out, foot, heading * 9.0, 1.3)


def _wake(out: Emitter, world: World, boss: Enemy, glow: Triple) -> None:
    """The floor splits over it, and burns behind it."""
    at, rng = boss.body.position, out.rng
    if world.tick % 3 == 0 and boss.body.velocity != ZERO:
        _split(out, at, boss.body.velocity * -0.12, glow, 1.6)
        aside = boss.facing.rightward() * rng.sign()
        _split(out, at, (aside - boss.facing * 0.6) * rng.between(2.0, 4.0), glow, 1.2)
        _throw_up(out, at + aside, aside * 4.0, 0.6)
    if world.tick % 10 == 0:
        out.ripples.ring(BAND, at, glow, 0.6, (1.5, 5.5), 0.35, 0.3)


def _split(out: Emitter, start: Vec3, path: Vec3, glow: Triple, seconds: float) -> None:
    out.marks.crack(start.raised(_LIFT), path.flat(), UP, glow, seconds, (0.35, 0.03))


def _throw_up(out: Emitter, at: Vec3, outward: Vec3, dust: float) -> None:
    rng = out.rng
    out.particles.sprite(SMOKE, at.raised(0.5), outward.raised(3.0), DUST, 0.6, dust * 0.4, dust, 0.0, 2.0)
    for _ in range(2):
        flight = (outward * rng.between(0.3, 1.0)).raised(rng.between(6.0, 12.0)) + rng.in_ball() * 2.0
        out.particles.sprite(SHARD, at, flight, SCRAP, 0.9, 0.35, 0.3, 24.0)


def _gale(out: Emitter, world: World, boss: Enemy, suction: Suction) -> None:
    throat, rng = head_place(boss, world.tick), out.rng
    for _ in range(4):
        way = (boss.facing + rng.in_ball() * 0.8).unit() * (_GALE * rng.between(0.6, 1.0))
        start = (throat + way).with_y(boss.body.position.y + rng.between(0.3, 7.0))
        flight = (throat - start) * (1.0 / _IN_FLIGHT)
        out.particles.sprite(SPARK, start, flight, AIR, _IN_FLIGHT, 0.05, 0.1)
    if world.tick % 14 == 0:
        floor = suction.mouth(boss).raised(world.space.tide)
        out.ripples.ring(BAND, floor, FOAM, 1.3, (_GALE, 2.0), 0.5, 0.4)

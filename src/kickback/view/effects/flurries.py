"""What shows the speed of a boss that fights in flurries: its wake, each cue, and the shock of each blow."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import UP, ZERO, Vec3
from kickback.sim.clock import TICK
from kickback.sim.enemies.attacks import Bash
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import Attack
from kickback.sim.events import EventKind
from kickback.sim.world import World
from kickback.view.colour import TELL_COLOURS, linear
from kickback.view.effects.emitter import Emitter
from kickback.view.render.sprites import BAND, BEAM, HOOP

_BLURRING: Final = 15.0  # m/s
_STREAKS: Final = 4  # A tick.
_HIGHEST_FIST: Final = 1.7  # Metres.


def colour_of(enemy: Enemy, attack: Attack) -> str:
    """Its tell's, unless that is hidden."""
    return TELL_COLOURS[attack.tell] if enemy.kind.shows(attack) else enemy.kind.glow


def flurry(out: Emitter, world: World, boss: Enemy) -> None:
    box, feet = boss.kind.hitbox, boss.body.position
    travel = feet - boss.body.previous
    if travel.length() > _BLURRING * TICK:
        for _ in range(_STREAKS):
            scatter = out.rng.in_ball()
            at = boss.centre() + Vec3(scatter.x * box.x, scatter.y * box.y, scatter.z * box.x) * 0.5
            out.particles.sprite(
                BEAM, at - travel, travel * -5.0, linear(boss.kind.glow, 1.2), 0.3, 0.09, 0.01
            )
    fist = boss.point(Vec3(0.0, min(box.y * 0.6, _HIGHEST_FIST), -box.z / 2.0 - 0.9))
    for event in world.events:
        attack = event.subject
        if event.enemy != boss.id or not isinstance(attack, Bash):
            continue
        colour = linear(colour_of(boss, attack), 1.4)
        if event.kind is EventKind.CUE and boss.kind.shows(attack):  # It closes as the blow lands.
            out.ripples.ring(BAND, feet, colour, event.amount, (attack.reach, 0.8), 0.25, 0.5)
        elif event.kind is EventKind.STRIKE:
            out.particles.sprite(HOOP, fist, ZERO, colour, 0.14, 0.2, 0.9)
            out.rays(fist, boss.facing, colour, 7, 1.3, True)
            out.ripples.ring(BAND, feet, colour, 0.3, (1.0, attack.reach), 0.3, 0.5)
            out.sparks(feet, UP, colour, 4, 5.0)

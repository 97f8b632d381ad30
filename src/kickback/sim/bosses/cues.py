"""The beat to act on: a call that comes a fixed time before each of a boss's blows, however long it wound up."""

from __future__ import annotations

from kickback.core.vec import Vec3
from kickback.sim.bosses.boss import Bout, Cues
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.dangers import Danger
from kickback.sim.combat.harm import Harm, Tell
from kickback.sim.combat.projectiles import Projectile
from kickback.sim.enemies.attacks import Bash
from kickback.sim.enemies.enemy import WINDING_UP, Enemy
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.world import World


def call_cues(world: World, enemy: Enemy, bout: Bout, cues: Cues) -> None:
    """Each comes from what is about to hurt: the boss, its shot, or the nearest of its marks."""
    attack, left = enemy.attack, enemy.phase_length - enemy.phase_age
    if enemy.phase == WINDING_UP and isinstance(attack, Bash) and left == _lead(cues, attack):
        _call(world, bout, cues, attack, enemy.centre(), int(enemy.id))
    for shot in world.projectiles:
        if shot.hostile() and shot.passed[0] == enemy.id and _is_arriving(world, shot, cues):
            _call(world, bout, cues, shot.attack, shot.position, NOBODY)
    marks = [mark for mark in world.dangers if mark.passed[0] == enemy.id and _is_coming(mark, cues)]
    if marks:
        ear = world.players[marks[0].target].pawn.body.position
        nearest = min(marks, key=lambda mark: mark.origin.distance(ear))
        _call(world, bout, cues, nearest.harm, nearest.origin, NOBODY)


def _lead(cues: Cues, harm: Harm) -> int:
    return ticks(cues.to_flee if harm.tell is Tell.FLEE else cues.to_answer)


def _call(world: World, bout: Bout, cues: Cues, harm: Harm, place: Vec3, enemy: int) -> None:
    bout.cued_at = world.tick
    world.events.append(Event(EventKind.CUE, place, NOBODY, enemy, harm, amount=_lead(cues, harm) * TICK))


def _is_coming(mark: Danger, cues: Cues) -> bool:
    """One that is marked for less than the lead is called at once."""
    return mark.age == 1 - min(_lead(cues, mark.harm), ticks(mark.shape.warning))


def _is_arriving(world: World, shot: Projectile, cues: Cues) -> bool:
    """It has just come within the lead of its target, or was let go nearer than that."""
    body, within = world.players[shot.target].pawn.body, shot.attack.speed * _lead(cues, shot.attack) * TICK
    chest = body.hull.height / 2.0
    was_outside = shot.is_new() or shot.previous.distance(body.previous.raised(chest)) > within
    return was_outside and shot.position.distance(body.position.raised(chest)) <= within

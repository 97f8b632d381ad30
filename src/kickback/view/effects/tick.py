"""Gathers one tick's effects."""

from __future__ import annotations

from typing import Final, final

from kickback.core.rng import Rng
from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.combat.weapon import Weapon
from kickback.sim.enemies.attacks import Shot
from kickback.sim.enemies.enemy import WINDING_UP
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.world import World
from kickback.view.effects import blows, moves, places, threats, water
from kickback.view.effects.emitter import Emitter

_SHADOW_DISTANCE: Final = 45.0


@final
class Effects:
    """One tick's worth. `particles`, `marks` and `ripples` play out; `sprites` and `rings` last a tick."""

    def __init__(self, world: World, rng: Rng, eye: Vec3, muzzles: dict[int, Vec3]) -> None:
        out = Emitter((world.tick - 1) * TICK, rng)  # The picture runs from the previous tick to this one.
        self.particles, self.marks, self.ripples = out.particles, out.marks, out.ripples
        self.sprites, self.rings = out.sprites, out.rings
        for event in world.events:
            _react(out, world, event, muzzles.get(event.player, event.position))
        for enemy in world.enemies:
            if enemy.body.position.distance(eye) < _SHADOW_DISTANCE:
                threats.shadow(out, world, enemy)
        for enemy in world.enemies:
            if enemy.phase == WINDING_UP:
                threats.tell(out, enemy)
        threats.hazards(out, world)
        places.pads(out, world)
        for player in world.players:
            if player.alive():
                (water.wake if player.pawn.wet else moves.friction)(out, world, player.pawn)
            if player.present and player.mark is not None:
                places.marker(out, player.mark, eye)


def _react(out: Emitter, world: World, event: Event, muzzle: Vec3) -> None:
    kind, subject = event.kind, event.subject
    if isinstance(subject, Weapon):
        blows.gunfire(out, event, subject, muzzle)
    elif isinstance(subject, EnemyKind):
        blows.enemy_event(out, event, subject)
    elif isinstance(subject, Shot) and kind is EventKind.BURST:
        blows.burst(out, event.position, event.vector, event.amount)
    elif kind is EventKind.PARRY:
        blows.parry(out, event)
    elif kind is EventKind.EXPLOSION:
        blows.explosion(out, world, event)
    elif subject is None and event.player != NOBODY:
        pawn = world.players[event.player].pawn
        if kind is EventKind.SPLASH:
            water.splash(out, world, pawn, event)
        else:
            moves.react(out, pawn, event)
            places.react(out, world, pawn, event)

"""Gathers one tick's effects."""

from __future__ import annotations

from typing import Final, final

from kickback.core.rng import Rng
from kickback.core.vec import Triple, Vec3
from kickback.sim.clock import TICK
from kickback.sim.combat.weapon import Weapon
from kickback.sim.enemies.attacks import Shot
from kickback.sim.enemies.enemy import WINDING_UP
from kickback.sim.enemies.gaze import Gaze
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.enemies.souls import is_soul
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.props.state import Toys
from kickback.sim.waves.director import boss_of
from kickback.sim.world import World
from kickback.view.effects.beams import laser, tether
from kickback.view.effects.blasts import explosion
from kickback.view.effects.blows import burst, enemy_event, frag, gunfire, hit, parry
from kickback.view.effects.bosses import attend, boss_event
from kickback.view.effects.casings import eject
from kickback.view.effects.close import daze, deflection, finisher, kick, yank
from kickback.view.effects.dangers import dangers
from kickback.view.effects.earnings import drop, grenade, shard_taken, shockwave
from kickback.view.effects.emitter import Emitter
from kickback.view.effects.eyes import Eyes
from kickback.view.effects.fetters import cage, refusal
from kickback.view.effects.gazes import gaze
from kickback.view.effects.glare import is_blast
from kickback.view.effects.haulage import haulage
from kickback.view.effects.lava import simmer
from kickback.view.effects.moves import friction, move_event
from kickback.view.effects.objectives import hold_ring
from kickback.view.effects.ordnance import ordnance
from kickback.view.effects.places import marker, pads, place_event
from kickback.view.effects.rope import anothers_rope
from kickback.view.effects.souls import soul
from kickback.view.effects.swords import BLADE_EVENTS, blade_event
from kickback.view.effects.threats import shadow, shots, tell
from kickback.view.effects.toys import is_upstaged, toy_event
from kickback.view.effects.variants import adorn, variant_event
from kickback.view.effects.vehicles import vehicles
from kickback.view.effects.water import splash, wake
from kickback.view.effects.wires import coils, snap
from kickback.view.effects.woods import woods
from kickback.view.render.sprites import Pair

_SHADOW_DISTANCE: Final = 45.0
_MOST_ADORNED: Final = 40
_RIVALS_SPARKS: Final = "#ff5030"


@final
class Effects:
    """One tick's worth, in the batches of an `Emitter`."""

    def __init__(
        self,
        world: World,
        rng: Rng,
        eye: Vec3,
        muzzles: dict[int, Vec3],
        glare: float = 1.0,
        more_eyes: list[Vec3] | None = None,
    ) -> None:
        """`muzzles` has those of the players whose own hands are shown. A split screen has `more_eyes`."""
        eyes = Eyes([eye, *(more_eyes or [])])
        # The picture runs from the previous tick to this one.
        self._out = out = Emitter((world.tick - 1) * TICK, rng, glare)
        self.litter, self.shadows = out.litter, out.shadows
        self.particles, self.marks, self.ripples = out.particles, out.marks, out.ripples
        self.sprites, self.rings, self.skids = out.sprites, out.rings, out.skids
        for event in world.events:
            if world.toys is None or not is_upstaged(world, event):
                _react(out, world, event, muzzles.get(event.player, event.position))
            if world.toys is not None:
                toy_event(out, world, event)
        for enemy in world.enemies:
            if eyes.distance(enemy.body.position) < _SHADOW_DISTANCE:
                shadow(out, world, enemy)
        for enemy in world.enemies:
            if enemy.phase == WINDING_UP:
                tell(out, enemy)
                if enemy.target not in muzzles:  # A laser on the viewer is laid afresh for each frame.
                    laser(out.sprites, world, enemy, 0.5)
            if enemy.attack is not None and isinstance(enemy.attack, Gaze):
                gaze(out, world, enemy, enemy.attack)
            if enemy.warded_by != NOBODY:
                tether(out, world, enemy)
            if is_soul(enemy):
                soul(out, enemy, world.tick)
        _adorn_enemies(out, world, eyes)
        boss = boss_of(world)
        if boss is not None:
            attend(out, world, boss)
        hold_ring(out, world)
        dangers(out, world)
        shots(out, world)
        pads(out, world)
        haulage(out, world)
        if world.toys is not None:
            _outdoors(out, world, world.toys, eyes)
        for dropped in world.drops:
            if dropped.owner == NOBODY or dropped.owner in muzzles:
                drop(out, dropped)
        for thrown in world.grenades:
            grenade(out, thrown, eyes.nearest(thrown.previous))
        for player in world.players:
            if player.alive():
                (wake if player.pawn.wet else friction)(out, world, player.pawn)
                if player.pawn.snared:
                    coils(out, player.pawn)
                if player.id not in muzzles:
                    anothers_rope(out.sprites, player.pawn, world.space)
            if player.present and player.mark is not None:
                marker(out, player.mark, world.space, eyes.nearest(player.pawn.eye()))

    def eject(self, world: World, start: Vec3, velocity: Vec3, colour: Triple, size: Pair) -> None:
        """Adds a spent case, of that radius and length."""
        eject(self._out, world, start, velocity, colour, size)


def _adorn_enemies(out: Emitter, world: World, eyes: Eyes) -> None:
    """In a throng, only the nearest."""
    marked = [enemy for enemy in world.enemies if enemy.kind.variant is not None or enemy.kind.fetters]
    marked.sort(key=lambda enemy: eyes.distance(enemy.body.position))
    for enemy in marked[:_MOST_ADORNED]:
        if enemy.kind.variant is not None:
            adorn(out, enemy, enemy.kind.variant, world.tick, eyes.nearest(enemy.body.position))
        cage(out, enemy, world.tick)


def _outdoors(out: Emitter, world: World, toys: Toys, eyes: Eyes) -> None:
    if toys.melt is not None:
        simmer(out, toys.melt, eyes.nearest(toys.melt.fluid.low))
    vehicles(out, world, toys, eyes)
    woods(out, world, toys, eyes)
    ordnance(out, world, toys, eyes)


def _react(out: Emitter, world: World, event: Event, muzzle: Vec3) -> None:
    kind, subject = event.kind, event.subject
    if kind is EventKind.FRAG:
        frag(out, event)
    elif subject is None and (kind is EventKind.HIT or kind is EventKind.HEAD_HIT):
        hit(out, event, _RIVALS_SPARKS)
    elif kind in BLADE_EVENTS:
        blade_event(out, event, world.rules.blade)
    elif kind is EventKind.PARRY:
        parry(out, event)
    elif isinstance(subject, Weapon):
        gunfire(out, world, event, subject, muzzle)
    elif kind is EventKind.RALLY or kind is EventKind.BOSS_DOWN:
        boss = boss_of(world)
        if boss is not None:
            boss_event(out, event, boss)
    elif kind is EventKind.DEFLECT:
        deflection(out, event)
    elif kind is EventKind.REFUSED:
        refusal(out, world, event)
    elif isinstance(subject, EnemyKind) and (kind is EventKind.SHATTER or kind is EventKind.SPLIT):
        variant_event(out, event, subject)
    elif isinstance(subject, EnemyKind) and kind is EventKind.STUN:
        daze(out, event, subject)
    elif isinstance(subject, EnemyKind):
        enemy_event(out, event, subject)
    elif isinstance(subject, Shot) and kind is EventKind.BURST:
        burst(out, world, event, subject)
    elif kind is EventKind.SNAP:
        snap(out, event)
    elif kind is EventKind.FINISHER:
        finisher(out, event)
    elif kind is EventKind.KICK:
        kick(out, event)
    elif kind is EventKind.YANK:
        yank(out, event)
    elif kind is EventKind.OVERDRIVE:
        shockwave(out, event)
    elif kind is EventKind.SHARD:
        shard_taken(out, event)
    elif is_blast(event):
        explosion(out, world, event.position, event.vector, event.amount)
    elif subject is None and event.player != NOBODY:
        pawn = world.players[event.player].pawn
        if kind is EventKind.SPLASH:
            splash(out, world, pawn, event)
        else:
            move_event(out, world, pawn, event)
            place_event(out, world, pawn, event)

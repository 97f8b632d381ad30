"""One tick of the world: commands in, events out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.combat.damage import kill_player
from kickback.sim.combat.hands import work_fist, work_gun
from kickback.sim.combat.projectiles import fly_projectiles
from kickback.sim.combat.punch import parry, strike
from kickback.sim.combat.shockwaves import spread_shockwaves
from kickback.sim.combat.shooting import shoot
from kickback.sim.command import RETRY, Command
from kickback.sim.director import direct, prepare_wave
from kickback.sim.enemies.update import update_enemies
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.body import move
from kickback.sim.movement.mover import move_pawn
from kickback.sim.player import Player
from kickback.sim.practice import line_up_extras
from kickback.sim.world import Outcome, World

_TRAIL_EVERY: Final = 24  # Ticks. Each new trail costs a search of the level's routes.


def step(world: World, commands: Sequence[Command]) -> list[Event]:
    """`commands` holds one for each player who is present, in the order of their ids."""
    world.tick += 1
    world.clock += 1 if world.outcome is Outcome.PLAYING else 0
    world.events, world.fallen = [], []
    present = [player for player in world.players if player.present]
    for player, command in zip(present, commands, strict=True):
        if player.alive():
            _play(world, player, command)
        else:
            _lie_still(world, player)

    update_enemies(world)
    fly_projectiles(world)
    spread_shockwaves(world)
    if world.fallen:
        world.enemies = [enemy for enemy in world.enemies if enemy.health > 0.0]

    if world.outcome is Outcome.LOST and any(command.action == RETRY for command in commands):
        _retry(world)
    elif world.outcome is not Outcome.WON:  # Whoever joins a lost run carries it on.
        world.outcome = Outcome.PLAYING if any(player.alive() for player in present) else Outcome.LOST
    direct(world)
    return world.events


def _play(world: World, player: Player, command: Command) -> None:
    pawn, rules, level = player.pawn, world.rules, world.stage.level
    pawn.yaw, pawn.pitch = command.yaw, command.pitch
    # Hands go first: a shot leaves from where the player saw it, and its kick moves them this tick.
    fired = work_gun(pawn, command, world.events)
    if fired is not None:
        shoot(world, player, fired)
    if work_fist(pawn, command, rules.fist, world.events):
        strike(world, player)
    if pawn.parrying:
        parry(world, player)
    move_pawn(pawn, command, rules.movement, world.space, level.pads, world.events)

    body = pawn.body
    if (world.tick + player.id) % _TRAIL_EVERY == 0:
        drop = Vec3(0.0, -30.0, 0.0)
        player.trail = body.position + drop * world.space.sweep(body.hull, body.position, drop).fraction
    if body.position.y < level.void_height:
        if world.god or world.outcome is Outcome.WON:
            player.pawn = world.fresh_pawn(player.id)
        else:
            kill_player(world, player)


def _lie_still(world: World, player: Player) -> None:
    body = player.pawn.body
    fallen_out = body.position.y < world.stage.level.void_height
    if body.on_ground or fallen_out:
        body.velocity = ZERO
    move(body, world.space, 0.0 if fallen_out else world.rules.movement.gravity)


def _retry(world: World) -> None:
    """Starts the current wave again, and the clock carries on."""
    world.outcome = Outcome.PLAYING
    world.space = world.stage.fresh_space()
    world.enemies, world.projectiles, world.shockwaves = [], [], []
    for player in world.players:
        player.pawn = world.fresh_pawn(player.id)
        player.trail = player.pawn.body.position
        player.health = world.rules.player.health
        player.tally.score = player.tally.banked_score
    prepare_wave(world)
    line_up_extras(world)
    world.events.append(Event(EventKind.RETRY, ZERO))

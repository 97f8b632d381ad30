"""One player's part of a tick: their menu's choice, their hands, and their move."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.bosses.tackle import tackle
from kickback.sim.combat.blasts import land_slam
from kickback.sim.combat.cuts import plunge, use_blade
from kickback.sim.combat.finisher import finish
from kickback.sim.combat.grenades import punch_grenades, throw_grenade
from kickback.sim.combat.hands import work_fist, work_gun
from kickback.sim.combat.punch import parry, strike
from kickback.sim.combat.quarry import hook_enemies
from kickback.sim.combat.ram import break_barriers, kick_enemies, ram_enemies
from kickback.sim.combat.shooting import shoot
from kickback.sim.command import BUY, TUNE, Command, tuning_in
from kickback.sim.course import fall_out, visit_zones
from kickback.sim.enemies.fetters import feel_fetters
from kickback.sim.events import EventKind
from kickback.sim.footholds import note_foothold
from kickback.sim.items.bag import MOST_WEIGHT
from kickback.sim.items.wielding import stow, wield
from kickback.sim.movement.body import move
from kickback.sim.movement.mover import choose_move, make_move
from kickback.sim.movement.riding import ride
from kickback.sim.movement.state import Stance
from kickback.sim.player import Player
from kickback.sim.practice import practise
from kickback.sim.progression.armory import buy
from kickback.sim.props.handling import handle
from kickback.sim.props.update import rearrange
from kickback.sim.retuning import retune
from kickback.sim.vehicles.seat import sit
from kickback.sim.waves.onward import draw_up
from kickback.sim.waves.race import (
    is_counting_down,
    wait_for_the_start,
)
from kickback.sim.world import World

_TRAIL_DRAUGHT: Final = 0.9  # Metres under a buoyant liquid, and so level with what floats there.
_TRAIL_EVERY: Final = 24  # Ticks. Each new trail costs a search of the level's routes.


def take_turn(world: World, player: Player, command: Command) -> None:
    if command.action:
        _act(world, player, command.action)
    if not ride(player.pawn.body, world.space):
        _crush(world, player)
    elif practise(world, player, command.action):
        return
    elif is_counting_down(world):
        wait_for_the_start(world, player, command)
    elif player.seat is not None and world.toys is not None:
        stow(player)
        sit(world, world.toys, player, player.seat, command)
    elif player.alive():
        _play(world, player, command)
    else:
        lie_still(world, player)


def _act(world: World, player: Player, action: str) -> None:
    if action.startswith(BUY):
        _, weapon, upgrade = action.split()
        buy(world, player, weapon, upgrade)
    elif action.startswith(TUNE):
        retune(world, tuning_in(action))
    else:
        rearrange(world, player, action)


def _play(world: World, player: Player, command: Command) -> None:
    pawn = player.pawn
    pawn.yaw, pawn.pitch = command.yaw, command.pitch
    toys = world.toys if world.in_sandbox() else None  # Elsewhere, hands are for fighting.
    # Hands go first: a shot leaves from where the player saw it, and its kick moves them this tick.
    if toys is not None:
        pawn.burden = player.bag.weight() / MOST_WEIGHT
        handle(world, toys, player, command)
        if player.seat is not None:  # They have just got in.
            pawn.command = command
            return
    if toys is None or not wield(world, toys, player, command):
        fired = work_gun(pawn, command, world.rules.overdrive, world.events)
        if fired is not None:
            shoot(world, player, fired)
    if toys is None:
        use_blade(world, player, command)
        _use_fist(world, player, command)
    throw_grenade(world, player, command)
    feel_fetters(world, player, command)
    hook_enemies(world, player, command)

    draw_up(world, pawn)
    moment = choose_move(pawn, command, world.space, world.stage, world.events)
    break_barriers(world, player)
    earlier = len(world.events)
    zones = make_move(moment, world.ground().pads)
    for event in world.events[earlier:]:
        if event.kind is EventKind.SLAM_LAND and not plunge(world, player, event.amount):
            land_slam(world, player, event.amount)
    if pawn.fist_out or pawn.parrying > 0:
        tackle(world, player)
    if pawn.fist_out:
        ram_enemies(world, player)
    if pawn.stance is Stance.SLIDING:
        kick_enemies(world, player)

    if (world.tick + player.id) % _TRAIL_EVERY == 0:
        _leave_trail(world, player)
    if player.alive():
        visit_zones(world, player, zones)


def _leave_trail(world: World, player: Player) -> None:
    body, drop = player.pawn.body, Vec3(0.0, -30.0, 0.0)
    floor = body.position + drop * world.space.sweep(body.hull, body.position, drop).fraction
    sunk = world.stage.zones.depth(floor, world.space.tide) - _TRAIL_DRAUGHT
    player.trail = floor.raised(sunk) if sunk > 0.0 else floor
    if world.stage.level.fall_damage is not None:
        note_foothold(world, player)


def _use_fist(world: World, player: Player, command: Command) -> None:
    pawn = player.pawn
    punched = work_fist(pawn, command, world.rules.fist, world.events)
    parried = pawn.parrying > 0 and (parry(world, player) | punch_grenades(world, player))
    if command.use and not pawn.command.use:
        finish(world, player)
    elif punched and (parried or not finish(world, player)):
        strike(world, player)


def _crush(world: World, player: Player) -> None:
    """Even the dead are not left inside a solid."""
    if player.alive():
        fall_out(world, player)
    if not player.alive():
        player.pawn = world.fresh_pawn(player.id, player.section)


def lie_still(world: World, player: Player) -> None:
    pawn = player.pawn
    body = pawn.body
    fallen_out = body.position.y < world.ground().low
    pawn.throw(ZERO if body.on_ground or fallen_out else body.velocity)
    move(body, world.space, 0.0 if fallen_out else pawn.tuning.gravity)

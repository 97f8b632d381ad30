"""Fighting over a void: no shot that would kick it off, and a dash or an air jump back when it is off."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from kickback.core.trig import direction
from kickback.core.vec import Vec3
from kickback.sim.command import Command
from kickback.sim.pawn import STANDING
from kickback.sim.player import Player
from kickback.sim.waves.onward import way_on
from kickback.sim.world import World

_KICKED: Final = 4.0  # Metres that a shot may throw it.
_SOON: Final = 0.2  # Seconds.
_A_DROP: Final = 14.0  # Metres.
_JUMPS_FROM: Final = 0.6  # Metres over the floor that it left.


def mind_the_void(world: World, player: Player, flung: bool, command: Command) -> Command:
    """A pad that has `flung` it is left to land it. The way on leads over edges, and has no fight on it."""
    pawn, foothold = player.pawn, player.foothold
    if world.stage.level.fall_damage is None or foothold is None or way_on(world) is not None:
        return command
    if flung:
        return replace(command, dash=False)
    body = pawn.body
    soon = body.position.plus(body.velocity.flat(), _SOON)
    if pawn.gun.weapon.primary.kickback and _is_void(world, soon.plus(pawn.aim().flat(), -_KICKED)):
        command = replace(command, fire=False, alt_fire=False)
    if not _is_void(world, soon):
        return command
    firm, ahead = foothold.point(world.space), direction(command.yaw)
    way, height = body.position.heading_to(firm), body.position.y - firm.y
    is_off = not body.on_ground and _is_void(world, body.position)
    return replace(
        command,
        move=(way.dot(ahead.rightward()), way.dot(ahead)),
        crouch=False,
        dash=is_off and height > -_JUMPS_FROM and not pawn.command.dash,
        jump=is_off and height < _JUMPS_FROM and body.velocity.y <= 0.0 and not pawn.command.jump,
    )


def _is_void(world: World, place: Vec3) -> bool:
    """A wall is no void."""
    start = place.raised(0.6)
    return world.space.fits(STANDING, start) and world.space.floor_below(STANDING, start, _A_DROP) is None

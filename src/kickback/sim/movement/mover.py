"""One tick of a player's movement. It touches nothing but the pawn, so a client can run it ahead."""

from __future__ import annotations

from typing import Final

from kickback.core.collision import Space
from kickback.core.trig import direction
from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.command import Command
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.body import move
from kickback.sim.movement.crouch import crouch
from kickback.sim.movement.jump import jump
from kickback.sim.movement.pads import Pad, launch
from kickback.sim.movement.quake import accelerated, with_friction
from kickback.sim.movement.tuning import Movement
from kickback.sim.pawn import Pawn

STRIDE: Final = 2.8  # Metres between footsteps.
_NOTICEABLE_FALL: Final = 3.0  # m/s


def move_pawn(
    pawn: Pawn, command: Command, tuning: Movement, space: Space, pads: tuple[Pad, ...], events: list[Event]
) -> None:
    body = pawn.body
    crouch(pawn, command.crouch, space)
    # Jumping comes first, so that a hop on the tick of landing never meets friction.
    if jump(pawn, command.jump, tuning):
        events.append(Event(EventKind.JUMP, body.position, pawn.id))
    _steer(pawn, _wish(command) * tuning.run_speed, tuning)

    fall = -body.velocity.y
    move(body, space, tuning.gravity)
    body.velocity = body.velocity.limited(tuning.max_speed)

    pad = launch(body, pads, tuning.gravity)
    if pad is not None:
        pawn.jump_footing = 0
        events.append(Event(EventKind.PAD_LAUNCH, pad.position, pawn.id))
    elif body.on_ground and fall > _NOTICEABLE_FALL:
        events.append(Event(EventKind.LAND, body.position, pawn.id, amount=fall))
    elif body.on_ground:
        _count_steps(pawn, events)


def _wish(command: Command) -> Vec3:
    right, forward = command.move
    ahead = direction(command.yaw)
    return ahead * forward + ahead.rightward() * right


def _steer(pawn: Pawn, wish: Vec3, tuning: Movement) -> None:
    body = pawn.body
    if body.on_ground:
        if pawn.crouched():
            wish *= tuning.crouch_speed
        velocity = accelerated(
            with_friction(body.velocity, tuning), wish, tuning.ground_accel, tuning.run_speed
        )
    else:
        velocity = accelerated(body.velocity, wish, tuning.air_accel, tuning.air_speed_cap)
    body.velocity = velocity.limited(tuning.max_speed)


def _count_steps(pawn: Pawn, events: list[Event]) -> None:
    pawn.stride += pawn.body.velocity.length() * TICK
    if pawn.stride >= STRIDE:
        pawn.stride = 0.0
        events.append(Event(EventKind.FOOTSTEP, pawn.body.position, pawn.id))

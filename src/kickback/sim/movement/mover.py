"""One tick of a player's movement. It touches nothing but the pawn, so a client can run it ahead."""

from __future__ import annotations

from typing import Final

from kickback.core.collision import Space
from kickback.core.vec import ZERO
from kickback.sim.clock import TICK
from kickback.sim.command import Command
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.moves.boost import be_boosted, feel_tubes
from kickback.sim.movement.moves.climb import begin_climb, catch_ledge
from kickback.sim.movement.moves.crouch import crouch, keep_eye_clear
from kickback.sim.movement.moves.dash import begin_dash, dash, recharge_dash
from kickback.sim.movement.moves.grapple import let_go_of_hook, reel, work_hook
from kickback.sim.movement.moves.hang import hang, jump_from_ledge
from kickback.sim.movement.moves.jump import air_jump, ground_jump, note_jump
from kickback.sim.movement.moves.latch import kick_off, stay_latched
from kickback.sim.movement.moves.leap import begin_leap, leap
from kickback.sim.movement.moves.mantle import mantle
from kickback.sim.movement.moves.run import run
from kickback.sim.movement.moves.shimmy import shimmy
from kickback.sim.movement.moves.slam import begin_slam, slam
from kickback.sim.movement.moves.slide import begin_slide, slide
from kickback.sim.movement.moves.surf import feel_ramp
from kickback.sim.movement.moves.swim import feel_water, swim
from kickback.sim.movement.moves.swing import swing
from kickback.sim.movement.moves.vault import begin_vault, vault_from_air
from kickback.sim.movement.moves.wall_climb import begin_wall_climb, wall_climb
from kickback.sim.movement.moves.wall_run import begin_wall_run, wall_jump, wall_run
from kickback.sim.movement.pads import Pad, launch
from kickback.sim.movement.riding import shift
from kickback.sim.movement.state import Stance
from kickback.sim.movement.throws import throw_by
from kickback.sim.pawn import Pawn
from kickback.sim.stage import Stage
from kickback.sim.zones import Zone

STRIDE: Final = 2.8  # Metres between footsteps.
_PAD_GRACE: Final = 14  # Ticks in which a jump that was meant for the ground does not spoil a pad's aim.
_NOTICEABLE_FALL: Final = 3.0  # m/s
_DRAGGED: Final = (Stance.FREE, Stance.SLIDING, Stance.SWIMMING)


def choose_move(pawn: Pawn, command: Command, space: Space, stage: Stage, events: list[Event]) -> Moment:
    """Call after `ride`. It may change the pawn's move and velocity, but not yet its place."""
    now = Moment(pawn, command, space, stage, events)
    _count_down(now)
    feel_water(now)
    feel_ramp(now)
    _change_moves(now)
    crouch(now)
    return now


def make_move(now: Moment, pads: tuple[Pad, ...]) -> list[Zone]:
    """Returns the zones that the pawn passed through."""
    pawn, body = now.pawn, now.body
    start, fall = body.position, -body.velocity.y
    if pawn.drawn_at and pawn.stance in _DRAGGED:
        shift(body, now.space, (pawn.drawn_to - start).flat().limited(pawn.drawn_at * TICK))
    _perform(now)
    body.velocity = body.velocity.limited(pawn.tuning.max_speed)
    _feel_floor_and_ceiling(now, fall, pads)
    keep_eye_clear(now)
    pawn.command, body.shoved = now.command, False
    zones = now.stage.zones.along(body.hull, start, body.position - start, now.space.tide)
    if not throw_by(now, zones):
        feel_tubes(now, zones)
    return zones


def _count_down(now: Moment) -> None:
    pawn = now.pawn
    pawn.stance_age += 1
    pawn.steered_from = ZERO
    pawn.snared = max(pawn.snared - 1, 0)
    pawn.slide_rest = max(pawn.slide_rest - 1, 0)
    pawn.slide_footing = max(pawn.slide_footing - 1, 0)
    pawn.air_jump_rest = max(pawn.air_jump_rest - 1, 0)
    pawn.hook_rest = max(pawn.hook_rest - 1, 0)
    pawn.grab_rest = max(pawn.grab_rest - 1, 0)
    pawn.wall_footing = max(pawn.wall_footing - 1, 0)
    recharge_dash(now)
    if now.body.on_ground:
        pawn.find_footing()
        pawn.leapt = False
    pawn.leapt = pawn.leapt or now.body.shoved


def _change_moves(now: Moment) -> None:
    pawn = now.pawn
    ledge = pawn.ledge
    if pawn.on_ledge() and (now.body.shoved or ledge is None or not ledge.exists(now.space)):
        now.enter(Stance.FREE)
    work_hook(now)
    # Jumping comes before friction, so that a hop on the tick of landing never meets any.
    note_jump(now)
    if pawn.jump_wish and _go_up(now):
        pawn.jump_wish = pawn.jump_press = pawn.jump_footing = 0
    if begin_dash(now) or begin_slam(now) or begin_slide(now):
        return
    if not now.body.on_ground and pawn.leapt and pawn.has_free_hands():
        _ = begin_wall_run(now) or vault_from_air(now) or begin_wall_climb(now) or catch_ledge(now)


def _go_up(now: Moment) -> bool:
    """Jump does the first of these that applies. A held hop only ever jumps."""
    pawn = now.pawn
    stance = pawn.stance
    if stance is Stance.HANGING:
        return pawn.jump_press > 0 and (begin_leap(now) or jump_from_ledge(now))
    if stance is Stance.LATCHED:
        return pawn.jump_press > 0 and kick_off(now)
    if stance is Stance.REELING or stance is Stance.SWINGING:
        return ground_jump(now) or (pawn.jump_press > 0 and let_go_of_hook(now))
    if pawn.on_ledge() or stance is Stance.SWIMMING or stance is Stance.BOOSTED:
        return False
    if not pawn.jump_press:
        return ground_jump(now)
    return (
        begin_vault(now)
        or begin_climb(now)
        or begin_wall_climb(now)
        or catch_ledge(now)
        or wall_jump(now)
        or ground_jump(now)
        or air_jump(now)
    )


def _perform(now: Moment) -> None:
    stance = now.pawn.stance
    if stance is Stance.FREE:
        run(now)
    elif stance is Stance.SLIDING:
        slide(now)
    elif stance is Stance.DASHING:
        dash(now)
    elif stance is Stance.SLAMMING:
        slam(now)
    elif stance is Stance.REELING:
        reel(now)
    elif stance is Stance.SWINGING:
        swing(now)
    elif stance is Stance.LATCHED:
        stay_latched(now)
    elif stance is Stance.VAULTING or stance is Stance.CLIMBING:
        mantle(now)
    elif stance is Stance.WALL_CLIMBING:
        wall_climb(now)
    elif stance is Stance.HANGING:
        shimmy(now)
        hang(now)
    elif stance is Stance.LEAPING:
        leap(now)
    elif stance is Stance.WALL_RUNNING:
        wall_run(now)
    elif stance is Stance.SWIMMING:
        swim(now)
    else:
        be_boosted(now)


def _feel_floor_and_ceiling(now: Moment, fall: float, pads: tuple[Pad, ...]) -> None:
    pawn, body, level = now.pawn, now.body, now.stage.level
    pawn.just_landed = body.on_ground and fall > _NOTICEABLE_FALL
    pad = None if pawn.on_ledge() else launch(body, pads, pawn.tuning.gravity)
    if pad is not None:
        pawn.throw(body.velocity)
        pawn.air_jump_rest = _PAD_GRACE
        now.announce(EventKind.PAD_LAUNCH, vector=pad.position)
    elif body.on_ground and fall > _NOTICEABLE_FALL:
        now.announce(EventKind.LAND, fall)
    elif (body.on_ground and pawn.stance is Stance.FREE) or pawn.stance is Stance.WALL_RUNNING:
        pawn.stride += body.velocity.length() * TICK
        if pawn.stride >= STRIDE:
            pawn.stride = 0.0
            now.announce(EventKind.FOOTSTEP)
    crown = body.position.y + body.hull.height
    if level.ceiling is not None and fall < -_NOTICEABLE_FALL and -0.02 < crown - level.ceiling <= 0.0:
        now.announce(EventKind.CEILING, -fall, body.position.with_y(level.ceiling))

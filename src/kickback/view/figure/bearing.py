"""What every move knows of the pawn: its state, smoothed as a body with weight would follow it."""

from __future__ import annotations

from typing import Final, final

from kickback.core.quat import Quat, between, yawed
from kickback.core.trig import PI, wrapped, yaw_of
from kickback.core.vec import UP, ZERO, Vec3, clamp
from kickback.sim.clock import TICK
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.moment import wish_of
from kickback.sim.movement.state import Stance
from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.view.figure.attitude import Attitude, mix

_TURNING: Final = 0.24  # The share of a turn that is made in a tick,
_FASTEST_TURN: Final = 0.22  # up to so many radians.
_STIRRING: Final = 0.3  # m/s
_WIDEST_STRAFE: Final = 1.1  # Radians between the hips and the aim,
_LEEWAY: Final = 0.65  # and the same before standing feet must turn.
_BLADED: Final = -0.35  # A shooter stands with the left foot forward.
_BACKS_BEYOND: Final = 1.95  # Radians between the aim and the way of travel,
_TURNS_BACK: Final = 1.75  # and where that ends.
_LEAN: Final = 0.03  # Radians for each m/s^2,
_MOST_LEAN: Final = 0.36  # up to this.
_STOOPED: Final = 1.3  # Of a crouch, under a roof.


@final
class Bearing:
    def __init__(self, world: World, player: Player) -> None:
        pawn = player.pawn
        self.world, self.player, self.pawn = world, player, pawn
        self.events: list[Event] = []  # The player's own.
        self.place = pawn.body.position
        self.moved = ZERO  # In this tick.
        self.velocity = pawn.body.velocity.flat()
        self.speed = self.velocity.length()
        self.lean = ZERO  # Radians, toward where it is speeding up.
        self.yaw = pawn.yaw  # Of the hips.
        self.duck = float(pawn.crouched())
        self.poise = float(not world.in_sandbox())  # From 0, at ease, to 1, squared up to shoot or shove.
        self.lead = 1.0  # The side of the leg that is ahead in a jump.
        self.sag = 0.0  # Metres that the figure is lower than its hull, as after a vault.
        self.is_armed = not world.in_sandbox()  # Then the gun stays out when it is not in use.
        self.legs = 1.0  # Shorter ones take shorter, quicker steps.
        self.footfalls: list[Vec3] = []
        self.use = self.last_use = _use_of(player)  # Of the item in the right hand, and a tick ago.
        self._backing = False
        self._squaring = True  # While standing feet come round to the aim.
        self.yaw = self._wanted_yaw(not world.in_sandbox())
        self.facing = yawed(self.yaw)

    def observe(self, world: World, player: Player) -> None:
        pawn, body = player.pawn, player.pawn.body
        self.world, self.player, self.pawn = world, player, pawn
        self.events = [event for event in world.events if event.player == player.id]
        self.footfalls = []
        self.last_use, self.use = self.use, _use_of(player)
        self.moved, self.place = body.position - self.place, body.position
        before, self.velocity = self.velocity, self.velocity.lerp(body.velocity.flat(), 0.4)
        self.speed = mix(self.speed, body.velocity.flat_length(), 0.2)
        self.lean = self.lean.lerp(((self.velocity - before) * (_LEAN / TICK)).limited(_MOST_LEAN), 0.14)
        duck = 0.0
        if pawn.crouched() and not pawn.on_ledge():
            duck = 1.0 if pawn.can_stand(world.space) else _STOOPED
        self.duck = mix(self.duck, duck, 0.2)

    def turn(self, to_aim: bool) -> None:
        self.poise = mix(self.poise, float(to_aim), 0.2 if to_aim else 0.06)
        turn = wrapped(self._wanted_yaw(to_aim) - self.yaw) * _TURNING
        self.yaw = wrapped(self.yaw + clamp(turn, -_FASTEST_TURN, _FASTEST_TURN))
        self.facing = yawed(self.yaw)

    def stillness(self) -> float:
        """1 standing, and 0 from a slow walk."""
        return max(1.0 - self.speed, 0.0)

    def seconds(self) -> float:
        return self.world.tick * TICK

    def event(self, kind: EventKind) -> Event | None:
        for event in self.events:
            if event.kind is kind:
                return event
        return None

    def felt(self, kind: EventKind) -> bool:
        return self.event(kind) is not None

    def _wanted_yaw(self, to_aim: bool) -> float:
        pawn, space = self.pawn, self.world.space
        stance, travel = pawn.stance, pawn.body.velocity.flat()
        if not self.player.alive():
            return self.yaw
        if pawn.ledge is not None and pawn.on_ledge():
            over = pawn.mantle if stance is Stance.VAULTING else None
            return yaw_of(-pawn.ledge.normal(space) if over is None else over.heading)
        if stance is Stance.LATCHED:
            return pawn.yaw
        committed = stance is Stance.SLIDING or stance is Stance.WALL_RUNNING or stance is Stance.BOOSTED
        if to_aim and not committed and pawn.ramp == ZERO:
            return self._strafing_yaw(travel)
        if pawn.body.on_ground and stance is Stance.FREE:
            travel += wish_of(pawn.command)
        return yaw_of(travel) if travel.length() > _STIRRING else self.yaw

    def _strafing_yaw(self, travel: Vec3) -> float:
        """The hips turn toward the way of travel, or away from it to back, as far as the waist allows."""
        aim = self.pawn.yaw
        if travel.length() < _STIRRING:
            askew = abs(wrapped(aim + _BLADED - self.yaw))
            self._squaring = askew > (0.05 if self._squaring else _LEEWAY)
            return aim + _BLADED if self._squaring else self.yaw
        aside = wrapped(yaw_of(travel) - aim)
        self._backing, self._squaring = abs(aside) > (_TURNS_BACK if self._backing else _BACKS_BEYOND), True
        return aim + clamp(wrapped(aside + PI) if self._backing else aside, -_WIDEST_STRAFE, _WIDEST_STRAFE)


def _use_of(player: Player) -> str:
    held = player.bag.worn.get("right_hand")
    return "" if held is None else held.item.use


class Move:
    """One way of carrying the body."""

    def begin(self, bearing: Bearing, last: Attitude) -> None:
        """`last` is the body as the move before left it."""

    def pose(self, bearing: Bearing, attitude: Attitude) -> None:
        raise NotImplementedError


def upright(up: Vec3, facing: Quat) -> Quat:
    """A facing, tipped over so that its top points along `up`."""
    return between(UP, up.unit()) * facing

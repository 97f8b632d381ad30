"""What the air does to a plane, and how its stick is read.

The stick asks for an angle of attack and a rate of roll. Let go, it asks for whatever holds the path.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from kickback.core.quat import Quat
from kickback.core.rigid import GRAVITY
from kickback.core.trig import DEGREE, atan2, pitch_of, sin_cos, wrapped, yaw_of
from kickback.core.vec import UP, Vec3, clamp
from kickback.sim.clock import TICK

STALL_ANGLE: Final = 16.0 * DEGREE

_LETS_GO: Final = 3.0  # A second: how fast a stall takes hold,
_RECOVERS: Final = 2.5  # and how fast it passes
_RECOVERY: Final = 1.5  # once the wing could lift so many weights of the plane.
_LIFT_OFF: Final = 1.4  # Times the speed of a stall, at which the nose comes up.
_CUSHION: Final = 6.0  # Metres within which the ground softens a descent,
_SETTLING: Final = 1.8  # to so many m/s.
_TRIM_LIMIT: Final = 0.72  # Shares of the stall angle: the most with hands off,
_PULL: Final = 0.86  # with the stick back at speed,
_SLOW_PULL: Final = 1.6  # and with it back near the stall.
_PUSH: Final = 0.5
_UPRIGHT: Final = 0.16  # The squared cosine of the steepest bank in which the wing alone holds it level.
_KEENNESS: Final = 5.0  # A second: how fast the nose goes to the angle that is asked for.
_LEVELLING: Final = 0.4  # And how fast the wings come level by themselves.
_CORRECTING: Final = 1.5  # A second: how fast `stick_for` means to make good an error,
_TIGHTEST: Final = 4.0  # with no more than so many weights of lift into a turn.


@dataclass(frozen=True, kw_only=True)
class Airframe:
    """Forces are in m/s^2."""

    stall_speed: float  # m/s, in level flight.
    top_speed: float
    thrust: float  # At a standstill. Half is left at top speed.
    roll_rate: float  # Radians a second.


@final
class Airflow:
    """How a plane lies in the air at one moment."""

    def __init__(self, airframe: Airframe, rotation: Quat, velocity: Vec3, stalled: float) -> None:
        frame, inside = rotation.frame(), rotation.unturn(velocity)
        self.airframe = airframe
        self.right, self.up, self.nose = frame.x, frame.y, -frame.z
        self.velocity = velocity
        self.speed = velocity.length()
        self.path = velocity.unit() if self.speed > 1.0 else self.nose
        self.attack = atan2(-inside.y, -inside.z) if self.speed > 1.0 else 0.0
        self.slip = self.path.dot(self.right)
        self.bank = atan2(-self.right.y, self.up.y)  # To the right.
        ratio = self.speed / airframe.stall_speed
        self.most_lift = ratio * ratio  # In weights of the plane.
        self.stalled = stalled  # From 0 to 1.


def next_stall(air: Airflow, aloft: bool) -> float:
    """A wing that has let go stays so until it has its speed again."""
    holds = abs(air.attack) < STALL_ANGLE and (air.stalled == 0.0 or air.most_lift > _RECOVERY)
    return clamp(air.stalled + (_LETS_GO if aloft and not holds else -_RECOVERS) * TICK, 0.0, 1.0)


def air_force(air: Airflow, throttle: float, braking: bool) -> Vec3:
    """Lift, drag and thrust, in m/s^2."""
    frame = air.airframe
    sine, cosine = sin_cos(air.attack)
    flying = clamp(air.attack / STALL_ANGLE, -1.0, 1.0)
    lift = flying + (1.1 * sine * cosine - flying) * air.stalled
    pace = air.speed / frame.top_speed
    # An idling propeller holds it back, so that it can come down without gathering speed.
    drag = frame.thrust * 0.5 * pace * pace * (1.0 + 0.9 * (1.0 - throttle) + (2.0 if braking else 0.0))
    weights = air.most_lift * GRAVITY
    drag += weights * (0.06 * flying * flying + 0.35 * sine * sine * air.stalled)
    return (
        (air.right.cross(air.path) * (weights * lift))
        .plus(air.right, _knife_edge(air) - weights * 0.9 * air.slip)
        .plus(air.path, -drag)
        .plus(air.nose, frame.thrust * throttle * max(1.0 - 0.5 * pace, 0.0))
    )


def ground_effect(air: Airflow, height: float) -> float:
    """The m/s^2 with which it holds up a plane that is coming down on its wheels."""
    if height > _CUSHION or air.up.y < 0.7:
        return 0.0
    near = min(2.0 * (1.0 - height / _CUSHION), 1.0) * (1.0 - air.stalled)
    return clamp((-air.velocity.y - _SETTLING) * 2.2, 0.0, 9.0) * near * min(air.most_lift, 1.0)


def tail_grip(air: Airflow) -> float:
    """From 0, at a taxi, to 1 when the tail is flying."""
    return clamp(air.most_lift * 2.0 - 0.4, 0.0, 1.0)


def spin_on_wheels(air: Airflow, spin: Vec3, roll: float, pull: float, powered: bool) -> Vec3:
    """As `wanted_spin`. The stick steers; the tail lifts as it gathers speed, and then the nose comes up."""
    ready = powered and air.speed > air.airframe.stall_speed * _LIFT_OFF
    pitch = (10.0 if ready and pull > -0.3 else 2.0 + 9.0 * max(pull, 0.0)) * DEGREE
    nod, grip = clamp((pitch - pitch_of(air.nose)) * 5.0, -0.5, 0.5), tail_grip(air)
    turn = -roll * min(0.45 + air.speed * 0.2, 0.95, 8.0 / max(air.speed, 1.0))
    level = air.bank * 4.0 - air.nose.y * turn
    return Vec3(spin.x + (nod - spin.x) * grip, air.up.y * turn, spin.z + (level - spin.z) * grip)


def wanted_spin(air: Airflow, force: Vec3, roll: float, pull: float, throttle: float) -> Vec3:
    """Radians a second about its own axes. The rudder is worked for you."""
    bend = force.raised(-GRAVITY) * (1.0 / max(air.speed, air.airframe.stall_speed * 0.6))
    short = clamp(_wanted_attack(air, pull, throttle) - air.attack, -0.4, 0.4)
    pitch = bend.dot(air.right.cross(air.path)) + _KEENNESS * short
    yaw = -bend.dot(air.right) - _KEENNESS * air.slip
    rate = roll * air.airframe.roll_rate * clamp(air.most_lift * 0.5, 0.3, 1.0)
    if abs(air.bank) < 110.0 * DEGREE:
        idle = (1.0 - abs(roll)) * (1.0 - abs(pull)) * air.nose.flat_length()
        rate -= _LEVELLING * clamp(air.bank, -0.6, 0.6) * idle
    # Stalled, it is a dart: the nose falls, whatever the stick says, and the low wing goes further down.
    fall = air.nose.cross(air.path.raised(-0.45).unit()) * 1.9
    dart = Vec3(fall.dot(air.right), fall.dot(air.up), -0.4 * rate - clamp(air.bank, -0.3, 0.3))
    return Vec3(pitch, yaw, -rate).lerp(dart, air.stalled)


def stick_for(air: Airflow, heading: Vec3, climb: float) -> tuple[float, float]:
    """The roll and the pull that bring it round to a heading, climbing by so many radians."""
    eagerness = _CORRECTING * air.speed / GRAVITY  # Weights of lift, for each radian that it is out.
    spare = clamp(air.most_lift * 0.7 - 0.8, 0.25, _TIGHTEST)
    across = clamp(wrapped(yaw_of(air.path) - yaw_of(heading)) * eagerness, -spare, spare)
    upward = air.path.flat_length() + (climb - pitch_of(air.path)) * eagerness
    upward -= _knife_edge(air) * air.right.y / GRAVITY
    least = max(0.7 - 0.25 * abs(across), -0.2)  # It comes down by pushing, and never by rolling over.
    roll = clamp(wrapped(atan2(across, max(upward, least)) - air.bank) * 1.8, -1.0, 1.0)
    sine, cosine = sin_cos(air.bank)
    trim = _trim(air)
    more = (across * sine + upward * cosine) / max(air.most_lift, 0.1) - trim
    pull = more / (_PULL - trim) if more > 0.0 else more / (_PUSH + max(trim, 0.0))
    return roll, clamp(pull, -0.8, 1.0 if air.most_lift > _RECOVERY else 0.2)


def _knife_edge(air: Airflow) -> float:
    """On its side, where its wing cannot, its body holds it up, so that a steep bank does not sink."""
    sideways = clamp(1.0 - air.up.y * air.up.y / _UPRIGHT, 0.0, 1.0) * (1.0 - air.stalled)
    return GRAVITY * air.right.y * sideways * min(air.most_lift * 0.25, 1.0)


def _trim(air: Airflow) -> float:
    """The share of the stall angle that holds its path against gravity, which in a bank makes a level turn."""
    upright, level = UP.dot(air.right.cross(air.path)), air.path.flat_length()
    weights = upright * level * level / max(upright * upright, _UPRIGHT * level * level, 1e-3)
    return clamp(weights / max(air.most_lift, 0.1), -_TRIM_LIMIT, _TRIM_LIMIT)


def _wanted_attack(air: Airflow, pull: float, throttle: float) -> float:
    trim = _trim(air)
    if pull < 0.0:
        return STALL_ANGLE * (trim - (min(trim, 0.0) * 0.4 - _PUSH - trim) * pull)
    # Under power the wing holds on, so that the top of a loop is safe.
    slow = clamp((1.7 - air.most_lift) * 2.0, 0.0, 1.0) * clamp((0.9 - throttle) * 4.0, 0.0, 1.0)
    most = _PULL + (_SLOW_PULL - _PULL) * slow
    return STALL_ANGLE * (trim + (most - trim) * pull)

"""The cameras of a player in a vehicle: one that chases it, and one in its seat."""

from __future__ import annotations

from math import atan2, hypot

from kickback.core.collision import Hull, Space
from kickback.core.quat import Quat, about, between, yawed
from kickback.core.trig import pitch_of, yaw_of
from kickback.core.vec import UP, Vec3, clamp
from kickback.sim.pawn import Pawn
from kickback.sim.vehicles.vehicle import Vehicle
from kickback.view.boom import Framing, recover
from kickback.view.camera import Leeway, Shudder
from kickback.view.easing import Eased, share_between
from kickback.view.render.gpu import Viewport
from kickback.view.render.view import Subject, View, turned_view

Look = tuple[float, float]
"""A yaw and a pitch, from the vehicle's nose."""

_AHEAD, _RIGHT = Vec3(0.0, 0.0, -1.0), Vec3(1.0, 0.0, 0.0)
_USUAL = Framing()
_PROBE = Hull(0.5, 0.5)

_STOOP = 0.17  # Radians that the chase camera looks down,
_STOOP_SEATED = 0.07  # and the one in the seat.
_ABOVE = 0.165  # Metres that it aims over the vehicle's middle, for each of its usual length.
_ZOOM_POWER = 0.75
_WRECK_ZOOM = 1.7
_SURGE = 0.22  # Metres that it falls back, for each m/s that it has yet to catch up.
_CLOSING = 0.08  # The share of its length that it gives up at speed, as the wider lens shrinks the vehicle.
_WIDENING = 0.24  # Radians, at most.
_WIDENS_BETWEEN = (6.0, 45.0)  # m/s
_DRIFT = 0.035  # How far it turns toward a slide, for each m/s of that.
_SLOPE = 0.6  # The share of a car's pitch that it takes on.
_BANK = 0.62  # How much a plane's up counts against the world's. Over a half, so that it stays in a loop.
_MOST_ROLL = 0.06  # Radians a tick.

# The share of the way that is left which a tick makes up.
_FOLLOWING = 0.1
_ROLLING = 0.16
_CATCHING_UP = 0.04
_REFRAMING = 0.1
_SUSPENSION = 0.25


class Ride:
    """Make a new one for each time in a seat."""

    def __init__(self, vehicle: Vehicle, pawn: Pawn, scenery: Space, framing: Framing | None) -> None:
        self.vehicle, self._scenery, self._framing = vehicle, scenery, framing
        attitude = self._behind_car() if self._drives() else vehicle.prop.rotation
        self._before = self._attitude = yawed(vehicle.yaw()) if vehicle.wrecked else attitude
        self._zoom, self._speed = Eased(self._zoom_now()), Eased(vehicle.prop.velocity.length())
        self._surge, self._sag = Eased(), Eased()  # Metres by which it lags a change of speed, and a bump.
        self._room = Eased(self._room_now(pawn))  # The share of its arm that walls have left.

    def observe(self, pawn: Pawn, framing: Framing | None, lean: float) -> None:
        """`lean` is the share that the player allows of banking and lagging."""
        prop, self._framing, self._before = self.vehicle.prop, framing, self._attitude
        if self.vehicle.wrecked:
            self._attitude = self._before.lerp(yawed(yaw_of(self._before.turn(_AHEAD))), _CATCHING_UP)
        elif self._drives():
            self._attitude = self._before.lerp(self._behind_car(), _FOLLOWING)
        else:
            self._attitude = self._behind_plane(lean)
        self._zoom.ease(self._zoom_now(), _REFRAMING)
        self._speed.ease(prop.velocity.length(), _CATCHING_UP)
        self._surge.ease(clamp((prop.velocity.length() - self._speed.now) * _SURGE, -0.8, 1.0) * lean, 0.1)
        rise = clamp(prop.position.y - prop.previous.y, -0.1, 0.1)
        self._sag.set((self._sag.now - rise) * (1.0 - _SUSPENSION))
        recover(self._room, self._room_now(pawn))

    def reframe(self, framing: Framing | None) -> None:
        """At once, for when no tick will come to ease it."""
        if framing != self._framing:
            self._framing = framing
            self._zoom.snap(self._zoom_now())

    def chases(self) -> bool:
        """A wreck has no seat."""
        return self._framing is not None or self.vehicle.wrecked

    def view(
        self, look: Look, fov: float, leeway: Leeway, shudder: Shudder, viewport: Viewport, blend: float
    ) -> View:
        prop, pace = self.vehicle.prop, self._pace(blend) * leeway.lean
        fov = fov * (self._framing or _USUAL).arm.narrowing + _WIDENING * pace + shudder.lens
        middle, shake = prop.previous.lerp(prop.position, blend), about(_AHEAD, -shudder.roll)
        if not self.chases():
            body = prop.previous_rotation.lerp(prop.rotation, blend)
            eye = middle + body.turn(self.vehicle.machine.eye.raised(shudder.dip / 4.0))
            head = yawed(yaw_of(body.turn(_AHEAD))).lerp(body, leeway.lean) if self._drives() else body
            view = turned_view(eye, _looking(head, look, _STOOP_SEATED) * shake, fov, viewport)
            return view.moved_to(eye, Subject(eye, prop.id, within=True))
        turn = _looking(self._before.lerp(self._attitude, blend), look, _STOOP)
        pivot, arm = self._arm(turn, blend, pace)
        arm = arm.raised(shudder.dip)
        eye = pivot + arm * min(self._room.at(blend), self._feel(pivot, arm))
        return turned_view(eye, turn * shake, fov, viewport).moved_to(eye, Subject(middle, prop.id))

    def _drives(self) -> bool:
        return self.vehicle.machine.controls == "car"

    def _behind_car(self) -> Quat:
        prop = self.vehicle.prop
        nose = prop.rotation.turn(_AHEAD)
        heading = nose.flat().plus(prop.velocity.without(nose).flat(), _DRIFT)
        return yawed(yaw_of(heading)) * about(_RIGHT, pitch_of(nose) * _SLOPE)

    def _behind_plane(self, lean: float) -> Quat:
        """It turns the least way toward the nose, and then rolls a little: neither has a pole to flip at."""
        rotation, forward = self.vehicle.prop.rotation, self._attitude.turn(_AHEAD)
        attitude = between(forward, forward.lerp(rotation.turn(_AHEAD), _FOLLOWING).unit()) * self._attitude
        up = attitude.unturn(UP.lerp(rotation.turn(UP), _BANK * lean))
        roll = atan2(up.x, up.y) * hypot(up.x, up.y) * _ROLLING
        return attitude * about(_AHEAD, clamp(roll, -_MOST_ROLL, _MOST_ROLL))

    def _arm(self, turn: Quat, blend: float, pace: float) -> tuple[Vec3, Vec3]:
        """Its pivot, and from there to the camera."""
        prop, chase = self.vehicle.prop, self.vehicle.machine.chase
        middle = prop.previous.lerp(prop.position, blend)
        lift = (
            self._before.lerp(self._attitude, blend).turn(UP * (chase * _ABOVE)).raised(self._sag.at(blend))
        )
        length = chase * self._zoom.at(blend) * (1.0 - _CLOSING * pace) + self._surge.at(blend)
        pivot, arm = middle + lift * self._feel(middle, lift), turn.turn(_AHEAD) * -length
        terrain, end = self._scenery.terrain, pivot + arm
        if terrain is not None:  # It rides up over a slope, rather than shortening against it.
            arm = arm.raised(max(terrain.height(end.x, end.z) + _PROBE.height - end.y, 0.0))
        return pivot, arm

    def _room_now(self, pawn: Pawn) -> float:
        return self._feel(*self._arm(_looking(self._attitude, (pawn.yaw, pawn.pitch), _STOOP), 1.0, 0.0))

    def _feel(self, start: Vec3, path: Vec3) -> float:
        return self._scenery.feel(_PROBE, start.raised(-_PROBE.height / 2.0), path).fraction

    def _pace(self, blend: float) -> float:
        return share_between(self._speed.at(blend), *_WIDENS_BETWEEN)

    def _zoom_now(self) -> float:
        chosen = (self._framing or _USUAL).length() / _USUAL.length()
        return _WRECK_ZOOM if self.vehicle.wrecked else float(chosen**_ZOOM_POWER)


def _looking(base: Quat, look: Look, stoop: float) -> Quat:
    return base * yawed(look[0]) * about(_RIGHT, look[1] - stoop)

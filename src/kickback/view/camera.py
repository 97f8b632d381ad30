"""The first-person camera. It never alters the aim: what is under the crosshair is what gets hit."""

from __future__ import annotations

from math import pi, sin

from kickback.core.trig import direction, wrapped
from kickback.core.vec import approach, clamp
from kickback.sim.clock import TICK
from kickback.sim.combat.weapon import Weapon
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.mover import STRIDE
from kickback.sim.player import Player
from kickback.view.easing import Eased, Spring
from kickback.view.render.gpu import Viewport
from kickback.view.render.view import View

_SPEED_WIDENING = 0.24  # Radians, at most.
_WIDENS_BETWEEN = (10.0, 32.0)  # m/s
_DEAD_EYE_HEIGHT = 0.3


class Camera:
    def __init__(self, player: Player) -> None:
        self._height = Eased(player.pawn.eye_height)
        self._yaw, self._pitch = Eased(player.pawn.yaw), Eased(player.pawn.pitch)
        self._stair_lag = Eased()
        self._widening = Eased()
        self._lean = Eased()
        self._slump = Eased()
        self._dip = Spring(170.0, 19.0)
        self._jolt = Spring(520.0, 20.0)
        self._punch = Spring(260.0, 24.0)
        self.gait = Eased()  # Radians: half a turn a footstep.
        self.bounce = Eased()  # From 0 at rest to 1 at a run.
        self._was_grounded = False

    def observe(self, player: Player, events: list[Event]) -> None:
        pawn, body = player.pawn, player.pawn.body
        speed = body.velocity.flat_length()
        self._yaw.set(self._yaw.now + wrapped(pawn.yaw - self._yaw.now))
        self._pitch.set(pawn.pitch)
        stepped = body.on_ground and self._was_grounded and body.floor.y > 0.999
        self._was_grounded = body.on_ground
        lag = self._stair_lag.now - (body.position.y - body.previous.y if stepped else 0.0)
        self._stair_lag.set(clamp(lag, -0.7, 0.7) * 0.78)
        standing = pawn.eye().y - body.position.y
        self._height.set(
            standing if player.alive() else approach(self._height.now, _DEAD_EYE_HEIGHT, 4.0 * TICK)
        )
        self._slump.ease(0.0 if player.alive() else 0.5, 0.1)
        slow, fast = _WIDENS_BETWEEN
        self._widening.ease(
            _SPEED_WIDENING * clamp((body.velocity.length() - slow) / (fast - slow), 0.0, 1.0), 0.12
        )
        self._lean.ease(
            clamp(body.velocity.dot(direction(pawn.yaw).rightward()) * -0.0016, -0.02, 0.02), 0.15
        )
        self.bounce.ease(min(speed / 9.0, 1.0) if body.on_ground else 0.0, 0.15)
        self.gait.set(self.gait.now + min(speed, 14.0) * TICK / STRIDE * pi)
        for event in events:
            self._react(event, player)
        for spring in (self._dip, self._jolt, self._punch):
            spring.tick()

    def look(self, blend: float) -> tuple[float, float]:
        """The yaw and pitch of someone else's commands, smoothed between ticks."""
        return self._yaw.at(blend), self._pitch.at(blend)

    def view(
        self,
        player: Player,
        yaw: float,
        pitch: float,
        fov: float,
        motion: float,
        viewport: Viewport,
        blend: float,
    ) -> View:
        """`motion` scales everything that might make someone queasy."""
        body = player.pawn.body
        bob = -abs(sin(self.gait.at(blend))) * 0.035 * self.bounce.at(blend)
        height = (
            self._height.at(blend)
            + self._stair_lag.at(blend)
            + (min(self._dip.at(blend), 0.0) + bob) * motion
        )
        eye = body.previous.lerp(body.position, blend).raised(max(height, 0.15))
        roll = (self._lean.at(blend) + self._jolt.at(blend) + self._slump.at(blend)) * motion
        return View(
            eye, yaw, pitch, fov + (self._widening.at(blend) + self._punch.at(blend)) * motion, viewport, roll
        )

    def _react(self, event: Event, player: Player) -> None:
        if event.kind is EventKind.LAND:
            self._dip.velocity -= min(event.amount * 0.28, 6.0)
        elif event.kind is EventKind.HURT:
            self._jolt.velocity += min(0.5 + event.amount * 0.03, 1.6)
        elif event.kind in (EventKind.PARRY, EventKind.PUNCH_HIT):
            self._jolt.velocity -= 0.8
            self._punch.velocity -= 2.0
        elif isinstance(event.subject, Weapon) and event.kind in (EventKind.FIRE, EventKind.ALT_FIRE):
            self._punch.velocity += 0.2 + event.amount * 3.5
            self._jolt.velocity += event.amount * (0.8 if player.tally.shots % 2 else -0.8)

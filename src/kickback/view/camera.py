"""The first-person camera. It never alters the aim: what is under the crosshair is what gets hit."""

from __future__ import annotations

from math import atan, pi, sin, tan
from typing import NamedTuple

from kickback.core.collision import Space
from kickback.core.trig import direction, wrapped
from kickback.core.vec import UP, approach, clamp
from kickback.formats.optics import USUAL_OPTICS, Head, Tilt
from kickback.sim.clock import TICK
from kickback.sim.combat.blade import Stroke
from kickback.sim.combat.weapon import Weapon
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.mover import STRIDE
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import EYE_BELOW_CROWN, Pawn
from kickback.sim.player import Player
from kickback.view.easing import Eased, Spring, share_between, smooth
from kickback.view.effects.glare import is_blast
from kickback.view.render.gpu import Viewport
from kickback.view.render.view import View
from kickback.view.strain import jar_of

_LENSES = (0.1, 3.0)  # Radians: the narrowest and the widest, whatever the dials.
_MOST_STAIR_LAG = 0.7  # Metres.
_DEAD_EYE_HEIGHT = 0.3
_LOWEST_EYE = 0.15
_BLAST_FELT = 4.0  # Radii.
SCOPED_FROM = 0.8  # The share of aiming at which a scope meets the eye.

# What an event adds to the speeds of the dip (m/s), the roll and the lens (radians a second).
_KNOCKS = {
    EventKind.PARRY: (0.0, -0.8, -2.0),
    EventKind.PUNCH_HIT: (0.0, -0.8, -2.0),
    EventKind.CUT: (-0.5, 0.0, -1.6),
    EventKind.BLOCK: (-0.8, 0.0, 1.0),
    EventKind.GUARD_BROKEN: (-2.0, 2.0, 2.4),
    EventKind.FINISHER: (-2.6, -2.2, -6.0),
    EventKind.KICK: (-1.4, 1.0, -1.6),
    EventKind.YANK: (0.0, 0.8, -1.4),
    EventKind.SMASH: (0.0, 1.4, -2.0),
    EventKind.AIR_JUMP: (-1.2, 0.0, 0.6),
    EventKind.SLIDE: (-1.0, 0.0, 1.0),
    EventKind.DASH: (0.0, 0.0, 2.4),
    EventKind.SLAM_LAND: (-4.0, 1.6, -3.0),
    EventKind.GRAB: (-1.3, 0.4, 0.0),
    EventKind.CLIMB: (0.0, -0.6, 0.0),
    EventKind.HOOK: (0.0, 0.3, 0.8),
    EventKind.LATCH: (-1.5, 0.7, -1.0),
    EventKind.WALL_JUMP: (0.0, 0.0, 1.0),
    EventKind.BOOST: (0.0, 0.0, 3.0),
    EventKind.CEILING: (-2.0, 0.6, 0.0),
    EventKind.TELEPORT: (0.0, 0.0, 3.5),
}


class Leeway(NamedTuple):
    """How much the player allows of what might make someone queasy. Smoothing stairs is not among that."""

    lean: float = 0.0  # And ducking, and the widening at speed.
    shake: float = 0.0
    bob: float = 0.0

    def halved(self) -> Leeway:
        return Leeway(self.lean / 2.0, self.shake / 2.0, self.bob / 2.0)


class Shudder(NamedTuple):
    """What blows and blasts are doing to a camera."""

    dip: float  # Metres.
    roll: float  # Radians, as is the next.
    lens: float


class Camera:
    def __init__(self, player: Player) -> None:
        self.dials = USUAL_OPTICS.camera
        self.height = Eased(player.pawn.eye_height)
        self._yaw, self._pitch = Eased(player.pawn.yaw), Eased(player.pawn.pitch)
        self._stair_lag = Eased()
        self._widening = Eased()
        self._duck = Eased()
        self._slump = Eased()
        self._lean = Spring(130.0, 21.0)
        self._dip = Spring(170.0, 19.0)
        self._jolt = Spring(520.0, 20.0)
        self._punch = Spring(260.0, 24.0)
        self._zoom = Eased(1.0)
        self.has_scope = False
        self.aiming = Eased()  # From 0 at the hip to 1 down the sights.
        self.gait = Eased()  # Radians: half a turn a footstep.
        self.bounce = Eased()  # From 0 at rest to 1 at a run.

    def cut(self, pawn: Pawn) -> None:
        """The pawn is somewhere new, and nothing of the old place may show. Call it before `observe`."""
        self._yaw.snap(pawn.yaw)
        self._pitch.snap(pawn.pitch)
        self.height.snap(pawn.eye_height)
        for eased in (self._stair_lag, self._duck, self._slump, self._lean, self._dip, self._jolt):
            eased.snap(0.0)

    def observe(self, player: Player, space: Space, events: list[Event], watches: bool = False) -> None:
        """`events` are everyone's. One who `watches` while they are down keeps a level view, above the floor."""
        pawn, body = player.pawn, player.pawn.body
        speed, sliding = body.velocity.flat_length(), pawn.stance is Stance.SLIDING
        self._yaw.set(self._yaw.now + wrapped(pawn.yaw - self._yaw.now))
        self._pitch.set(pawn.pitch)
        self._smooth_stairs(pawn, space)
        self._aim(pawn, player.alive())
        upright = player.alive() or watches
        self.height.set(
            pawn.eye_height if upright else approach(self.height.now, _DEAD_EYE_HEIGHT, 4.0 * TICK)
        )
        self._slump.ease(0.0 if upright else 0.5, 0.1)
        self._duck.ease(_duck_of(pawn, self.dials.head), 0.2)
        wider = self.dials.widening
        pace = share_between(body.velocity.length(), wider.begins, wider.begins + wider.spans)
        self._widening.ease(wider.at_speed * pace + wider.in_a_slide * sliding, 0.12)
        self._lean.tick(_lean_of(pawn, self.dials.tilt))
        striding = (body.on_ground and not sliding) or pawn.stance is Stance.WALL_RUNNING
        self.bounce.ease(min(speed / 9.0, 1.0) if striding else 0.0, 0.15)
        self.gait.set(self.gait.now + min(speed, 14.0) * TICK / STRIDE * pi)
        for event in events:
            if is_blast(event):
                self._feel_blast(event, pawn)
            elif event.kind is EventKind.TIMBER or (event.kind is EventKind.ERUPTION and event.amount):
                force = blast_force(event, pawn)
                self._knock(-2.6 * force, 1.4 * force, 0.8 * force)
            elif event.player == player.id:
                self._react(event, player)
        if player.seat is not None:
            jar = jar_of(player.seat.prop)
            self._knock(-2.5 * jar, 1.2 * jar, -1.5 * jar)
        for spring in (self._dip, self._jolt, self._punch):
            spring.tick()

    def shudder(self, leeway: Leeway, blend: float) -> Shudder:
        dip, roll, lens = min(self._dip.at(blend), 0.0), self._jolt.at(blend), self._punch.at(blend)
        shake = leeway.shake * self.dials.head.shake
        return Shudder(dip * shake, roll * shake, lens * shake)

    def scoped(self, blend: float) -> bool:
        """Whether the picture is through a scope."""
        return self.has_scope and self.aiming.at(blend) >= SCOPED_FROM

    def look(self, blend: float) -> tuple[float, float]:
        """The yaw and pitch of someone else's commands, smoothed between ticks."""
        return self._yaw.at(blend), self._pitch.at(blend)

    def view(
        self,
        player: Player,
        yaw: float,
        pitch: float,
        fov: float,
        leeway: Leeway,
        viewport: Viewport,
        blend: float,
    ) -> View:
        body, at_the_hip = player.pawn.body, 1.0 - self.aiming.at(blend)
        bob = -abs(sin(self.gait.at(blend))) * self.dials.head.bob * self.bounce.at(blend) * at_the_hip
        shudder = self.shudder(leeway, blend)
        sunk = shudder.dip + bob * leeway.bob - self._duck.at(blend) * leeway.lean
        height = self.height.at(blend) + self._stair_lag.at(blend) + sunk
        eye = body.previous.lerp(body.position, blend).raised(max(height, _LOWEST_EYE))
        roll = (self._lean.at(blend) + self._slump.at(blend)) * leeway.lean + shudder.roll
        lens = clamp(fov + self._widening.at(blend) * at_the_hip * leeway.lean + shudder.lens, *_LENSES)
        return View(eye, yaw, pitch, 2.0 * atan(tan(lens / 2.0) / self._zoom.at(blend)), viewport, roll)

    def _aim(self, pawn: Pawn, alive: bool) -> None:
        sights = pawn.gun.weapon.sights if alive else None
        self.has_scope = sights is not None and sights.scoped
        self.aiming.set(smooth(pawn.aiming) if sights else 0.0)
        self._zoom.set(sights.zoom**self.aiming.now if sights else 1.0)

    def _smooth_stairs(self, pawn: Pawn, space: Space) -> None:
        body, kept = pawn.body, self.dials.head.stair_lag
        lag = clamp(self._stair_lag.now - body.stepped, -_MOST_STAIR_LAG, _MOST_STAIR_LAG) * kept
        # Going down, the eye lingers above the body, where there may be a roof.
        excess = pawn.eye_height + EYE_BELOW_CROWN + lag - body.hull.height
        if lag > 0.01 and excess > 0.0:
            lag -= excess * (1.0 - space.sweep(body.hull, body.position, UP * excess).fraction)
        self._stair_lag.set(lag)

    def _react(self, event: Event, player: Player) -> None:
        if event.kind in _KNOCKS:
            self._knock(*_KNOCKS[event.kind])
        elif isinstance(event.subject, Stroke) and event.kind is EventKind.STROKE:  # The head goes with it.
            slant = event.subject.slant
            self._knock(0.8 * slant.y, -0.7 * slant.x, 0.3 * event.subject.travel)
        elif event.kind is EventKind.LAND:
            self._knock(-min(event.amount * 0.28, 6.0), 0.0, 0.0)
        elif event.kind is EventKind.HURT:
            self._knock(0.0, min(0.5 + event.amount * 0.03, 1.6), 0.0)
        elif isinstance(event.subject, Weapon) and event.kind in (EventKind.FIRE, EventKind.ALT_FIRE):
            self._knock(
                0.0, event.amount * (0.8 if player.tally.shots % 2 else -0.8), 0.2 + event.amount * 3.5
            )

    def _feel_blast(self, blast: Event, pawn: Pawn) -> None:
        offset, force = blast.position - pawn.eye(), blast_force(blast, pawn)
        away = 1.0 if offset.dot(direction(pawn.yaw).rightward()) > 0.0 else -1.0
        self._knock(-2.0 * force, 1.8 * force * away, 1.5 * force)

    def _knock(self, dip: float, roll: float, lens: float) -> None:
        self._dip.velocity += dip
        self._jolt.velocity += roll
        self._punch.velocity += lens


def blast_force(blast: Event, pawn: Pawn) -> float:
    """From 1 at its heart to 0 where it is no longer felt."""
    return 1.0 - share_between((blast.position - pawn.eye()).length(), 0.0, blast.amount * _BLAST_FELT)


def _duck_of(pawn: Pawn, head: Head) -> float:
    if pawn.stance in (Stance.VAULTING, Stance.CLIMBING):
        return head.climb_duck
    return head.slide_duck if pawn.stance is Stance.SLIDING else 0.0


def _lean_of(pawn: Pawn, tilt: Tilt) -> float:
    """Radians to the left. The head stands out from a wall or a ramp, and otherwise leans the way it goes."""
    right = direction(pawn.yaw).rightward()
    if pawn.stance is Stance.WALL_RUNNING:
        return -tilt.on_a_wall * pawn.wall.dot(right)
    if pawn.stance is Stance.VAULTING:
        return tilt.on_a_ramp  # Over the hand that is planted.
    most = 0.05 if pawn.stance is Stance.DASHING else 0.02
    lean = clamp(pawn.body.velocity.dot(right) * -0.0018, -most, most) * tilt.strafing
    return lean - tilt.on_a_ramp * pawn.ramp.dot(right) + tilt.in_a_slide * (pawn.stance is Stance.SLIDING)

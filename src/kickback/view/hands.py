"""What the player's hands are doing: which clip plays, how the gun sways, and its muzzle flash."""

from __future__ import annotations

from math import cos, pi, sin, tau

from kickback.core.trig import wrapped
from kickback.core.vec import ZERO, Vec3, clamp
from kickback.sim.combat.weapon import Weapon
from kickback.sim.events import Event, EventKind
from kickback.sim.pawn import Pawn
from kickback.view.camera import Camera
from kickback.view.colour import linear
from kickback.view.easing import Spring
from kickback.view.render.canvas import Flash
from kickback.view.render.clips import carried
from kickback.view.render.hands_layer import LENS, Held
from kickback.view.render.sprites import GLOW, LASTING, SPARK, STAR, Births
from kickback.view.render.view import View

_CLIPS = {EventKind.FIRE: "fire", EventKind.ALT_FIRE: "alt_fire", EventKind.RELOAD: "reload"}
_SHORTEST_KICK = 0.28  # Seconds.
_IDLE_SECONDS = 3.0
_PUNCH_SECONDS = 0.4
_RAISE_SECONDS = 0.22
_FLASH_SECONDS = 0.05
_FEEDING = (0.5, 0.7)  # The part of a reload in which the cells light up.
_LONG_AGO = -1e3


def muzzle_point(muzzle: Vec3, view: View) -> Vec3:
    """The place in the world that the muzzle appears to be at, though hands have their own lens."""
    scale = view.half_height / LENS
    return view.eye + (view.right * muzzle.x + view.up * muzzle.y) * scale - view.forward * muzzle.z


class Hands:
    def __init__(self, pawn: Pawn, now: float) -> None:
        self._clip, self._clip_start, self._clip_seconds = "idle", _LONG_AGO, 1.0
        self._drawn_at, self._punched_at, self._fired_at = now, _LONG_AGO, _LONG_AGO
        self._flash_size = 0.0
        self._look = (pawn.yaw, pawn.pitch)
        self._sway_yaw, self._sway_pitch = Spring(210.0, 21.0), Spring(210.0, 21.0)
        self._heave, self._drift = Spring(150.0, 13.0), Spring(110.0, 16.0)

    def observe(self, pawn: Pawn, events: list[Event], began: float) -> None:
        for event in events:
            if event.kind in _CLIPS:
                self._clip, self._clip_start = _CLIPS[event.kind], began
                self._clip_seconds = (
                    event.amount if self._clip == "reload" else max(event.amount, _SHORTEST_KICK)
                )
                if self._clip != "reload":
                    self._fired_at, self._flash_size = began, 0.02 + min(event.amount, 0.4) * 0.66
            elif event.kind is EventKind.DRAW:
                self._clip_start, self._drawn_at = _LONG_AGO, began
            elif event.kind is EventKind.PUNCH:
                self._punched_at = began
        yaw, pitch = self._look
        self._look = (pawn.yaw, pawn.pitch)
        velocity = pawn.body.velocity
        self._sway_yaw.tick(clamp(wrapped(yaw - pawn.yaw) * 1.1, -0.07, 0.07))
        self._sway_pitch.tick(clamp((pitch - pawn.pitch) * 1.1, -0.06, 0.06))
        self._heave.tick(clamp(velocity.y * -0.0018, -0.02, 0.022))
        self._drift.tick(clamp(velocity.dot(pawn.aim().flat().unit().rightward()) * -0.005, -0.07, 0.07))

    def held(
        self, pawn: Pawn, fist_id: str, camera: Camera, now: float, blend: float, motion: float
    ) -> list[Held]:
        weapon, cells = pawn.gun.weapon, pawn.gun.ammo
        clip, progress = self._clip, (now - self._clip_start) / self._clip_seconds
        if progress >= 1.0:
            clip, progress = "idle", now / _IDLE_SECONDS % 1.0
        elif clip == "reload":
            fed = clamp((progress - _FEEDING[0]) / (_FEEDING[1] - _FEEDING[0]), 0.0, 1.0)
            cells += round((weapon.magazine - cells) * fed)

        punching = (now - self._punched_at) / _PUNCH_SECONDS
        aside = sin(pi * punching**0.5) if 0.0 <= punching < 1.0 else 0.0
        lowered = max(1.0 - (now - self._drawn_at) / _RAISE_SECONDS, 0.0) ** 2
        gait, bounce = camera.gait.at(blend), camera.bounce.at(blend) * motion
        shift = Vec3(
            cos(gait) * 0.009 * bounce + aside * 0.05,
            -abs(sin(gait)) * 0.009 * bounce + self._heave.at(blend) * motion - lowered * 0.22 - aside * 0.06,
            0.0,
        )
        sway = Vec3(self._sway_pitch.at(blend), self._sway_yaw.at(blend), self._drift.at(blend)) * motion
        heat = max(1.0 - (now - self._fired_at) * 5.0, 0.0)
        gun = Held(
            weapon.id,
            clip,
            progress,
            shift,
            sway + Vec3(-0.7 * lowered, 0.0, -0.2 * aside),
            cells,
            heat,
            aside > 0.0,
        )
        return [gun, Held(fist_id, "punch", punching, heat=aside)] if aside else [gun]

    def flash(self, weapon: Weapon, held: Held, view: View, now: float) -> tuple[Flash, bytes]:
        """The light that a shot casts, and the sprites of its flame."""
        left = 1.0 - (now - self._fired_at) / _FLASH_SECONDS
        if left <= 0.0:
            return Flash(), b""
        at = muzzle_point(carried(weapon.rig, held.clip, held.progress, weapon.muzzle) + held.shift, view)
        size = self._flash_size * (0.6 + 0.4 * left) * view.half_height / 0.67
        glow, core = linear(weapon.glow, 3.0), linear("#fff0c8", 4.0)
        flame = Births(now)
        flame.sprite(GLOW, at, ZERO, glow, LASTING, size * 0.8, size * 0.8)
        flame.sprite(STAR, at, ZERO, core, LASTING, size * 1.4, size * 1.4)
        for petal in range(5):
            angle = petal * tau / 5 + self._fired_at * 97.0
            outward = (view.right * cos(angle) + view.up * sin(angle)) * (size * 0.55)
            flame.sprite(SPARK, at + outward, outward * 62.0, glow, LASTING, size * 0.4, size * 0.4)
        red, green, blue = linear(weapon.glow, 1.3)
        light = ((red + 0.3) * left, (green + 0.2) * left, (blue + 0.1) * left)
        return Flash(at + view.up * 0.25, 3.0 + self._flash_size * 35.0, light), flame.records()

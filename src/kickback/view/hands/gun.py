"""The gun in hand: which clip plays, how it sways, when it is put away, and its muzzle flash."""

from __future__ import annotations

from math import ceil, cos, sin, sqrt

from kickback.core.hand import Hand, HandPose
from kickback.core.trig import wrapped
from kickback.core.vec import Vec3, clamp
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.weapon import Casing, Weapon
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import Pawn
from kickback.view.camera import Camera
from kickback.view.colour import linear
from kickback.view.easing import Eased, Spring, share_between, smooth
from kickback.view.effects.muzzle import muzzle_flash
from kickback.view.hands.aim import muzzle_in, raise_of
from kickback.view.hands.recoil import Recoil
from kickback.view.hands.sighting import LONG_AGO, Instant, behind_lens
from kickback.view.render.canvas import Flash
from kickback.view.render.clips import carried
from kickback.view.render.hands_layer import Held, Leaving, shown_at
from kickback.view.render.sprites import Births

_CLIPS = {EventKind.FIRE: "fire", EventKind.ALT_FIRE: "alt_fire", EventKind.RELOAD: "reload"}
_SHORTEST_SHOT = 0.28  # Seconds that its clip takes.
_SQUEEZE_SECONDS = 0.09
_BACK_ON_TRIGGER = 0.88  # The share of a reload or an inspection.
_IDLE_SECONDS = 3.0
_INSPECT_SECONDS = 3.2
_RETURN_SECONDS = 0.2  # From an inspection that is cut short,
_SNATCH_SECONDS = 0.08  # and from one that a shot cuts short.
_DROP_SECONDS = 0.08  # At a switch the old gun goes down,
_RISE_SECONDS = 0.2  # the new one comes up,
_BOOTING = (0.14, 0.42)  # and between these times its cells light.
_STOW_SECONDS = 0.09
_READY_SECONDS = 0.8  # For which a shot keeps it out, on a ledge.
_FLASH_SECONDS = 0.05
_FLARE = 2.5  # A cell is brighter by this much as it lights.
_CANTS = {Stance.SLIDING: 0.3, Stance.DASHING: 0.12, Stance.SLAMMING: -0.15}  # Radians.
_EXPLOSIVE = "#ff4a14"
_COOLS_FOR = 3.0  # The last seconds of explosive rounds.
_BARREL = 0.55  # Metres along the gun at which they make it glow brightest.


class GunHand:
    def __init__(self, pawn: Pawn, now: float) -> None:
        self._clip, self._clip_start, self._clip_seconds = "idle", LONG_AGO, 1.0
        self._drawn_at, self._fired_at = now - _DROP_SECONDS, LONG_AGO
        self._weapon, self._recoil = pawn.gun.weapon, Recoil()
        self._shown: Held | None = None  # As of the last tick, at rest.
        self._dropped: Held | None = None  # The gun that was switched from.
        self._flash_size = 0.0
        self._left_at, self._left_progress = LONG_AGO, 0.0  # Of the last inspection that was cut short.
        self._look = (pawn.yaw, pawn.pitch)
        self._sway_yaw, self._sway_pitch = Spring(210.0, 21.0), Spring(210.0, 21.0)
        self._heave, self._drift = Spring(150.0, 13.0), Spring(110.0, 16.0)
        self._stowed, self._charge = Eased(), Eased()
        self.in_use = True
        self.ejected: list[Casing] = []

    def cut(self, pawn: Pawn) -> None:
        self._look = (pawn.yaw, pawn.pitch)
        self._stowed.snap(0.0)

    def inspect(self, now: float) -> None:
        """Turns it over in the hand, if it is doing nothing else."""
        if now >= self._clip_start + self._clip_seconds:
            self._clip, self._clip_start, self._clip_seconds = "inspect", now, _INSPECT_SECONDS

    def stop_inspecting(self, now: float) -> None:
        progress = (now - self._clip_start) / self._clip_seconds
        if self._clip == "inspect" and progress < 1.0:
            self._clip_start, self._left_at, self._left_progress = LONG_AGO, now, progress

    def observe(self, pawn: Pawn, events: list[Event], began: float, on_ledge: bool) -> None:
        for event in events:
            if event.kind in _CLIPS:
                self._begin(pawn, event, began)
            elif event.kind is EventKind.DRAW:
                in_sight = began >= self._drawn_at + _DROP_SECONDS
                self._dropped = self._shown if in_sight else None
                self._clip_start, self._left_at = LONG_AGO, LONG_AGO
                self._drawn_at = began if self._dropped else began - _DROP_SECONDS
            elif event.kind is EventKind.GRAB or event.kind is EventKind.WALL_CLIMB:
                self._fired_at = min(self._fired_at, began - _READY_SECONDS)
        self._weapon = weapon = pawn.gun.weapon
        self._recoil.tick(weapon.handling)
        self.ejected = self._ejections(pawn, began)
        hidden = self._stowed.now or (pawn.aiming and weapon.sights and weapon.sights.scoped)
        playing = self._playing(began + TICK)
        self._shown = (
            None if hidden else Held(weapon.id, *playing, cells=pawn.gun.ammo, magazine=weapon.magazine)
        )
        self.in_use = not on_ledge or began - self._fired_at < _READY_SECONDS
        self._stowed.approach(float(not self.in_use), _STOW_SECONDS)
        armed = pawn.explosive and pawn.gun.weapon.primary.blast is not None
        self._charge.approach(min(0.3 + pawn.explosive * TICK / _COOLS_FOR, 1.0) if armed else 0.0, 0.2)
        yaw, pitch = self._look
        self._look = (pawn.yaw, pawn.pitch)
        velocity, right = pawn.body.velocity, pawn.aim().flat().unit().rightward()
        cant = (
            -0.2 * pawn.wall.dot(right)
            if pawn.stance is Stance.WALL_RUNNING
            else _CANTS.get(pawn.stance, 0.0)
        )
        self._sway_yaw.tick(clamp(wrapped(yaw - pawn.yaw) * 1.1, -0.07, 0.07))
        self._sway_pitch.tick(clamp((pitch - pawn.pitch) * 1.1, -0.06, 0.06))
        self._heave.tick(clamp(velocity.y * -0.0018, -0.02, 0.022))
        self._drift.tick(clamp(velocity.dot(right) * -0.005, -0.07, 0.07) + cant)

    def _begin(self, pawn: Pawn, event: Event, began: float) -> None:
        self.stop_inspecting(began)
        self._clip, self._clip_start, self._clip_seconds = _CLIPS[event.kind], began, event.amount
        if event.kind is EventKind.RELOAD:
            return
        weapon = pawn.gun.weapon
        mode = weapon.alternate if event.kind is EventKind.ALT_FIRE and weapon.alternate else weapon.primary
        self._recoil.kick(weapon.handling, mode.rounds / sqrt(mode.burst))
        self._fired_at, self._flash_size = began, 0.02 + min(event.amount, 0.4) * 0.66
        self._stowed.snap(0.0)
        self._drawn_at = min(self._drawn_at, began - _DROP_SECONDS - _RISE_SECONDS)
        if _was_refunded(pawn, event):
            self._clip, self._clip_seconds = "refunded", 0.0
        elif event.kind is EventKind.FIRE and not pawn.gun.ammo and "last_round" in weapon.rig.clips:
            self._clip = "last_round"
        self._clip_seconds = max(self._clip_seconds, _SHORTEST_SHOT)

    def _playing(self, now: float) -> tuple[str, float]:
        progress = (now - self._clip_start) / self._clip_seconds
        return (self._clip, progress) if progress < 1.0 else ("idle", now / _IDLE_SECONDS % 1.0)

    def _ejections(self, pawn: Pawn, began: float) -> list[Casing]:
        casing = self._weapon.casing
        if casing is None or self._clip != _CLIPS[casing.during]:
            return []
        if ticks(began - self._clip_start) != ticks(casing.share * self._clip_seconds):
            return []
        spent = self._weapon.magazine - pawn.gun.ammo if casing.during is EventKind.RELOAD else 1
        return [casing] * min(spent, casing.most)

    def poses(self, hand: Hand, now: float) -> tuple[HandPose, HandPose]:
        """Of the left hand and the right."""
        handling, (clip, progress) = self._weapon.handling, self._playing(now + TICK)
        begun = [pose for share, pose in handling.gestures.get(clip, {}).items() if share <= progress]
        left = begun[-1] if begun else handling.support
        if clip in ("reload", "inspect") and progress < _BACK_ON_TRIGGER:
            return left, hand.grip
        return left, hand.squeeze if now - self._fired_at < _SQUEEZE_SECONDS else hand.trigger

    def _lit(self, ammo: int, clip: str, progress: float, now: float) -> float:
        """How many cells: the last is lit from its first fraction on, and flares until it is whole."""
        if clip == "reload":
            return ammo + (self._weapon.magazine - ammo) * share_between(
                progress, *self._weapon.handling.feeding
            )
        return ammo * share_between(now - self._drawn_at, *_BOOTING)

    def held(
        self, pawn: Pawn, camera: Camera, instant: Instant, aside: float, one_handed: float
    ) -> Held | None:
        """`aside`, from 0 to 1, makes way for the fist. None while it is put away, or scoped through."""
        now, blend = instant.now, instant.blend
        stowed = self._stowed.at(blend)
        if stowed == 1.0 or camera.scoped(blend):
            return None
        weapon = self._weapon
        aimed = camera.aiming.at(blend) if weapon.sights else 0.0
        motion = instant.motion * (1.0 - aimed)  # The sights must stay on the middle of the screen.
        clip, progress = self._playing(now)
        if clip == "idle" and aimed:
            progress = 0.0
        lit = self._lit(pawn.gun.ammo, clip, progress, now)

        rising = now - self._drawn_at - _DROP_SECONDS
        falling = self._dropped if rising < 0.0 else None
        lowered = (
            1.0 + rising / _DROP_SECONDS
            if falling
            else (1.0 - share_between(rising, 0.0, _RISE_SECONDS)) ** 2
        )
        lowered = max(lowered, stowed)
        gait, bounce = camera.gait.at(blend), camera.bounce.at(blend) * motion
        shift = Vec3(
            cos(gait) * 0.009 * bounce + aside * 0.05,
            -abs(sin(gait)) * 0.009 * bounce + self._heave.at(blend) * motion - lowered * 0.22 - aside * 0.06,
            0.0,
        )
        sway = Vec3(self._sway_pitch.at(blend), self._sway_yaw.at(blend), self._drift.at(blend)) * motion
        shift += Vec3(0.04 * lowered, 0.0, 0.0)
        sway += Vec3(-0.7 * lowered, 0.0, -0.2 * aside - 0.3 * lowered)
        if falling:
            return falling._replace(shift=shift, turn=sway, one_handed=one_handed)
        back, climb = self._recoil.at(blend, aimed)
        shift, sway = shift + back, sway + climb
        if aimed:
            raised = raise_of(weapon.rig)
            shift, sway = shift + raised.shift * aimed, sway + raised.turn * aimed
        charge = self._charge.at(blend) * (0.85 + 0.15 * sin(now * 7.0))
        red, green, blue = linear(_EXPLOSIVE, 5.0)
        return Held(
            weapon.id,
            clip,
            progress,
            shift,
            sway,
            ceil(lit),
            weapon.magazine,
            max(1.0 - (now - self._fired_at) * 5.0, 0.0) + 1.5 * charge,
            one_handed,
            (red * charge, green * charge, blue * charge),
            _BARREL,
            leaving=self._leaving(now),
            flare=_FLARE * (ceil(lit) - lit),
        )

    def _leaving(self, now: float) -> Leaving | None:
        seconds = _SNATCH_SECONDS if self._fired_at == self._left_at else _RETURN_SECONDS
        share = 1.0 - smooth(share_between(now - self._left_at, 0.0, seconds))
        return Leaving("inspect", self._left_progress, share) if share else None

    def muzzle(self, weapon: Weapon, aimed: float) -> Vec3:
        """Where the eye sees this tick's shot leave."""
        muzzle = (
            muzzle_in(weapon, "alt_fire") if self._clip == "alt_fire" and weapon.alternate else weapon.muzzle
        )
        return muzzle.lerp(muzzle_in(weapon, "aim"), aimed) if weapon.sights else muzzle

    def flash(self, held: Held, instant: Instant, flame: Births) -> Flash:
        """The light that a shot casts. It adds the sprites of its flame."""
        view, left = instant.view, 1.0 - (instant.now - self._fired_at) / _FLASH_SECONDS
        weapon = self._weapon
        if left <= 0.0 or held.id != weapon.id:
            return Flash()
        muzzle = carried(weapon.rig, held.clip, held.progress, muzzle_in(weapon, held.clip))
        if held.leaving is not None:
            clip, progress, share = held.leaving
            muzzle = muzzle.lerp(carried(weapon.rig, clip, progress, weapon.muzzle), share)
        at = behind_lens(shown_at(muzzle, held.shift, held.turn), view)
        size = self._flash_size * (0.6 + 0.4 * left) * view.half_height / 0.67
        muzzle_flash(flame, view, at, weapon.glow, size, left, self._fired_at)
        red, green, blue = linear(weapon.glow, 1.3)
        light = ((red + 0.3) * left, (green + 0.2) * left, (blue + 0.1) * left)
        return Flash(at + view.up * 0.25, 3.0 + self._flash_size * 35.0, light)


def _was_refunded(pawn: Pawn, event: Event) -> bool:
    """The round came back, so there is no bolt to work."""
    early = event.kind is EventKind.FIRE and pawn.gun.cooldown < ticks(event.amount)
    return early and "refunded" in pawn.gun.weapon.rig.clips

"""The gun in hand: which clip plays, what it throws out, which cells are lit, and its muzzle flash."""

from __future__ import annotations

from math import ceil, sin, sqrt

from kickback.core.hand import Hand, HandPose
from kickback.core.vec import Vec3
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.weapon import Casing, Weapon
from kickback.sim.events import Event, EventKind
from kickback.sim.pawn import Pawn
from kickback.view.camera import Camera
from kickback.view.colour import linear
from kickback.view.easing import Eased, share_between, smooth
from kickback.view.effects.muzzle import muzzle_flash
from kickback.view.hands.aim import muzzle_in, raise_of
from kickback.view.hands.recoil import Recoil
from kickback.view.hands.sighting import LONG_AGO, Instant, behind_lens
from kickback.view.hands.sway import Sway
from kickback.view.hands.switch import Switch
from kickback.view.looks import drawn, drawn_weapon
from kickback.view.render.canvas import Flash
from kickback.view.render.clips import carried
from kickback.view.render.hands_layer import Held, Leaving, shown_at
from kickback.view.render.sprites import Births

_CLIPS = {EventKind.FIRE: "fire", EventKind.ALT_FIRE: "alt_fire", EventKind.RELOAD: "reload"}
_STROKES = {EventKind.SWING: "swing", EventKind.GRENADE: "throw"}
_TAKING_HOLD = (EventKind.GRAB, EventKind.WALL_CLIMB, EventKind.LIFT)
_SHORTEST_SHOT = 0.28  # Seconds that its clip takes, unless it has sounds to keep time with.
_SQUEEZE_SECONDS = 0.09
_BACK_ON_TRIGGER = 0.88  # The share of a reload or an inspection.
_IDLE_SECONDS = 3.0
_INSPECT_SECONDS = 3.2
_RETURN_SECONDS = 0.2  # From an inspection that is cut short,
_SNATCH_SECONDS = 0.08  # and from one that a shot cuts short.
_STOW_SECONDS = 0.09
_READY_SECONDS = 0.8  # For which a shot keeps it out, on a ledge.
_FLASH_SECONDS = 0.05
_FLARE = 2.5  # A cell is brighter by this much as it lights.
_LOWERED = (Vec3(0.04, -0.22, 0.0), Vec3(-0.7, 0.0, -0.3))  # A shift and a turn: out of sight,
_ASIDE = (Vec3(0.05, -0.06, 0.0), Vec3(0.0, 0.0, -0.2))  # and out of the fist's way.
_EXPLOSIVE = "#ff4a14"
_COOLS_FOR = 3.0  # The last seconds of explosive rounds.
_BARREL = 0.55  # Metres along the gun at which they make it glow brightest.


class GunHand:
    def __init__(self, pawn: Pawn, now: float) -> None:
        self._clip, self._clip_start, self._clip_seconds = "idle", LONG_AGO, 1.0
        self._weapon, self._fired_at = pawn.gun.weapon, LONG_AGO
        self._sway, self._recoil, self._switch = Sway(pawn), Recoil(), Switch(now)
        self._cells, self._in_sight = pawn.gun.ammo, False  # As of the last tick.
        self._action: EventKind | None = None  # What began the clip.
        self._flash_size = 0.0
        self._left_at, self._left_progress = LONG_AGO, 0.0  # Of the last inspection that was cut short.
        self._stowed, self._charge = Eased(), Eased()
        self.in_use = True
        self.ejected: list[Casing] = []

    def cut(self, pawn: Pawn) -> None:
        self._sway.cut(pawn)
        self._stowed.snap(0.0)

    def inspect(self, now: float) -> None:
        """Turns it over in the hand, if it is doing nothing else."""
        if now >= self._clip_start + self._clip_seconds:
            self._clip, self._clip_start, self._clip_seconds = "inspect", now, _INSPECT_SECONDS
            self._action = None

    def stop_inspecting(self, now: float) -> None:
        progress = (now - self._clip_start) / self._clip_seconds
        if self._clip == "inspect" and progress < 1.0:
            self._clip_start, self._left_at, self._left_progress = LONG_AGO, now, progress

    def observe(self, pawn: Pawn, events: list[Event], began: float, hands_full: bool) -> None:
        for event in events:
            if event.kind in _CLIPS:
                self._begin(pawn, event, began)
            elif event.kind is EventKind.DRAW:
                last = self._weapon
                old = Held(
                    last.id, *self._playing(began), cells=self._cells, magazine=last.magazine, rig=last.rig
                )
                self._switch.begin(old if self._in_sight else None, began)
                self._clip_start = self._left_at = LONG_AGO
            elif _STROKES.get(event.kind) in pawn.gun.weapon.rig.clips:
                self._clip, self._clip_start, self._action = _STROKES[event.kind], began, None
                self._clip_seconds = pawn.gun.weapon.primary.interval
            elif event.kind in _TAKING_HOLD:
                self._fired_at = min(self._fired_at, began - _READY_SECONDS)
        weapon = pawn.gun.weapon
        if self._clip not in weapon.rig.clips:  # A new pawn brings its own gun, and does not draw it.
            self._clip, self._clip_start = "idle", LONG_AGO
        self._weapon = weapon
        self._sway.observe(pawn)
        self._recoil.tick(weapon.handling)
        self.ejected = self._ejections(pawn, began)
        scoped = pawn.aiming and weapon.sights and weapon.sights.scoped
        self._cells, self._in_sight = pawn.gun.ammo, not (self._stowed.now or scoped)
        self.in_use = not hands_full or began - self._fired_at < _READY_SECONDS
        self._stowed.approach(float(not self.in_use), _STOW_SECONDS)
        armed = pawn.explosive and pawn.gun.weapon.primary.blast is not None
        self._charge.approach(min(0.3 + pawn.explosive * TICK / _COOLS_FOR, 1.0) if armed else 0.0, 0.2)

    def _begin(self, pawn: Pawn, event: Event, began: float) -> None:
        self.stop_inspecting(began)
        self._clip, self._clip_start, self._clip_seconds = _CLIPS[event.kind], began, event.amount
        self._action = event.kind
        if event.kind is EventKind.RELOAD:
            return
        weapon = pawn.gun.weapon
        mode = weapon.alternate if event.kind is EventKind.ALT_FIRE and weapon.alternate else weapon.primary
        self._recoil.kick(weapon.handling, mode.rounds / sqrt(mode.burst))
        self._fired_at, self._flash_size = began, 0.02 + min(event.amount, 0.4) * 0.66
        self._stowed.snap(0.0)
        self._switch.hurry()
        if event.kind is EventKind.FIRE and not pawn.gun.ammo and "last_round" in weapon.rig.clips:
            self._clip = "last_round"
        sound = weapon.sounds.get(event.kind)
        if _was_refunded(pawn, event):
            self._clip, self._clip_seconds = "refunded", _SHORTEST_SHOT
            self._action = None
        elif not (sound and sound.beats):
            self._clip_seconds = max(event.amount, _SHORTEST_SHOT)

    def _playing(self, now: float) -> tuple[str, float]:
        progress = (now - self._clip_start) / self._clip_seconds
        return (self._clip, progress) if progress < 1.0 else ("idle", now / _IDLE_SECONDS % 1.0)

    def _ejections(self, pawn: Pawn, began: float) -> list[Casing]:
        casing = drawn(self._weapon.casing)
        if casing is None or self._action is not casing.during:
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
        if "fire" not in self._weapon.rig.clips:  # It has no trigger, and both hands may hold it alike.
            return left, left if left.holds else hand.fist
        if clip in ("reload", "inspect") and progress < _BACK_ON_TRIGGER:
            return left, hand.grip
        return left, hand.squeeze if now - self._fired_at < _SQUEEZE_SECONDS else hand.trigger

    def _lit(self, pawn: Pawn, now: float) -> float:
        """How many cells: the last is lit from its first fraction on, and flares until it is whole."""
        ammo = pawn.gun.ammo
        if pawn.reloading:
            fed = share_between((now - self._clip_start) / self._clip_seconds, *self._weapon.handling.feeding)
            return ammo + (self._weapon.magazine - ammo) * fed
        return ammo * self._switch.booted(now)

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
        # The sights must stay on the middle of the screen.
        shift, turn = self._sway.at(camera, blend, instant.motion * (1.0 - aimed))
        lowered = max(self._switch.lowered(now), stowed)
        shift += _LOWERED[0] * lowered + _ASIDE[0] * aside
        turn += _LOWERED[1] * lowered + _ASIDE[1] * aside
        if old := self._switch.dropping(now):
            return old._replace(shift=shift, turn=turn, one_handed=one_handed)
        clip, progress = self._playing(now)
        if clip == "idle" and aimed:
            progress = 0.0
        lit = self._lit(pawn, now)
        back, climb = self._recoil.at(blend, aimed)
        shift, turn = shift + back, turn + climb
        if aimed:
            raised = raise_of(drawn(weapon.rig))
            shift, turn = shift + raised.shift * aimed, turn + raised.turn * aimed
        charge = self._charge.at(blend) * (0.85 + 0.15 * sin(now * 7.0))
        red, green, blue = linear(_EXPLOSIVE, 5.0)
        return Held(
            weapon.id,
            clip,
            progress,
            shift,
            turn,
            ceil(lit),
            weapon.magazine,
            max(1.0 - (now - self._fired_at) * 5.0, 0.0) + 1.5 * charge,
            one_handed,
            (red * charge, green * charge, blue * charge),
            _BARREL,
            leaving=self._leaving(now),
            flare=_FLARE * (ceil(lit) - lit),
            rig=weapon.rig,
        )

    def _leaving(self, now: float) -> Leaving | None:
        seconds = _SNATCH_SECONDS if self._fired_at == self._left_at else _RETURN_SECONDS
        share = 1.0 - smooth(share_between(now - self._left_at, 0.0, seconds))
        return Leaving("inspect", self._left_progress, share) if share else None

    def muzzle(self, weapon: Weapon, aimed: float) -> Vec3:
        """Where the eye sees this tick's shot leave."""
        weapon = drawn_weapon(weapon)
        muzzle = (
            muzzle_in(weapon, "alt_fire") if self._clip == "alt_fire" and weapon.alternate else weapon.muzzle
        )
        return muzzle.lerp(muzzle_in(weapon, "aim"), aimed) if weapon.sights else muzzle

    def flash(self, held: Held, instant: Instant, flame: Births) -> Flash:
        """The light that a shot casts. It adds the sprites of its flame."""
        view, weapon = instant.view, self._weapon
        if instant.now - self._fired_at >= _FLASH_SECONDS or held.id != weapon.id:
            return Flash()
        weapon = drawn_weapon(weapon)
        muzzle = carried(weapon.rig, held.clip, held.progress, muzzle_in(weapon, held.clip))
        if held.leaving is not None:
            clip, progress, share = held.leaving
            muzzle = muzzle.lerp(carried(weapon.rig, clip, progress, weapon.muzzle), share)
        at = behind_lens(shown_at(muzzle, held.shift, held.turn), view)
        return self.flash_at(at, view.half_height / 0.67, instant, flame)

    def flash_at(self, at: Vec3, scale: float, instant: Instant, flame: Births) -> Flash:
        """Likewise, for a muzzle at that place in the world."""
        view, weapon, left = instant.view, self._weapon, 1.0 - (instant.now - self._fired_at) / _FLASH_SECONDS
        if left <= 0.0:
            return Flash()
        size = self._flash_size * (0.6 + 0.4 * left) * scale
        muzzle_flash(flame, view, at, weapon.glow, size, left, self._fired_at)
        red, green, blue = linear(weapon.glow, 1.3)
        light = ((red + 0.3) * left, (green + 0.2) * left, (blue + 0.1) * left)
        return Flash(at + view.up * 0.25, 3.0 + self._flash_size * 35.0, light)


def _was_refunded(pawn: Pawn, event: Event) -> bool:
    """The round came back, so there is no bolt to work."""
    early = event.kind is EventKind.FIRE and pawn.gun.cooldown < ticks(event.amount)
    return early and "refunded" in pawn.gun.weapon.rig.clips

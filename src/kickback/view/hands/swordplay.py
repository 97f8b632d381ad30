"""Which of a blade's clips is playing. The hands before the eye and the figure both follow it."""

from __future__ import annotations

from typing import Final

from kickback.core.model import Frame
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.blade import Fencing, Stroke
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import Pawn
from kickback.view.easing import share_between, smooth
from kickback.view.hands.sighting import LONG_AGO
from kickback.view.looks import drawn
from kickback.view.render.clips import root_frame
from kickback.view.render.hands_layer import Leaving

# Each with its seconds.
_ANSWERS: Final = {
    EventKind.DRAW: ("draw", 0.62),
    EventKind.GUARD: ("guard", 0.11),
    EventKind.PARRY: ("parry", 0.4),
    EventKind.BLOCK: ("block", 0.3),
    EventKind.GUARD_BROKEN: ("broken", 1.0),
}
_DIVE: Final = ("dive", 0.1)
_LOWER: Final = ("lower", 0.18)
_GUARDING: Final = ("guard", "parry", "block")
_HELD: Final = (*_GUARDING, "charge", "dive")  # Their last pose is kept.
_SNAP: Final = 0.045  # Seconds from one clip into a stroke or a parry,
_EASE: Final = 0.12  # and into a rest.
_SWEEP_SECONDS: Final = 0.085
_SWEEP_STEPS: Final = 12


class Swordplay:
    def __init__(self) -> None:
        self._clip, self._began, self._seconds = "idle", LONG_AGO, 1.0
        self._left, self._fade = Leaving("idle", 0.0, 0.0), _SNAP
        self._is_stroke = False
        self.fencing: Fencing | None = None  # While the blade is in hand.

    def observe(self, pawn: Pawn, events: list[Event], now: float) -> None:
        fencing = self.fencing = pawn.blade_out()
        if fencing is None:
            self._clip, self._began = "idle", LONG_AGO
            return
        for event in events:
            subject = event.subject
            if event.kind is EventKind.STROKE and subject is fencing.blade.plunge:
                self._play(*_DIVE, now)
            elif event.kind is EventKind.STROKE and isinstance(subject, Stroke):
                self._play(subject.id, 2.0 * event.amount, now)
                self._is_stroke = True
            elif event.kind in _ANSWERS and subject is fencing.blade.weapon:
                self._play(*_ANSWERS[event.kind], now)
        self._settle(pawn, fencing, now)

    def playing(self, now: float) -> tuple[str, float] | None:
        """None at rest."""
        progress = (now - self._began) / self._seconds
        return (self._clip, min(progress, 1.0)) if progress < 1.0 or self._clip in _HELD else None

    def leaving(self, now: float) -> Leaving | None:
        share = 1.0 - smooth(share_between(now - self._began, 0.0, self._fade))
        return self._left._replace(share=share) if share else None

    def frame(self, fencing: Fencing, now: float) -> Frame:
        """Of the blade, as the eye sees it."""
        return root_frame(drawn(fencing.blade.weapon.rig), *(self.playing(now) or ("idle", 0.0)))

    def sweep(self, now: float) -> list[Frame]:
        """Where a stroke has just been, the latest first."""
        fencing, since = self.fencing, now - self._began
        if fencing is None or not self._is_stroke or since > self._seconds / 2.0:
            return []
        step = min(_SWEEP_SECONDS, since) / _SWEEP_STEPS
        return [self.frame(fencing, now - step * index) for index in range(_SWEEP_STEPS + 1)]

    def _settle(self, pawn: Pawn, fencing: Fencing, now: float) -> None:
        """Into a pose that a button holds, and out of one that it no longer does."""
        clip, blade = self._clip, fencing.blade
        if clip == "dive":
            if pawn.stance is not Stance.SLAMMING:
                self._play(blade.plunge.id, 2.0 * blade.plunge.time, now)
        elif fencing.guarding:
            if clip not in _GUARDING:
                self._play(*_ANSWERS[EventKind.GUARD], now, _EASE)
        elif fencing.stroke is None and fencing.charge > ticks(blade.charge_time) // 2:
            if clip != "charge":
                self._play("charge", blade.charge_time / 3.0, now, _EASE)
        elif clip in _HELD and (clip == "charge" or now - self._began > min(self._seconds, _LOWER[1]) - TICK):
            self._play(*_LOWER, now, _EASE)

    def _play(self, clip: str, seconds: float, now: float, fade: float = _SNAP) -> None:
        self._left = Leaving(*(self.playing(now) or ("idle", 0.0)), 1.0)
        self._clip, self._began, self._seconds, self._is_stroke = clip, now, seconds, False
        self._fade = TICK / 2.0 if clip == "draw" else fade

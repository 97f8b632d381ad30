"""The left fist: a punch, the ram that it becomes when it is held out, and a finisher's uppercut."""

from __future__ import annotations

from math import pi, sin
from typing import Final

from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.combat.ram import ram_damage
from kickback.sim.combat.weapon import Fist
from kickback.sim.events import Event, EventKind
from kickback.sim.pawn import Pawn
from kickback.view.colour import linear
from kickback.view.easing import Eased, share_between, smooth
from kickback.view.hands.sighting import Instant, behind_lens
from kickback.view.looks import drawn
from kickback.view.render.clips import root_at
from kickback.view.render.hands_layer import Held
from kickback.view.render.sprites import BEAM, LASTING, Births

_PUNCH_SECONDS: Final = 0.4
_FINISHER_SECONDS: Final = 0.62
_FINISHER_START: Final = 0.08  # Of the clip. The kill's hit-stop is at once, and must find the fist in sight.
_UPPERCUT: Final = (
    Vec3(0.0, -0.07, 0.08),
    Vec3(0.02, 0.035, 0.04),
)  # From a plain punch: its start and its top.
_UPPERCUT_TURN: Final = Vec3(0.1, 0.0, -0.12)
_FINISHER_GLOW: Final = "#ffa020"
_EXTENDED: Final = 0.45  # The moment of the clip at which a held fist waits.
_BRACED: Final = Vec3(-0.075, -0.03, 0.0)  # From there, so that it leaves the middle clear.
_FIRE: Final = "#ff6018"
_KNUCKLES: Final = 0.03  # Metres before the rig's origin.
_FLAMES: Final = 18


class Puncher:
    def __init__(self, fist: Fist) -> None:
        self._fist = fist
        self._progress = Eased(1.0)
        self._braced, self._heat = Eased(), Eased()
        self._weight = Eased()  # 1 through a finisher.

    def busy(self) -> bool:
        return self._progress.now < 1.0

    def observe(self, pawn: Pawn, events: list[Event]) -> None:
        again = pawn.fist_out and self._progress.now > _EXTENDED  # Held before the last punch had cooled.
        kinds = [event.kind for event in events]
        if EventKind.FINISHER in kinds:
            self._progress.snap(_FINISHER_START)
            self._weight.snap(1.0)
        elif again or EventKind.PUNCH in kinds:
            self._progress.snap(0.0)
            self._weight.snap(0.0)
        self._weight.ease(0.0, 0.2 * pawn.fist_out)
        seconds = _PUNCH_SECONDS + (_FINISHER_SECONDS - _PUNCH_SECONDS) * self._weight.now
        self._progress.set(min(self._progress.now + TICK / seconds, _EXTENDED if pawn.fist_out else 1.0))
        if self.busy():
            self._braced.ease(float(pawn.fist_out), 0.2)
            self._heat.ease(
                ram_damage(pawn, self._fist) / (self._fist.ram_damage or 1.0) * pawn.fist_out, 0.2
            )
        else:
            self._braced.snap(0.0)
            self._heat.snap(0.0)

    def out(self, blend: float) -> float:
        """From 0 to 1: how far the gun must make way."""
        progress = self._progress.at(blend)
        return sin(pi * progress**0.5) if progress < 1.0 else 0.0

    def held(self, instant: Instant, sprites: Births) -> list[Held]:
        out = self.out(instant.blend)
        if not out:
            return []
        heat, now = self._heat.at(instant.blend), instant.now
        tremble = Vec3(sin(now * 71.0), sin(now * 53.0), 0.0) * (0.002 * heat * instant.motion)
        progress, weight = self._progress.at(instant.blend), self._weight.at(instant.blend) * out
        swing = _UPPERCUT[0].lerp(_UPPERCUT[1], smooth(share_between(progress, _FINISHER_START, 0.3)))
        fist = Held(
            self._fist.id,
            "punch",
            progress,
            _BRACED * self._braced.at(instant.blend) + tremble + swing * weight,
            _UPPERCUT_TURN * weight,
            heat=out + 3.0 * max(heat, weight),
            aura=(
                linear(_FINISHER_GLOW, round(weight * weight * 3.0, 1))
                if weight > heat
                else linear(_FIRE, round(heat * heat * 4.0 + heat * 2.0, 1))
            ),
            aura_reach=_KNUCKLES,
        )
        if heat > 0.2:
            self._burn(fist, heat, instant, sprites)
        return [fist]

    def _burn(self, fist: Held, heat: float, instant: Instant, sprites: Births) -> None:
        """Flames stream back from the knuckles."""
        view = instant.view
        centre = root_at(drawn(self._fist.rig), "punch", fist.progress) + fist.shift
        colour = linear(_FIRE, round(heat * 3.0, 1))
        for flame in range(_FLAMES):
            phase = (instant.now * 5.0 + flame * 0.618) % 1.0
            outward = Vec3(sin(flame * 0.7 + pi / 2.0), sin(flame * 0.7), 0.0)
            start = centre + outward * (0.05 + 0.02 * phase) + Vec3(0.0, 0.01, 0.06 * phase - 0.06)
            end = start + (outward * 0.06 + Vec3(-0.03, 0.0, 0.13)) * (heat * sin(pi * phase))
            at, width = behind_lens(start, view), 0.065 * heat * sin(pi * phase)
            sprites.sprite(BEAM, at, behind_lens(end, view) - at, colour, LASTING, width, width)

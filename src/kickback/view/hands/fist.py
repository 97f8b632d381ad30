"""The left fist: a punch, and the ram that it becomes when it is held out."""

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
from kickback.view.easing import Eased
from kickback.view.hands.sighting import Instant, behind_lens
from kickback.view.render.clips import root_at
from kickback.view.render.hands_layer import Held
from kickback.view.render.sprites import BEAM, LASTING, Births

_PUNCH_SECONDS: Final = 0.4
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

    def busy(self) -> bool:
        return self._progress.now < 1.0

    def observe(self, pawn: Pawn, events: list[Event]) -> None:
        again = pawn.fist_out and self._progress.now > _EXTENDED  # Held before the last punch had cooled.
        if again or any(event.kind is EventKind.PUNCH for event in events):
            self._progress.snap(0.0)
        self._progress.set(
            min(self._progress.now + TICK / _PUNCH_SECONDS, _EXTENDED if pawn.fist_out else 1.0)
        )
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
        fist = Held(
            self._fist.id,
            "punch",
            self._progress.at(instant.blend),
            _BRACED * self._braced.at(instant.blend) + tremble,
            heat=out + 3.0 * heat,
            aura=linear(_FIRE, round(heat * heat * 4.0 + heat * 2.0, 1)),
            aura_reach=_KNUCKLES,
        )
        if heat > 0.2:
            self._burn(fist, heat, instant, sprites)
        return [fist]

    def _burn(self, fist: Held, heat: float, instant: Instant, sprites: Births) -> None:
        """Flames stream back from the knuckles."""
        view = instant.view
        centre = root_at(self._fist.rig, "punch", fist.progress) + fist.shift
        colour = linear(_FIRE, round(heat * 3.0, 1))
        for flame in range(_FLAMES):
            phase = (instant.now * 5.0 + flame * 0.618) % 1.0
            outward = Vec3(sin(flame * 0.7 + pi / 2.0), sin(flame * 0.7), 0.0)
            start = centre + outward * (0.05 + 0.02 * phase) + Vec3(0.0, 0.01, 0.06 * phase - 0.06)
            end = start + (outward * 0.06 + Vec3(-0.03, 0.0, 0.13)) * (heat * sin(pi * phase))
            at, width = behind_lens(start, view), 0.065 * heat * sin(pi * phase)
            sprites.sprite(BEAM, at, behind_lens(end, view) - at, colour, LASTING, width, width)

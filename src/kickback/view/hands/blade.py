"""A blade before the eye: its clip, the light on its edges, and the trail that it leaves."""

from __future__ import annotations

from math import ceil, sin
from typing import Final

from kickback.core.vec import Vec3
from kickback.sim.events import Event, EventKind
from kickback.sim.pawn import Pawn
from kickback.view.colour import linear
from kickback.view.easing import Eased
from kickback.view.effects.swords import trail
from kickback.view.hands.sighting import Instant, behind_lens
from kickback.view.hands.swordplay import Swordplay
from kickback.view.render.hands_layer import EDGES, Held, shown_at
from kickback.view.render.sprites import Births

_JARS: Final = {EventKind.CUT: 0.5, EventKind.SCRAPE: 0.8, EventKind.BLOCK: 0.6, EventKind.PARRY: 1.0}
_SHIVER: Final = 0.012  # Radians.
_LENGTH: Final = 0.8  # Metres along it at which its aura is brightest.


class BladeHand:
    def __init__(self) -> None:
        self.play = Swordplay()
        self._lit, self._jar = Eased(), Eased()

    def observe(self, pawn: Pawn, events: list[Event], began: float) -> None:
        self.play.observe(pawn, events, began)
        fencing = self.play.fencing
        lit = 0.0 if fencing is None else fencing.radiance()
        self._lit.approach(lit, 0.08 if lit > self._lit.now else 0.3)
        self._jar.ease(0.0, 0.2)
        for event in events:
            if event.kind in _JARS:
                self._jar.snap(_JARS[event.kind])

    def held(self, gun: Held, instant: Instant, sprites: Births) -> list[Held]:
        """In place of `gun`, which is how any weapon would be held."""
        fencing, now = self.play.fencing, instant.now
        if fencing is None or gun.id != fencing.blade.weapon.id:
            return [gun]
        if (playing := self.play.playing(now)) is not None:
            gun = gun._replace(clip=playing[0], progress=playing[1], leaving=self.play.leaving(now))
        weapon, lit, jar = fencing.blade.weapon, self._lit.at(instant.blend), self._jar.at(instant.blend)
        glare = sprites.glare * instant.ration
        shiver = Vec3(sin(now * 83.0), sin(now * 61.0), 0.0) * (_SHIVER * instant.motion)
        gun = gun._replace(
            turn=gun.turn + shiver * (jar + 0.15 * (gun.clip == "charge") * lit),
            heat=jar + 0.4 * lit,
            aura=linear(weapon.glow, round(0.4 * lit * lit + 0.8 * jar * glare, 1)),
            aura_reach=_LENGTH,
        )
        sweep = self.play.sweep(now)
        trail(
            sprites,
            fencing,
            sweep,
            glare,
            lambda at: behind_lens(shown_at(at, gun.shift, gun.turn), instant.view),
        )
        cells = ceil(lit * weapon.magazine)
        if not cells:
            return [gun]
        pulse = (0.35 + 0.25 * sin(now * 14.0) * sprites.glare) * (lit == 1.0)
        return [gun, gun._replace(id=EDGES, rig=None, cells=cells, magazine=cells, heat=pulse, flare=0.0)]

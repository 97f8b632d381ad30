"""The grapple as its owner sees it: the launcher on the left arm, the rope and the claw."""

from __future__ import annotations

from math import inf
from typing import Final

from kickback.core.model import Frame
from kickback.core.vec import UP, ZERO, Vec3, clamp
from kickback.sim.combat.weapon import Arms
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.movement.state import Hold
from kickback.sim.pawn import Pawn
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.easing import Eased, share_between, smooth
from kickback.view.effects.rope import lay_rope
from kickback.view.hands.sighting import LONG_AGO, Instant, as_seen, before_lens, behind_lens, pointing
from kickback.view.looks import drawn
from kickback.view.render.hands_layer import CLAW, LAUNCHER, Held
from kickback.view.render.sprites import GLOW, LASTING, Births

_FLIGHT_SECONDS: Final = 0.11  # The hook has already caught, so this must be over before it is missed.
_MISS_SECONDS: Final = 0.2
_RETURN_SECONDS: Final = 0.16
_WHIP_SECONDS: Final = 0.3
_RAISE_SECONDS: Final = 0.06
_LOWER_SECONDS: Final = 0.16
_ELBOW: Final = Vec3(-0.27, -0.235, -0.3)  # What the arm turns about, as the eye sees it.
_LOWERED: Final = Vec3(-0.1, -0.3, 0.12)
_FOREARM: Final = 0.38  # Metres, to the knuckles.
_WIDEST_AIM: Final = 0.7  # The tangent of how far the arm turns from straight ahead.
_CLAW_LENGTH: Final = 0.23
_CLAW_HIDDEN_WITHIN: Final = 0.8  # Metres from the muzzle.


class Grapple:
    def __init__(self, arms: Arms) -> None:
        self._arms = arms
        self._out = Eased()
        self._anchor: Hold | None = None
        self._quarry: Enemy | None = None
        self._missed_toward = ZERO
        self._fired_at = self._freed_at = LONG_AGO

    def busy(self) -> bool:
        return self._out.now > 0.0

    def observe(self, world: World, pawn: Pawn, events: list[Event], began: float, left_free: bool) -> None:
        for event in events:
            if event.kind is EventKind.HOOK or event.kind is EventKind.HOOK_MISS:
                self._anchor, self._missed_toward, self._fired_at = None, event.vector, began
                self._freed_at = began + _MISS_SECONDS
                self._quarry = None
            elif event.kind is EventKind.YANK:
                self._anchor, self._missed_toward, self._fired_at = None, event.vector, began
                self._quarry, self._freed_at = world.enemy(event.enemy), began + event.amount
        if pawn.hook is not None:
            self._anchor, self._freed_at = pawn.hook.anchor, inf
            if pawn.hook.quarry != NOBODY:
                self._quarry = world.enemy(pawn.hook.quarry)
        elif self._freed_at == inf or (self._quarry is not None and self._quarry.health <= 0.0):
            self._freed_at = min(self._freed_at, began)
        wanted = left_free and began < self._freed_at + _RETURN_SECONDS
        self._out.approach(float(wanted), _RAISE_SECONDS if wanted else _LOWER_SECONDS)

    def held(self, instant: Instant, sprites: Births) -> list[Held]:
        """It adds the rope to `sprites`."""
        view, out = instant.view, self._out.at(instant.blend)
        if not (out or self._progress(instant.now)[1]):
            return []
        whip = self._whip(instant.now)
        launcher = _aimed(before_lens(self._target(instant), view), smooth(out), recoil=whip**3 * 0.07)
        held = [Held(LAUNCHER, heat=2.0 * whip, limbs={"launcher": launcher})] if out else []
        # Nearer along the same line of sight, so that the rope never starts inside a wall.
        return held + self.line_from(
            behind_lens(launcher.place(drawn(self._arms.muzzle)) * 0.5, view), instant, sprites
        )

    def line_from(self, muzzle: Vec3, instant: Instant, sprites: Births) -> list[Held]:
        """The claw, if it is out. It adds the rope to `sprites`."""
        flown, paid_out = self._progress(instant.now)
        if not paid_out:
            return []
        slack = max(self._whip(instant.now), 0.6 * (flown - paid_out))
        # Seen from behind, an even flight would be all but over in its first frame.
        tip = muzzle.lerp(self._target(instant), paid_out * paid_out)
        return self._line(muzzle, tip, slack, paid_out == 1.0, instant, sprites)

    def _progress(self, now: float) -> tuple[float, float]:
        """The shares of the way that the claw has flown, and that it has not yet come back."""
        missed = self._anchor is None and self._quarry is None
        flown = share_between(now - self._fired_at, 0.0, _MISS_SECONDS if missed else _FLIGHT_SECONDS)
        return flown, flown * (1.0 - share_between(now - self._freed_at, 0.0, _RETURN_SECONDS))

    def _whip(self, now: float) -> float:
        return 1.0 - share_between(now - self._fired_at, 0.0, _WHIP_SECONDS)

    def _target(self, instant: Instant) -> Vec3:
        if self._quarry is None:
            return self._missed_toward if self._anchor is None else instant.point_of(self._anchor)
        body, box = self._quarry.body, self._quarry.kind.hitbox
        centre = body.previous.lerp(body.position, instant.blend).raised(box.y * 0.6)
        return centre + (instant.view.eye - centre).limited(
            min(box.x, box.z) * 0.3
        )  # The claw is in its skin.

    def _line(
        self, muzzle: Vec3, tip: Vec3, slack: float, bitten: bool, instant: Instant, sprites: Births
    ) -> list[Held]:
        view, heading = instant.view, (tip - muzzle).unit()
        if bitten and self._anchor is not None:
            heading = (heading - self._anchor.normal(instant.space) * 2.0).unit()
        shackle = tip - heading * min(_CLAW_LENGTH, tip.distance(muzzle))
        lay_rope(sprites, muzzle, shackle, view.right, view.up, slack)
        if tip.distance(muzzle) < _CLAW_HIDDEN_WITHIN and not bitten:
            return []
        glint = 0.014 * tip.distance(view.eye)  # So that it can still be found at any range.
        sprites.sprite(GLOW, shackle, ZERO, linear(self._arms.glow, 2.0), LASTING, glint, glint)
        claw = as_seen(pointing(tip, heading, Vec3(0.1, 1.0, 0.1)), view)
        return [Held(CLAW, limbs={"claw": claw}, lens=view.half_height, in_world=True)]


def _aimed(target: Vec3, out: float, recoil: float) -> Frame:
    """The launcher, turned toward a point as far as an arm goes."""
    line = target - _ELBOW
    depth = max(-line.z, 0.4)
    across = clamp(line.x / depth, -_WIDEST_AIM, _WIDEST_AIM * 0.7)
    ahead = Vec3(across, clamp(line.y / depth, -_WIDEST_AIM * 0.3, _WIDEST_AIM), -1.0).unit()
    knuckles = _ELBOW + ahead * (_FOREARM - recoil) + _LOWERED * (1.0 - out)
    return pointing(knuckles, ahead, UP + Vec3(0.25, 0.0, 0.0))

"""The grapple's rope, as a chain of sprites."""

from __future__ import annotations

from math import cos, pi, sin
from typing import Final

from kickback.core.collision import Space
from kickback.core.vec import Vec3
from kickback.sim.pawn import Pawn
from kickback.view.colour import linear
from kickback.view.render.sprites import LASTING, ROPE, Births

_STRAND = linear("#b8e8f0", 0.9)
_LINKS: Final = 32
_RADIUS: Final = 0.026  # Metres. The shader thins it near the eye.
_NEAR: Final = 0.4  # Metres from the eye to its start, more or less.
_WAVES: Final = 2.5
_WHIP: Final = 0.075  # Radians, as the eye sees it.
_LAUNCHER_DROP: Final = 0.45  # Metres under another player's eye.
_TWIST: Final = 0.6  # Metres of theirs to a link.


def anothers_rope(sprites: Births, pawn: Pawn, space: Space) -> None:
    """A taut one, if their hook is in anything."""
    if pawn.hook is not None:
        start = pawn.eye().raised(-_LAUNCHER_DROP) - (pawn.body.position - pawn.body.previous) * 0.5
        path = pawn.hook.anchor.point(space) - start
        links = min(int(path.length() / _TWIST) + 1, _LINKS)
        for link in range(links):
            at = start + path * (link / links)
            sprites.sprite(ROPE, at, path * (1.0 / links), _STRAND, LASTING, _RADIUS, _RADIUS)


def lay_rope(sprites: Births, start: Vec3, end: Vec3, right: Vec3, up: Vec3, slack: float) -> None:
    """With `slack`, up to 1, it coils about its line. Its links lengthen so as to look equal from the start."""
    length, last = start.distance(end), start
    for link in range(1, _LINKS + 1):
        seen = link / _LINKS
        share = seen * _NEAR / (_NEAR + length * (1.0 - seen))
        turn = 2.0 * pi * _WAVES * seen - sprites.time * 45.0
        swing = _WHIP * slack * slack * sin(pi * seen) * (_NEAR + length * share)
        point = start.lerp(end, share) + (up * sin(turn) + right * (0.6 * cos(turn))) * swing
        # Links overlap a little, to close the bends.
        sprites.sprite(
            ROPE,
            last,
            (point - last) * (1.0 if link == _LINKS else 1.15),
            _STRAND,
            LASTING,
            _RADIUS,
            _RADIUS,
        )
        last = point

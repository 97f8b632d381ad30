"""A hand as plain data: five digits of three bones each, and the poses that they take.

It is a right hand, palm down, with its middle knuckle near the origin, its fingers along -Z and its thumb to -X.
"""

from __future__ import annotations

from dataclasses import dataclass

from kickback.core.model import Frame, Model

Curl = tuple[float, float, float, float]
"""One digit, in degrees: its spread toward -X, and then how far each joint is closed, from the palm out."""


@dataclass(frozen=True, eq=False)
class HandPose:
    thumb: Curl
    index: Curl
    middle: Curl
    ring: Curl
    little: Curl
    holds: bool = False  # The fingers rest on something, so they may lift but can close no further.

    def curls(self) -> list[Curl]:
        return [self.thumb, self.index, self.middle, self.ring, self.little]


@dataclass(frozen=True, eq=False)
class Digit:
    root: Frame
    lengths: list[float]
    bones: list[Model]  # Each runs along -Z from its own joint.


@dataclass(frozen=True, kw_only=True, eq=False)
class Hand:
    """With the poses that are needed whichever gun is held."""

    palm: Model
    digits: list[Digit]  # From the thumb.
    trigger: HandPose
    squeeze: HandPose
    grip: HandPose  # With the finger off the trigger.
    fist: HandPose
    flat: HandPose
    hook: HandPose  # Over an edge.
    spread: HandPose
    relaxed: HandPose

"""Whom to shoot first, and where."""

from __future__ import annotations

from typing import Final

from kickback.bots.senses import Contact, Glance
from kickback.core.vec import Vec3

# Metres added to how far off an enemy seems.
_UNSEEN: Final = 7.0
_WARDED: Final = 80.0
_GUARDED: Final = 6.0
_ASIDE: Final = 20.0  # At a right angle to a throng.

# Factors on the same.
_LOYALTY: Final = 0.6
_WARDER: Final = 0.25
_DOUBLING_HEALTH: Final = 300.0


def choose_target(known: Glance, eye: Vec3, tick: int, current: int) -> Contact | None:
    def reluctance(contact: Contact) -> float:
        seeming = contact.motion.guess(tick).distance(eye)
        seeming += _UNSEEN * (not contact.seen) + _WARDED * contact.warded + _GUARDED * contact.guarded
        seeming *= _LOYALTY if contact.id == current else 1.0
        seeming *= 1.0 if contact.kind.ward is None else _WARDER
        if known.throng is not None:  # A shot that misses, or goes through, then meets another.
            seeming += _ASIDE * (
                1.0 - eye.heading_to(contact.motion.guess(tick)).dot(eye.heading_to(known.throng))
            )
        return seeming * (1.0 + contact.kind.health / _DOUBLING_HEALTH)

    return min(known.enemies, key=reluctance, default=None)


def aim_point(target: Contact, tick: int) -> Vec3:
    """Its middle, or the head that shows over a shield."""
    centre, kind = target.motion.guess(tick), target.kind
    return centre.raised(kind.head.y - kind.hitbox.y / 2.0) if target.guarded else centre


def aim_radius(target: Contact) -> float:
    """The metres by which a shot may miss that point, and still hurt."""
    kind = target.kind
    return kind.head_radius if target.guarded else (kind.hitbox.x + kind.hitbox.y) / 4.0

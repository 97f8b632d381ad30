"""Whom to shoot first, and where."""

from __future__ import annotations

from typing import Final

from kickback.bots.senses import Contact, Glance
from kickback.core.vec import Vec3
from kickback.sim.enemies.attacks import Bash
from kickback.sim.waves.objectives import Hold

# Metres added to how far off an enemy seems.
_UNSEEN: Final = 7.0
_WARDED: Final = 80.0
_GUARDED: Final = 6.0
_ASIDE: Final = 20.0  # At a right angle to a throng.

# How far off a boss seems, so that others are dealt with only when they are near.
_BOSS: Final = 22.0
_FED_BOSS: Final = 200.0
_DUELLING: Final = 25.0

# Factors on the same.
_LOYALTY: Final = 0.6
_WARDER: Final = 0.25
_INTRUDER: Final = 0.4
_WANTED: Final = 0.45
_DOUBLING_HEALTH: Final = 300.0


def choose_target(
    known: Glance, eye: Vec3, tick: int, current: int, heeds: bool, ring: Hold | None
) -> Contact | None:
    """One that `heeds` goes for what feeds a boss, and for the boss when it is open."""
    fed = heeds and any(contact.feeds for contact in known.enemies)

    def reluctance(contact: Contact) -> float:
        seeming = contact.motion.guess(tick).distance(eye)
        seeming += _UNSEEN * (not contact.seen) + _WARDED * contact.warded + _GUARDED * contact.guarded
        seeming *= _LOYALTY if contact.id == current else 1.0
        seeming *= 1.0 if contact.kind.ward is None else _WARDER
        if known.throng is not None:  # A shot that misses, or goes through, then meets another.
            seeming += _ASIDE * (
                1.0 - eye.heading_to(contact.motion.guess(tick)).dot(eye.heading_to(known.throng))
            )
        if ring is not None and ring.holds(feet_of(contact, tick)):
            seeming *= _INTRUDER
        if contact.kind.boss is not None:
            open_now = heeds and not fed and (contact.broken or contact.weak_point is not None)
            about_to_cut = isinstance(contact.winding_up, Bash) and seeming < _DUELLING
            return 0.0 if open_now or about_to_cut else _FED_BOSS if fed else _BOSS
        if contact.wanted:
            return seeming * _WANTED
        return seeming * (1.0 + contact.kind.health / _DOUBLING_HEALTH)

    return min((each for each in known.enemies if heeds or not each.feeds), key=reluctance, default=None)


def feet_of(target: Contact, tick: int) -> Vec3:
    return target.motion.guess(tick).raised(-target.kind.hitbox.y / 2.0)


def aim_point(target: Contact, tick: int, heeds: bool) -> Vec3:
    """Its middle, an open weak point, or a head: one that matters just now, or shows over a shield."""
    centre, kind = target.motion.guess(tick), target.kind
    if heeds and target.weak_point is not None:
        return centre + target.weak_point
    if heeds and target.head is not None:
        return centre + target.head
    return centre.raised(kind.head.y - kind.hitbox.y / 2.0) if _shows_only_its_head(target) else centre


def aim_radius(target: Contact) -> float:
    """The metres by which a shot may miss that point, and still hurt."""
    kind = target.kind
    return (
        kind.head_radius
        if kind.bulk or target.haloed or _shows_only_its_head(target)
        else (kind.hitbox.x + kind.hitbox.y) / 4.0
    )


def _shows_only_its_head(target: Contact) -> bool:
    return target.guarded and not target.walled

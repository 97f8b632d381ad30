"""Answers to the moment: a jump, a dash, a parry, a finisher or a grenade."""

from __future__ import annotations

from typing import Final

from kickback.bots.ground import has_room
from kickback.bots.senses import Contact, Glance
from kickback.core.vec import Vec3
from kickback.sim.combat.harm import Tell
from kickback.sim.enemies.attacks import Bash, Charge, Detonate, Scripted, Slam
from kickback.sim.pawn import Pawn
from kickback.sim.world import World

_PARRY_TIMING: Final = 0.17  # Seconds before a shot lands.
_JUMP_TIMING: Final = (-22, 4)  # Ticks before a strike,
_DASH_TIMING: Final = (-6, 8)
_BREAK_TIMING: Final = (0, 10)
_SLIP_TIMING: Final = (0, 6)
_BLOCK_TIMING: Final = (-4, 12)
_STEPPING_IN: Final = 0.2  # Seconds.
_MARGIN: Final = 1.0  # Metres beyond an attack's reach.
_AHEAD: Final = 0.8  # The cosine of the widest angle from the aim.
_THROW: Final = (8.0, 15.0)  # Metres: clear of its own blast, and within a level throw.
_GROUP: Final = 3
_A_TUG: Final = 13  # Ticks.
_WELL_WITHIN: Final = 0.3  # Of its width.


def jumps(pawn: Pawn, known: Glance, tick: int) -> bool:
    for contact in known.enemies:
        slam = contact.winding_up
        if isinstance(slam, Slam) and _is_due(contact, pawn, tick, _JUMP_TIMING, slam.radius):
            return True
    return pawn.body.blocked and pawn.body.velocity.flat_length() < 2.0


def dash_heading(world: World, pawn: Pawn, known: Glance, parries: bool) -> Vec3 | None:
    """Across a lunge, away from a bomb, and out of a boss's blow that it cannot or will not parry."""
    if pawn.dashes < 1.0 or pawn.command.dash:
        return None
    position = pawn.body.position
    for contact in known.enemies:
        attack = contact.winding_up
        if isinstance(attack, Charge | Detonate):
            reach, timing = attack.danger_radius() or attack.far, _DASH_TIMING
        elif isinstance(attack, Bash) and contact.kind.boss and not (parries and _can_parry(pawn, attack)):
            reach, timing = _reach_of(attack), _SLIP_TIMING
        elif isinstance(attack, Scripted) and attack.tell is not Tell.PARRY:
            reach, timing = attack.far, _DASH_TIMING
        else:
            continue
        if _is_due(contact, pawn, world.tick, timing, reach):
            away = contact.motion.guess(world.tick).heading_to(position)
            across = away.rightward() * (1.0 if away.rightward().dot(pawn.body.velocity) >= 0.0 else -1.0)
            ways = [away, across, -across] if isinstance(attack, Detonate) else [across, -across, away]
            return next((way for way in ways if has_room(world, position, way)), ways[0])
    return None


def parries(pawn: Pawn, known: Glance, tick: int) -> bool:
    for shot in known.shots:
        offset, closing = pawn.eye() - shot.guess(tick), shot.velocity - pawn.body.velocity
        if offset.dot(closing) > 0.0 and offset.length() < closing.length() * _PARRY_TIMING + _MARGIN:
            return True
    return any(
        isinstance(contact.winding_up, Bash)
        and contact.winding_up.parry_window > 0.0
        and _is_due(contact, pawn, tick, _BREAK_TIMING, _reach_of(contact.winding_up))
        for contact in known.enemies
    )


def awaits_gold(pawn: Pawn, known: Glance, tick: int) -> bool:
    """A blow is about to land that a guard would block."""
    for contact in known.enemies:
        blow = contact.winding_up
        if isinstance(blow, Bash | Charge | Scripted) and blow.tell is Tell.DODGE:
            reach = _reach_of(blow) if isinstance(blow, Bash) else blow.far
            if _is_due(contact, pawn, tick, _BLOCK_TIMING, reach):
                return True
    return False


def finishes(world: World, pawn: Pawn, known: Glance) -> bool:
    for contact in known.enemies:
        if contact.finishable:
            offset = contact.motion.guess(world.tick) - pawn.eye()
            if (
                offset.length() < world.rules.reactions.finish_reach
                and offset.unit().dot(pawn.aim()) > _AHEAD
            ):
                return not pawn.command.use
    return False


def snares(world: World, pawn: Pawn, target: Contact) -> bool:
    """A boss that a hook brings down, while it is open. It lets go as soon as that is more than a tap."""
    boss = target.kind.boss
    if boss is None or not boss.snared_for:
        return False
    if pawn.hook is not None:
        return pawn.hook.age < _A_TUG or not pawn.command.grapple
    offset = target.motion.guess(world.tick) - pawn.eye()
    on_it = offset.without(pawn.aim()).length() < target.kind.hitbox.x * _WELL_WITHIN
    in_reach = offset.length() < world.rules.reactions.hook_reach
    return (
        target.weak_point is not None and on_it and in_reach and not (pawn.command.grapple or pawn.hook_rest)
    )


def throws(world: World, pawn: Pawn, known: Glance, target: Contact) -> bool:
    """At a group, or at what bullets do little to."""
    grenade, place = world.rules.grenade, target.motion.guess(world.tick)
    if pawn.grenade_charge < grenade.kills or world.grenades or not target.seen or target.kind.gait.flies():
        return False
    caught = sum(
        _GROUP if contact.wanted else 2 if contact.kind.is_heavy() else 1
        for contact in known.enemies
        if contact.motion.guess(world.tick).distance(place) < grenade.blast.radius
    )
    return caught >= _GROUP and _THROW[0] < place.distance(pawn.eye()) < _THROW[1]


def _can_parry(pawn: Pawn, blow: Bash) -> bool:
    return blow.parry_window > 0.0 and (pawn.parrying > 0 or pawn.punch_cooldown <= 1)


def _reach_of(blow: Bash) -> float:
    return blow.reach + blow.closing * _STEPPING_IN


def _is_due(contact: Contact, pawn: Pawn, tick: int, timing: tuple[int, int], reach: float) -> bool:
    near = contact.motion.guess(tick).distance(pawn.eye()) < reach + _MARGIN
    return near and timing[0] < contact.strikes_at - tick < timing[1]

"""Wires in play: one holds whoever meets it and then parts, as it does when it is cut or its maker dies."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kickback.core.vec import ZERO, Vec3, clamp
from kickback.sim.clock import ticks
from kickback.sim.combat.blade import Stroke
from kickback.sim.combat.damage import hurt_player
from kickback.sim.combat.harm import Wire
from kickback.sim.events import Event, EventKind

if TYPE_CHECKING:
    from kickback.sim.combat.dangers import Danger
    from kickback.sim.player import Player
    from kickback.sim.world import World

_GRAZE: Final = 0.3  # Metres by which a pellet may miss,
_SWIPE: Final = 0.9  # and a fist or a blade.


def span_of(danger: Danger, wire: Wire) -> tuple[Vec3, Vec3]:
    """One end, and the way to the other."""
    return danger.origin.raised((wire.low + wire.high) / 2.0), danger.heading * wire.length


def tend_wire(world: World, danger: Danger, wire: Wire) -> None:
    """One tick, after the players' turns."""
    start, path = span_of(danger, wire)
    parts = world.enemy(danger.passed[0]) is None
    if danger.age > 0:
        parts = parts or any(_cuts(world, event, start, path) for event in world.events)
        for player in world.players:
            if not parts and player.alive() and _meets(danger, player):
                parts = True
                _snare(world, player, danger, wire)
    if parts or danger.age >= ticks(wire.seconds):
        _part(world, danger, wire)


def blast_wires(world: World, centre: Vec3, radius: float) -> None:
    for danger in world.dangers:
        wire = danger.shape
        if isinstance(wire, Wire):
            start, path = span_of(danger, wire)
            if _nearest(start, path, centre).distance(centre) < radius:
                _part(world, danger, wire)


def _part(world: World, danger: Danger, wire: Wire) -> None:
    start, path = span_of(danger, wire)
    world.dangers = [other for other in world.dangers if other is not danger]
    world.events.append(Event(EventKind.SNAP, start + path * 0.5, subject=danger.harm, vector=path))


def _meets(danger: Danger, player: Player) -> bool:
    """However fast they cross it."""
    body, across = player.pawn.body, danger.heading.rightward()
    now, before = (body.position - danger.origin).dot(across), (body.previous - danger.origin).dot(across)
    place = body.position.plus(across, -now) if now * before < 0.0 else body.position
    return danger.is_level_with(place.y, body.hull.height) and danger.lies_under(
        place, body.hull.radius, danger.age
    )


def _snare(world: World, player: Player, danger: Danger, wire: Wire) -> None:
    """A dash goes through it."""
    if not player.is_safe(world.tick):
        hurt_player(world, player, danger.harm, danger.origin)
        player.pawn.throw(ZERO)
        player.pawn.snared = ticks(wire.holds)


def _cuts(world: World, event: Event, start: Vec3, path: Vec3) -> bool:
    kind, at = event.kind, event.position
    if kind is EventKind.PELLET:
        return _gap(start, path, at, event.vector - at) < _GRAZE
    if kind is not EventKind.PUNCH and kind is not EventKind.STROKE:
        return False
    reach = event.subject.reach if isinstance(event.subject, Stroke) else world.rules.fist.reach
    return _gap(start, path, at, event.vector * reach) < _SWIPE


def _gap(start: Vec3, path: Vec3, other_start: Vec3, other_path: Vec3) -> float:
    """Between two lines that end."""
    along = path.unit()
    aside, drift = (other_start - start).without(along), other_path.without(along)
    share = clamp(-aside.dot(drift) / max(drift.dot(drift), 1e-9), 0.0, 1.0)
    on_the_first = _nearest(start, path, other_start.plus(other_path, share))
    return on_the_first.distance(_nearest(other_start, other_path, on_the_first))


def _nearest(start: Vec3, path: Vec3, point: Vec3) -> Vec3:
    return start.plus(path, clamp((point - start).dot(path) / max(path.dot(path), 1e-9), 0.0, 1.0))

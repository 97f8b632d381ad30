"""Checkpoints, and the moves allowed between them."""

import re

from kickback.formats.errors import unknown
from kickback.formats.maps.cast import Cast
from kickback.formats.maps.entity import Entity
from kickback.formats.maps.ground import Ground
from kickback.formats.maps.triggers import volume
from kickback.sim.level import Section
from kickback.sim.movement.loadout import MOVES, Loadout
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.zones import Checkpoint


def sections(cast: Cast, ground: Ground, start: Viewpoint) -> tuple[list[Section], list[Checkpoint]]:
    """The first is from the start to the first checkpoint. A map without checkpoints has none."""
    found, gates = [_section(cast.world, cast, "Start", start)], []
    for entity in sorted(cast.of("kb_checkpoint"), key=lambda entity: entity.number("order")):
        target = cast.target_of(entity) if entity.text("target") else None
        bounds = entity.bounds()
        place = (
            ground.stand(target) if target else ground.stand(entity, drop=bounds.high.y - bounds.low.y + 1.0)
        )
        if place is not None:
            gates.append(Checkpoint(volume(entity), len(found)))
            found.append(
                _section(entity, cast, entity.prose("message") or f"Section {len(found) + 1}", place)
            )
    return found if gates else [], gates


def loadout(entity: Entity, cast: Cast) -> Loadout:
    """What a checkpoint leaves unsaid is the map's own."""
    lists = entity if entity.text("moves") or entity.text("without") else cast.world
    allowed, forbidden = _moves(lists, "moves") or MOVES, _moves(lists, "without")
    profile = (entity if entity.text("profile") else cast.world).choice("profile")
    return Loadout(
        moves=tuple(move for move in MOVES if move in allowed and move not in forbidden),
        profile="traversal" if profile == "traversal" else "shooter",
        in_fight=bool(cast.of("kb_wave")),
    )


def _section(entity: Entity, cast: Cast, name: str, start: Viewpoint) -> Section:
    return Section(name=name, start=start, hint=entity.prose("hint"), loadout=loadout(entity, cast))


def _moves(entity: Entity, key: str) -> tuple[str, ...]:
    names = dict.fromkeys(re.findall(r"[^\s,]+", entity.text(key).lower()))
    for name in names:
        if name not in MOVES:
            entity.warn(str(unknown("move", name, MOVES)), key)
    return tuple(name for name in names if name in MOVES)

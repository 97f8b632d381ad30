"""Every part of the kit, on terraces. It is for pictures, and no menu lists it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kickback.content import materials as m
from kickback.content.levels.kit import fittings, masonry, natural, plant, sacred, steelwork, technical
from kickback.content.moods import DAY
from kickback.core.brush import Bounds, bounds_of_model
from kickback.core.material import Material
from kickback.core.model import Model, group
from kickback.core.shapes import block
from kickback.core.trig import DEGREE
from kickback.core.vec import ZERO, Vec3
from kickback.sim.level import Level
from kickback.sim.movement.pads import Pad
from kickback.sim.viewpoint import Viewpoint

_IRON, _YELLOW, _RED = Material("#484068"), Material("#ffc030"), Material("#e04838")
_WHITE, _TEAL, _GOLD = Material("#f4f0e8"), Material("#20b0a8"), Material("#ffb838", glow=0.4)
_FIRE, _VIOLET = Material("#ff7420", glow=2.2), Material("#a050ff", glow=0.35)
_BACKDROP = replace(m.PLASTER, colour="#5868b0")

# From the front terrace to the back.
TERRACES = (
    (
        partial(fittings.jump_pad, Pad(ZERO, Vec3(0.0, 0.0, -9.0)), _IRON, m.CYAN_NEON),
        partial(fittings.rug, 2.4, 3.0, m.CLOTH, _YELLOW),
        partial(fittings.crate, 1.5, m.PLANKS, _WHITE),
        partial(fittings.jar, 1.5, _RED),
        partial(fittings.sconce, _IRON, m.LAMP),
        partial(fittings.banner, 1.2, 2.6, m.CLOTH, _GOLD),
        partial(fittings.awning, 3.0, 1.6, 0.9, 5, (_RED, _WHITE)),
        partial(fittings.lanterns, 4.0, 3, _IRON, m.LAMP, (_RED, _TEAL)),
        partial(masonry.beam_ends, 3, 0.6, m.PLANKS),
        partial(masonry.merlons, 2, 1.4, 0.5, m.BRICK),
        partial(masonry.railing, 2.0, 1.1, 5, _IRON),
        partial(plant.barrel, _RED, _IRON),
        partial(plant.valve, 0.45, m.STEEL, _RED),
        partial(plant.vent, 2.2, _IRON, _FIRE),
        partial(technical.console, 2.8, _WHITE, _IRON, m.CYAN_NEON),
        partial(technical.stencil, "B2", 0.9, _YELLOW),
        partial(sacred.brazier, 1.4, _IRON, _FIRE),
        partial(natural.rubble, 2.0, m.ASHLAR),
    ),
    (
        partial(masonry.stairs, 2.4, 2.1, 3.0, m.PLASTER, _RED, _TEAL),
        partial(masonry.slope, 2.4, 2.1, 3.5, m.PAVING, _RED),
        partial(masonry.arch, 3.0, 0.0, 1.5, 2.4, 0.8, m.BRICK),
        partial(masonry.archivolt, 2.6, 0.0, 1.4, 0.4, 0.8, _RED),
        partial(masonry.buttress, 0.8, 3.5, 0.5, m.BRICK),
        partial(masonry.niche, 1.6, 3.0, m.PLASTER, _TEAL),
        partial(masonry.window, 1.3, 2.6, m.PLASTER, m.LAMP, _IRON),
        partial(fittings.lamp, 3.2, _IRON, m.LAMP),
        partial(steelwork.girder, 3.6, 1.0, _RED),
        partial(steelwork.catwalk, 5.0, 2.4, m.GRATE, _IRON, _YELLOW),
        partial(steelwork.ladder, 4.0, _YELLOW),
        partial(steelwork.chain, 4.0, m.STEEL),
        partial(
            plant.pipe,
            ((0, 0, 0), (0, 2.8, 0), (2.2, 2.8, 0), (2.2, 1.2, 0), (3.6, 1.2, 0)),
            0.35,
            m.COPPER,
            _IRON,
        ),
        partial(technical.neon_sign, "Open 24", 0.9, _IRON, m.PINK_NEON, m.CYAN_NEON),
    ),
    (
        partial(plant.container, 5.0, m.CORRUGATED, _IRON),
        partial(plant.furnace, 4.2, m.RED_BRICK, _IRON, _FIRE),
        partial(plant.floodlight, 5.5, _IRON, m.LAMP),
        partial(technical.gate, 4.0, 4.6, m.PLATING, m.HAZARD, m.CYAN_NEON),
        partial(technical.antenna, 2.6, _WHITE, _IRON, m.PINK_NEON),
        partial(sacred.vault, 4.6, 4.0, 2, m.SLATES, _WHITE),
        partial(natural.rock, 3.6, m.ROCK),
        partial(natural.crystals, 5.0, _VIOLET, m.BASALT),
        partial(sacred.bell, 1.6, m.BRASS, m.PLANKS),
    ),
    (
        partial(sacred.column, 0.6, 6.5, m.COLUMN, _GOLD),
        partial(sacred.pointed_arch, 3.4, 3.2, 0.7, m.ASHLAR, _GOLD),
        partial(sacred.rose_window, 2.6, _IRON, m.STAINED_GLASS, m.LAMP),
        partial(sacred.statue, 7.0, _WHITE, m.GREEN_MARBLE, _GOLD),
        partial(sacred.obelisk, 7.0, m.BASALT, _GOLD),
        partial(technical.reactor_ring, 2.5, m.HEX_PANELS, _IRON, m.REACTOR),
        partial(plant.tank, 2.4, 6.5, _WHITE, _RED),
        partial(steelwork.truss, 6.5, 1.3, _RED),
    ),
    (
        partial(fittings.palm, 8.0, 1.2, m.BARK, m.LEAVES),
        partial(natural.pine, 11.0, m.BARK, m.LEAVES),
        partial(natural.dead_tree, 9.0, m.BARK),
        partial(steelwork.crane, 10.0, 10.0, _YELLOW, _IRON, m.LAMP),
        partial(plant.chimney, 1.4, 12.0, m.RED_BRICK, _WHITE, _FIRE),
        partial(technical.pylon, 10.0, _WHITE, _IRON, m.CYAN_NEON),
        partial(fittings.mast, 10.0, _IRON, m.PINK_NEON),
    ),
)

_HALF_WIDTH = 30.0
_TREAD = 5.0  # The depth of a terrace.
_FLOORS = (0.0, 3.4, 8.0, 15.0, 23.0)
_SUNK = (natural.rock, natural.rubble, natural.dead_tree, natural.crystals)


def _lined_up(makers: Sequence[partial[Model]]) -> Model:
    """Evenly spaced from left to right. Those that hang are lifted clear of the floor."""
    parts = [make() for make in makers]
    boxes = [bounds_of_model(part) for part in parts]
    gap = (2 * _HALF_WIDTH - sum(box.high.x - box.low.x for box in boxes)) / (len(parts) + 1)
    placed, left = [], gap - _HALF_WIDTH
    for make, part, box in zip(makers, parts, boxes, strict=True):
        hangs = box.low.y < -0.2 and make.func not in (*_SUNK, masonry.slope)
        placed.append(part.at(left - box.low.x, 0.5 - box.low.y if hangs else 0.0, -box.centre().z))
        left += box.high.x - box.low.x + gap
    return group(placed)


def _terrace(number: int) -> Model:
    floor, half = _FLOORS[number], _TREAD / 2
    step = block((-_HALF_WIDTH, -1, -half), (_HALF_WIDTH, floor - 0.2, half)).paint(_BACKDROP)
    step += block((-_HALF_WIDTH, floor - 0.2, -half), (_HALF_WIDTH, floor, half)).paint(m.PAVING)
    return (step + _lined_up(TERRACES[number]).at(y=floor)).at(z=-_TREAD * number)


LEVEL = Level(
    id="showroom",
    name="The Showroom",
    summary="Every part of the kit",
    chunks=(
        block((-900, -2, -900), (900, -0.4, 900)).paint(m.SAND) + group(map(_terrace, range(len(TERRACES)))),
    ),
    mood=replace(DAY, sun_yaw=145, sun_height=36, fog_distance=900),
    starts=(Viewpoint(Vec3(0.0, -0.4, 12.0)),),
    # All of it, and then its left, right and upper parts.
    vistas=(
        Viewpoint(Vec3(0.0, 11.5, 26.0), pitch=1 * DEGREE),
        *(Viewpoint(Vec3(x, 7.5, 12.5), pitch=-2 * DEGREE) for x in (-14.0, 14.0)),
        Viewpoint(Vec3(0.0, 25.5, 5.0)),
    ),
    bounds=Bounds(Vec3(-_HALF_WIDTH - 2, -1.0, -26.0), Vec3(_HALF_WIDTH + 2, 38.0, 14.0)),
)

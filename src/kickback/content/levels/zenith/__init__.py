"""The Zenith: a ruin that floats over a sea of cloud, where two stone hands hold the setting eclipse."""

from kickback.content.bosses.morningstar.skies import LAST_LIGHT
from kickback.content.levels.kit.fittings import jump_pad
from kickback.content.levels.kit.places import viewpoint
from kickback.content.levels.kit.shaft import with_shaft
from kickback.content.levels.zenith import palette as p
from kickback.content.levels.zenith.heavens import HEAVENS
from kickback.content.levels.zenith.plan import (
    EDGE,
    GARDEN,
    GARDEN_BEARING,
    GARDEN_REACH,
    LID,
    MOUTH,
    PORCH,
    PORCH_FRONT,
    VOID,
    spot,
)
from kickback.content.levels.zenith.ring import FIRES, THE_RING
from kickback.content.levels.zenith.terraces import DRIFTERS, TERRACES
from kickback.content.levels.zenith.waves import WAVES
from kickback.core.brush import Bounds
from kickback.core.model import around, group
from kickback.core.mood import Light
from kickback.core.shapes import block
from kickback.core.vec import Vec3, vec
from kickback.sim.level import Level
from kickback.sim.movement.loadout import Loadout
from kickback.sim.movement.pads import Pad

# From each garden back into the ring.
PADS = tuple(
    Pad(vec(spot(side * (GARDEN_BEARING - 7), GARDEN_REACH - 4, GARDEN)), vec(spot(side * 30, 14)), 7.0)
    for side in (-1, 1)
)

_BOTTOM = VOID - 10.0
_ENCLOSURE = around(block((-EDGE - 8, _BOTTOM, EDGE), (EDGE + 8, LID, EDGE + 8)), 4) + block(
    (-EDGE, _BOTTOM - 4, -EDGE), (EDGE, _BOTTOM, EDGE)
)


ARENA = Level(
    id="zenith",
    name="The Zenith",
    summary="The encore: a sword, a floating ruin and the Absolute",
    chunks=(
        THE_RING
        + TERRACES
        + HEAVENS
        + _ENCLOSURE.hidden()
        + group(jump_pad(pad, p.SHADE, p.BEACON) for pad in PADS),
    ),
    mood=LAST_LIGHT,
    starts=tuple(viewpoint((x, 0, z), 0, 5) for x, z in ((0, 12), (3, 12.5), (-3, 12.5), (6, 13))),
    vistas=(
        viewpoint((0, 9, 24), 0, 6),
        viewpoint((0, 19, 52), 0, -5),
        viewpoint((-6, 2, -16), 190, 14),
        viewpoint((-50, 4, -58), -140, -2),
    ),
    bounds=Bounds(Vec3(-EDGE, -4.0, -EDGE), Vec3(EDGE, 30.0, EDGE)),
    ceiling=LID,
    void_height=VOID,
    fall_damage=20.0,
    lights=tuple(Light(vec(place).raised(2.6), 8.0, "#ffa858", 0.7) for place in FIRES),
    air=p.GOLD_LEAF,
    acoustics="open",
    music="zenith",
    loadout=Loadout(in_fight=True, blade=True),
    pads=PADS,
    waves=WAVES,
    ground_spawns=(vec((-12, 0, 0)), vec((12, 0, 0)), vec((0, PORCH, PORCH_FRONT + 4))),
    fixtures=DRIFTERS,
    par=420.0,
    head_start=37,
)
LEVEL = with_shaft(ARENA, p.STONE, "in", MOUTH, rising=True)

"""The Foundry: a casting hall, with catwalks and a crane over channels of lava that rise."""

from dataclasses import replace

from kickback.content.airs import EMBERS
from kickback.content.levels.foundry.catwalks import CATWALKS, CRANE_PARTS
from kickback.content.levels.foundry.channels import FLOOR, LAVA
from kickback.content.levels.foundry.furnace import FURNACE_MODEL, STREAMS
from kickback.content.levels.foundry.hall import HALL, SHAFTS
from kickback.content.levels.foundry.plan import CROSSING, CROWN, DECK, END, LID, SIDE
from kickback.content.levels.foundry.stock import BARRELS, HORIZON, STOCK, WARES
from kickback.content.levels.foundry.waves import WAVES
from kickback.content.levels.hallmarks import foundry as p
from kickback.content.levels.kit.breakables import breakable, explosive_barrel
from kickback.content.levels.kit.fittings import jump_pad
from kickback.content.levels.kit.passage import joined
from kickback.content.levels.kit.places import viewpoint
from kickback.core.air import Air
from kickback.core.brush import Bounds
from kickback.core.model import group
from kickback.core.vec import Vec3, vec
from kickback.sim.level import Level
from kickback.sim.movement.loadout import Loadout
from kickback.sim.movement.pads import Pad

PADS = (
    # From the middle island to the furnace's balcony, and to the south catwalk.
    Pad(vec((4.5, 0, 5.5)), vec((3.2, DECK, -2.6)), clearance=1.6),
    Pad(vec((-5.5, 0, 19)), vec((-5.5, DECK, CROSSING)), clearance=2.5),
    # From each side island to its gallery.
    Pad(vec((21, 0, 0)), vec((29.5, DECK, 1)), clearance=2.5),
    Pad(vec((-21, 0, 0)), vec((-29.5, DECK, 1)), clearance=2.5),
)

_ON_THE_FLOOR = (
    *((-2, 0, 2), (0, 0, 12), (2, 0, 22)),
    *((25, 0, 7), (-26, 0, 14), (24, 0, 31), (-24, 0, 31)),
    *((-16, 0, -19), (21, 0, -19), (0, 0, -31)),
)
_ALOFT = ((29.7, DECK, 18), (-29.7, DECK, -18), (29.7, DECK, -10), (-29.7, DECK, 8))
_IN_THE_AIR = ((0, 12, 20), (22, 11, 20), (-22, 11, 20), (22, 11, -18), (-22, 11, -18), (0, 12, 2))


LEVEL = joined(
    Level(
        id="foundry",
        name="The Foundry",
        summary="Catwalks and a crane over channels of lava that rise",
        chunks=(
            FLOOR
            + HALL
            + FURNACE_MODEL
            + CATWALKS
            + STOCK
            + group(jump_pad(pad, p.NAVY, p.SIGNAL) for pad in PADS),
        ),
        mood=p.SHIFT,
        starts=tuple(viewpoint((x, 0, 27), 0, 7) for x in (1, -1.5, 3.5, -4)),
        vistas=(
            viewpoint((7.5, 3.2, 19), 14, 12),
            viewpoint((-19, 7.0, 25), -25, 2),
            viewpoint((3, 11.7, -6), 160, -10),
            viewpoint((22, 1.8, -17), 118, 8),
        ),
        bounds=Bounds(Vec3(-SIDE, -1.0, -END), Vec3(SIDE, CROWN, END)),
        ceiling=LID,
        ground_reach=HORIZON,
        air=Air(tuple(replace(motes, amount=motes.amount / 2) for motes in EMBERS.motes), SHAFTS),
        acoustics="hall",
        music="foundry",
        loadout=Loadout(in_fight=True),
        pads=PADS,
        waves=WAVES,
        ground_spawns=tuple(vec(place) for place in (*_ON_THE_FLOOR, *_ALOFT)),
        air_spawns=tuple(vec(place) for place in _IN_THE_AIR),
        fixtures=(
            *CRANE_PARTS,
            *(breakable(model, place) for model, place in WARES),
            *map(explosive_barrel, BARRELS),
        ),
        zones=(LAVA, STREAMS),
        par=180.0,
        head_start=6,
    ),
    p.BRICK,
    way_in=(0, 0, END),
    way_out=(0, 0, -END),
)

"""The Sluice: down a dam's spillway, round its turbine, and through the weirs to the Bulwark's pit."""

from kickback.content.airs import MIST
from kickback.content.levels.kit.places import viewpoint
from kickback.content.levels.kit.tube import as_room
from kickback.content.levels.sluice import palette as p
from kickback.content.levels.sluice.gorge import GORGE
from kickback.content.levels.sluice.lines import FOOTWAYS
from kickback.content.levels.sluice.parts import gate
from kickback.content.levels.sluice.pit import PADS, THE_PIT, place
from kickback.content.levels.sluice.plan import (
    BED,
    CREST,
    FIRST_GATE,
    LID,
    SCROLL,
    SECOND_GATE,
    WAY_IN,
    WAY_OUT,
)
from kickback.content.levels.sluice.scroll import SCROLL_CASE, SUMP_PAD, SUMP_WATER
from kickback.content.levels.sluice.spillway import SPILLWAY, STILLING_POOL
from kickback.content.levels.sluice.tailrace import TAILRACE
from kickback.content.levels.sluice.turbine import GENERATOR, RUNNER, WHIRLPOOL
from kickback.content.levels.sluice.waves import WAVES
from kickback.core.brush import Bounds
from kickback.core.vec import Vec3
from kickback.sim.level import Level

LEVEL = as_room(
    Level(
        id="sluice",
        name="The Sluice",
        summary="Close quarters round a turbine, and the Bulwark behind its gate",
        chunks=(SPILLWAY + SCROLL_CASE + GENERATOR + WHIRLPOOL + TAILRACE + THE_PIT + GORGE + FOOTWAYS,),
        mood=p.BRIGHT_CLOUD,
        starts=tuple(viewpoint((WAY_IN[0] + x, CREST, -3), 0) for x in (0, 1.5, -1.5, 3)),
        vistas=(
            viewpoint((2, 3, -162), 174, 17),
            viewpoint((8, 5.5, -103.5), 24, 12),
            viewpoint((-8, 13.6, -22), -8, -3),
            viewpoint((-3, 2.5, -243), -8, -4),
        ),
        bounds=Bounds(Vec3(-SCROLL, BED - 0.5, WAY_OUT[2]), Vec3(SCROLL, 24.0, 0.0)),
        ceiling=LID,
        air=MIST,
        acoustics="yard",
        pads=(*PADS, SUMP_PAD),
        waves=WAVES,
        ground_spawns=(Vec3(0.0, 0.0, -92.0), Vec3(0.0, 0.0, -172.0), place(0, 0)),
        air_spawns=(Vec3(0.0, 8.0, -88.0), Vec3(-12.0, 5.0, -130.0), place(0, 0).raised(8.0)),
        fixtures=(RUNNER, gate(FIRST_GATE, 1), gate(SECOND_GATE, 2)),
        zones=(STILLING_POOL, SUMP_WATER),
        head_start=2,
    ),
    p.CONCRETE,
    way_in=WAY_IN,
    way_out=WAY_OUT,
)

"""The Ascent: a cloister, a left turn, and a roofless nave that climbs in five terraces to a rose window."""

from kickback.content.levels.ascent import palette as p
from kickback.content.levels.ascent.cloister import CLOISTER
from kickback.content.levels.ascent.nave import NAVE
from kickback.content.levels.ascent.plan import (
    CLOISTER_HALF,
    EXIT_Z,
    HALF,
    LENGTH,
    LID,
    SUMMIT,
    in_nave,
    on_terrace,
)
from kickback.content.levels.ascent.terraces import CANDLELIGHT, PADS, TERRACES
from kickback.content.levels.ascent.waves import WAVES
from kickback.content.levels.kit.places import viewpoint
from kickback.content.levels.kit.tube import as_room
from kickback.core.brush import Bounds
from kickback.core.vec import Vec3, vec
from kickback.sim.level import Level

LEVEL = as_room(
    Level(
        id="ascent",
        name="The Ascent",
        summary="Five terraces up to the Cantor, under a rose window",
        chunks=(CLOISTER + TERRACES + NAVE,),
        mood=p.MORNING,
        starts=tuple(viewpoint((x, 0, z), 0) for x, z in ((0, -4), (2.5, -5), (-2.5, -5), (0, -7))),
        vistas=(
            viewpoint(on_terrace(9, -140, 7.0), 100, 18),
            viewpoint(on_terrace(5, -10, 6.5), 93, 8),
            viewpoint(on_terrace(7, -152, 1.7), 100, 26),
            viewpoint((-2, 1.7, -46), -4, 8),
        ),
        bounds=Bounds(vec(in_nave(HALF, -1.0, -LENGTH)), Vec3(CLOISTER_HALF, SUMMIT + 10.0, 0.0)),
        ceiling=LID,
        pads=PADS,
        waves=WAVES,
        ground_spawns=tuple(vec(on_terrace(0, z)) for z in (-24, -96, -156)),
        air_spawns=tuple(vec(on_terrace(0, z, 7.0)) for z in (-24, -96, -156)),
        lights=CANDLELIGHT,
        air=p.PETALS,
        acoustics="nave",
        head_start=3,
    ),
    p.ROSE,
    way_in=(0, 0, 0),
    way_out=in_nave(HALF, SUMMIT, EXIT_Z),
)

"""The Well: a tiled tower that is gone down through, by ramps round its wall or by slamming through its floors."""

from kickback.content.levels.kit.places import viewpoint
from kickback.content.levels.kit.tube import as_room
from kickback.content.levels.well import palette as p
from kickback.content.levels.well.aqueduct import AQUEDUCT, POOL
from kickback.content.levels.well.floors import FIXTURES, FLOORS
from kickback.content.levels.well.plan import CISTERN, GATE_X, GATE_Z, HALF_WIDTH, HEAD, LID, SUMP, WALL, spot
from kickback.content.levels.well.walls import LIGHTS, WALLS
from kickback.content.levels.well.waves import LOFT_GUNNERS, WAVES
from kickback.content.levels.well.windlass import WINDLASS
from kickback.core.brush import Bounds
from kickback.core.vec import Vec3
from kickback.sim.level import Level, Region

_INDOORS = Bounds(Vec3(-WALL, SUMP - 1.0, -WALL), Vec3(WALL, HEAD - 5.0, WALL))

LEVEL = as_room(
    Level(
        id="well",
        name="The Well",
        summary="Fall through a tower, floor by floor, to the Plumb Line",
        chunks=(FLOORS + WALLS + WINDLASS + AQUEDUCT,),
        mood=p.ZENITH,
        starts=tuple(
            viewpoint((GATE_X + x, HEAD, GATE_Z - z), 0) for x, z in ((0, 4), (2, 5), (-2, 5), (0, 7))
        ),
        vistas=(
            viewpoint((-21, HEAD + 3, 6), -72, 16),
            viewpoint(spot(1, 17, SUMP + 2), 160, 20),
            viewpoint((GATE_X - 2, HEAD + 3, 30), -22, 8),
            viewpoint(spot(0, 16, CISTERN + 2), 190, 14),
        ),
        bounds=Bounds(Vec3(GATE_X - HALF_WIDTH, SUMP - 1.0, -WALL), Vec3(WALL, LID, GATE_Z)),
        ceiling=LID,
        ground_spawns=(Vec3(7.0, HEAD, 0.0),),
        air_spawns=tuple(Vec3(0.0, floor + 6.0, 8.0) for floor in (HEAD, CISTERN, SUMP)),
        fixtures=FIXTURES,
        zones=(POOL,),
        lights=LIGHTS,
        residents=LOFT_GUNNERS,
        regions=(Region(bounds=_INDOORS, margin=5.0, mood=p.DEPTHS, acoustics="cave"),),
        waves=WAVES,
        air=p.AIR,
        acoustics="yard",
        head_start=5,
    ),
    p.GLAZE,
    way_in=(GATE_X, HEAD, GATE_Z),
    way_out=(0, SUMP, -WALL),
)

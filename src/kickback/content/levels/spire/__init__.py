"""The Spire: a pagoda in a monastery's court, above the clouds."""

from kickback.content.airs import SPINDRIFT
from kickback.content.levels.hallmarks.spire import CRIMSON, FIRST_LIGHT
from kickback.content.levels.hallmarks.temple import prayer_wheel
from kickback.content.levels.kit.breakables import breakable, explosive_barrel
from kickback.content.levels.kit.passage import joined
from kickback.content.levels.kit.places import viewpoint
from kickback.content.levels.spire.court import COURT, LAMPS
from kickback.content.levels.spire.mountains import MOUNTAINS
from kickback.content.levels.spire.plan import GALLERY, LEDGE, LID, NORTH, SIDE, SOUTH, SUMMIT
from kickback.content.levels.spire.rides import LIFTS, ORBITERS, PADS, RIDES, SWEEPERS
from kickback.content.levels.spire.tower import TOWER
from kickback.content.levels.spire.walls import WALLS
from kickback.content.levels.spire.waves import IN_THE_COURT, OVER_THE_COURT, WAVES
from kickback.core.brush import Bounds
from kickback.core.vec import Vec3
from kickback.sim.level import Level
from kickback.sim.movement.loadout import Loadout

_PRAYER_WHEELS = ((-9, 0, 29), (9, 0, 29), (20, GALLERY, -33))
_BARRELS = ((-20, 0, 15), (31, LEDGE, 15), (-12, GALLERY, -33), (9, GALLERY, 9))


ARENA = Level(
    id="spire",
    name="The Spire",
    summary="A tower at dawn, fought for one tier at a time",
    chunks=(COURT + TOWER + WALLS + RIDES + MOUNTAINS,),
    mood=FIRST_LIGHT,
    starts=tuple(viewpoint((x, 0, SOUTH - 4), 0, 14) for x in (-1, 1.5, -3.5, 4)),
    vistas=(
        viewpoint((-27, 19, -29), -128, 8),
        viewpoint((17, 13, 35), 24, 17),
        viewpoint((-22, 2, 24), -48, 24),
        viewpoint((9, GALLERY + 2.2, -3), -116, 0),
    ),
    bounds=Bounds(Vec3(-SIDE, -1.0, NORTH), Vec3(SIDE, SUMMIT + 10.0, SOUTH)),
    ceiling=LID,
    lights=LAMPS,
    air=SPINDRIFT,
    acoustics="open",
    music="spire",
    loadout=Loadout(in_fight=True),
    pads=PADS,
    waves=WAVES,
    ground_spawns=IN_THE_COURT,
    air_spawns=OVER_THE_COURT,
    fixtures=(
        *LIFTS,
        *SWEEPERS,
        *ORBITERS,
        *(breakable(prayer_wheel(), place) for place in _PRAYER_WHEELS),
        *map(explosive_barrel, _BARRELS),
    ),
    par=170.0,
    head_start=11,
)
LEVEL = joined(ARENA, CRIMSON, way_in=(0, 0, SOUTH), way_out=(0, GALLERY, NORTH))

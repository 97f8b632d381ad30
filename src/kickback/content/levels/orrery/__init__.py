"""The Orrery: a terrace round a void, where two rings turn over a captive sun."""

from kickback.content.levels.kit.breakables import explosive_barrel
from kickback.content.levels.kit.passage import joined
from kickback.content.levels.kit.places import viewpoint
from kickback.content.levels.kit.shaft import with_shaft
from kickback.content.levels.orrery import palette as p
from kickback.content.levels.orrery.plan import BALCONY, CUPOLA, GALLERY, LID, SUN, VOID, WALK, WALL
from kickback.content.levels.orrery.terrace import PADS, TERRACE
from kickback.content.levels.orrery.waves import ON_THE_TERRACE, OVER_THE_RINGS, WAVES
from kickback.content.levels.orrery.works import ARMATURES, INNER, OUTER, THE_VOID, WORKS
from kickback.core.brush import Bounds
from kickback.core.mood import Light
from kickback.core.trig import TAU, direction
from kickback.core.vec import Vec3
from kickback.sim.level import Level
from kickback.sim.movement.loadout import Loadout

_BARRELS = ((34.5, 0, 8), (-34.5, 0, 8), (42.5, GALLERY, -11), (-42.5, GALLERY, -11))
_LANDING = (WALK + WALL) / 2


ARENA = Level(
    id="orrery",
    name="The Orrery",
    summary="Two rings turn over a captive sun, whose flare sweeps them",
    chunks=(TERRACE + WORKS,),
    mood=p.FIRMAMENT,
    starts=tuple(
        viewpoint((x, BALCONY, _LANDING + z), 0, -10) for x, z in ((0, -2), (2, -1), (-2, -1), (0, 1))
    ),
    vistas=(
        viewpoint((-6, 7.5, 26), -6, 3),
        viewpoint((0, BALCONY + 1.7, 37), 0, -6),
        viewpoint((21, 1.7, -7), 100, 10),
        viewpoint((-39, GALLERY + 1.7, -6), -105, 0),
    ),
    bounds=Bounds(Vec3(-WALL, VOID, -WALL), Vec3(WALL, CUPOLA, WALL)),
    ceiling=LID,
    void_height=VOID - 2.0,
    fall_damage=15.0,
    lights=tuple(
        Light((direction(TAU * n / 4) * (SUN + 1.0)).raised(6.0), 46.0, "#ffa850", 0.7) for n in range(4)
    ),
    air=p.SOLAR_WIND,
    acoustics="nave",
    music="orrery",
    loadout=Loadout(in_fight=True),
    pads=PADS,
    waves=WAVES,
    ground_spawns=ON_THE_TERRACE,
    air_spawns=OVER_THE_RINGS,
    zones=(THE_VOID,),
    fixtures=(INNER, OUTER, *ARMATURES, *map(explosive_barrel, _BARRELS)),
    par=200.0,
    head_start=24,
)
LEVEL = with_shaft(joined(ARENA, p.ENAMEL, way_out=(0, 0, -WALL)), p.ENAMEL, "in", (0, CUPOLA, _LANDING))

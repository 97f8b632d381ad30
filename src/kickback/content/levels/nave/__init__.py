"""The Drowned Nave: a flooded cathedral beneath the eclipse, which players fall into through its roof."""

from kickback.content.levels.kit.breakables import explosive_barrel
from kickback.content.levels.kit.places import viewpoint
from kickback.content.levels.kit.shaft import with_shaft
from kickback.content.levels.nave import palette as p
from kickback.content.levels.nave.floors import FLOORS, SPOUTS, WATER
from kickback.content.levels.nave.organ import ORGAN
from kickback.content.levels.nave.plan import BRIDGE, GALLERY, LOFT, NORTH, SIDE, SKY, SOUTH
from kickback.content.levels.nave.walls import WALLS
from kickback.content.levels.nave.waves import IN_THE_SHALLOWS, UNDER_THE_VAULT, WAVES
from kickback.core.brush import Bounds
from kickback.core.mood import Light
from kickback.core.vec import Vec3, vec
from kickback.sim.level import Level
from kickback.sim.movement.loadout import Loadout

_BARRELS = ((24.5, GALLERY, 17), (-24.5, GALLERY, 7), (24.5, GALLERY, -7), (-15, LOFT, -38))

ARENA = Level(
    id="nave",
    name="The Drowned Nave",
    summary="A flooded cathedral, where the water rises with each wave",
    chunks=(FLOORS + WALLS + ORGAN,),
    mood=p.EBB,
    starts=tuple(viewpoint((x, GALLERY, z)) for x, z in ((0, 34), (2.5, 36), (-2.5, 36), (0, 38))),
    drop=42.0,
    vistas=(
        viewpoint((-5, 4.8, 8), -8, 17),
        viewpoint((0, 9, 33), 0, 10),
        viewpoint((0, 13, -33), 180),
        viewpoint((-22, 8, 16), -50, 8),
    ),
    bounds=Bounds(Vec3(-SIDE, -1.0, NORTH), Vec3(SIDE, 24.0, SOUTH)),
    ceiling=SKY,
    tide_speed=0.2,
    lights=tuple(Light(vec((x, LOFT + 6, -33)), 20.0, "#ffb060", 0.8) for x in (-12, 0, 12)),
    air=p.AIR,
    acoustics="nave",
    music="nave",
    loadout=Loadout(in_fight=True),
    waves=WAVES,
    ground_spawns=IN_THE_SHALLOWS,
    air_spawns=UNDER_THE_VAULT,
    zones=(WATER, *SPOUTS),
    fixtures=tuple(map(explosive_barrel, _BARRELS)),
    par=190.0,
    head_start=20,
)
LEVEL = with_shaft(ARENA, p.WEEDY, "out", (0, GALLERY, -BRIDGE))

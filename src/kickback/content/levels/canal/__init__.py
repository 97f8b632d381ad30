"""The Canal: a bank to surf, a lock to wall-run and a weir to shotgun-jump, through a town in morning sun."""

from kickback.content.airs import POLLEN
from kickback.content.levels.canal.dressing import DRESSING
from kickback.content.levels.canal.gates import GATES, PORTCULLISES
from kickback.content.levels.canal.houses import HOUSES
from kickback.content.levels.canal.palette import BRICK, MORNING
from kickback.content.levels.canal.plan import END, FRONTS, LID, QUAY, WAY_IN
from kickback.content.levels.canal.waves import WAVES
from kickback.content.levels.canal.works import WATERS, WORKS
from kickback.content.levels.kit.places import viewpoint
from kickback.content.levels.kit.tube import as_room
from kickback.core.brush import Bounds
from kickback.core.vec import Vec3
from kickback.sim.level import Level

LEVEL = as_room(
    Level(
        id="canal",
        name="The Canal",
        summary="Chase the Courier up a sunken lane",
        chunks=(WORKS + HOUSES + GATES + DRESSING,),
        mood=MORNING,
        starts=tuple(viewpoint((WAY_IN + aside, QUAY, -3)) for aside in (0, -1.5, 1.5, 3)),
        vistas=(
            viewpoint((-3, 10.5, -281), -6, 19),
            viewpoint((-3, 6.5, -13), -4, 3),
            viewpoint((-3, 3, -229), -8, 12),
            viewpoint((5, 3, -84), 8, 9),
        ),
        bounds=Bounds(Vec3(-FRONTS, -1.0, END), Vec3(FRONTS, 20.0, 0.0)),
        ceiling=LID,
        air=POLLEN,
        acoustics="yard",
        head_start=1,
        waves=WAVES,
        ground_spawns=(Vec3(0.0, 0.0, -96.0), Vec3(0.0, 0.0, -201.0), Vec3(0.0, QUAY, -313.0)),
        air_spawns=(Vec3(0.0, 8.0, -100.0), Vec3(0.0, 8.0, -206.0), Vec3(0.0, 15.0, -313.0)),
        zones=(WATERS,),
        fixtures=PORTCULLISES,
    ),
    BRICK,
    way_in=(WAY_IN, QUAY, 0),
    way_out=(0, QUAY, END),
)

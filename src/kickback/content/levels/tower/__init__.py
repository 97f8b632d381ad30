"""The Tower: a floodlit stadium at dusk, whose track leads to a clock tower with the beacon on its roof."""

from kickback.content.bosses.pacemaker.skies import FLOODLIT
from kickback.content.levels.kit.forms import drum
from kickback.content.levels.kit.places import viewpoint
from kickback.content.levels.kit.tube import as_room
from kickback.content.levels.tower import palette as p
from kickback.content.levels.tower.city import CITY
from kickback.content.levels.tower.clock_tower import BEACON, BEACON_RADIUS, CLOCK_TOWER
from kickback.content.levels.tower.field import FIELD
from kickback.content.levels.tower.plan import BOWL, END, LID, PIT_FLOOR, PODIUM, ROOF
from kickback.content.levels.tower.stands import STANDS
from kickback.content.levels.tower.waves import WAVES
from kickback.core.brush import Bounds
from kickback.core.vec import Vec3
from kickback.sim.level import Level
from kickback.sim.zones import Goal

LEVEL = as_room(
    Level(
        id="tower",
        name="The Tower",
        summary="Duel the Pacemaker, race it to the roof, and take the beacon",
        chunks=(FIELD + STANDS + CLOCK_TOWER + CITY,),
        mood=FLOODLIT,
        starts=tuple(viewpoint((x, 0, -4)) for x in (-1, 1, -3, 3)),
        vistas=(
            viewpoint((15, 16, -180), 6, 17),
            viewpoint((2, 2.2, -30), 1, 8),
            viewpoint((12, ROOF + 2, -238), 18, 26),
            viewpoint((17, ROOF + 4, -222), 170, -20),
        ),
        bounds=Bounds(Vec3(-BOWL, PIT_FLOOR - 1, END), Vec3(BOWL, ROOF + 6, 0)),
        ceiling=LID,
        ground_spawns=(Vec3(0, 0, -100), Vec3(0, 0, -166), Vec3(0, PODIUM, -208), Vec3(0, ROOF, -246)),
        air_spawns=(Vec3(0, 7, -100), Vec3(0, 7, -166), Vec3(0, PODIUM + 7, -208)),
        waves=WAVES,
        zones=(Goal(drum(BEACON_RADIUS, 6).hidden().at(*BEACON)),),
        air=p.CONFETTI,
        acoustics="yard",
        head_start=7,
    ),
    p.NAVY,
    way_in=(0, 0, 0),
)

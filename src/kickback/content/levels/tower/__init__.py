"""The Tower: a floodlit stadium at dusk, whose track leads to a clock tower with the beacon on its roof."""

from kickback.content.bosses.pacemaker.skies import FLOODLIT
from kickback.content.levels.kit.forms import drum
from kickback.content.levels.kit.tube import as_room
from kickback.content.levels.tower import palette as p
from kickback.content.levels.tower.city import CITY
from kickback.content.levels.tower.clock_tower import BEACON, BEACON_RADIUS, CLOCK_TOWER
from kickback.content.levels.tower.field import FIELD
from kickback.content.levels.tower.plan import BOWL, END, LID, PIT_FLOOR, PODIUM, ROOF
from kickback.content.levels.tower.stands import STANDS
from kickback.content.levels.tower.waves import WAVES
from kickback.core.brush import Bounds
from kickback.core.trig import DEGREE
from kickback.core.vec import Triple, Vec3, vec
from kickback.sim.level import Level
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.zones import Goal


def _view(position: Triple, yaw: float = 0.0, pitch: float = 0.0) -> Viewpoint:
    return Viewpoint(vec(position), yaw * DEGREE, pitch * DEGREE)


LEVEL = as_room(
    Level(
        id="tower",
        name="The Tower",
        summary="Duel the Pacemaker, race it to the roof, and take the beacon",
        chunks=(FIELD + STANDS + CLOCK_TOWER + CITY,),
        mood=FLOODLIT,
        starts=tuple(_view((x, 0, -4)) for x in (-1, 1, -3, 3)),
        vistas=(
            _view((15, 16, -180), 6, 17),
            _view((2, 2.2, -30), 1, 8),
            _view((12, ROOF + 2, -238), 18, 26),
            _view((17, ROOF + 4, -222), 170, -20),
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

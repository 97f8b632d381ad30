"""The Tower."""

from kickback.content.levels.kit.directions import run
from kickback.content.levels.kit.tube import as_room
from kickback.content.moods import NIGHT
from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.model import mirror
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.level import Approach, Level, Wave
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.waves.objectives import Destroy, Resident

STONE = Material("#c0b0a0", "brick")
_END = mirror(block((3, 0, 0), (11, 12, 1))) + block((-3, 6, 0), (3, 12, 1))
_HALL = (
    block((-11, -1, -151), (11, 0, 0)) + mirror(block((10, 0, -150), (11, 12, 0))) + _END + _END.at(z=-151)
)


def _approach(z: float) -> Approach:
    bounds = Bounds(Vec3(-10, -1, -150), Vec3(10, 12, z))
    start, end = (0, 0, z + 28), (0, 0, z - 2)
    trick = (run(start), run(end, "jump", gait="strafe"))
    return Approach(bounds=bounds, place=Vec3(*end), safe=(run(start), run(end)), trick=trick)


def _husks(z: float) -> tuple[Resident, ...]:
    return tuple(Resident("husk", Vec3(x, 0, z)) for x in (-6, -2, 2, 6))


_KEEPER = Destroy(title="The keeper", targets=(Resident("brute", Vec3(0, 0, -140)),))
LEVEL = as_room(
    Level(
        id="tower",
        name="The Tower",
        summary="Duel the Pacemaker, race it to the roof, and take the beacon",
        chunks=(_HALL.paint(STONE),),
        mood=NIGHT,
        starts=(Viewpoint(Vec3(0, 0, -4), 0.0),),
        vistas=(Viewpoint(Vec3(0, 3, -4), 0.0),),
        bounds=Bounds(Vec3(-10, -1, -150), Vec3(10, 12, 0)),
        ceiling=12.0,
        ground_spawns=(Vec3(0, 0, -75),),
        air_spawns=(Vec3(0, 6, -75),),
        waves=(
            Wave("First", {}, 8, placed=_husks(-48), spare=1, approach=_approach(-30)),
            Wave("Second", {}, 8, placed=_husks(-98), spare=1, approach=_approach(-80)),
            Wave("Third", {}, 8, placed=_husks(-135), objective=_KEEPER, approach=_approach(-120)),
        ),
    ),
    STONE,
    way_in=(0, 0, 0),
)

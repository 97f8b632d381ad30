"""A tiny time trial: bare rooms, each with two short waves and a keeper, 40 m apart."""

from dataclasses import replace
from functools import cache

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

_STONE = Material("#c0b0a0", "brick")
_END = mirror(block((3, 0, 0), (11, 12, 1))) + block((-3, 6, 0), (3, 12, 1))
_HALL = (
    block((-11, -1, -150), (11, 0, 0)) + mirror(block((10, 0, -150), (11, 12, 0))) + _END + _END.at(z=-151)
)


def _wave(z, **fields):
    approach = Approach(bounds=Bounds(Vec3(-10, -1, -150), Vec3(10, 12, z)), place=Vec3(0, 0, z - 2))
    husks = tuple(Resident("husk", Vec3(x, 0, z - 18)) for x in (-6, 0, 6))
    return Wave("Husks", {}, 8, placed=husks, approach=approach, **fields)


@cache
def bare_room():
    keeper = Destroy(title="The keeper", targets=(Resident("brute", Vec3(0, 0, -140)),))
    level = Level(
        id="canal",
        name="Bare",
        summary="",
        chunks=(_HALL.paint(_STONE),),
        mood=NIGHT,
        starts=(Viewpoint(Vec3(0, 0, -4), 0.0),),
        vistas=(Viewpoint(Vec3(0, 3, -4), 0.0),),
        bounds=Bounds(Vec3(-10, -1, -150), Vec3(10, 12, 0)),
        waves=(_wave(-40, spare=1), _wave(-80), _wave(-115, objective=keeper)),
    )
    return as_room(level, _STONE, (0, 0, 0), (0, 0, -150))


@cache
def bare_trial():
    return replace(bare_room(), onward=bare_room)

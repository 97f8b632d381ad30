"""The Core: a reactor that hangs in a ring of pillars, under the night sky."""

from kickback.content.bosses.warden.skies import MIDNIGHT
from kickback.content.levels.core.perimeter import PERIMETER
from kickback.content.levels.core.plan import CROWN, CROWN_MIDDLE, GALLERY, HORIZON, LID, WALL
from kickback.content.levels.core.reactor import GLARE, REACTOR, ROTOR
from kickback.content.levels.core.skyline import SKYLINE
from kickback.content.levels.core.stores import STORES
from kickback.content.levels.core.waves import CONDUITS, HOLD, OVERLOAD, WAVES
from kickback.content.levels.hallmarks import core as p
from kickback.content.levels.kit.fittings import jump_pad
from kickback.content.levels.kit.passage import joined
from kickback.content.levels.kit.places import viewpoint
from kickback.core.brush import Bounds
from kickback.core.model import group
from kickback.core.vec import Triple, Vec3, vec
from kickback.sim.level import Level
from kickback.sim.movement.loadout import Loadout
from kickback.sim.movement.pads import Pad

__all__ = ["CONDUITS", "HOLD", "LEVEL", "OVERLOAD"]


def _and_opposite(*places: Triple) -> tuple[Vec3, ...]:
    """The arena is the same after half a turn."""
    return tuple(vec((x * side, y, z * side)) for x, y, z in places for side in (1, -1))


def _pads(position: Triple, target: Triple) -> list[Pad]:
    ends = zip(_and_opposite(position), _and_opposite(target), strict=True)
    return [Pad(start, end, clearance=3.0) for start, end in ends]


_PADS = (*_pads((10, 0, 27), (1, CROWN, CROWN_MIDDLE)), *_pads((-15, 0, 26), (-24, GALLERY, 31)))

_ARENA = Level(
    id="core",
    name="The Core",
    summary="A reactor in overload, and the Warden that keeps it",
    chunks=(REACTOR + PERIMETER + SKYLINE + group(jump_pad(pad, p.FRAME, p.MAGENTA) for pad in _PADS),),
    mood=MIDNIGHT,
    starts=tuple(viewpoint((x, 0, 29), 2 * x, 12) for x in (-1, 1, -3, 3)),
    vistas=(
        viewpoint((23, 6.2, 29), 34, 14),
        viewpoint((-6, 1.8, 12), -24, 26),
        viewpoint((-32, 6.5, -1), -84, 14),
        viewpoint((3, 8.8, 17), 18, 10),
    ),
    bounds=Bounds(Vec3(-WALL, -1.0, -WALL), Vec3(WALL, 31.0, WALL)),
    ceiling=LID,
    ground_reach=HORIZON,
    lights=GLARE,
    air=p.IONS,
    acoustics="hall",
    music="core",
    loadout=Loadout(in_fight=True),
    pads=_PADS,
    waves=WAVES,
    ground_spawns=_and_opposite(
        *(
            (0, 0, 25),
            (8, 0, 8),
            (-8, 0, 8),
            (24, 0, 4),
            (19, 0, 17),
            (-19, 0, 17),
            (17, 0, 27),
            (28, 0, -17),
        ),
        *((33, GALLERY, 0), (32, GALLERY, 24), (-32, GALLERY, 24), (12, CROWN, 12)),
    ),
    air_spawns=_and_opposite((0, 12, 27), (27, 12, 0), (22, 12, 22), (-22, 12, 22), (9, 11, 0)),
    fixtures=(ROTOR, *STORES),
    par=260.0,
    head_start=15,
)
LEVEL = joined(_ARENA, p.INDIGO, way_in=(0, 0, WALL), way_out=(0, 0, -WALL))

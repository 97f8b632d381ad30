"""The shaft that joins two levels of an act, one over the other. Each holds all of it, as with a passage."""

from dataclasses import replace
from typing import Literal

from kickback.content.levels.kit.forms import inlay
from kickback.content.levels.kit.passage import COOL, HALF_PASSAGE, LIGHT, PLATES, RIBS, WARM
from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.model import Model, around, mirror, row
from kickback.core.shapes import block
from kickback.core.vec import UP, Triple, Vec3, vec
from kickback.sim.fixtures import Door
from kickback.sim.level import SHAFT_WIDTH, Level, Region

_HALF = SHAFT_WIDTH / 2.0
_BAYS = 9
_HATCH_SPEED = 16.0  # m/s, so that it is open before a slam from halfway gets there.
_EVERYWHERE = Vec3(400.0, 400.0, 400.0)


def with_shaft(
    level: Level, shell: Material, way: Literal["in", "out"], mouth: Triple, rising: bool = False
) -> Level:
    """`mouth` is the middle of a hatch, flush with the floor or roof that it is in.

    The shaft lies beyond it for 36 m, where nothing else may be. `shell` is what it looks like from outside.
    """
    heading = UP if rising else -UP
    toward = heading * (1.0 if way == "in" else -1.0)  # From its middle to this level.
    middle = vec(mouth).plus(toward, -HALF_PASSAGE)
    if way == "in":
        sensor = Bounds(middle, middle).grown(Vec3(_HALF, HALF_PASSAGE + 1.0, _HALF))
        level = replace(level, entrance=middle, way_in=heading)
    else:  # It stands open for as long as anyone is in the arena.
        sensor = Bounds(middle, middle).grown(_EVERYWHERE)
        level = replace(level, exit=middle, way_out=heading)
    near = middle.plus(toward, HALF_PASSAGE - 0.3)
    leaves = (
        Door(
            _LEAF.turned(yaw=yaw).at(*near),
            Vec3(slide, 0.0, 0.0),
            (sensor,),
            _HATCH_SPEED,
            wait=0.1,
            gate=way,
        )
        for yaw, slide in ((0, _HALF + 0.05), (180, -_HALF - 0.05))
    )
    shaft = _tube(shell) + mirror(_LEAF).at(y=-toward.y * (HALF_PASSAGE - 0.3))
    region = Region(
        bounds=Bounds(middle, middle).grown(Vec3(_HALF, 5.0, _HALF)),
        margin=11.0,
        mood=LIGHT,
        acoustics="hall",
    )
    return replace(
        level,
        chunks=(level.chunks[0] + shaft.at(*middle), *level.chunks[1:]),
        fixtures=(*level.fixtures, *leaves),
        regions=(*level.regions, region),
    )


def _walls(inside: float, outside: float, low: float, high: float) -> Model:
    """A square ring."""
    return around(block((-inside, low, inside), (outside, high, outside)), 4)


def _tube(shell: Material) -> Model:
    reach = HALF_PASSAGE - 0.02
    lining = _walls(_HALF, _HALF + 0.4, -reach, reach).paint(PLATES)
    outside = _walls(_HALF + 0.4, _HALF + 1.0, -reach, reach)
    sheath = mirror(block((_HALF + 1.0, -0.33, -_HALF - 0.2), (SHAFT_WIDTH + 0.3, 0.3, _HALF + 0.2)))
    outside += row(sheath, 2, y=2.0 * reach - 0.68)  # The leaves slide into these.
    rib = _walls(_HALF - 0.2, _HALF, -0.3, 0.3).paint(RIBS)
    rib += _walls(_HALF - 0.24, _HALF - 0.2, -0.07, 0.07).paint(COOL)
    rails = around(block((_HALF - 0.3, 1.0 - reach, _HALF - 0.3), (_HALF, reach - 1.0, _HALF)), 4).paint(WARM)
    collar = _walls(_HALF - 0.04, _HALF, -0.8, 0.8).paint(RIBS)  # Over the edge of the level's own hole.
    dressing = rails + row(rib, _BAYS - 1, y=2.0 * reach / _BAYS) + row(collar, 2, y=2.0 * reach - 1.6)
    return lining + outside.paint(shell) + dressing.decor()


def _leaf() -> Model:
    """The east half of a hatch. It looks the same from both sides."""
    chevron = inlay([(0.4, 0.0), (1.5, -1.5), (2.0, -1.5), (0.9, 0.0)]).at(y=0.27)
    face = (chevron + chevron.scaled(1, 1, -1)).paint(WARM)
    slab = block((0.0, -0.27, -_HALF), (_HALF, 0.27, _HALF)).paint(PLATES)
    return slab + (face + face.turned(pitch=180)).decor()


_LEAF = _leaf()

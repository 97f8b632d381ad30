"""The passage that joins two levels of an act. Each holds all of it, so that the change halfway is not seen."""

from dataclasses import replace
from typing import Literal

from kickback.content.levels.kit.forms import band, decal, inlay, oblong, post
from kickback.content.moods import NIGHT
from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import block, prism
from kickback.core.vec import Triple, Vec3, vec
from kickback.sim.fixtures import Door
from kickback.sim.level import Level, Region

HALF_PASSAGE = 18.0  # Metres from a gate to the middle.
WIDTH = HEIGHT = 6.0  # Of the hole that a level leaves for it. Its shell is a metre thicker all round.

PLATES = Material("#5c64a8", "panels")
_FLOOR = Material("#48508c", "tread")
RIBS = Material("#2c2c58")
COOL = Material("#40e8ff", glow=2.4)
WARM = Material("#ffb040", glow=2.4)
LIGHT = replace(NIGHT, sun_power=0.0, sky_light="#b8c0ff", bounce="#a898d8", fog="#302868", fog_distance=70)

_HALF = WIDTH / 2.0
_BAYS = 9
_GATE_SPEED = 11.0  # m/s


def joined(
    level: Level, shell: Material, way_in: Triple | None = None, way_out: Triple | None = None
) -> Level:
    """Each way is the middle of a gate's sill, flush with the inside of the level's wall.

    The way in is in a south wall, and the way out in a north wall. Each passage lies beyond its wall for 36 m,
    where nothing else may be. `shell` is what it looks like from outside.
    """
    if way_in is not None:
        middle = vec(way_in) + Vec3(0.0, 0.0, HALF_PASSAGE)
        level = replace(_with_passage(level, middle, shell, "in"), entrance=middle)
    if way_out is not None:
        middle = vec(way_out) - Vec3(0.0, 0.0, HALF_PASSAGE)
        level = replace(_with_passage(level, middle, shell, "out"), exit=middle)
    return level


def _with_passage(level: Level, middle: Vec3, shell: Material, way: Literal["in", "out"]) -> Level:
    near, far = (0.0, 180.0) if way == "out" else (180.0, 0.0)
    if way == "out":  # It stands open for as long as anyone is in the arena.
        sensor = Bounds(middle + Vec3(-200.0, -100.0, HALF_PASSAGE - 6.0), middle + Vec3(200.0, 200.0, 400.0))
    else:
        sensor = Bounds(middle - Vec3(_HALF, 1.0, HALF_PASSAGE + 4.0), middle + Vec3(_HALF, HEIGHT, -2.0))
    slab = gate_slab().at(z=HALF_PASSAGE - 0.3)
    gate = slab.turned(yaw=near).at(*middle)
    door = Door(gate, Vec3(0.0, -HEIGHT - 0.1, 0.0), (sensor,), _GATE_SPEED, wait=0.1, gate=way)
    passage = (_tunnel(shell) + slab.turned(yaw=far)).at(*middle)
    region = Region(
        bounds=Bounds(middle, middle).grown(Vec3(_HALF, HEIGHT, 4.0)),
        margin=12.0,
        mood=LIGHT,
        acoustics="hall",
    )
    return replace(
        level,
        chunks=(level.chunks[0] + passage, *level.chunks[1:]),
        fixtures=(*level.fixtures, door),
        regions=(*level.regions, region),
    )


def _tunnel(shell: Material) -> Model:
    reach, length = HALF_PASSAGE - 0.02, 2.0 * HALF_PASSAGE - 0.04
    floor = block((-_HALF, -1.0, -HALF_PASSAGE), (_HALF, 0.0, HALF_PASSAGE)).paint(_FLOOR)
    lining = mirror(block((_HALF, -1.0, -reach), (_HALF + 0.4, HEIGHT, reach)))
    lining += block((-_HALF - 0.4, HEIGHT, -reach), (_HALF + 0.4, HEIGHT + 0.4, reach))
    outside = mirror(block((_HALF + 0.4, -1.0, -reach), (_HALF + 1.0, HEIGHT + 0.4, reach)))
    eaves = [(-_HALF - 1.0, HEIGHT + 0.4), (0.0, HEIGHT + 1.0), (_HALF + 1.0, HEIGHT + 0.4)]
    outside += prism(eaves, length).turned(yaw=90)
    rail = mirror(block((_HALF - 0.06, 1.0, -reach + 1.0), (_HALF, 1.1, reach - 1.0))).paint(WARM)
    arrow = inlay([(-1.1, -0.8), (0.0, -0.2), (0.0, 0.3), (-1.1, -0.3)])
    bay = _rib() + mirror(arrow).at(z=2.0).paint(COOL)
    dressing = rail + row(bay, _BAYS - 1, z=length / _BAYS)
    return floor + lining.paint(PLATES) + outside.paint(shell) + dressing.decor()


def _rib() -> Model:
    def outline(inset: float) -> list[tuple[float, float]]:
        side, top, cut = _HALF - inset, HEIGHT - inset, 1.4 * bool(inset)
        return [
            (-side, 0.0),
            (-side, top - cut - 0.01),
            (cut - side + 0.01, top),
            (side - cut - 0.01, top),
            (side, top - cut - 0.01),
            (side, 0.0),
        ]

    return band(outline(0.25), outline(0.0), 0.6).paint(RIBS) + band(
        outline(0.29), outline(0.25), 0.14
    ).paint(COOL)


def gate_slab() -> Model:
    """It looks the same from both sides."""
    slab = post(WIDTH, HEIGHT, 0.5).paint(PLATES)
    stiles = row(decal(oblong(0.5, HEIGHT)), 2, x=WIDTH - 0.5).at(y=HEIGHT / 2).paint(RIBS)
    chevron = mirror(decal([(0.0, 0.5), (1.7, -0.7), (1.7, -0.25), (0.0, 0.95)])).paint(WARM)
    face = (stiles + row(chevron, 3, y=1.1).at(y=HEIGHT / 2)).at(z=0.27).decor()
    return slab + group(face.turned(yaw=yaw) for yaw in (0, 180))

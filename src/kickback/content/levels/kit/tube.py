"""The boost tube that joins two rooms of a time trial. Each holds all of it, as with a passage."""

from dataclasses import replace
from typing import Literal

from kickback.content.levels.kit.forms import band, decal, inlay
from kickback.content.levels.kit.passage import HEIGHT, WIDTH, gate_slab
from kickback.content.modes.medals import MEDAL_TIMES
from kickback.content.moods import NIGHT
from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import block
from kickback.core.vec import Triple, Vec3, vec
from kickback.sim.fixtures import Door
from kickback.sim.level import Level, Region
from kickback.sim.movement.loadout import Loadout
from kickback.sim.waves.trial import Trial
from kickback.sim.zones import Boost

HALF_TUBE = 32.0  # Metres from a gate to the middle.
TUBE_SPEED = 26.0  # m/s

_PLATES = Material("#34408c", "panels")
_FLOOR = Material("#2c3470", "tread")
_RIBS = Material("#1c1c48")
_FLOW = Material("#40e8ff", glow=2.6)
_MEND = Material("#58ff90", glow=2.6)
_BEACON = Material("#ffd040", glow=2.8)
_LIGHT = replace(NIGHT, sun_power=0.0, sky_light="#a8c8ff", bounce="#88a8e8", fog="#183868", fog_distance=60)

_HALF = WIDTH / 2.0
_RIB_GAP = 4.0
_MOUTH = 2.0  # Metres past the first gate before the flow begins. It ends within the second.
_GATE_SPEED = 22.0


def as_room(level: Level, shell: Material, way_in: Triple, way_out: Triple | None = None) -> Level:
    """Gives it its tubes, its medals, the trial's music, and a hook that never rests.

    Each way is the middle of a gate's sill, flush with the inside of the room's wall: the way in is in a south wall,
    and the way out in a north wall. Each tube lies beyond its wall for 64 m, and looks like `shell` from outside.
    """
    middle = vec(way_in) + Vec3(0.0, 0.0, HALF_TUBE)
    level = replace(
        _with_tube(level, middle, shell, "in"),
        entrance=middle,
        half_passage=HALF_TUBE,
        trial=Trial(medals=MEDAL_TIMES[level.id]),
        loadout=Loadout(in_fight=False),
        music=level.music or "splitsecond",
    )
    if way_out is None:
        return level
    middle = vec(way_out) - Vec3(0.0, 0.0, HALF_TUBE)
    return replace(_with_tube(level, middle, shell, "out"), exit=middle)


def _with_tube(level: Level, middle: Vec3, shell: Material, way: Literal["in", "out"]) -> Level:
    near, far = (0.0, 180.0) if way == "out" else (180.0, 0.0)
    if way == "out":  # It stands open for as long as anyone is in the room.
        sensor = Bounds(middle + Vec3(-400.0, -200.0, HALF_TUBE - 6.0), middle + Vec3(400.0, 200.0, 800.0))
    else:
        sensor = Bounds(middle - Vec3(_HALF, 1.0, HALF_TUBE + 4.0), middle + Vec3(_HALF, HEIGHT, -2.0))
    gate = gate_slab().at(z=HALF_TUBE - 0.3)
    door = Door(
        gate.turned(yaw=near).at(*middle),
        Vec3(0.0, -HEIGHT - 0.1, 0.0),
        (sensor,),
        _GATE_SPEED,
        0.1,
        gate=way,
    )
    tube = _tube(shell) + gate.turned(yaw=far)
    if way == "out":
        tube += _arch().at(z=HALF_TUBE + 0.3)
    flow = block((-_HALF, 0.0, 0.3 - HALF_TUBE), (_HALF, HEIGHT, HALF_TUBE - _MOUTH)).hidden().at(*middle)
    inside = Bounds(middle, middle).grown(Vec3(_HALF, HEIGHT, HALF_TUBE - 14.0))
    return replace(
        level,
        chunks=(level.chunks[0] + tube.at(*middle), *level.chunks[1:]),
        fixtures=(*level.fixtures, door),
        zones=(*level.zones, Boost(flow, Vec3(0.0, 0.0, -TUBE_SPEED))),
        regions=(*level.regions, Region(bounds=inside, margin=12.0, mood=_LIGHT, acoustics="hall")),
    )


def _tube(shell: Material) -> Model:
    reach = HALF_TUBE - 0.02
    floor = block((-_HALF, -1.0, -HALF_TUBE), (_HALF, 0.0, HALF_TUBE)).paint(_FLOOR)
    lining = mirror(block((_HALF, -1.0, -reach), (_HALF + 0.4, HEIGHT, reach)))
    lining += block((-_HALF - 0.4, HEIGHT, -reach), (_HALF + 0.4, HEIGHT + 0.4, reach))
    outside = mirror(block((_HALF + 0.4, -1.0, -reach), (_HALF + 1.0, HEIGHT + 0.4, reach)))
    outside += block((-_HALF - 1.0, HEIGHT + 0.4, -reach), (_HALF + 1.0, HEIGHT + 1.0, reach))
    arrows = mirror(inlay([(-1.1, -0.8), (0.0, -0.2), (0.0, 0.3), (-1.1, -0.3)])).at(z=_RIB_GAP / 2.0)
    ribs = round(2.0 * HALF_TUBE / _RIB_GAP) - 1
    places = [(index - (ribs - 1) / 2.0) * _RIB_GAP for index in range(ribs)]
    # Players are mended at the middle, so the ribs just past it are a medic's green.
    dressing = group(_rib(_MEND if -3 * _RIB_GAP <= z < 0.0 else _FLOW).at(z=z) for z in places)
    dressing += row(arrows, ribs - 1, z=_RIB_GAP).at(z=-_RIB_GAP / 2.0).paint(_FLOW) + _crosses()
    return floor + lining.paint(_PLATES) + outside.paint(shell) + dressing.decor()


def _ring(inset: float) -> list[tuple[float, float]]:
    """From one foot over the top to the other."""
    side, top, cut = _HALF - inset, HEIGHT - inset, 0.01 + 1.6 * (inset > 0.0)
    left = [(-side, 0.0), (-side, top - cut), (cut - side, top)]
    return [*left, *((-x, y) for x, y in reversed(left))]


def _rib(glow: Material) -> Model:
    return band(_ring(0.25), _ring(0.0), 0.5).paint(_RIBS) + band(_ring(0.33), _ring(0.25), 0.2).paint(glow)


def _crosses() -> Model:
    cross = group(decal([(-x, -y), (x, -y), (x, y), (-x, y)]) for x, y in ((0.3, 0.95), (0.95, 0.3)))
    return mirror(
        row(cross.turned(yaw=90).at(x=0.03 - _HALF, y=2.4), 2, z=_RIB_GAP).at(z=-2 * _RIB_GAP)
    ).paint(_MEND)


def _arch() -> Model:
    """It frames the way out, under a beacon."""
    frame = band(_ring(0.0), _ring(-0.7), 0.6).paint(_RIBS) + band(_ring(-0.2), _ring(-0.4), 0.7).paint(
        _BEACON
    )
    lamp = block((-0.5, HEIGHT + 0.7, -0.3), (0.5, HEIGHT + 1.7, 0.4)).paint(_BEACON)
    return (frame + lamp).decor()

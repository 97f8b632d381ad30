"""The Sunset Yard: a market plaza inside a ring of rooftops."""

from kickback.content.airs import DUST
from kickback.content.levels.hallmarks.yard import DUSK, IRON, NEON, NIGHT, SANDSTONE, SUNSET
from kickback.content.levels.kit.breakables import breakable, explosive_barrel
from kickback.content.levels.kit.fittings import jump_pad
from kickback.content.levels.kit.passage import joined
from kickback.content.levels.kit.places import viewpoint
from kickback.content.levels.yard.buildings import BUILDINGS
from kickback.content.levels.yard.market import BARRELS, DAIS_HEIGHT, LAMPS, MARKET, WARES
from kickback.content.levels.yard.perimeter import PERIMETER
from kickback.content.levels.yard.plan import BALCONY, BRIDGE, LID, ROOF, WALL
from kickback.content.levels.yard.skyline import HORIZON, SKYLINE
from kickback.core.brush import Bounds
from kickback.core.model import group
from kickback.core.vec import Vec3, vec
from kickback.sim.level import Level, Wave
from kickback.sim.movement.loadout import Loadout
from kickback.sim.movement.pads import Pad
from kickback.sim.waves.objectives import Hold

WAVES = (
    Wave("First Light Fades", {"husk": 4, "ripper": 2, "sentinel": 1}, at_once=7),
    Wave(
        "Wings Over the Market",
        {"husk": 3, "ripper": 2, "raptor": 3, "sentinel": 1, "mite": 2},
        at_once=8,
        mood=DUSK,
    ),
    Wave(
        "Closing Time",
        {"husk": 2, "ripper": 3, "raptor": 2, "sentinel": 1, "mite": 3, "brute": 1},
        at_once=9,  # The squad can make it eleven.
        squads=(("shieldbearer", "husk", "husk"),),
        mood=NIGHT,
        objective=Hold(title="Hold the dais", place=vec((0, DAIS_HEIGHT, 0)), radius=6.0, seconds=20.0),
    ),
)

PADS = (
    # From the plaza, over the two shopfronts.
    Pad(vec((11, 0, -11)), vec((19, ROOF, -19)), clearance=2.5),
    Pad(vec((-11, 0, 11)), vec((-19, ROOF, 19)), clearance=2.5),
    # Out of the ends of the arms that have no stairs to these roofs.
    Pad(vec((-8, 0, -29)), vec((-18, ROOF, -29)), clearance=2.5),
    Pad(vec((30, 0, 8)), vec((30, ROOF, 19)), clearance=2.5),
    # From the two low roofs, the length of a bridge, to the balconies.
    Pad(vec((27, ROOF, 15)), vec((27, BALCONY, -27)), clearance=4.0),
    Pad(vec((-28, ROOF, -17)), vec((-28, BALCONY, 24)), clearance=4.0),
)

_ON_THE_GROUND = (
    *((0, 0, -29), (9, 0, -28), (-5, 0, -18), (0, 0, -12)),
    *((29, 0, 0), (19, 0, 9), (-27, 0, -9), (-19, 0, 0)),
    *((0, 0, 29), (19, 0, -2)),
)
_ON_THE_ROOFS = ((BRIDGE, ROOF, -17), (-18, ROOF, -BRIDGE), (-BRIDGE, ROOF, 17), (21, ROOF, 21))
_IN_THE_AIR = (
    (0, 11, -26),
    (26, 11, 0),
    (-26, 11, 0),
    (0, 11, 26),
    (12, 10, -12),
    (-13, 10, -13),
    (13, 10, 13),
)


ARENA = Level(
    id="yard",
    name="The Sunset Yard",
    summary="Three waves in a market plaza ringed by roof bridges",
    chunks=(MARKET + BUILDINGS + PERIMETER + SKYLINE + group(jump_pad(pad, IRON, NEON) for pad in PADS),),
    mood=SUNSET,
    starts=(
        viewpoint((-1, 0, 20), 4, 7),
        viewpoint((2, 0, 20), 8, 7),
        viewpoint((-4, 0, 19), 0, 7),
        viewpoint((4, 0, 18), 12, 7),
    ),
    vistas=(
        viewpoint((-1, 3.4, 18.5), 22, 10),
        viewpoint((9, 9, 18), 16, -3),
        viewpoint((-12, 6, -14), 232, 3),
        viewpoint((4, 1.9, -6), -38, 12),
    ),
    bounds=Bounds(Vec3(-WALL, -1.0, -WALL), Vec3(WALL, 18.0, WALL)),
    ceiling=LID,
    ground_reach=HORIZON,
    lights=LAMPS,
    air=DUST,
    acoustics="yard",
    music="bazaar",
    loadout=Loadout(in_fight=True),
    pads=PADS,
    waves=WAVES,
    ground_spawns=tuple(vec(place) for place in (*_ON_THE_GROUND, *_ON_THE_ROOFS)),
    air_spawns=tuple(vec(place) for place in _IN_THE_AIR),
    fixtures=(*(breakable(model, place) for model, place in WARES), *map(explosive_barrel, BARRELS)),
    par=150.0,
)
LEVEL = joined(ARENA, SANDSTONE, way_out=(0, 0, -WALL))

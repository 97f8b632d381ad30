"""The Maw: a cavern with teeth, round a black pool from which the Leviathan rises."""

from kickback.content.bosses.leviathan.lair import STILL, WELLS
from kickback.content.levels.kit.fittings import jump_pad
from kickback.content.levels.kit.places import viewpoint
from kickback.content.levels.kit.shaft import with_shaft
from kickback.content.levels.maw import palette as p
from kickback.content.levels.maw.floor import FLOOR, WATER
from kickback.content.levels.maw.jaws import JAWS
from kickback.content.levels.maw.ledges import LEDGES
from kickback.content.levels.maw.plan import BED, HIGH, ROOF, WALL, WAY_IN
from kickback.core.brush import Bounds
from kickback.core.model import group
from kickback.core.mood import Light
from kickback.core.trig import DEGREE, direction
from kickback.core.vec import Vec3
from kickback.sim.level import Level, Wave
from kickback.sim.movement.loadout import Loadout
from kickback.sim.movement.pads import Pad
from kickback.sim.waves.objectives import Destroy, Resident
from kickback.sim.zones import Liquid

RISING = Wave(
    "What the Pool Keeps",
    {},
    at_once=1,
    objective=Destroy(title="Slay the Leviathan", targets=(Resident("leviathan", Vec3(0.0, 0.02, 0.0)),)),
    bonus=3000,
    music="leviathan",
    music_from=2,
)


def _out(bearing: float, distance: float, height: float = 0.0) -> Vec3:
    return (direction(bearing * DEGREE) * distance).raised(height)


# From the foot of each slick face back to its top.
PADS = tuple(Pad(_out(bearing, 32.5), _out(bearing, 45.0, HIGH), 4.0) for bearing in (60, 180, 300))

ARENA = Level(
    id="maw",
    name="The Maw",
    summary="A black pool in a cavern, and the Leviathan in it",
    chunks=(FLOOR + LEDGES + JAWS + group(jump_pad(pad, p.CLIFF, p.BEACON) for pad in PADS),),
    mood=STILL,
    starts=tuple(viewpoint((x, 0, WAY_IN + z), 0, 14) for x, z in ((0, 0), (2, 1), (-2, 1), (0, 2.5))),
    vistas=(
        viewpoint((9, 3, 33), 14, 17),
        viewpoint((-37, 12, -22), -118, -4),
        viewpoint((20, 1.8, -6), 60, 22),
    ),
    bounds=Bounds(Vec3(-WALL, BED - 1.0, -WALL), Vec3(WALL, ROOF + 1.0, WALL)),
    lights=(
        *(Light(well.raised(2.5), 12.0, "#40d8ff", 0.6) for well in WELLS),
        *(Light(_out(15 + 30 * n, 33.0, 12.0), 22.0, "#ffb890", 0.7) for n in range(12)),
    ),
    air=p.SPORES,
    acoustics="cave",
    music="maw",
    loadout=Loadout(in_fight=True),
    pads=PADS,
    zones=(Liquid(WATER, tidal=True, buoyant=True),),
    tide_speed=0.14,
    waves=(RISING,),
    ground_spawns=tuple(_out(60 * n, 24.0) for n in range(6)),
    par=240.0,
    head_start=36,
)
LEVEL = with_shaft(
    with_shaft(ARENA, p.PALATE, "in", (0, ROOF, WAY_IN)), p.PALATE, "out", (0, ROOF, 0), rising=True
)

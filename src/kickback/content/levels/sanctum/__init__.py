"""The Sanctum: a ruined basilica, open to an eclipse, with a floor kept clear for one duel."""

from kickback.content.bosses.sovereign.skies import ECLIPSE
from kickback.content.levels.kit import sacred
from kickback.content.levels.kit.breakables import breakable, explosive_barrel
from kickback.content.levels.kit.fittings import jump_pad
from kickback.content.levels.kit.forms import drum, spindle
from kickback.content.levels.kit.passage import joined
from kickback.content.levels.kit.places import viewpoint
from kickback.content.levels.sanctum import palette as p
from kickback.content.levels.sanctum.arcades import ARCADES
from kickback.content.levels.sanctum.floors import FLOORS
from kickback.content.levels.sanctum.plan import GALLERY, HIGH_WALK, LID, WALL
from kickback.content.levels.sanctum.throne import CHANCEL, HORIZON
from kickback.content.levels.sanctum.walls import WALLS
from kickback.core.brush import Bounds
from kickback.core.model import group
from kickback.core.mood import Light
from kickback.core.vec import Vec3, vec
from kickback.sim.level import Level, Wave
from kickback.sim.movement.loadout import Loadout
from kickback.sim.movement.pads import Pad
from kickback.sim.waves.objectives import Destroy, Resident

DUEL = Wave(
    "The Last Audience",
    {},
    at_once=1,
    objective=Destroy(title="Defeat the Sovereign", targets=(Resident("sovereign", vec((0, 0, -4))),)),
    bonus=2000,
    music="sovereign",
)

_SIDES = (-1, 1)

PADS = (
    # From the nave's corners up to the galleries, and from the high walks back to the duel.
    *(Pad(vec((23 * x, 0, 28 * z)), vec((37 * x, GALLERY, 28 * z)), 3.0) for x in _SIDES for z in _SIDES),
    *(Pad(vec((47 * x, HIGH_WALK, 0)), vec((14 * x, 0, 0)), 3.0) for x in _SIDES),
)

# Down the processional way, and up to the throne.
_FIRES = [
    (x * side, y, z)
    for x, y, z in ((7, GALLERY, 44), (9.5, 0, 33), (9.5, 0, 24), (13.5, 0, -27), (11, GALLERY, -44))
    for side in _SIDES
]
_BRAZIER = drum(0.95, 2.2, top=0.75).paint(p.SMOOTH) + sacred.brazier(0.8, p.BRASS, p.FLAME).scaled(
    1.3, 1.3, 1.3
).at(y=2.2)
_URN = spindle([(0.5, 0), (0.25, 0.3), (0.8, 1.2), (0.35, 1.8), (0.55, 2.05)]).paint(p.TURQUOISE)


_FITTINGS = group(_BRAZIER.at(*place) for place in _FIRES) + group(
    jump_pad(pad, p.SHADE, p.BEACON) for pad in PADS
)

ARENA = Level(
    id="sanctum",
    name="The Sanctum",
    summary="A duel with the Sovereign, under an eclipse",
    chunks=(FLOORS + ARCADES + WALLS + CHANCEL + _FITTINGS,),
    mood=ECLIPSE,
    starts=tuple(viewpoint((x, GALLERY, z), 0, 6) for x, z in ((0, 45), (2.5, 47), (-2.5, 47), (0, 49))),
    vistas=(
        viewpoint((0, 5.5, 32), 0, 16),
        viewpoint((-7, 2, 17), -18, 18),
        viewpoint((20, 14, -40), 150, 2),
        viewpoint((3, 1.9, -8), 166, 10),
    ),
    bounds=Bounds(Vec3(-WALL, -1.0, -WALL), Vec3(WALL, 24.0, WALL)),
    ceiling=LID,
    ground_reach=HORIZON,
    lights=tuple(Light(vec(place).raised(4.6), 10.0, "#ffa858", 0.8) for place in _FIRES),
    air=p.ASCENT,
    acoustics="nave",
    music="sanctum",
    loadout=Loadout(in_fight=True),
    pads=PADS,
    waves=(DUEL,),
    ground_spawns=(vec((0, 0, -12)), vec((0, 0, 12))),
    fixtures=(
        *(breakable(_URN, (27.5 * x, 0, 17.5 * z), 60.0) for x in _SIDES for z in _SIDES),
        *(explosive_barrel((21 * x, 0, 15 * z)) for x in _SIDES for z in _SIDES),
    ),
    par=240.0,
    head_start=19,
)
LEVEL = joined(ARENA, p.STONE, way_in=(0, GALLERY, WALL))

"""The Descent: a cage that rides down a shaft, past bells, brakes and furnaces, to the Penitent's pit."""

from kickback.content.levels.descent import brakes, furnaces, galleries, pit
from kickback.content.levels.descent import palette as p
from kickback.content.levels.descent.cage import DECK, FRAME, WEIGHTS
from kickback.content.levels.descent.plan import BELLS, LID, PIT, PIT_WALL, WALL
from kickback.content.levels.descent.shaft import SHAFT
from kickback.content.levels.descent.waves import LAYOUTS, WAVES
from kickback.content.levels.kit.fittings import jump_pad
from kickback.content.levels.kit.passage import joined
from kickback.content.levels.kit.places import viewpoint
from kickback.core.brush import Bounds
from kickback.core.model import group
from kickback.core.vec import Vec3
from kickback.sim.level import Level
from kickback.sim.movement.loadout import Loadout

_PADS = group(jump_pad(pad, p.IRON, p.LIFT) for layout in LAYOUTS for pad in layout.pads)

_ARENA = Level(
    id="descent",
    name="The Descent",
    summary="Ride a cage down three floors, to the Penitent",
    chunks=(SHAFT + galleries.GALLERIES + brakes.BRAKE_HOUSES + furnaces.FURNACE_RING + pit.CRYPT + _PADS,),
    mood=p.DAWN,
    starts=tuple(viewpoint((x, BELLS, 24), 2 * x, 10) for x in (-1, 1, -3, 3)),
    vistas=(
        viewpoint((-14, 9.5, 19), -31, 1),
        viewpoint((-5, 1.8, 21), -14, 20),
        viewpoint((3, 15, -24), 170, -24),
    ),
    bounds=Bounds(Vec3(-PIT_WALL, PIT - 1.0, pit.WAY_OUT.z), Vec3(PIT_WALL, LID + 1.0, WALL)),
    ceiling=LID,
    void_height=PIT - 20.0,
    fall_damage=15.0,
    lights=(*galleries.LIGHTS, *brakes.LIGHTS, *furnaces.LIGHTS, *pit.LIGHTS),
    air=p.UPDRAUGHT,
    acoustics="hall",
    music="descent",
    loadout=Loadout(in_fight=True),
    waves=WAVES,
    layouts=LAYOUTS,
    ground_spawns=WAVES[0].ground_spawns,
    air_spawns=WAVES[0].air_spawns,
    fixtures=(DECK, FRAME, *WEIGHTS, pit.SEAL),
    par=380.0,
    head_start=27,
)
LEVEL = joined(_ARENA, p.STONE, way_in=(0, BELLS, WALL), way_out=pit.WAY_OUT.triple())

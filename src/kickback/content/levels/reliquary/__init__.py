"""The Reliquary: pieces of Act I drift over a void in a golden casket, and regroup between waves."""

from kickback.content.levels.kit.passage import joined
from kickback.content.levels.kit.places import viewpoint
from kickback.content.levels.kit.shaft import with_shaft
from kickback.content.levels.reliquary import palette as p
from kickback.content.levels.reliquary import plan
from kickback.content.levels.reliquary.casket import STILL
from kickback.content.levels.reliquary.layouts import BACKWARD, CARRIAGES, LAYOUTS, OUTWARD
from kickback.content.levels.reliquary.tearing import sigil
from kickback.content.levels.reliquary.waves import WAVES
from kickback.core.brush import Bounds
from kickback.core.vec import Vec3, vec
from kickback.sim.level import Level
from kickback.sim.movement.loadout import Loadout

_ARENA = Level(
    id="reliquary",
    name="The Reliquary",
    summary="Pieces of Act I drift and regroup over a void",
    chunks=(STILL + sigil(OUTWARD.triple()) + sigil(BACKWARD.triple()),),
    mood=p.VIGIL,
    starts=tuple(viewpoint((x, 0, plan.LANDING[2] + 1.5), 0, 4) for x in (-0.8, 0.8, -2.4, 2.4)),
    vistas=(
        viewpoint((22, 13, 40), 30, -4),
        viewpoint((-8, 12, -16), 205, -6),
        viewpoint((14, 9, 22), 22, 2),
        viewpoint((6, -12, -30), 8, -18),
    ),
    bounds=Bounds(Vec3(-plan.SIDE, plan.BOTTOM, plan.NORTH), Vec3(plan.SIDE, plan.LID, plan.SOUTH)),
    ceiling=plan.LID,
    void_height=plan.BOTTOM,
    fall_damage=12.0,
    air=p.UPDRAUGHT,
    acoustics="hall",
    music="reliquary",
    loadout=Loadout(in_fight=True),
    waves=WAVES,
    layouts=LAYOUTS,
    fixtures=CARRIAGES,
    par=240.0,
    head_start=32,
)
LEVEL = with_shaft(
    joined(_ARENA, p.PORPHYRY, way_in=(0, 0, plan.SOUTH)),
    p.PITCH,
    "out",
    vec(plan.HOLE).raised(-plan.HOLE_DEPTH).triple(),
)

"""The Sky Road: a time trial that hands over the moves one at a time."""

from dataclasses import replace

from kickback.content.levels.course import gardens
from kickback.content.levels.course.palette import MORNING
from kickback.content.levels.course.parts import GATE
from kickback.content.levels.kit.legs import Chain
from kickback.core.brush import bounds_of_model
from kickback.core.shapes import box
from kickback.core.vec import Vec3
from kickback.sim.level import Level
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.zones import Goal

LEGS = (gardens.STEPPING_STONES, gardens.WINDOWS, replace(gardens.STEPPING_STONES, name="Last Steps"))

_ROAD = Chain(LEGS, GATE)

LEVEL = Level(
    id="course",
    name="The Sky Road",
    summary="A time trial above the clouds that teaches every move",
    chunks=(_ROAD.model,),
    mood=MORNING,
    starts=(_ROAD.sections[0].start,),
    vistas=(Viewpoint(Vec3(8.0, 6.0, 8.0), 0.3, -0.1),),
    bounds=bounds_of_model(_ROAD.model),
    sections=_ROAD.sections,
    fixtures=_ROAD.fixtures,
    zones=(*_ROAD.zones, Goal(box(8, 8, 4).placed(_ROAD.frames[-1]).hidden())),
)

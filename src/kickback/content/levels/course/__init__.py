"""The Sky Road: a time trial that winds round a spire, and hands over the moves one at a time."""

from kickback.content.airs import POLLEN
from kickback.content.levels.course import forge, gardens, ropes, summit, surf, walls, waterways
from kickback.content.levels.course.hours import HOURS, MORNING
from kickback.content.levels.course.parts import GATE
from kickback.content.levels.course.scenery import SCENERY, SEA_LEVEL
from kickback.content.levels.kit.legs import Chain
from kickback.content.levels.kit.places import viewpoint
from kickback.sim.level import Level

LEGS = (
    *(gardens.STEPPING_STONES, gardens.WINDOWS, gardens.UNDER_AND_OVER),
    *(walls.CORNICE, walls.RAMPART, walls.SAILS),
    *(waterways.AQUEDUCT, waterways.SPILLWAY, waterways.SWITCHBACK),
    *(surf.LONG_WAVE, surf.UPDRAUGHT),
    *(forge.CRUCIBLE, forge.HIGH_STEPS, forge.CRYPT, forge.BATTERING_RAM),
    *(ropes.PENDULUM, ropes.SLINGSHOT, ropes.FERRIES, ropes.BELFRY),
    *(summit.RECOIL, summit.POWDER_TOWER, summit.LAST_FLIGHT),
)

ROAD = Chain(LEGS, GATE)


LEVEL = Level(
    id="course",
    name="The Sky Road",
    summary="A time trial above the clouds that teaches every move",
    chunks=(ROAD.model + SCENERY,),
    mood=MORNING,
    starts=(ROAD.sections[0].start,),
    vistas=(
        viewpoint((-15, 8, -9), -34, -3),
        viewpoint((232, 58, -205), 22, 8),
        viewpoint((66, -8, -387), -80, -12),
        viewpoint((372, 2, -356), 142, 2),
        viewpoint((322, -8, -176), -158, 4),
    ),
    bounds=ROAD.bounds,
    regions=HOURS,
    air=POLLEN,
    music="updraft",
    void_height=SEA_LEVEL + 10.0,
    sections=ROAD.sections,
    fixtures=ROAD.fixtures,
    zones=ROAD.zones,
)

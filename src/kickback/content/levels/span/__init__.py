"""The Span: steel islands over a storm, joined by bridges for the careful and by a sail and fins for the quick."""

from kickback.content.levels.kit.places import viewpoint
from kickback.content.levels.kit.tube import as_room
from kickback.content.levels.span.crossings import CROSSINGS, FERRIES
from kickback.content.levels.span.islands import DECKS
from kickback.content.levels.span.limits import WALLS, ZONES
from kickback.content.levels.span.palette import DRIZZLE, SQUALL, WHITE
from kickback.content.levels.span.plan import EYRIE, ISLANDS, LID, SIDE, WAY_IN, WAY_OUT
from kickback.content.levels.span.storm import STORM
from kickback.content.levels.span.waves import WAVES
from kickback.core.brush import Bounds
from kickback.core.vec import Vec3, vec
from kickback.sim.level import Level

LEVEL = as_room(
    Level(
        id="span",
        name="The Span",
        summary="Islands and ferries over a void, where the Harrier hunts",
        chunks=(DECKS + CROSSINGS + WALLS + STORM,),
        mood=SQUALL,
        starts=tuple(viewpoint((x, 0, -3), 0) for x in (-0.8, 0.8, -2.4, 2.4)),
        vistas=(
            viewpoint((-20, 9, -226), -24, 8),
            viewpoint((7, 5, -5), 0, -3),
            viewpoint((8, 1, -97), 16, 4),
            viewpoint((12, 5, -268), 20, 16),
        ),
        bounds=Bounds(Vec3(-SIDE, -12.0, WAY_OUT[2]), Vec3(SIDE, EYRIE.y + 14.0, 0.0)),
        ceiling=LID,
        air=DRIZZLE,
        acoustics="open",
        ground_spawns=tuple(vec(island.at()) for island in ISLANDS[1:]),
        air_spawns=tuple(vec(island.at(up=8)) for island in ISLANDS[1:]),
        waves=WAVES,
        fixtures=FERRIES,
        zones=ZONES,
        head_start=4,
    ),
    WHITE,
    way_in=WAY_IN,
    way_out=WAY_OUT,
)

"""The Pumpworks: a tunnel of lava, and a Victorian hall of boilers, beam engines and a crane."""

from dataclasses import replace

from kickback.content.airs import EMBERS
from kickback.content.levels.kit.tube import as_room
from kickback.content.levels.pumpworks import palette as p
from kickback.content.levels.pumpworks import plan
from kickback.content.levels.pumpworks.boilers import BOILER_HOUSE, PAD_PLATES, PADS
from kickback.content.levels.pumpworks.crane_bay import CRANE_BAY
from kickback.content.levels.pumpworks.engines import BEAMS, ENGINE_HOUSE, SUMP
from kickback.content.levels.pumpworks.hall import DOORS, HALL
from kickback.content.levels.pumpworks.plan import HIGH, LOW, east, place, spot
from kickback.content.levels.pumpworks.tunnel import LAVA_STRIP, TUNNEL
from kickback.content.levels.pumpworks.waves import WAVES
from kickback.core.air import Air, Motes
from kickback.core.brush import Bounds
from kickback.core.mood import Light
from kickback.core.trig import DEGREE
from kickback.core.vec import Vec3
from kickback.sim.level import Level
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.zones import Liquid

_BURN = 25.0  # Health a second.
_TOP = plan.EAVES + plan.ROOF_RISE
_STEAM = Motes(
    colour="#e0fff0", size=0.03, amount=0.3, wind=Vec3(0.2, 0.9, 0.1), sway=0.5, glow=0.4, opacity=0.4
)
_PENDANTS = ((0, 9, -78), (0, 9, -92), (0, 4, -184), (-8, 0, -208), (8, 2, -220), (0, 10, -248), (0, 9, -263))


def _view(x: float, y: float, z: float, yaw: float, pitch: float = 0.0) -> Viewpoint:
    """As drawn: a yaw of 0 looks down the hall."""
    return Viewpoint(place(x, y, z), (yaw - 90.0) * DEGREE, pitch * DEGREE)


LEVEL = as_room(
    Level(
        id="pumpworks",
        name="The Pumpworks",
        summary="A lava tunnel into a hall, and the Foreman with its crew",
        chunks=(east(TUNNEL + HALL + BOILER_HOUSE + ENGINE_HOUSE + CRANE_BAY) + PAD_PLATES,),
        mood=p.NIGHT_SHIFT,
        starts=tuple(_view(x, 0, z, 90) for x, z in ((12, 13), (12, 11), (10, 14), (10, 12))),
        vistas=(
            _view(12.5, 3.6, -106, 24, 6),
            _view(-2, 2.4, 3, -4, 4),
            _view(-9, HIGH + 2, -238, -16, 15),
            _view(-9, LOW + 2, -184, -160, 18),
        ),
        bounds=Bounds(place(-plan.SIDE, plan.FOOTING, plan.BEND), place(plan.SIDE, _TOP, plan.END)),
        ceiling=_TOP + 1.0,
        pads=PADS,
        waves=WAVES,
        ground_spawns=(place(0, 0, -84), place(0, LOW, -184), place(0, HIGH, -250)),
        air_spawns=(place(0, 7, -84), place(0, 0, -184), place(0, 9, -248)),
        fixtures=(*DOORS, *BEAMS),
        zones=(Liquid(east(LAVA_STRIP + SUMP), damage=_BURN),),
        lights=(
            Light(place(3, 6, 6), 16.0, power=0.8),
            *(Light(place(*each), 24.0, power=0.9) for each in _PENDANTS),
            *(Light(place(0, 12, z), 22.0, power=0.7) for z in (-112, -130, -147, -165)),
            *(
                Light(place(x, -3, z), 20.0, "#ff8030", 1.3)
                for x in (-9, 9)
                for z in (-113, -130, -147, -164)
            ),
        ),
        air=Air((replace(EMBERS.motes[0], amount=0.35), _STEAM)),
        acoustics="hall",
        head_start=6,
    ),
    p.BRICK,
    way_in=spot(*plan.GATE),
    way_out=spot(-plan.SIDE, HIGH, plan.WAY_OUT),
)

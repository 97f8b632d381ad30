"""Small levels whose ground moves."""

from arenas import arena

from kickback.core.brush import Bounds
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.fixtures import Berth, Carriage
from kickback.sim.level import Approach, Layout, Wave
from kickback.sim.movement.pads import Pad
from kickback.sim.viewpoint import Viewpoint

DEPTH = 30.0
LIFT = Carriage(block((-5, -1, -15), (5, 0, -5)))
ABOARD = Approach(bounds=Bounds(Vec3(-4.0, -1.0, -14.0), Vec3(4.0, 3.0, -6.0)), place=Vec3(0.0, 0.0, -10.0))
LOWER_START = Vec3(0.0, -DEPTH, -12.0)
LOWER_PAD = Pad(Vec3(3.0, -DEPTH, -25.0), Vec3(0.0, -DEPTH, -10.0))


def storey(height):
    return Bounds(Vec3(-20.0, height - 8.0, -40.0), Vec3(20.0, height + 12.0, 20.0))


def lift_shaft(**fields):
    """A lift lies just ahead. After one wave it turns and sinks to a floor further on, where a Ripper comes."""
    waves = (
        Wave("Above", {"mite": 1}, at_once=1, ground_spawns=(Vec3(0.0, 0.0, 12.0),)),
        Wave("Below", {"ripper": 1}, at_once=1, ground_spawns=(Vec3(0.0, -DEPTH, -32.0),)),
    )
    below = Layout(
        berths={LIFT: Berth(Vec3(0.0, -DEPTH, 0.0), 90.0)},
        starts=(Viewpoint(LOWER_START),),
        pads=(LOWER_PAD,),
        bounds=storey(-DEPTH),
        seconds=4.0,
        gathering=ABOARD,
    )
    return arena(
        block((-5, -DEPTH - 1, -35), (5, -DEPTH, -15)),
        floor=block((-5, -1, -5), (5, 0, 15)),
        fixtures=(LIFT,),
        waves=waves,
        layouts=(Layout(bounds=storey(0.0)), below),
        **({"fall_damage": 10.0} | fields),
    )

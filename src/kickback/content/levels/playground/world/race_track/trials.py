"""Off the oval: a jump beside the car park, and a hill of dirt that only the truck gets up from rest."""

from itertools import pairwise

from kickback.content.levels.kit.forms import decal, drum, hoop, oblong, post, spindle
from kickback.content.levels.kit.natural import rock
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.festoons import flag
from kickback.content.levels.playground.signs import arrows, lettering, run_up, sign
from kickback.content.levels.playground.world.land import CAR_PARK, TRACK_MIDDLE
from kickback.content.levels.playground.world.race_track.oval import COAT, striped_hoop
from kickback.content.toys.markings import gored
from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import beam, lathe, prism
from kickback.core.vec import Vec3
from kickback.sim.vehicles.car_build import DIRT, Patch

LIP = Vec3(-58.0, 2.1, CAR_PARK.points[0].z)  # It is jumped westward.
SUMMIT = TRACK_MIDDLE + Vec3(-52.0, 11.0, 0.0)
HILL_RADIUS = 29.0
DIRT_OF_THE_HILL = Patch(
    Bounds(
        SUMMIT - Vec3(HILL_RADIUS, SUMMIT.y - 0.05, HILL_RADIUS), SUMMIT + Vec3(HILL_RADIUS, 1.0, HILL_RADIUS)
    ),
    DIRT,
)

_RAMP = ((14.0, 0.0), (10.5, 0.2), (7.0, 0.62), (3.5, 1.26), (0.0, LIP.y))  # It curves, to spare noses.
_RAMP_WIDTH = 8.0
_SIDES = 12
_SLOPES = (
    ((HILL_RADIUS, 0.0), (10.0, 3.2)),
    ((25.0, 0.0), (10.0, 6.2)),
    ((22.0, 0.0), (8.4, 9.6), (6.6, 10.5), (4.5, SUMMIT.y)),
)
_BOULDER = Material("#b8a89c", "rock")
_EARTH = Material("#c08850", "dirt")
_GOLD = Material("#ffc830", glow=0.25)


def _jump() -> Model:
    """Toward -Z, with its lip over the origin."""
    deck = group(
        prism([(z0, -0.1), (z0, y0), (z1, y1), (z1, -0.1)], _RAMP_WIDTH).paint(
            p.painted(p.AMBER if n % 2 else p.ORANGE)
        )
        + mirror(beam((_RAMP_WIDTH / 2, y0, z0), (_RAMP_WIDTH / 2, y1, z1), 0.4, 0.3)).paint(p.WHITE).decor()
        + arrows(1, 4.0)
        .at(y=0.2)
        .turned(pitch=-90 + 3.3 + 3.45 * n)
        .at(0, (y0 + y1) / 2 + 0.02, (z0 + z1) / 2)
        for n, ((z0, y0), (z1, y1)) in enumerate(pairwise(_RAMP))
    )
    ring = striped_hoop(5.0, 0.7, 0.5, p.RED)
    ring = (ring.at(y=5.4) + mirror(post(0.4, 5.4, 0.4).at(x=5.8)).paint(p.NAVY)).at(z=-12.0).decor()
    marks = group(
        (decal(oblong(7.0, 0.25)).paint(p.WHITE) + lettering(str(metres), 1.6).at(y=-1.4))
        .turned(pitch=-90)
        .at(0, 0.015 * COAT, -metres)
        for metres in (20, 30, 40, 50)
    )
    lead = row(run_up(3).scaled(2.5, 1.0, 2.5), 2, z=10.0).at(0, 0.015 * COAT, 24.0)
    return (
        deck
        + ring
        + marks
        + lead
        + mirror(flag(6.0, p.ORANGE).at(x=5.0))
        + sign("JUMP", p.ORANGE).scaled(2, 2, 2).at(8.5, 0, 14.0)
    )


def _bank() -> Model:
    """Boulders between two ways up, with marker flags beside them."""
    boulders = group(
        rock(size, _BOULDER, n).at(aside, height - 0.3 * size, reach)
        for n, (size, aside, reach, height) in enumerate(
            ((4.2, 0.0, 22.5, 1.0), (3.0, 1.8, 17.5, 2.9), (3.4, -0.8, 13.0, 5.8), (2.0, -3.0, 25.5, 0.5))
        )
    )
    markers = group(
        mirror(flag(2.4, p.RED).at(3.6, height, reach)) for reach, height in ((27.0, 0.0), (15.0, 3.8))
    )
    return boulders.turned(yaw=45) + markers


def _hill() -> Model:
    """Its foot is gentle, and then it climbs at 36 degrees. Each of the cones that make it must be convex."""
    mound = group(lathe(profile, sides=_SIDES) for profile in _SLOPES).paint(_EARTH)
    mound += around(_bank(), 4)
    cup = spindle([(0.9, 0.0), (0.25, 0.5), (0.2, 1.3), (1.0, 1.9), (1.35, 3.4)], sides=8)
    cup += mirror(hoop(0.45, 0.18, 0.18, segments=8).at(1.45, 2.6))
    prize = gored(drum(1.0, 0.9), 8, (p.VIOLET, p.WHITE) * 4) + cup.at(y=0.9).paint(_GOLD).decor()
    notice = sign("TRUCK HILL", p.AMBER).scaled(1.8, 1.8, 1.8).at(11.0, 0, -HILL_RADIUS - 1.0)
    return mound + (prize + around(flag(3.5, p.AMBER).at(3.0, 0, 3.0), 4)).at(y=SUMMIT.y) + notice


MODEL = _jump().turned(yaw=90).at(LIP.x, 0, LIP.z) + _hill().at(SUMMIT.x, 0, SUMMIT.z)

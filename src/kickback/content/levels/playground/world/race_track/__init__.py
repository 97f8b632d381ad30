"""The race track: an oval with its stand and pits, a jump, a hill, and three cars in the car park."""

from dataclasses import replace
from math import inf

from kickback.content.levels.kit.forms import inlay, oblong
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.festoons import tree
from kickback.content.levels.playground.signs import sign
from kickback.content.levels.playground.site import Site
from kickback.content.levels.playground.world import land
from kickback.content.levels.playground.world.race_track import buildings, oval, trials
from kickback.content.vehicles.cars import COUPE, HATCH, TRUCK
from kickback.core.brush import Bounds
from kickback.core.model import Model, group, row
from kickback.core.trig import DEGREE
from kickback.core.vec import Vec3
from kickback.sim.landscape import DRIFT, DRIFT_A_METRE
from kickback.sim.props.sandbox import District, Outing, Station
from kickback.sim.vehicles.car_build import SNOW, Patch
from kickback.sim.viewpoint import Viewpoint

_BAYS = Vec3(11.0, 0.0, 172.0)  # The middle one. The cars face west, toward the jump.
_BAY = 4.6
_PARKED = ((HATCH, p.RED, "FRONT DRIVE"), (COUPE, p.BLUE, "REAR DRIVE"), (TRUCK, p.AMBER, "ALL WHEELS"))
_DEPTH = Vec3(0.0, 5.0, 0.0)
_TREES = (
    (27, 160),
    (31, 167),
    (-24, 158),
    (-30, 186),
    (-20, 188),
    (78, 176),
    (58, 246),
    (66, 262),
    (50, 270),
    (12, 262),
    (2, 276),
)

_SNOWCAPS = Bounds(Vec3(-inf, land.SNOW_LINE, -inf), Vec3(inf, inf, inf))
# The slopes over the field are white further out the higher they are.
_DRIFTS = [
    Bounds(white.low.raised(above), white.high.with_y(inf))
    for above in (4.0, 15.0, 30.0, 50.0)
    for white in [land.SNOW_FIELD.grown(Vec3(1.0, 0.0, 1.0) * (DRIFT + DRIFT_A_METRE * above))]
]

PATCHES = (
    *(Patch(bounds, SNOW) for bounds in (land.SNOW_FIELD.grown(_DEPTH), _SNOWCAPS, *_DRIFTS)),
    trials.DIRT_OF_THE_HILL,
)
CARS = tuple(
    replace(
        car,
        start=Viewpoint(car.start.position + _BAYS + Vec3(0.0, 0.0, _BAY * (n - 1)), 90 * DEGREE),
        patches=PATCHES,
        reach=land.EDGE,
    )
    for n, (car, _, _) in enumerate(_PARKED)
)


def _car_park() -> Model:
    """For cars that face -Z."""
    lines = row(inlay(oblong(0.15, 6.4), oval.COAT), 4, x=_BAY).paint(p.WHITE)
    return lines + group(
        (
            inlay(oblong(_BAY - 0.6, 0.5), oval.COAT).at(z=-3.0).paint(colour)
            + sign(words, colour, 3.4).at(z=10.5)
        ).at(x=_BAY * (1 - n))
        for n, (_, colour, words) in enumerate(_PARKED)
    )


def _trees() -> Model:
    behind_the_walls = [
        oval.place(oval.LENGTH * n / 44, 24.0 + 7 * n % 5)
        for n in (*range(6, 16), *range(28, 35), 19, 21, 24, 26)
    ]
    places = [*_TREES, *((round(place.x), round(place.z)) for place in behind_the_walls)]
    return group(
        tree(8.0 + n % 3, p.FOLIAGE if n % 3 else p.BLOSSOM).turned(yaw=50 * x).at(x, 0, z)
        for n, (x, z) in enumerate(places)
    )


DISTRICT = District(
    id="race_track",
    name="Race track",
    summary="Three cars, an oval and a jump",
    colour=p.VIOLET.colour,
    bounds=land.RACE_TRACK,
    arrival=Viewpoint(Vec3(2.0, 0.0, 163.0), -130 * DEGREE),
)
STATION = Station(
    id="car_park",
    name="Race track",
    hint="{punch} gets into a car. Turn left onto the oval for a timed lap, or go straight on for the jump",
    bounds=Bounds(Vec3(-6.0, 0.0, 158.0), Vec3(24.0, 4.0, 186.0)),
)

WAY_ON = (Vec3(3.0, 0.0, 174.0), Vec3(0.0, 0.0, 181.0), Vec3(0.0, 0.0, 192.0), Vec3(8.0, 0.0, 197.0))
OUTING = Outing(district=DISTRICT.id, car=COUPE.id, way=WAY_ON, lap=oval.RACING_LINE)

SITE = Site(
    model=oval.MODEL + buildings.MODEL + trials.MODEL + _car_park().turned(yaw=90).at(*_BAYS) + _trees(),
    stations=(STATION,),
    contents=oval.SLALOM,
    features=(*CARS, oval.CIRCUIT),
    district=DISTRICT,
)

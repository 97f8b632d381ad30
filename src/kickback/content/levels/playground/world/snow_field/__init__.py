"""The snow field: a shelf on the mountain, with a lodge, a chair lift, snowmen and a layer that keeps every track."""

from dataclasses import replace

from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.site import Site
from kickback.content.levels.playground.world import land
from kickback.content.levels.playground.world.race_track import CARS
from kickback.content.levels.playground.world.snow_field import resort
from kickback.content.toys.snowmen import SNOWBALL, SNOWMAN
from kickback.content.vehicles.cars import TRUCK
from kickback.core.air import Motes
from kickback.core.brush import Bounds
from kickback.core.model import Model, group
from kickback.core.rng import Rng
from kickback.core.trig import DEGREE
from kickback.core.vec import Vec3
from kickback.sim.nature.snow import SnowCover
from kickback.sim.props.forms import alone
from kickback.sim.props.sandbox import District, Station
from kickback.sim.viewpoint import Viewpoint

_MIDDLE = land.SNOW_FIELD.centre()
_HALF = Vec3(58.0, 0.0, 58.0)
_GATE = _MIDDLE + Vec3(52.0, 0.0, 18.0)  # Where the trail comes in. The rest is placed from it.
_COPSES = ((-30, -32, 7), (-2, -26, 4), (-4, 20, 4), (-52, 30, 6), (-62, -30, 5), (-92, 14, 7), (-20, -64, 7))
_SNOWMEN = ((-14.0, -5.0, -115), (-16.0, 3.5, -70), (-21.0, -2.5, -95))  # With the yaw of each.

COVER = SnowCover(id="snow", bounds=Bounds(_MIDDLE - _HALF, (_MIDDLE + _HALF).raised(0.22)))
_SKY = Bounds(COVER.bounds.low, COVER.bounds.high.raised(40.0))

# So that tyre tracks need no drive from the race track.
TRUCK_AT_THE_LODGE = replace(
    CARS[-1],
    id="lodge_truck",
    start=Viewpoint(TRUCK.start.position + _GATE + Vec3(-12.0, 0.0, -10.5), 88 * DEGREE),
)


def _firs() -> Model:
    rng = Rng(22)
    return group(
        resort.fir(rng.between(6.0, 12.0))
        .turned(yaw=rng.between(0, 360))
        .at(z=2.6 + 1.1 * number)
        .turned(yaw=137 * number)
        .at(x, 0, z)
        for x, z, count in _COPSES
        for number in range(count)
    )


def _slalom() -> Model:
    return group(
        resort.slalom_gate(p.RED if n % 2 else p.BLUE).at(-28 - 11 * n, 0, 5 + n % 2 * 7) for n in range(5)
    )


DISTRICT = District(
    id="snow_field",
    name="Snow field",
    summary="It keeps every footprint and tyre track",
    colour=p.PINK.colour,
    bounds=land.SNOW_FIELD,
    arrival=Viewpoint(_GATE + Vec3(-5.0, 0.0, -1.0), 68 * DEGREE),
)

SITE = Site(
    model=(
        resort.gateway().turned(yaw=90)
        + resort.lodge().turned(yaw=35).at(-29, 0, -21)
        + resort.igloo().turned(yaw=130).at(-20, 0, 13)
        + _firs()
        + _slalom()
    ).at(*_GATE)
    + resort.chair_lift(_GATE + Vec3(-52.0, 0.0, -14.0), Vec3(-410.0, 0.0, -385.0)),
    contents=(
        *(SNOWMAN.at((_GATE + Vec3(x, 0.0, z)).triple(), yaw * DEGREE) for x, z, yaw in _SNOWMEN),
        *(alone(SNOWBALL).at((_GATE + Vec3(-9.0 - n, 0.0, 3.0 + n * 0.9)).triple()) for n in range(2)),
    ),
    stations=(
        Station(
            id="snow_field",
            name="Snow field",
            hint="Walk, slide or drive, and look back. {push} rolls the snowballs, and topples the snowmen",
            bounds=Bounds(_GATE + Vec3(-26.0, -1.0, -14.0), _GATE + Vec3(6.0, 5.0, 14.0)),
        ),
    ),
    motes=tuple(
        Motes(colour="#ffffff", size=size, wind=Vec3(0.5, -fall, 0.3), glow=0.25, flutter=0.3, within=_SKY)
        for size, fall in ((0.03, 1.3), (0.02, 1.0), (0.014, 0.8))
    ),
    features=(COVER, TRUCK_AT_THE_LODGE),
    district=DISTRICT,
)

"""A drive for bots: once round the oval, and then round the ring road, past every district on the plain."""

from kickback.content.levels.playground.world.land import RING_ROAD
from kickback.content.levels.playground.world.race_track import OUTING
from kickback.core.vec import Vec3
from kickback.sim.props.sandbox import Outing

_OFF_THE_OVAL = (Vec3(-8.0, 0.0, 198.0), Vec3(0.0, 0.0, 191.0), Vec3(0.0, 0.0, 128.0))
_JOINS = next(at for at, point in enumerate(RING_ROAD.points) if point.z > 0.0 and point.x > 8.0)

GRAND_TOUR = Outing(
    district=OUTING.district,
    car=OUTING.car,
    way=(*OUTING.way, *OUTING.lap[:-9], *_OFF_THE_OVAL),
    lap=(*RING_ROAD.points[_JOINS:], *RING_ROAD.points[:_JOINS]),
)

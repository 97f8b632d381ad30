"""A drive for bots: once round the oval, and then past every district on the plain and back."""

from kickback.content.levels.playground.world.race_track import OUTING
from kickback.core.vec import Vec3
from kickback.sim.props.sandbox import Outing

_OFF_THE_OVAL = ((-8, 198), (0, 191), (0, 172))
_CORNERS = (
    *((0, 150), (0, 112), (20, 92), (70, 70), (130, 46), (158, 26)),  # To the airfield,
    *((164, -10), (160, -60), (145, -90), (112, -102)),  # the firing range,
    *((70, -87), (20, -87), (-20, -94), (-70, -80)),  # the parkour park
    *((-115, -35), (-145, 20), (-150, 60), (-130, 105)),  # and the nature park.
    *((-90, 135), (-45, 150), (-22, 166), (-8, 166)),
)


def _points(corners: tuple[tuple[int, int], ...]) -> tuple[Vec3, ...]:
    return tuple(Vec3(float(x), 0.0, float(z)) for x, z in corners)


GRAND_TOUR = Outing(
    district=OUTING.district,
    car=OUTING.car,
    way=(*OUTING.way, *OUTING.lap[:-9], *_points(_OFF_THE_OVAL)),
    lap=_points(_CORNERS),
)

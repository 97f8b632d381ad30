"""The parkour park: six lanes off a promenade, and a street of rooftops behind them."""

from kickback.content.levels.kit.directions import go
from kickback.content.levels.kit.forms import inlay, oblong, post
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.festoons import big_top, bunting, flag, tree
from kickback.content.levels.playground.signs import board
from kickback.content.levels.playground.site import Site
from kickback.content.levels.playground.world import land
from kickback.content.levels.playground.world.parkour_park import sections
from kickback.content.levels.playground.world.parkour_park.lane import FLOOR, Placed
from kickback.content.levels.playground.world.parkour_park.rooftops import ROOFTOPS
from kickback.core.model import Model, group, mirror
from kickback.core.vec import Vec3
from kickback.sim.props.sandbox import District
from kickback.sim.route import Step
from kickback.sim.viewpoint import Viewpoint

_GATE = -120.0  # The z of each.
_LANES = -133.0
_STREET = -182.0
_APART = 9.5

LANES = (
    Placed(sections.VAULT_FIELD, Vec3(-2.5 * _APART, 0.0, _LANES)),
    Placed(sections.WALL_CLIMB, Vec3(2.5 * _APART, 0.0, _LANES)),
    Placed(sections.HANG_VAULT, Vec3(0.5 * _APART, 0.0, _LANES)),
    Placed(sections.SHIMMY_WALL, Vec3(-1.5 * _APART, 0.0, _LANES)),
    Placed(sections.LEDGE_LEAPS, Vec3(-0.5 * _APART, 0.0, _LANES)),
    Placed(sections.WALL_RUN, Vec3(1.5 * _APART, 0.0, _LANES)),
    Placed(ROOFTOPS, Vec3(40.0, 0.0, _STREET), 90.0),
)


def _gate() -> Model:
    turret = post(1.5, 5.4, 1.5).paint(p.WHITEWASH) + post(1.6, 0.8, 1.6).paint(p.STONE).decor()
    turret += big_top(1.35, 1.7, p.RED).at(y=5.5) + flag(1.6, p.RED).at(y=7.0).decor()
    over = board("PARKOUR PARK", p.RED).scaled(2.1, 1.7).at(y=5.0) + bunting(9.4).at(y=4.2).decor()
    return mirror(turret.at(x=5.4)) + over


def _grounds() -> Model:
    promenade = inlay(oblong(62.0, 9.0), 0).at(z=_LANES + 4.5) + inlay(oblong(10.0, 6.0), 0).at(z=_GATE - 1.0)
    to_the_street = inlay(oblong(13.0, 4.0), 0).at(37.5, 0, _LANES + 4.5) + inlay(oblong(4.0, 53.0), 0).at(
        42.0, 0, -157.0
    )
    places = (
        (-35, -126),
        (-34, -146),
        (-36, -164),
        (-14, -166),
        (3, -164),
        (32, -142),
        (33, -163),
        (17, -121),
        (-18, -121),
    )
    trees = group(
        tree(6.5 + number % 3, p.FOLIAGE if number % 2 else p.BLOSSOM).turned(yaw=50 * x).at(x, 0, z)
        for number, (x, z) in enumerate(places)
    )
    return (promenade + to_the_street).at(y=FLOOR).paint(p.PATH) + trees + _gate().at(z=_GATE)


def _tour() -> tuple[Step, ...]:
    """Each lane, and back to the promenade beside it."""
    steps: list[Step] = []
    for placed in sorted(LANES[:-1], key=lambda placed: placed.origin.x):
        aisle = placed.origin.x + _APART / 2
        steps += [*placed.route(), go((aisle, 0, placed.route()[-1].to.z)), go((aisle, 0, _LANES + 3.0))]
    return *steps, go((42.0, 0, _LANES + 3.0)), go((42.0, 0, -158.0)), *LANES[-1].route()


ROUTE = _tour()

DISTRICT = District(
    id="parkour_park",
    name="Parkour park",
    summary="Seven sections, one for each move",
    colour=p.RED.colour,
    bounds=land.PARKOUR_PARK,
    arrival=Viewpoint(Vec3(0.0, 0.0, _GATE + 4.5)),
)

SITE = Site(
    model=_grounds() + group(placed.model() for placed in LANES),
    stations=tuple(placed.station() for placed in LANES),
    district=DISTRICT,
)

"""The airfield: a stunt plane on its runway, a hangar to fly through, a tower to climb, and an air race."""

from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.apparatus import area
from kickback.content.levels.playground.site import Site
from kickback.content.levels.playground.world import land
from kickback.content.levels.playground.world.airfield import air_race, buildings, runway
from kickback.content.toys.crates import CRATE, LIGHT_BOX
from kickback.content.toys.targets import RED_BARREL
from kickback.content.vehicles.plane import stunt_plane
from kickback.core.trig import PI
from kickback.core.vec import Vec3
from kickback.sim.props.forms import alone
from kickback.sim.props.sandbox import District, Station
from kickback.sim.viewpoint import Viewpoint

HANGAR = (246.0, 0.0, 2.0)
TOWER = (234.0, 0.0, 70.0)
_TURNING_ROOM = 50.0  # Metres inside the fence, at which the plane is turned back.
_FUEL = (212.0, 0.0, 19.0)

DISTRICT = District(
    id="airfield",
    name="Airfield",
    summary="A stunt plane, and a race round the world",
    colour=p.BLUE.colour,
    bounds=land.AIRFIELD,
    arrival=Viewpoint(Vec3(192.0, 0.0, 45.5), -1.3),
)

PLANE = stunt_plane(Vec3(200.0, 0.0, 40.0), -PI / 2, land.EDGE - _TURNING_ROOM)

SITE = Site(
    model=runway.MODEL
    + buildings.hangar().at(*HANGAR)
    + buildings.control_tower().turned(yaw=-90).at(*TOWER)
    + buildings.fuel_stand().at(*_FUEL)
    + buildings.windsock().at(246.0, 0.0, 58.0)
    + air_race.MODEL,
    contents=(
        *(
            alone(RED_BARREL).at((_FUEL[0] + x, 0.0, _FUEL[2] + z), x)
            for x, z in ((4.2, 2), (5, 2.3), (4.5, 2.9))
        ),
        *(alone(CRATE).at((226.0 + x, y, 17.0), x / 4) for x, y in ((0, 0), (0.7, 0), (0.35, 0.6))),
        alone(LIGHT_BOX).at((228.2, 0.0, 16.6), 0.3),
    ),
    stations=(
        Station(
            id="airfield",
            name="Stunt plane",
            hint="{pick_up} gets you in. Open the throttle and it lifts off. The hoop starts the race: then bank left",
            bounds=area((197.0, 0.0, 40.0), 24.0, 26.0),
        ),
        Station(
            id="control_tower",
            name="Control tower",
            hint="The stairs go all the way up. From the top you can pick out the hoops of the air race",
            bounds=area(TOWER, 13.0, 13.0, buildings.DECK + 3.0),
        ),
        Station(
            id="hangar",
            name="Hangar",
            hint="It is open at both ends, and three times as wide as the plane",
            bounds=area(HANGAR, buildings.HANGAR_LENGTH, buildings.HANGAR_SPAN),
        ),
    ),
    features=(PLANE, air_race.CIRCUIT),
    district=DISTRICT,
)

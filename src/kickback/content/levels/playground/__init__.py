"""The Playground: a walled yard of stations, each with something to climb, push, float, melt or break."""

from kickback.content.levels.kit.places import viewpoint
from kickback.content.levels.playground import (
    breaking_yard,
    footwork,
    lava,
    lookout,
    parkour_lane,
    plan,
    pool,
    supply_table,
    toy_corners,
    trick_course,
)
from kickback.content.levels.playground.countryside import COUNTRYSIDE, LANDSCAPE
from kickback.content.levels.playground.grounds import GROUNDS, OUTSIDE
from kickback.content.levels.playground.palette import SUMMER
from kickback.content.levels.playground.route import ROUTE
from kickback.content.levels.playground.world import (
    airfield,
    firing_range,
    land,
    nature_park,
    parkour_park,
    race_track,
    scatter,
    snow_field,
    waymarks,
)
from kickback.content.toys.menu import MENU
from kickback.core.air import Air
from kickback.core.brush import Bounds
from kickback.core.model import group
from kickback.core.vec import Vec3, vec
from kickback.sim.items.stock import Supplies
from kickback.sim.level import Level
from kickback.sim.movement.loadout import Loadout
from kickback.sim.props.sandbox import District, Sandbox
from kickback.sim.viewpoint import Viewpoint

SITES = tuple(
    station.SITE
    for station in (
        toy_corners,
        breaking_yard,
        parkour_lane,
        trick_course,
        footwork,
        lookout,
        pool,
        lava,
        supply_table,
        parkour_park,
        firing_range,
        airfield,
        race_track,
        nature_park,
        snow_field,
        waymarks,
        scatter,
    )
)
YARD = District(
    id="yard",
    name="The yard",
    summary="Things to push, float, melt and break",
    colour="#f86c20",
    bounds=Bounds(Vec3(-OUTSIDE, 0.0, -OUTSIDE), Vec3(OUTSIDE, 0.0, OUTSIDE)),
    arrival=Viewpoint(vec(plan.START)),
)


LEVEL = Level(
    id="playground",
    name="The Playground",
    summary="An open world to climb, drive, fly and break, with a map and a bag",
    chunks=(GROUNDS + group(site.model for site in SITES) + COUNTRYSIDE,),
    mood=SUMMER,
    music="fairground",
    starts=tuple(viewpoint((plan.START[0] + x, 0.0, plan.START[2]), 0) for x in (0.0, 1.5, -1.5, 3.0)),
    vistas=(
        viewpoint((6.9, 1.7, 2.2), 26, 8),
        viewpoint((23.2, 3.6, 25.5), 18, -6),
        viewpoint((-19.5, 13.0, -19.5), 222, -16),
        viewpoint((-20.6, 2.7, 24.5), -30, -15),
        viewpoint((2.6, 2.3, 16.6), 140, -9),
    ),
    bounds=Bounds(Vec3(-OUTSIDE, -1.0, -OUTSIDE), Vec3(OUTSIDE, 18.0, OUTSIDE)),
    void_height=-60.0,
    terrain=land.TERRAIN,
    landscape=LANDSCAPE,
    loadout=Loadout(profile="traversal", granted=("kickback",)),
    fixtures=tuple(each for site in SITES for each in site.fixtures),
    zones=tuple(each for site in SITES for each in site.zones),
    lights=tuple(each for site in SITES for each in site.lights),
    air=Air(motes=tuple(each for site in SITES for each in site.motes)),
    sandbox=Sandbox(
        contents=tuple(each for site in SITES for each in site.contents),
        menu=MENU,
        stations=tuple(each for site in SITES for each in site.stations),
        pools=tuple(each for site in SITES for each in site.pools),
        pour=lava.SITE.pour,
        features=(
            Supplies(id="supplies", laid_out=tuple(each for site in SITES for each in site.supplies)),
            *(each for site in SITES for each in site.features),
        ),
        districts=(YARD, *(site.district for site in SITES if site.district is not None)),
        route=ROUTE,
        outing=race_track.OUTING,
    ),
)

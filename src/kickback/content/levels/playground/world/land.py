"""The lie of the land: where each district is, the hills between them, and the roads."""

from kickback.core.brush import Bounds
from kickback.core.landscaping import crag, flatten, heap, lay_road, rim, roll
from kickback.core.rng import Rng
from kickback.core.terrain import Road, Terrain
from kickback.core.trig import sin_cos_of_turns
from kickback.core.vec import Vec3

SPACING = 5.0
EDGE = 690.0  # Metres from the middle to the fence.
SNOW_LINE = 105.0  # Metres up.


def _plot(x: float, z: float, across: float, along: float, height: float = 0.0) -> Bounds:
    half = Vec3(across / 2, 0.0, along / 2)
    return Bounds(Vec3(x, height, z) - half, Vec3(x, height, z) + half)


# Each is quite flat.
YARD = _plot(0, 0, 150, 160)
PARKOUR_PARK = _plot(0, -160, 90, 90)
FIRING_RANGE = _plot(170, -150, 70, 90)
AIRFIELD = _plot(380, 40, 430, 110)
RACE_TRACK = _plot(0, 245, 290, 190)
NATURE_PARK = _plot(-230, 40, 130, 130)
SNOW_FIELD = _plot(-300, -280, 120, 120, 30.0)
PLOTS = (YARD, PARKOUR_PARK, FIRING_RANGE, AIRFIELD, RACE_TRACK, NATURE_PARK, SNOW_FIELD)

APPROACHES = _plot(380, 40, 620, 80)  # Nothing tall stands in line with the runway.
_PASS = _plot(660, 40, 100, 40, 3.0)  # Through the ring of hills, so that a take-off faces open country.
STEEP_TOP = _plot(250, 250, 30, 30, 24.0)  # A table hill by the race track. A trail goes straight up it.
STEEP_FOOT = Vec3(STEEP_TOP.low.x - 55.0, 0.0, STEEP_TOP.centre().z)
# West, north, east and south. On every eighth line of the grid, where their edges stay sharp from far away.
FIELDS = tuple(
    Bounds(Vec3(west, 0.0, north), Vec3(east, 0.0, south))
    for west, north, east, south in (
        *((-300, 180, -220, 260), (-420, 140, -300, 220), (-300, 260, -180, 380), (-420, 220, -300, 300)),
        *((-500, 180, -420, 340), (-420, 300, -300, 420), (300, -180, 380, -100), (380, -180, 500, -60)),
        *((260, -300, 380, -180), (380, -260, 500, -180), (380, 140, 500, 220), (340, 220, 460, 340)),
    )
)
FARMS = (_plot(-200, 200, 30, 30), _plot(280, -120, 30, 30))
PINEWOODS = ((-215, -190), (-150, -265), (-300, -170), (-200, -345), (-390, -170), (-120, -140), (-110, -390))

TRACK_MIDDLE = Vec3(0.0, 0.0, 255.0)
STRAIGHT, BEND = 120.0, 55.0  # The length of each, and the radius.
_BEND_POINTS = 24

OVAL = Road(
    [
        TRACK_MIDDLE + Vec3(side * (STRAIGHT / 2 + BEND * sine), 0.0, -side * BEND * cosine)
        for side in (1, -1)
        for sine, cosine in (sin_cos_of_turns(step / _BEND_POINTS / 2) for step in range(_BEND_POINTS + 1))
    ]
    + [TRACK_MIDDLE + Vec3(STRAIGHT / 2, 0.0, -BEND)],
    14.0,
)
"""From the east end of the near straight, clockwise as seen from above."""

RUNWAY = Road([Vec3(185.0, 0.0, 40.0), Vec3(575.0, 0.0, 40.0)], 26.0)
CAR_PARK = Road([Vec3(-18.0, 0.0, 172.0), Vec3(18.0, 0.0, 172.0)], 24.0)
JUMP_LANE = Road([Vec3(-16.0, 0.0, 172.0), Vec3(-138.0, 0.0, 172.0)], 12.0)
PIT_LANE = Road(
    [Vec3(x, 0.0, z) for x, z in ((-46, 203), (-34, 206), (-16, 215), (34, 215), (48, 207), (58, 203))], 9.0
)

_ROADS = (
    ((0, -31), (0, -118)),
    ((0, -85), (70, -85), (120, -108), (170, -96), (170, -112)),
    ((31, 0), (100, 0), (140, 40), (185, 40)),
    ((0, 31), (0, 200)),
    ((-31, 0), (-100, 0), (-135, 40), (-172, 40)),
)
# It leaves the north road, and comes round to join the firing range's. Cars need not go through the yard.
_RING = (
    (0, -85),
    (-35, -88),
    (-105, -104),
    (-138, -30),
    (-142, 70),
    (-95, 124),
    (95, 120),
    (138, 60),
    (138, -50),
    (100, -85),
    (50, -85),
)
_TRAIL = ((-85, 0), (-110, -60), (-200, -90), (-150, -200), (-205, -262), (-243, -262))


def _shaped() -> Terrain:
    terrain, rng = Terrain(280, SPACING), Rng(9)
    for height, span in ((11.0, 170.0), (3.5, 60.0), (0.7, 22.0)):
        roll(terrain, height, span, rng)
    rim(terrain, 135.0, 55.0)
    heap(terrain, Vec3(-350.0, 42.0, -330.0), 330.0)
    for x, z, height, radius in ((-470, -450, 205, 250), (-280, -530, 135, 180), (-550, -260, 120, 170)):
        heap(terrain, Vec3(x, height, z), radius, 0.8)
    for share, span in ((0.42, 95.0), (0.17, 37.0)):
        crag(terrain, 34.0, share, span, rng)
    flatten(terrain, Bounds(STEEP_FOOT, STEEP_TOP.high.with_y(0.0)).grown(Vec3(0.0, 0.0, 15.0)), 50.0)
    flatten(terrain, _PASS, 170.0)
    for plot in PLOTS:
        flatten(terrain, plot, 60.0)
    flatten(terrain, STEEP_TOP, 50.0)
    lay_road(terrain, [Vec3(x, 0.0, z) for x, z in _RING], 7.0, "dirt")
    for corners in _ROADS:
        lay_road(terrain, [Vec3(x, 0.0, z) for x, z in corners], 8.0)
    lay_road(terrain, [Vec3(x, 0.0, z) for x, z in _TRAIL], 6.0, "dirt")
    for plot in PLOTS:
        flatten(terrain, plot, 0.1)  # Again, where a road's bank has reached in.
    flatten(terrain, _plot(0, 0, 50, 50, -3.0), 0.1)  # The yard has a floor of its own.
    terrain.roads += [OVAL, RUNWAY, CAR_PARK, JUMP_LANE, PIT_LANE]
    return terrain


TERRAIN = _shaped()
STEEP_TRAIL = Road(
    [TERRAIN.on_ground(STEEP_FOOT.x + SPACING * step, STEEP_FOOT.z) for step in range(-10, 14)], 7.0, "dirt"
)
TERRAIN.roads.append(STEEP_TRAIL)
RING_ROAD = TERRAIN.roads[0]

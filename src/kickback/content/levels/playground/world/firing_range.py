"""The firing range: three lanes between berms, shot from under a striped roof.

It is laid out from the middle of the firing line, so a target's distance is its -z.
"""

from dataclasses import replace

from kickback.content import items
from kickback.content.levels.kit.forms import (
    decal,
    disc,
    drum,
    gem,
    inlay,
    oblong,
    panel,
    polygon,
    post,
    sheet,
)
from kickback.content.levels.kit.natural import pine
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.apparatus import area
from kickback.content.levels.playground.festoons import big_top, bunting, flag, tree
from kickback.content.levels.playground.signs import board, lettering
from kickback.content.levels.playground.site import Site
from kickback.content.levels.playground.world import land
from kickback.content.toys.brittle import BIG_WALL, PLANK, WALL, WINDOW
from kickback.content.toys.crates import PYRAMID
from kickback.content.toys.dummy import DUMMY
from kickback.content.toys.targets import FUEL, PLATE, RED_BARREL
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import beam, box, prism
from kickback.core.trig import DEGREE, TAU
from kickback.core.vec import Triple, Vec3, vec
from kickback.sim.items.stock import Supply
from kickback.sim.props.forms import Assembly, alone
from kickback.sim.props.sandbox import District, Station
from kickback.sim.range.gallery import Gallery, Target
from kickback.sim.viewpoint import Viewpoint

LINE = Vec3(170.0, 0.0, -126.0)
LANE = 11.0  # Metres wide. The plates' is on the left, and the barrels' on the right.

_HALF_WIDTH, _LENGTH = 1.5 * LANE + 0.5, 51.0  # Between the berms.
_DECK, _DEEP = 0.06, 6.5  # The floor under the roof.
_EAVES, _RIDGE = 3.9, 5.0
_TOP = 0.9  # Of the counters.
_BENCH, _BUTTON = (-LANE / 2, 0.0, 2.6), (LANE / 2, 0.0, 2.6)
_EARTH = Material("#9c6c48", "dirt")
_STRAW = Material("#ecc458", "cloth")
_LANES = (("PLATES", p.BLUE), ("BREAKABLES", p.PINK), ("BARRELS", p.RED))

# Each row's distance, the height of its plinths, and where they are across the lane. No row hides another.
_ROWS = ((15, 0.6, (-3.3, -1.1, 1.1, 3.3)), (28, 1.5, (-3.2, 0.0, 3.2)), (45, 3.0, (-3.0, 0.0, 3.0)))
_PLINTHS = tuple((x - LANE, height, -distance) for distance, height, across in _ROWS for x in across)
_GLASS, _PLANK = (-3.4, 0.4, -9.0), (3.2, 0.9, -10.0)
_WALL, _BIG_WALL = (-1.6, 0.2, -14.0), (1.2, 0.2, -23.0)
_BARRELS = ((8.6, -19.0), (12.4, -22.0), (14.2, -26.5), (9.4, -27.0), (12.0, -31.5))
_PYRAMID = (11.6, 0.0, -25.0)
_DUMMIES = ((7.4, 0.0, -17.5), (13.9, 0.0, -20.4))
_PINES = (
    (-25, 7.0),
    (-20, 9.5),
    (-15.5, 6.5),
    (-6, 8.0),
    (4.5, 6.0),
    (16, 8.5),
    (20.5, 6.0),
    (25, 9.0),
)  # x, height

# Each with its x, its count and its yaw in degrees.
_WARES = (
    (items.GRENADE, -2.0, 6, 0),
    (items.RIFLE_ROUNDS, -1.35, 120, -6),
    (items.RIFLE, -0.3, 1, 4),
    (items.PISTOL, 0.8, 1, 14),
    (items.PISTOL_ROUNDS, 1.4, 60, 8),
    (items.GRENADE, 2.0, 6, 30),
)


def _roof() -> Model:
    """Canvas, which stops neither a grenade nor a camera."""
    stripes, middle = 27, _DEEP / 2
    half = _HALF_WIDTH / stripes
    scallop = sheet(
        [(-half, 0), (-half, -0.2), (-half / 2, -0.42), (half / 2, -0.42), (half, -0.2), (half, 0)]
    )
    cloth = beam((0, _RIDGE, 0), (0, _EAVES, middle), 2 * half, 0.04) + scallop.at(0, _EAVES, middle)
    slope = group(
        cloth.at(2 * half * (number - stripes // 2)).paint(p.WHITE if number % 2 else p.AMBER)
        for number in range(stripes)
    )
    rafter = beam((0, _EAVES - 0.1, middle), (0, _RIDGE - 0.1, 0), 0.14, 0.14).decor()
    frame = post(0.18, _EAVES, 0.18).at(z=middle - 0.2) + rafter
    frames = row(frame + frame.turned(yaw=180), 4, x=LANE).paint(p.NAVY)
    name = board("FIRING RANGE", p.AMBER).scaled(2.2, 1.9) + mirror(
        post(0.12, 0.5, 0.12).at(3.5, -1.2).paint(p.NAVY)
    )
    top = name.at(y=_RIDGE + 1.1) + mirror(flag(2.6, p.RED).at(1.5 * LANE, _RIDGE - 0.1))
    return (frames + (slope + slope.turned(yaw=180) + top).decor()).at(z=middle - 0.4)


def _bay(number: int, name: str, colour: Material) -> Model:
    """A counter to shoot over, and the lane's butt. Between two counters there is a way through."""
    counter = post(5.0, _TOP - 0.08, 0.4).paint(p.painted(colour)) + lettering(name, 0.36).at(0, 0.46, 0.2)
    counter += box(5.2, 0.08, 0.6).at(y=_TOP - 0.04).paint(p.WHITE)
    mat = inlay(oblong(5.0, 2.2)).at(0, _DECK, 1.5).paint(p.turf(colour))
    return (counter + mat + _butt(number, colour).at(z=1.0 - _LENGTH)).at(LANE * (number - 2))


def _butt(number: int, colour: Material) -> Model:
    """Dark, so that whatever stands before it shows."""
    wall = post(LANE, 5.0, 0.5).paint(p.painted(p.NAVY))
    coping = post(LANE - 0.5, 0.6, 0.7).at(y=5.0).paint(colour)
    piers = mirror(post(0.25, 6.0, 0.9).at(LANE / 2 - 0.125)).paint(p.WHITE)
    face = disc(1.6, 0.3, sides=16).paint(p.WHITE) + decal(polygon(1.4, 16)).at(z=0.2).paint(colour)
    face += lettering(str(number), 1.6).at(z=0.26)
    return wall + (coping + piers + face.at(0, 6.6, 0.3)).decor()


def _bench() -> Model:
    body = post(4.6, _TOP - 0.08, 0.8).paint(p.painted(p.NAVY)) + lettering("ARMS", 0.36).at(0, 0.46, 0.4)
    baize = box(4.7, 0.01, 0.85).at(y=_TOP).paint(p.turf(p.TEAL)).decor()
    return body + box(4.8, 0.08, 0.95).at(y=_TOP - 0.04).paint(p.WHITE) + baize


def _button() -> Model:
    stand = post(1.6, 1.0, 0.6, chamfer=0.03).paint(p.painted(p.NAVY)) + lettering("RESET", 0.26).at(
        0, 0.6, 0.3
    )
    cap = drum(0.2, 0.16, sides=10, top=0.7).paint(replace(p.RED, glow=0.8))
    return stand + (drum(0.27, 0.06, sides=10).paint(p.AMBER) + cap).at(y=1.0).decor()


def _bank(length: float, height: float) -> Model:
    """Behind a timber wall at Z = 0: bare earth, and then turf."""
    crest, wall = -1.1 * height, 0.3 * height
    brow = ((crest - 0.2) / 2, (wall + height) / 2)
    earth = prism([(-0.2, 0), (-0.2, wall), brow, (brow[0], 0)], length).paint(_EARTH)
    turf = prism([(brow[0], 0), brow, (crest, height), (crest - 2, height), (2.6 * crest - 2, 0)], length)
    count = round(length / 4)
    piles = (
        row(post(0.3, wall + 0.35, 0.3), count + 1, x=(length - 0.3) / count)
        .at(z=0.05)
        .paint(p.WHITE)
        .decor()
    )
    return earth + turf.paint(p.MOWN) + post(length, wall + 0.1, 0.2).at(z=-0.1).paint(p.TIMBER) + piles


def _berms() -> Model:
    side = _bank(_LENGTH + 4.0, 3.6).turned(yaw=-90).at(_HALF_WIDTH, 0, -_LENGTH / 2 - 4.0)
    nose = panel([(0.0, 0.0), (12.3, 0.0), (6.0, 3.7), (3.9, 3.7), (0.0, 1.2)], 0.4).at(_HALF_WIDTH, 0, -1.8)
    flags = row(flag(4.2, p.RED), 4, z=12.0).at(_HALF_WIDTH + 4.6, 3.6, -26.0)
    strings = row(bunting(12.0).scaled(y=0.9).turned(yaw=90), 3, z=12.0).at(_HALF_WIDTH + 4.6, 6.7, -26.0)
    stop = _bank(2 * _HALF_WIDTH + 24.0, 7.5).at(z=-_LENGTH)
    pines = group(pine(height, p.BARK, p.NEEDLES).at(x, 7.4, -_LENGTH - 9.3) for x, height in _PINES)
    return mirror(side + nose.paint(p.STONE) + (flags + strings).decor()) + stop + pines


def _distance(metres: int) -> Model:
    """A board on each side."""
    sign = (
        board(f"{metres} M", p.AMBER).scaled(1.3, 1.3).at(y=2.4) + post(0.12, 2.0, 0.12).paint(p.NAVY).decor()
    )
    boards = group(sign.turned(yaw=-20 * side).at(side * (_HALF_WIDTH - 0.6)) for side in (-1, 1))
    return boards.at(z=-metres)


def _floor() -> Model:
    deck = post(2 * _HALF_WIDTH, _DECK, _DEEP).at(z=_DEEP / 2 - 0.4).paint(p.TIMBER)
    path = inlay(oblong(8.0, 8.0), 2).at(z=_DEEP + 3.6).paint(p.PATH)
    sand = row(inlay(oblong(1.8, _LENGTH), 2), 4, x=LANE).at(z=-_LENGTH / 2).paint(p.SAND)
    lawn = group(
        inlay(oblong(3 * LANE, 3.0)).at(z=-1.5 - 3.0 * strip).paint(p.MOWN if strip % 2 else p.LAWN)
        for strip in range(round(_LENGTH / 3.0))
    )
    bale = post(1.3, 0.55, 0.7, chamfer=0.06).paint(_STRAW)
    stack = row(bale, 2, x=1.35) + bale.turned(yaw=8).at(y=0.55)
    bales = mirror(stack.turned(yaw=80).at(LANE / 2, 0, -35.0) + stack.turned(yaw=-12).at(13.5, 0, 8.0))
    return deck + path + lawn + sand + bales + _pits()


def _pits() -> Model:
    """Of sand, with a kerb in the lane's colour, under each group of targets."""
    pits = [(-LANE, -float(distance), 2.6, p.BLUE) for distance, _, _ in _ROWS]
    pits += [(0.0, -11.8, 8.0, p.PINK), (0.0, -23.0, 4.0, p.PINK), (LANE, -24.6, 17.0, p.RED)]
    return group(
        (
            inlay(oblong(LANE - 1.8, length), 2).paint(colour)
            + inlay(oblong(LANE - 2.3, length - 0.6), 3).paint(p.SAND)
        ).at(x, 0, z)
        for x, z, length, colour in pits
    )


def _pier(width: float, depth: float, under: Triple, colour: Material) -> Model:
    x, height, z = under
    cap = post(width + 0.06, 0.1, depth + 0.06).at(y=height - 0.1).paint(colour)
    return (post(width, height - 0.1, depth).paint(p.NAVY) + cap).at(x, 0, z)


def _stands() -> Model:
    plinths = group(_pier(0.4, 0.3, top, p.WHITE) for top in _PLINTHS)
    beads = row(post(1.76, 0.08, 0.05), 2, z=0.15) + mirror(post(0.08, 2.0, 0.22).at(0.92))
    beads += row(post(1.76, 0.08, 0.05), 2, z=0.15).at(y=1.84)
    frame = _pier(1.94, 0.3, _GLASS, p.PINK) + beads.paint(p.NAVY).at(*_GLASS)
    blocks = mirror(_pier(0.4, 0.6, (1.1, _PLANK[1], 0.0), p.PINK)).at(_PLANK[0], 0, _PLANK[2])
    footings = _pier(2.3, 0.6, _WALL, p.PINK) + _pier(3.5, 0.7, _BIG_WALL, p.PINK)
    stake = (
        post(0.08, 1.45, 0.08).at(z=-0.17) + drum(0.4, 0.06).at(z=-0.17) + gem(0.08, 0.16).at(0, 1.5, -0.17)
    )
    return (
        plinths
        + frame
        + blocks
        + footings
        + group(stake.at(*foot) for foot in _DUMMIES).paint(p.NAVY).decor()
    )


def _tower() -> Model:
    """The range officer's."""
    legs = mirror(row(post(0.25, 8.4, 0.25), 2, z=2.8).at(1.4)).paint(p.NAVY)
    cabin = post(3.3, 1.1, 3.3).at(y=5.4).paint(p.painted(p.AMBER)) + post(3.5, 0.12, 3.5).at(y=6.5).paint(
        p.WHITE
    )
    brace = mirror(beam((-1.4, 0.4, 1.4), (1.4, 5.3, 1.4), 0.1, 0.1)).paint(p.WHITE).decor()
    braces = group(brace.turned(yaw=90 * side) for side in range(4))
    return legs + cabin + braces + big_top(2.9, 2.2, p.AMBER).at(y=8.5) + flag(1.8, p.RED).at(y=10.5).decor()


def _target(assembly: Assembly, foot: Triple, yaw: float = 0.0) -> Target:
    return Target(assembly, LINE + vec(foot), yaw)


GALLERY = Gallery(
    id="firing_range",
    plates=tuple(_target(alone(PLATE), top) for top in _PLINTHS),
    others=(
        _target(alone(WINDOW), _GLASS),
        _target(alone(PLANK), _PLANK),
        _target(alone(WALL), _WALL),
        _target(alone(BIG_WALL), _BIG_WALL),
        *(_target(alone(RED_BARREL), (x, 0.0, z)) for x, z in _BARRELS),
        _target(PYRAMID, _PYRAMID),
        *(_target(DUMMY, foot, TAU / 2) for foot in _DUMMIES),
    ),
    button=LINE + vec(_BUTTON).raised(1.0),
    bounds=area((LINE.x, 0.0, LINE.z - 22.0), 60.0, 80.0, 14.0),
)

DISTRICT = District(
    id="firing_range",
    name="Firing range",
    summary="Plates, breakables and barrels that blow up",
    colour="#f8a828",
    bounds=land.FIRING_RANGE,
    arrival=Viewpoint(LINE + Vec3(0.0, 0.0, 12.0), 0.0),
)

SITE = Site(
    model=group(
        [
            _floor(),
            _roof(),
            _berms(),
            _stands(),
            _bench().at(*_BENCH),
            _button().at(*_BUTTON),
            _tower().at(_HALF_WIDTH + 4.5, 0, 3.0),
            *(_bay(number, name, colour) for number, (name, colour) in enumerate(_LANES, 1)),
            *(_distance(metres) for metres, _, _ in _ROWS),
            *(
                tree(height, p.FOLIAGE).at(x, 0, z)
                for x, z, height in ((-22, 5, 8), (-27, 11, 6.5), (28, 10, 7))
            ),
        ]
    ).at(*LINE.triple()),
    supplies=tuple(
        Supply(item, LINE + vec(_BENCH) + Vec3(x, _TOP, 0.1), count, yaw * DEGREE)
        for item, x, count, yaw in _WARES
    ),
    stations=(
        Station(
            id="firing_range",
            name="Firing line",
            hint="{pick_up} takes a gun, and then its rounds. {next_item} changes what you hold, and {alt_fire} aims",
            bounds=area((LINE + vec(_BENCH)).triple(), 8.0, 5.0),
        ),
    ),
    features=(GALLERY, FUEL),
    district=DISTRICT,
)

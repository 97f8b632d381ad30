"""The oval itself: its paint and kerbs, what lines its bends, and the gates that a lap must pass."""

from itertools import pairwise

from kickback.content.levels.kit.forms import arc, band, decal, drum, hoop, inlay, oblong, polygon, post
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.festoons import flag
from kickback.content.levels.playground.signs import arrows, lettering
from kickback.content.levels.playground.world.land import BEND, OVAL, STRAIGHT, TRACK_MIDDLE
from kickback.content.toys.oddments import CONE
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import box
from kickback.core.trig import PI, sin_cos
from kickback.core.vec import Vec3
from kickback.sim.props.forms import alone
from kickback.sim.vehicles.laps import Circuit, Gate

HALF = OVAL.width / 2
LENGTH = 2 * (STRAIGHT + PI * BEND)
LINE = 28.0  # The x of the start, on the near straight.
NEAR = TRACK_MIDDLE.z - BEND  # The z of that straight's middle.
COAT = 3  # The layer of its paint, which is over the road's own.

_RUBBER = Material("#303448")
_GATES = 24
_LEEWAY = 2.0  # Metres that a car's middle may be off the tarmac.
_KERB_STONES = 56  # In a bend.
_RUN_OFF = 10.0


def place(along: float, outward: float = 0.0) -> Vec3:
    """So many metres round from the start, and outside the middle of the road."""
    half_laps, along = divmod(along + LINE + STRAIGHT / 2, LENGTH / 2)
    sine, cosine = sin_cos(max(along - STRAIGHT, 0.0) / BEND)
    reach = BEND + outward
    offset = Vec3(min(along, STRAIGHT) - STRAIGHT / 2 + reach * sine, 0.0, -reach * cosine)
    return TRACK_MIDDLE + offset * (-1.0 if half_laps % 2 else 1.0)


def _gate(along: float) -> Gate:
    return Gate(place(along).raised(1.0), place(along - 0.5).heading_to(place(along + 0.5)), HALF + _LEEWAY)


CIRCUIT = Circuit(
    id="oval", gates=tuple(_gate(LENGTH * n / _GATES) for n in range(_GATES)), controls="car", notice=45.0
)
RACING_LINE = tuple(place(LENGTH * n / 120, 3.2) for n in range(120))
"""It passes outside the cones."""

SLALOM = tuple(alone(CONE).at((x, 0.0, TRACK_MIDDLE.z + BEND - 1.5)) for x in range(-48, 49, 16))


def chequers(columns: int, rows: int, side: float) -> Model:
    """A `decal` about the origin."""
    square = decal(oblong(side, side))
    return group(
        square.at((x - (columns - 1) / 2) * side, (y - (rows - 1) / 2) * side).paint(
            p.NAVY if (x + y) % 2 else p.WHITE
        )
        for x in range(columns)
        for y in range(rows)
    )


def striped_hoop(radius: float, width: float, depth: float, colour: Material) -> Model:
    blocks = hoop(radius, width, depth, segments=20).shapes
    return group(Model([block]).paint(p.WHITE if n % 2 else colour) for n, block in enumerate(blocks))


def _tyre_arch() -> Model:
    """Half of a giant tyre, over a road that runs along Z."""
    inner, tread = HALF + 3.0, HALF + 6.4
    tyre = band(arc(2 * inner + 1.4, inner + 0.7, 14), arc(2 * tread, tread, 14), 3.6).paint(_RUBBER)
    rim = band(arc(2 * inner, inner, 14), arc(2 * inner + 1.4, inner + 0.7, 14), 4.0).paint(p.AMBER)
    lugs = group(box(1.5, 0.5, 3.8).at(y=tread).turned(roll=180 / 14 * (n - 6.5)) for n in range(14))
    word = group(
        lettering(letter, 1.7, p.AMBER).at(0, inner + 2.0, 1.81).turned(roll=10.5 * (3.5 - n))
        for n, letter in enumerate("KICKBACK")
    )
    return tyre + rim + lugs.paint(_RUBBER).decor() + around(word, 2)


def _kerb(inner: float, outer: float) -> Model:
    """Round the east bend, from its centre."""
    rays = [sin_cos(PI * n / _KERB_STONES) for n in range(_KERB_STONES + 1)]
    return group(
        inlay(
            [
                (s0 * inner, c0 * inner),
                (s1 * inner, c1 * inner),
                (s1 * outer, c1 * outer),
                (s0 * outer, c0 * outer),
            ],
            COAT,
        ).paint(p.WHITE if n % 2 else p.RED)
        for n, ((s0, c0), (s1, c1)) in enumerate(pairwise(rays))
    )


def _tyre_wall(colour: Material) -> Model:
    """Faces +Z, with a board over it that points to the right. Cars meet it as one smooth wall."""
    stack = drum(0.62, 1.1, sides=6) + inlay(polygon(0.34, 6)).at(y=1.1).paint(_RUBBER)
    paints = (_RUBBER, colour, _RUBBER, p.WHITE)
    tyres = group(stack.at(x=1.1 * (n - 6)).paint(paints[n % 4]) for n in range(13)).decor()
    board = box(5.4, 1.7, 0.12).paint(p.NAVY) + arrows(5, 1.5).turned(roll=-90).at(z=0.07)
    behind = board.at(y=2.4) + mirror(post(0.14, 1.6, 0.1).at(x=2.2)).paint(p.WHITE)
    behind += mirror(flag(5.5, colour).at(x=7.0))
    return tyres + post(14.2, 1.1, 1.0).paint(_RUBBER).hidden() + behind.at(z=-0.9).decor()


def _bend() -> Model:
    """The east one."""
    kerbs = _kerb(BEND - HALF - 0.8, BEND - HALF + 0.7) + _kerb(BEND + HALF - 0.7, BEND + HALF + 0.8)
    walls = group(
        _tyre_wall(p.VIOLET if n % 2 else p.RED).at(z=-BEND - HALF - _RUN_OFF).turned(yaw=-27 - 21 * n)
        for n in range(7)
    )
    boards = group(
        (box(1.9, 1.2, 0.1).paint(p.WHITE) + lettering(str(metres), 0.7, p.NAVY).at(z=0.06))
        .turned(yaw=-90)
        .at(-metres, 0.6, -BEND - HALF - 1.8)
        for metres in (50, 75, 100)
    )
    return (kerbs + walls + boards.decor()).at(x=STRAIGHT / 2)


def _grid() -> Model:
    """The line and the places behind it, for cars that face -Z."""
    slot = inlay(oblong(3.0, 0.25), COAT) + mirror(inlay(oblong(0.25, 1.2), COAT).at(1.375, 0, 0.725))
    slots = row(slot.at(-3.0, 0, 14.0) + slot.at(3.0, 0, 18.0), 3, z=8.0).paint(p.WHITE)
    return chequers(14, 3, 1.0).turned(pitch=-90).at(y=0.015 * COAT) + slots


MODEL = around(_bend(), 2).at(*TRACK_MIDDLE) + _grid().turned(yaw=-90).at(LINE, 0, NEAR)
MODEL += _tyre_arch().turned(yaw=90).at(*TRACK_MIDDLE).at(z=BEND)

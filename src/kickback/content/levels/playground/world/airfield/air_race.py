"""The air race: once round the world, through hoops on masts. A mast is solid, and a hoop is not."""

from kickback.content.levels.kit.forms import band, drum, sheet
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.signs import lettering
from kickback.content.levels.playground.world.land import RUNWAY, TERRAIN
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror
from kickback.core.shapes import beam, box
from kickback.core.trig import DEGREE, sin_cos_of_turns, yaw_of
from kickback.sim.vehicles.laps import Circuit, Gate

_RADIUS, _RIM = 11.0, 2.3
_SEGMENTS = 16
_STRIPE = 5.0  # Metres of a mast.
_ASTRIDE = 21.0  # From the middle of the runway to each of the start's masts.

# Each is x, z and metres above the land. A take-off with the stick left alone goes through the first.
_PLACES = (
    (400, 40, 33), (540, -28, 38), (480, -205, 26), (250, -265, 20), (30, -270, 36), (-175, -215, 30),
    (-320, -90, 26), (-325, 120, 20), (-190, 300, 32), (40, 375, 20), (175, 265, 30), (265, 120, 28),
)  # fmt: skip
_CENTRES = [TERRAIN.on_ground(x, z).raised(height) for x, z, height in _PLACES]


def _gate(number: int) -> Gate:
    """It faces halfway between the legs that meet at it; but the start faces along the runway."""
    before, centre, after = (_CENTRES[(number + step) % len(_CENTRES)] for step in (-1, 0, 1))
    way = (before.heading_to(centre) + centre.heading_to(after)).unit()
    # The rim counts as in.
    return Gate(centre, way if number else RUNWAY.points[0].heading_to(RUNWAY.points[1]), _RADIUS + _RIM)


CIRCUIT = Circuit(
    id="air_race",
    gates=tuple(map(_gate, range(len(_CENTRES)))),
    controls="plane",
    notice=230.0,
    numbered=True,
)


def _hoop(*colours: Material) -> Model:
    """It glows a little, so that it is as bright against the sun as with it."""
    paints = [Material(each.colour, glow=0.6) for each in colours]
    ends = [sin_cos_of_turns(step / _SEGMENTS) for step in (0, 1)]
    inner, outer = ([(x * reach, y * reach) for x, y in ends] for reach in (_RADIUS, _RADIUS + _RIM))
    segment = band(inner, outer, 1.2)
    return group(
        segment.turned(roll=360 * n / _SEGMENTS).paint(paints[n % 2]) for n in range(_SEGMENTS)
    ).decor()


def _mast(height: float) -> Model:
    """It hangs from the origin, and goes a little into the ground."""
    count = round(height / _STRIPE) + 1
    length = (height + 2.0) / count
    return group(
        drum(0.75 + 0.25 * n, length, sides=6, top=(0.5 + 0.25 * n) / (0.75 + 0.25 * n))
        .at(y=-length * (n + 1))
        .paint(p.WHITE if n % 2 else p.RED)
        for n in range(count)
    )


def _plaque(text: str) -> Model:
    """Over a hoop, and lettered on the side that a racer comes from."""
    plate = box(2.9 * len(text) + 1.6, 5.2, 0.4).paint(p.NAVY).decor()
    return (plate + lettering(text, 3.4, Material(p.WHITE.colour, glow=0.8)).at(z=0.35)).at(
        y=_RADIUS + _RIM + 2.4
    )


def _start(height: float) -> Model:
    top, rim = _RADIUS + 2.0, _RADIUS + _RIM
    stays = group(beam((_ASTRIDE, y, 0), (rim * 0.86, y * 0.6, 0), 0.3, 0.3) for y in (-10.0, 10.0))
    pennant = sheet([(0.0, -3.0), (6.5, -1.6), (0.0, 0.0)]).at(_ASTRIDE, top).paint(p.AMBER)
    side = _mast(height + top).at(_ASTRIDE, top) + stays.paint(p.NAVY).decor() + pennant
    return _hoop(p.NAVY, p.WHITE) + mirror(side) + _plaque("START")


def _marker(number: int, gate: Gate) -> Model:
    height, rim = _PLACES[number][2], _RADIUS + _RIM
    turning = _hoop(p.RED, p.AMBER) + _mast(height - rim).at(y=-rim) + _plaque(str(number))
    return (
        (turning if number else _start(height))
        .turned(yaw=yaw_of(gate.way) / DEGREE)
        .at(*gate.centre.triple())
    )


MODEL = group(_marker(number, gate) for number, gate in enumerate(CIRCUIT.gates))

"""What stands on the airfield."""

from itertools import pairwise

from kickback.content.levels.kit.forms import (
    arc,
    band,
    decal,
    drum,
    gem,
    hoop,
    oblong,
    polygon,
    post,
    rod,
    sheet,
    strut,
    tube,
)
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.festoons import bunting, flag
from kickback.content.levels.playground.signs import board, lettering
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import Pair, beam, block, box, lathe

HANGAR_SPAN, HANGAR_LENGTH = 23.0, 20.0
_HANGAR_RISE = 9.5
_BAYS = 5

_SHAFT = 5.0  # Metres square.
_STAIR = 1.7  # Metres wide.
_FLIGHT, _STEPS = 3.0, 10
DECK = 4 * _FLIGHT
_CAB = 2.9  # Metres high.

_BLUE_TIN = Material(p.BLUE.colour, "corrugated")
_WHITE_TIN = Material(p.WHITEWASH.colour, "corrugated")
_BEACON = Material("#ff5040", glow=1.0)
_SCREEN = Material("#58f0b0", glow=0.9)


def _vault(inside: float, outside: float, depth: float) -> Model:
    """A length of the hangar's arch, between two distances out from its inner face."""
    inner, outer = (arc(HANGAR_SPAN + 2 * gap, _HANGAR_RISE + gap, 12) for gap in (inside, outside))
    return band(inner, outer, depth)


def _wings() -> Model:
    """An airman's badge, about the origin."""
    feathers = group(
        sheet([(0.6, y - 0.2), (reach - 0.4, y - 0.2), (reach, y + 0.2), (0.6, y + 0.2)])
        for reach, y in ((4.6, 0.5), (3.8, 0.0), (3.0, -0.5))
    )
    roundel = group(
        sheet(polygon(radius, 14)).at(z=0.04 * (n + 1)).paint(colour)
        for n, (radius, colour) in enumerate(((1.25, p.NAVY), (0.9, p.WHITE), (0.5, p.RED)))
    )
    return mirror(feathers).paint(p.AMBER) + roundel


def hangar() -> Model:
    """A striped vault that runs east and west."""
    bay = HANGAR_LENGTH / _BAYS
    skin = group(
        _vault(0.0, 0.3, bay).at(z=bay * (n - (_BAYS - 1) / 2)).paint(_WHITE_TIN if n % 2 else _BLUE_TIN)
        for n in range(_BAYS)
    )
    portal = _vault(-0.15, 1.1, 0.7).paint(p.WHITEWASH) + _vault(1.1, 1.35, 1.0).paint(p.NAVY).decor()
    portal += mirror(post(2.2, 1.5, 1.6, top=(0.75, 0.8)).at(x=HANGAR_SPAN / 2 + 0.6)).paint(p.NAVY)
    portal += _wings().at(0, _HANGAR_RISE + 1.0, 0.55) + mirror(flag(3.2, p.RED).at(8.6, 7.6).decor())
    portal += bunting(13.0).scaled(y=0.8).at(0, 7.7, 0.2).decor()
    bench = post(1.0, 0.95, 4.0).paint(p.painted(p.RED)) + post(1.15, 0.08, 4.2).at(y=0.95).paint(p.TIMBER)
    benches = bench.at(10.2, 0, -3.0) + bench.at(-10.2, 0, 4.0)
    return (skin + around(portal.at(z=HANGAR_LENGTH / 2), 2) + benches).turned(yaw=90)


def _parapet(*corners: tuple[float, float, float]) -> Model:
    """Along the floor between them."""
    walls = group(
        beam((a[0], a[1] + 0.3, a[2]), (b[0], b[1] + 0.3, b[2]), 0.12, 1.2) for a, b in pairwise(corners)
    )
    return walls.paint(p.painted(p.BLUE))


def _flight() -> Model:
    """Up the shaft's +Z side toward +X, to a landing at the corner."""
    near, far, tread, riser = _SHAFT / 2, _SHAFT / 2 + _STAIR, _SHAFT / _STEPS, _FLIGHT / _STEPS
    steps = group(
        block((tread * n - near, riser * n - 0.1, near), (tread * (n + 1) - near, riser * (n + 1), far))
        for n in range(_STEPS)
    )
    landing = block((near, _FLIGHT - 0.3, near), (far, _FLIGHT, far))
    corner = ((near, _FLIGHT, far), (far, _FLIGHT, far), (far, _FLIGHT, near))
    return (steps + landing).paint(p.TIMBER) + _parapet((-near, 0.0, far), *corner)


def _cab() -> Model:
    """Open all round, on the tower's deck."""
    posts = around(beam((2.2, 0, 2.2), (2.75, _CAB, 2.75), 0.2, 0.2), 4).paint(p.NAVY)
    roof = lathe([(4.6, 0.0), (5.0, 0.45)], sides=4).paint(p.WHITE)
    roof += lathe([(5.0, 0.45), (0.7, 1.7)], sides=4).paint(Material(p.RED.colour, "shingles"))
    aerial = rod(0.06, 3.4).paint(p.WHITE) + gem(0.3, 0.7, sides=6).at(y=3.5).paint(_BEACON)
    aerial += row(box(1.5, 0.06, 0.06), 3, y=0.35).at(y=2.2).paint(p.WHITE)
    desk = post(3.2, 0.95, 0.7, top=(1.0, 1.2)).paint(p.NAVY)
    desk += (
        row(box(0.7, 0.5, 0.08).paint(p.WHITE) + decal(oblong(0.6, 0.4)).at(z=0.05).paint(_SCREEN), 3, x=0.95)
        .turned(pitch=-20)
        .at(y=1.2)
        .decor()
    )
    return posts + (roof + aerial.decor().at(y=1.7)).at(y=_CAB) + desk.at(z=-1.6).turned(yaw=90)


def control_tower() -> Model:
    """Its stairs begin on the +Z side, and go once round."""
    near, far = _SHAFT / 2, _SHAFT / 2 + _STAIR
    shaft = post(_SHAFT, DECK - 0.3, _SHAFT).paint(p.WHITEWASH)
    shaft += post(_SHAFT + 0.06, 1.0, _SHAFT + 0.06).paint(p.STONE).decor()
    porthole = decal(polygon(0.62, 10)).paint(p.BLUE) + decal(polygon(0.46, 10)).at(z=0.01).paint(p.NAVY)
    shaft += around(row(porthole, 2, y=2.8).at(0, 6.0, near + 0.02), 4)
    squares: list[Pair] = [(x, y) for x in range(4) for y in range(2) if (x + y) % 2]
    chequer = group(
        decal(oblong(1.25, 1.25)).at(1.25 * (x - 1.5), DECK - 0.93 - 1.25 * y) for x, y in squares
    )
    flights = group(_flight().turned(yaw=90 * n).at(y=_FLIGHT * n) for n in range(4))
    deck = block((-near, DECK - 0.3, -far), (far, DECK, far)).paint(p.TIMBER)
    rail = _parapet(
        *((x, DECK, z) for x, z in ((-near, far), (far, far), (far, -far), (-near, -far), (-near, 1.2)))
    )
    piers = around(post(0.22, DECK, 0.22).at(far, 0, far), 4).paint(p.WHITE).decor()
    name = board("AIRFIELD", p.RED).scaled(2.0, 1.6).at(0.8, DECK + 0.35, far + 0.1)
    return (
        shaft
        + around(chequer.at(z=near + 0.02), 4).paint(p.RED)
        + flights
        + deck
        + rail
        + piers
        + name
        + _cab().at(0.6, DECK)
    )


def fuel_stand() -> Model:
    """A tank on cradles, and its pump."""
    barrel = lathe([(0.5, -2.6), (1.1, -2.2), (1.1, 2.2), (0.5, 2.6)], sides=10).paint(p.AMBER)
    straps = row(drum(1.14, 0.2, sides=10).at(y=-0.1), 2, y=3.4).paint(p.NAVY).decor()
    tank = (barrel + straps).turned(roll=90) + lettering("FUEL", 0.44, p.NAVY).at(z=1.07)
    cradles = row(post(0.4, 1.0, 2.0, top=(1.0, 0.7)), 2, x=3.4).paint(p.STONE)
    pump = (
        post(0.6, 1.5, 0.45, chamfer=0.05).paint(p.RED)
        + gem(0.26, 0.5, sides=8).at(y=1.72).paint(p.WHITE).decor()
    )
    pump += decal(oblong(0.4, 0.3)).at(0, 1.15, 0.24).paint(p.WHITE) + strut(
        (0.3, 1.1, 0), (0.6, 0.1, 0.3), 0.04
    ).paint(p.NAVY)
    return tank.at(y=1.7) + cradles + pump.at(-3.4, 0, 1.2)


def windsock() -> Model:
    """It blows back along the runway, toward the plane."""
    spine = [(-0.8 * n, -0.035 * n * n, 0.3 * n) for n in range(6)]
    sock = group(
        tube(a, b, 0.62 - 0.08 * n, sides=8, tip=(0.54 - 0.08 * n) / (0.62 - 0.08 * n)).paint(
            p.WHITE if n % 2 else p.ORANGE
        )
        for n, (a, b) in enumerate(pairwise(spine))
    )
    mouth = hoop(0.58, 0.1, 0.1, segments=8).turned(yaw=-70).paint(p.NAVY)
    mast = drum(0.12, 6.6, sides=6, top=0.6).paint(p.WHITE) + drum(0.5, 0.4, sides=6, top=0.6).paint(p.RED)
    return mast + (sock + mouth).at(y=7.2).decor()

"""What stands beside the near straight: the gantry, the grandstand, the pits and the timekeeper's tower."""

from kickback.content.levels.kit.fittings import awning
from kickback.content.levels.kit.forms import decal, disc, drum, oblong, post, strut
from kickback.content.levels.kit.masonry import railing, stairs
from kickback.content.levels.kit.steelwork import truss
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.festoons import big_top, bunting, flag
from kickback.content.levels.playground.signs import lettering
from kickback.content.levels.playground.world.land import PIT_LANE, TRACK_MIDDLE
from kickback.content.levels.playground.world.race_track.oval import HALF, LINE, NEAR, chequers
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import box, prism

_GO = Material("#50ff78", glow=2.2)
_FLOOD = Material("#fff8dc", glow=1.4)
_WINDOW = Material("#58b8ec", glow=0.25)
_SHADE = Material("#34406c")
_SLOGANS = (("KICKBACK", p.RED), ("FLAT OUT", p.BLUE), ("NO BRAKES", p.TEAL), ("GO GO GO", p.VIOLET))
_TIERS, _RISE, _TREAD = 7, 0.62, 1.25
_STAND = 36.0  # Metres long.
_BAY = 6.5


def _gantry() -> Model:
    """Across a road that runs along Z."""
    reach = HALF + 2.0
    leg = truss(8.4, 1.2, p.WHITE) + post(1.7, 1.0, 1.7).paint(p.VIOLET) + flag(3.0, p.VIOLET).at(y=8.4)
    face = lettering("START - FINISH", 0.85) + mirror(chequers(4, 3, 0.62).at(7.0, 0, 0.02))
    span = box(2 * reach - 1.2, 2.0, 0.9).paint(p.VIOLET) + around(face.at(z=0.46), 2)
    lights = box(4.6, 0.9, 0.4).paint(p.NAVY) + row(disc(0.3, 0.5), 5, x=0.88).paint(_GO)
    return mirror(leg.at(x=reach)) + span.at(y=7.3) + lights.at(y=5.85).decor()


def _hoardings(count: int) -> Model:
    """A low wall from left to right, lettered toward +Z."""
    panels = (
        (decal(oblong(5.8, 0.9)).paint(colour) + lettering(words, 0.55)).at(
            6.0 * (n - (count - 1) / 2), 0.6, 0.22
        )
        for n in range(count)
        for words, colour in [_SLOGANS[n % len(_SLOGANS)]]
    )
    return post(6.0 * count, 1.15, 0.4).paint(p.WHITEWASH) + group(panels)


def _grandstand() -> Model:
    """Faces +Z, with its front on the origin. Stairs go up its middle."""
    half, back, top = _STAND / 2, -_TIERS * _TREAD, _TIERS * _RISE
    wing = half - 1.0
    tiers = group(post(wing, _RISE * (n + 1), _TREAD).at(z=-_TREAD * (n + 0.5)) for n in range(_TIERS))
    bench = prism([(0.25, 0.0), (0.25, 0.18), (-0.25, 0.62), (-0.25, 0.0)], wing / 3 - 0.5).decor()
    seats = group(
        bench.at(wing / 3 * (block - 1), _RISE * (n + 1), -_TREAD * (n + 0.75)).paint(
            p.BUNTING[(n + 2 * block) % 6]
        )
        for n in range(_TIERS)
        for block in range(3)
    )
    cheek = (
        prism([(0.0, 0.0), (0.0, 1.5), (back, top + 1.1), (back, 0.0)], 0.4).at(x=half + 0.2).paint(p.VIOLET)
    )
    aisle = stairs(2.0, top, -back, p.STONE, p.WHITE, p.VIOLET).at(z=back)
    wall = post(_STAND + 0.8, top + 1.1, 0.4).at(z=back - 0.2).paint(p.WHITEWASH)
    name = decal(oblong(24.0, 3.0)).paint(p.VIOLET) + lettering("KICKBACK RING", 1.8)
    mast = post(0.35, 10.5, 0.35).at(z=back - 0.2) + strut((0, 6.4, back), (0, 8.7, -2.0), 0.12)
    masts = group(
        mast.paint(p.WHITE).at(x=_STAND * (n / 4 - 0.5))
        + flag(3.0, colour).at(_STAND * (n / 4 - 0.5), 10.5, back)
        for n, colour in enumerate((p.RED, p.AMBER, p.TEAL, p.BLUE, p.PINK))
    )
    roof = awning(_STAND + 2.0, 1.0 - back, 1.2, 19, (p.VIOLET, p.WHITE)).at(0, 10.0, back - 0.6)
    sides = mirror((tiers.paint(p.STONE) + seats).at(x=1.0 + wing / 2) + cheek)
    return sides + aisle + wall + name.turned(yaw=180).at(0, 3.1, back - 0.42) + masts + roof


def _garage(number: int, colour: Material) -> Model:
    """Open toward +Z, with its front on the origin."""
    walls = mirror(post(0.5, 3.6, 8.0).at(_BAY / 2 - 0.25, 0, -4.0)) + post(_BAY - 1.0, 3.6, 0.4).at(z=-7.8)
    lid = post(_BAY, 1.2, 8.0).at(0, 3.6, -4.0)
    fascia = decal(oblong(_BAY - 0.3, 0.95)).paint(colour) + lettering(f"PIT {number}", 0.6)
    chest = post(1.6, 1.1, 0.6).paint(colour) + row(decal(oblong(1.3, 0.06)), 3, y=0.28).at(
        0, 0.6, 0.31
    ).paint(p.WHITE)
    inside = chest.at(-1.5, 0, -7.2) + drum(0.45, 1.3, sides=6).at(2.0, 0, -6.9).paint(_SHADE)
    inside += decal(oblong(_BAY - 1.0, 0.6)).at(0, 2.0, -7.58).paint(colour)
    inside += box(3.0, 0.08, 0.3).at(0, 3.54, -3.0).paint(_FLOOD).decor()
    inside += post(_BAY - 1.0, 0.04, 7.6).at(z=-3.8).paint(p.turf(colour))
    shutter = decal(oblong(_BAY - 1.6, 3.0)).paint(colour) + lettering(str(number), 1.8).at(z=0.02)
    rear = (shutter.at(y=1.6) + fascia.at(y=4.2)).at(z=8.02).turned(yaw=180)
    return (walls + lid).paint(p.WHITEWASH) + fascia.at(0, 4.2, 0.02) + inside + rear


def _pits() -> Model:
    colours = (p.RED, p.BLUE, p.ORANGE, p.TEAL, p.PINK)
    garages = group(_garage(n + 1, colour).at(x=_BAY * (n - 2)) for n, colour in enumerate(colours))
    terrace = railing(5 * _BAY - 0.4, 1.0, 11, p.WHITE).at(z=-0.2)
    terrace += group(
        (drum(0.06, 2.4, sides=3).paint(p.WHITE) + big_top(1.9, 0.8, colours[n + 2]).at(y=2.4)).at(
            2 * _BAY * n / 2, 0, -3.0
        )
        for n in (-2, 0, 2)
    ).decor()
    steps = stairs(2.0, 4.8, 8.0, p.STONE, p.WHITE, p.VIOLET).turned(yaw=90).at(2.5 * _BAY, 0, -7.0)
    return garages + terrace.at(y=4.8) + steps


def _tower() -> Model:
    shaft = drum(2.3, 9.0, top=0.8).paint(p.WHITEWASH) + drum(2.35, 1.2).paint(p.VIOLET).decor()
    cabin = drum(2.0, 1.0, top=1.75).at(y=9.0).paint(p.VIOLET) + drum(3.2, 2.0, top=1.1).at(y=10.0).paint(
        _WINDOW
    )
    cabin += around(post(0.2, 2.0, 0.2).at(0, 10.0, 3.4).turned(yaw=22.5), 8).paint(p.WHITE).decor()
    return shaft + cabin + big_top(4.4, 2.4, p.VIOLET).at(y=12.5) + flag(3.0, p.RED).at(y=14.6)


def _floodlight() -> Model:
    head = box(3.4, 1.8, 0.3).paint(p.NAVY) + row(row(decal(oblong(0.8, 0.6)), 3, x=1.05), 2, y=0.82).at(
        z=0.17
    )
    return (
        drum(0.3, 15.0, sides=5, top=0.5).paint(p.WHITE)
        + head.paint(_FLOOD).turned(pitch=20).at(0, 15.4, 0.3).decor()
    )


_PIT_FRONT = PIT_LANE.bounds.high.z

MODEL = (
    _gantry().turned(yaw=90).at(LINE, 0, NEAR)
    + (_hoardings(6).at(z=2.2) + _grandstand()).at(LINE + 21.0, 0, NEAR - HALF - 5.0)
    + (_hoardings(6) + _hoardings(6).turned(yaw=180).decor().at(z=-0.01)).at(
        LINE - 19.0, 0, NEAR + HALF + 2.0
    )
    + _pits().turned(yaw=180).at(LINE - 16.0, 0, _PIT_FRONT)
    + _tower().at(LINE + 7.0, 0, _PIT_FRONT + 5.0)
    + (bunting(11.0).at(y=6.0) + mirror(flag(7.5, p.VIOLET).at(x=5.5))).at(z=NEAR - HALF - 4.0)
    + around(mirror(_floodlight().turned(yaw=40).at(85.0, 0, 30.0)), 2).at(*TRACK_MIDDLE)
)

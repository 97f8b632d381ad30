"""What is built on the snow field. Each part stands on the origin and faces +Z, but for the lift."""

from itertools import pairwise

from kickback.content.levels.kit.forms import arc, band, decal, drum, oblong, panel, post, rod, sheet, strut
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.festoons import bunting
from kickback.content.levels.playground.signs import board
from kickback.content.levels.playground.world import land
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import box, lathe
from kickback.core.trig import DEGREE, yaw_of
from kickback.core.vec import Vec3

_SNOW = Material("#f0f6ff", "snow")
_LOGS = Material("#c07840", "planks")
_BEAMS = Material("#6c4030")
_BLOCKS = Material("#dcecff", "ashlar")
_LAMPLIT = Material("#ffc860", glow=1.0)
_PITCH = 38.0  # Of the lodge's roof, in degrees.
_PYLONS = 6
_CABLE = 9.0  # Metres up.


def fir(height: float) -> Model:
    """Each skirt of boughs wears a cap of snow."""
    skirt = drum(0.3, 0.34, sides=7, top=0.0).paint(p.NEEDLES)
    skirt += drum(0.245, 0.27, sides=7, top=0.0).at(y=0.085).paint(_SNOW)
    sizes = ((1.0, 0.2), (0.82, 0.38), (0.62, 0.56), (0.42, 0.73))
    crown = group(skirt.scaled(size, 0.5 + size / 2, size).turned(yaw=90 * y).at(y=y) for size, y in sizes)
    return (drum(0.03, 0.4, sides=5).paint(p.BARK) + crown.decor()).scaled(height, height, height)


def gateway() -> Model:
    upright = drum(0.3, 5.6).paint(_BEAMS) + drum(0.42, 0.35, top=0.4).at(y=5.6).paint(_SNOW).decor()
    fence = row(post(0.16, 1.3, 0.16), 4, x=2.2) + row(box(7.4, 0.14, 0.08), 2, y=0.45).at(y=0.9)
    over = board("SNOW FIELD", p.PINK).scaled(2.2, 1.6).at(y=5.0) + bunting(8.2).at(y=4.3).decor()
    return mirror(upright.at(x=4.3) + fence.paint(_LOGS).at(x=8.3)) + over


def slalom_gate(colour: Material) -> Model:
    poles = rod(0.04, 2.2).at(z=0.5) + rod(0.04, 2.2).at(z=-0.5)
    return (poles + sheet(oblong(1.0, 0.65)).turned(yaw=90).at(y=1.8)).paint(colour)


def _window() -> Model:
    panes = row(mirror(decal(oblong(0.42, 0.5)).at(0.25, 0, 0.01)), 2, y=0.58).paint(_LAMPLIT)
    shutters = mirror(decal(oblong(0.4, 1.3)).at(x=0.82)).paint(p.painted(p.RED))
    sill = box(1.5, 0.14, 0.3).at(0, -0.7, 0.1).paint(_SNOW).decor()
    return (decal(oblong(1.15, 1.3)).paint(p.WHITE) + panes + shutters + sill).at(z=0.02)


def lodge() -> Model:
    walls = post(10.2, 1.0, 9.2).paint(p.STONE) + post(10.0, 3.0, 9.0).at(y=1.0).paint(_LOGS)
    walls += panel([(-5.0, 4.0), (5.0, 4.0), (0.0, 7.9)], 9.0).paint(_LOGS)
    slope = box(8.2, 0.3, 11.4).paint(p.painted(p.RED)) + box(8.1, 0.45, 11.2, chamfer=0.15).at(y=0.37).paint(
        _SNOW
    )
    roof = mirror(slope.turned(roll=-_PITCH).at(3.1, 5.65, 0.3))
    chimney = post(1.2, 4.0, 1.2).paint(p.STONE) + post(1.45, 0.35, 1.45, chamfer=0.1).at(y=4.0).paint(_SNOW)
    balcony = box(8.0, 0.2, 1.3).at(y=3.7) + box(8.0, 0.12, 0.12).at(0, 4.7, 0.6)
    balcony += row(post(0.12, 0.9, 0.06), 17, x=0.48).at(0, 3.8, 0.6).decor() + mirror(
        post(0.22, 3.6, 0.22).at(3.8, 0, 0.5)
    )
    door = decal(oblong(1.7, 2.6)).paint(p.WHITE) + decal(oblong(1.4, 2.45)).at(0, -0.07, 0.01).paint(
        p.painted(p.RED)
    )
    front = mirror(_window().at(2.9, 2.2)) + _window().at(y=5.4) + door.at(0, 1.4, 0.12)
    sides = mirror(row(_window(), 2, x=4.0).at(0, 2.2, 5.0).turned(yaw=90))
    return (
        walls + roof + chimney.at(2.6, 5.0, -1.5) + balcony.at(z=5.15).paint(_BEAMS) + front.at(z=4.5) + sides
    )


def igloo() -> Model:
    shell = lathe([(2.8, 0.0), (2.6, 1.0), (2.0, 1.9), (1.05, 2.55), (0.0, 2.75)], sides=12)
    porch = band(arc(1.5, 1.3, 6), arc(2.2, 1.7, 6), 1.8).at(z=2.9)
    return (shell + porch).paint(_BLOCKS) + decal(arc(1.5, 1.3, 6)[::-1]).at(z=2.85).paint(_LAMPLIT)


def _chair(colour: Material) -> Model:
    seat = box(1.6, 0.1, 0.6).at(y=-2.6) + box(1.6, 0.55, 0.1).at(0, -2.25, 0.3)
    return (rod(0.05, 2.1).at(0, -2.1, 0.3).paint(p.NAVY) + seat.paint(colour)).decor()


def chair_lift(foot: Vec3, head: Vec3) -> Model:
    """It stands on the land, wherever that is."""
    yaw, aside = yaw_of(head - foot) / DEGREE, foot.heading_to(head).rightward() * 2.0
    places = [foot.lerp(head, number / (_PYLONS - 1)) for number in range(_PYLONS)]
    tops = [land.TERRAIN.on_ground(at.x, at.z).raised(_CABLE) for at in places]
    pylon = drum(0.45, _CABLE + 2.0, sides=6, top=0.55).at(y=-_CABLE - 2.0) + box(4.6, 0.35, 0.5)
    pylon = pylon.paint(p.RED) + mirror(box(0.25, 0.3, 2.0).at(x=2.0)).paint(p.NAVY).decor()
    spans = [
        (low.plus(aside, side), high.plus(aside, side)) for low, high in pairwise(tops) for side in (-1, 1)
    ]
    return (
        group(pylon.turned(yaw=yaw).at(*top) for top in tops)
        + group(strut(low.triple(), high.triple(), 0.05) for low, high in spans).paint(p.NAVY)
        + group(
            _chair(p.BUNTING[(number + n) % 6])
            .turned(yaw=yaw + 180 * (number % 2))
            .at(*low.lerp(high, share))
            for number, (low, high) in enumerate(spans)
            for n, share in enumerate((0.2 + number % 2 * 0.2, 0.7 + number % 2 * 0.2))
        )
    )

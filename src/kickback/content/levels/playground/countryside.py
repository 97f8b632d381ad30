"""What lies beyond the walls: a fair, green hills, and a mountain to the north west. Nothing here is solid."""

from kickback.content.levels.kit.forms import drum, gem, hoop, post, spokes, strut, tube
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.festoons import big_top, flag, tree
from kickback.content.levels.playground.grounds import OUTSIDE
from kickback.content.levels.playground.world import land
from kickback.content.toys.markings import gored
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror
from kickback.core.rng import Rng
from kickback.core.shapes import box, lathe
from kickback.core.trig import sin_cos_of_turns
from kickback.sim.landscape import Landscape

_CARS = 12


def _big_wheel(radius: float) -> Model:
    hub = radius + 4.0
    frame = hoop(radius - 0.25, 0.5, 0.5, segments=2 * _CARS).paint(p.WHITE)
    frame += hoop(radius * 0.55, 0.35, 0.35, segments=_CARS).paint(p.RED)
    frame += spokes(strut((0, 0, 0), (0, radius, 0), 0.22), _CARS).paint(p.WHITE)
    frame += drum(1.6, 2.6, sides=8).turned(pitch=90).at(z=-1.3).paint(p.AMBER)
    car = drum(1.1, 1.2, sides=6, top=1.3).at(y=-3.1) + drum(1.6, 0.9, sides=6, top=0.0).at(y=-0.9)
    car += drum(0.2, 1.2, sides=3).at(y=-2.0).paint(p.WHITE)
    colours = (p.RED, p.AMBER, p.TEAL, p.BLUE, p.PINK, p.VIOLET)
    for n in range(_CARS):
        sine, cosine = sin_cos_of_turns(n / _CARS)
        frame += car.at(radius * sine, radius * cosine, 1.2).paint(colours[n % len(colours)])
    legs = mirror(tube((radius * 0.5, 0, -1.2), (0, hub, -1.2), 0.6, sides=4)).paint(p.NAVY)
    return frame.at(y=hub) + legs


def _balloon(size: float, first: Material, second: Material) -> Model:
    profile = [(0.0, -1.36), (0.2, -1.35), (0.84, -0.52), (1.0, 0.05), (0.84, 0.58), (0.46, 0.9), (0.0, 1.0)]
    envelope = gored(lathe(profile, sides=12), 12, (first, second) * 6)
    ropes = mirror(strut((0.1, -1.65, 0), (0.18, -1.35, 0), 0.015)).paint(p.NAVY)
    return (envelope + ropes + box(0.24, 0.18, 0.24).at(y=-1.72).paint(p.BARK)).scaled(size, size, size)


def _marquee(radius: float, colour: Material) -> Model:
    canvas = drum(radius * 0.92, 5.0, sides=12).paint(p.WHITE) + big_top(radius, radius * 0.75, colour).at(
        y=5.5
    )
    return canvas + flag(3.0, colour).at(y=5.2 + radius * 0.75)


def _windmill() -> Model:
    sail = box(0.4, 10.0, 0.3).at(y=5.0).paint(p.BARK) + box(2.2, 7.4, 0.15).at(1.2, 6.2).paint(p.WHITE)
    tower = drum(4.2, 16.0, top=0.62).paint(p.WHITE) + gem(3.4, 7.0, sides=8).at(y=16.0).paint(p.RED)
    door = post(1.6, 2.8, 0.6).at(z=3.7).paint(p.NAVY)
    return tower + door + spokes(sail, 4).turned(roll=25).at(0, 15.5, 4.2)


def _copses() -> Model:
    rng, trees = Rng(3), []
    for n in range(16):
        along = (-36, -17, 13, 27)[n % 4] + rng.between(-3, 3)
        one = tree(rng.between(8, 12), p.BLOSSOM if n % 5 == 3 else p.FOLIAGE, boughs=1)
        one = one.turned(yaw=rng.between(0, 360)).at(along, 0, -OUTSIDE - rng.between(5, 12))
        trees.append(one.turned(yaw=90 * (n // 4)))
    return group(trees)


COUNTRYSIDE = (
    _copses()
    + _big_wheel(17.0).turned(yaw=-18).at(34, 0, -72)
    + _marquee(11.0, p.BLUE).at(62, 0, -24)
    + _marquee(9.0, p.PINK).at(22, 0, 60)
    + _windmill().turned(yaw=115).at(-74, 0, 30)
    + _balloon(7.0, p.RED, p.AMBER).at(-8, 52, -120)
    + _balloon(6.0, p.TEAL, p.WHITE).at(110, 48, 30)
    + _balloon(6.0, p.VIOLET, p.PINK).at(-60, 50, 120)
).decor()

LANDSCAPE = Landscape(
    grass=("#48a450", "#6cbc4c", "#9ccc50"), rock="#8c90b0", snow="#eef4ff", snow_line=95.0,
    tarmac="#585c70", dirt="#d0a468", lines="#fcf8f0", snowfields=(land.SNOW_FIELD,),
)  # fmt: skip

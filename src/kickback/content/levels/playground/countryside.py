"""What lies beyond the walls: a fair, a windmill, wind turbines and farms, and the colours of the land."""

from kickback.content.levels.kit.forms import (
    band,
    decal,
    diamond,
    disc,
    dome,
    drum,
    gem,
    hoop,
    lancet,
    line,
    panel,
    post,
    spokes,
    strut,
    tube,
)
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.festoons import big_top, flag, striped, tree
from kickback.content.levels.playground.grounds import OUTSIDE
from kickback.content.levels.playground.world import land
from kickback.content.levels.playground.world.waymarks import FLAGS
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, rotation
from kickback.core.rng import Rng
from kickback.core.shapes import box, lathe
from kickback.core.trig import DEGREE, sin_cos_of_turns
from kickback.core.vec import Vec3
from kickback.sim.landscape import Crop, Landscape, Ornament

_CARS = 12
_MAST = 42.0
_WINDMILL = (-74.0, 30.0, 115.0)  # Its x, z and yaw.
_TURBINES = ((256.0, 258.0), (330.0, 470.0), (190.0, 520.0), (40.0, 560.0), (470.0, 420.0))
_UPWIND = -125.0
_CROPS = ("#dcb040", "#8cb840", "#9c7cd0", "#e4d040", "#a87850", "#d89c3c", "#b8c448")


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
    legs = mirror(tube((radius * 0.5, -0.3, -1.2), (0, hub, -1.2), 0.6, sides=4)).paint(p.NAVY)
    return frame.at(y=hub).decor() + legs + post(radius * 1.2, 0.3, 6.0).at(y=-0.1).paint(p.TIMBER)


def _balloon(size: float, first: Material, second: Material) -> Model:
    profile = [(0.0, -1.36), (0.2, -1.35), (0.84, -0.52), (1.0, 0.05), (0.84, 0.58), (0.46, 0.9), (0.0, 1.0)]
    envelope = striped(lathe(profile, sides=12), first, second)
    ropes = mirror(strut((0.1, -1.65, 0), (0.18, -1.35, 0), 0.015)).paint(p.NAVY)
    return (
        (envelope + ropes + box(0.24, 0.18, 0.24).at(y=-1.72).paint(p.BARK)).scaled(size, size, size).decor()
    )


def _marquee(radius: float, colour: Material) -> Model:
    canvas = drum(radius * 0.92, 5.0, sides=12).paint(p.WHITE) + big_top(radius, radius * 0.75, colour).at(
        y=5.5
    )
    door = panel(lancet(2.6, 3.6), 0.5).at(z=radius * 0.88).paint(p.NAVY)
    return canvas + door + flag(3.0, colour).at(y=5.2 + radius * 0.75).decor()


def _windmill() -> Model:
    tower = drum(4.2, 16.5, top=0.62).at(y=-0.5).paint(p.WHITEWASH) + gem(3.4, 7.0, sides=8).at(y=16.0).paint(
        p.RED
    )
    windows = around(post(0.8, 1.2, 0.6).at(0, 8.0, 3.0), 4) + post(1.6, 2.8, 0.6).at(z=3.7)
    return tower + (windows + disc(0.35, 2.0).at(0, 15.5, 3.4)).paint(p.NAVY).decor()


def _sails() -> Model:
    return spokes(
        box(0.4, 10.0, 0.3).at(y=5.0).paint(p.BARK) + box(2.2, 7.4, 0.15).at(1.2, 6.2).paint(p.WHITE), 4
    )


def _turbine() -> Model:
    mast = drum(1.9, _MAST + 2.0, top=0.5).at(y=-2.0) + box(2.6, 2.6, 7.0, chamfer=0.5).at(0, _MAST, -0.8)
    return mast.paint(p.WHITE) + drum(1.95, 3.0, top=0.97).paint(p.TEAL).decor()


def _blades() -> Model:
    blade = post(2.2, 17.0, 0.4, top=(0.5, 0.6)).paint(p.WHITE) + post(1.1, 4.0, 0.24, top=(0.3, 1.0)).at(
        y=17.0
    ).paint(p.RED)
    return spokes(blade, 3) + gem(1.3, 3.4, sides=6).turned(pitch=90).paint(p.RED)


def _farm() -> Model:
    gable = [(-6.0, -2.0), (6.0, -2.0), (6.0, 5.0), (3.6, 8.2), (0.0, 9.6), (-3.6, 8.2), (-6.0, 5.0)]
    eaves = [(x * 1.02, y) for x, y in gable[2:]]
    roof = band(eaves, [(x * 1.06, y + 0.4) for x, y in eaves], 19.0).paint(p.NAVY)
    cross = mirror(line((-2.0, 0.0), (2.0, 4.2), 0.3)) + line((-2.2, 4.2), (2.2, 4.2), 0.3).at(z=0.01)
    cross += mirror(line((2.2, -1.0), (2.2, 4.2), 0.3)).at(z=0.02) + decal(diamond(1.6, 1.6)).at(y=6.8)
    barn = panel(gable, 18.0).paint(p.painted(p.RED)) + roof + around(cross.at(z=9.03), 2).paint(p.WHITE)
    silo = drum(3.0, 15.0, sides=10).at(y=-2.0).paint(p.WHITEWASH) + dome(3.2).at(y=12.6).paint(p.TEAL)
    return barn + silo.at(10.0, 0, -4.0)


def _stood(model: Model, x: float, z: float, yaw: float = 0.0) -> Model:
    return model.turned(yaw=yaw).at(*land.TERRAIN.on_ground(x, z).triple())


def _spinning(model: Model, x: float, z: float, yaw: float, hub: Vec3, spin: float) -> Ornament:
    """On something that is `_stood` likewise."""
    place = rotation(0.0, yaw, 0.0, land.TERRAIN.on_ground(x, z)).place(hub)
    return Ornament(model=model, place=place, yaw=yaw * DEGREE, spin=spin)


def _copses() -> Model:
    rng, trees = Rng(3), []
    for n in range(16):
        along = (-36, -19, 19, 30)[n % 4] + rng.between(-3, 3)
        one = tree(rng.between(8, 12), p.BLOSSOM if n % 5 == 3 else p.FOLIAGE, boughs=1)
        one = one.turned(yaw=rng.between(0, 360)).at(along, 0, -OUTSIDE - rng.between(5, 12))
        trees.append(one.turned(yaw=90 * (n // 4)))
    return group(trees)


COUNTRYSIDE = (
    _copses()
    + _big_wheel(17.0).turned(yaw=-18).at(34, 0, -72)
    + _marquee(11.0, p.BLUE).turned(yaw=-30).at(62, 0, -24)
    + _marquee(9.0, p.PINK).turned(yaw=-120).at(22, 0, 60)
    + _stood(_windmill(), *_WINDMILL)
    + group(_stood(_turbine(), x, z, _UPWIND) for x, z in _TURBINES)
    + group(_stood(_farm(), yard.centre().x, yard.centre().z, 20.0) for yard in land.FARMS)
    + _balloon(7.0, p.RED, p.AMBER).at(-8, 52, -120)
    + _balloon(6.0, p.TEAL, p.WHITE).at(110, 48, 30)
    + _balloon(6.0, p.VIOLET, p.PINK).at(-60, 50, 120)
)

LANDSCAPE = Landscape(
    grass=("#4ca44c", p.HILL.colour, "#88bc4c"),
    rock="#88889c",
    snow="#eef4ff",
    tarmac="#585c6c",
    dirt="#c89c68",
    lines=p.WHITE.colour,
    snow_line=land.SNOW_LINE,
    snowfields=(land.SNOW_FIELD,),
    crops=tuple(Crop(bounds=field, colour=_CROPS[n % len(_CROPS)]) for n, field in enumerate(land.FIELDS)),
    ornaments=(
        *FLAGS,
        _spinning(_sails(), *_WINDMILL, Vec3(0.0, 15.5, 4.4), 0.09),
        *(
            _spinning(_blades(), x, z, _UPWIND, Vec3(0.0, _MAST, 3.4), 0.15 + 0.013 * n)
            for n, (x, z) in enumerate(_TURBINES)
        ),
    ),
)

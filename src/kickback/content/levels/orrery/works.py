"""The machine: its sun, the two rings, and the arms that carry the planets."""

from kickback.content.levels.kit.forms import (
    band,
    decal,
    drum,
    gem,
    inlay,
    oblong,
    panel,
    spindle,
    storey,
    tube,
)
from kickback.content.levels.orrery import palette as p
from kickback.content.levels.orrery.parts import annulus, armilla, gear, star
from kickback.content.levels.orrery.plan import HUB, INNER_RING, OUTER_RING, SUN, VOID, WALL
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror
from kickback.core.shapes import block, lathe, sphere
from kickback.core.trig import sin_cos_of_turns
from kickback.core.vec import ZERO, Vec3
from kickback.sim.fixtures import Platform
from kickback.sim.zones import Void

_SIDES = 32
_SUN_HEIGHT = 3.0
_DEEP = -70.0

DIAL = Vec3(0.0, 0.0, (INNER_RING[0] + INNER_RING[1]) / 2)  # On the inner ring, behind one of its screens.


def _ring(inner: float, outer: float, deck: Material, marks: Material) -> Model:
    """What is walked on is the same all round, since routes take it to be where it starts."""
    floor = annulus(inner, outer, -0.7, 0.0, _SIDES).paint(deck)
    rims = group(inlay(oblong(at * 0.2, 0.4)).at(z=at) for at in (inner + 0.2, outer - 0.35))
    tooth = decal([(-0.7, 0.0), (-0.35, -0.9), (0.35, -0.9), (0.7, 0.0)]).turned(pitch=-90)
    teeth = mirror(tooth.at(outer * 0.049, -0.45, outer - 0.15))
    tick = inlay(oblong(0.14, 1.0)).at(z=outer - 1.0)
    signs = around(star(2.4).turned(pitch=-90).at(0, 0.02, (inner + outer) / 2 - 0.3), 8)
    return floor + around((rims + teeth).paint(p.BRASS) + tick.paint(marks), _SIDES) + signs.paint(marks)


def _screen() -> Model:
    """It rides on the inner ring's edge, and gives shelter from the flare."""
    shield = panel([(-1.7, -0.7), (1.7, -0.7), (1.7, 3.0), (0.0, 4.4), (-1.7, 3.0)], 0.5).paint(p.BRASS)
    face = (
        decal([(-1.4, 0.2), (1.4, 0.2), (1.4, 2.85), (0.0, 4.0), (-1.4, 2.85)]).at(z=0.28).paint(p.MIDNIGHT)
    )
    # These turn aside whoever walks into it along the edge.
    wings = mirror(storey([(1.7, 0.25), (4.5, -2.6), (4.2, -2.7), (1.7, -0.25)], -0.7, 0.75)).paint(p.BRASS)
    return (shield + wings + face + star(2.2).at(0, 2.0, 0.31).paint(p.STARLIGHT)).at(z=INNER_RING[0] - 0.3)


def _planet(radius: float, *colours: str) -> Model:
    """In belts of those colours, from the south pole up."""
    rims = [sin_cos_of_turns(0.5 * belt / len(colours)) for belt in range(len(colours) + 1)]
    profile = [(radius * sine, -radius * cosine) for sine, cosine in rims]
    return group(
        lathe(profile[n : n + 2], sides=12).paint(Material(colour, glow=0.45))
        for n, colour in enumerate(colours)
    )


def _arm(planet: Model, reach: float, height: float, bearing: float, spin: float) -> Platform:
    """The planet is solid, so that a hook holds in it."""
    elbow = height + 6.0
    arm = tube((0, elbow, -reach * 0.3), (0, elbow, reach), 0.28, sides=4) + drum(1.2, 1.0).at(y=elbow - 0.5)
    arm += tube((0, elbow, reach), (0, height, reach), 0.16, sides=4) + gem(1.0, 2.4).at(
        0, elbow, -reach * 0.3
    )
    model = arm.paint(p.GILT).decor() + planet.at(0, height, reach)
    return Platform(model.turned(yaw=bearing), spin=spin, pivot=ZERO)


def _cradle() -> Model:
    """Four claws hold the sun, on a spindle that goes down out of sight."""
    knuckles = [(*sin_cos_of_turns(0.066 * n - 0.22), 0.3 * (5.05 - n)) for n in range(6)]
    inner = [(x * (SUN + 0.3), y * (SUN + 0.3)) for y, x, _ in knuckles]
    outer = [(x * (SUN + 0.3 + girth), y * (SUN + 0.3 + girth)) for y, x, girth in knuckles]
    claws = around(band(inner, outer, 1.0).at(y=_SUN_HEIGHT), 4).turned(yaw=45).paint(p.BRONZE)
    stem = spindle([(1.2, _DEEP), (1.2, -12.0), (3.4, -8.0), (2.0, -3.5)]).paint(p.BRONZE)
    axle = drum(0.45, HUB - _SUN_HEIGHT - SUN, sides=6).at(y=_SUN_HEIGHT + SUN).paint(p.GILT)
    wheels = gear(15.0, 16).at(y=-17.0) + gear(10.0, 12).at(21, -24, 12) + gear(12.0, 12).at(-20, -30, -13)
    return (claws + stem + axle + wheels.paint(p.BRONZE)).decor()


def _heavens() -> Model:
    """Far greater rings, of which this whole place is the hub."""
    rings = armilla(150.0, 7.0, 24, 28).turned(yaw=-50) + armilla(190.0, 7.0, 62, 28).turned(yaw=75)
    far = _planet(20.0, "#b03848", "#e06048", "#f8a868", "#e06048", "#f8c890", "#c84848").turned(roll=18)
    far += annulus(27.0, 38.0, -0.1, 0.1, 16).turned(pitch=16, roll=18).paint(Material("#f0c088", glow=0.5))
    return (rings.paint(p.GILT) + far.at(105, 62, -170)).decor()


INNER = Platform(
    _ring(*INNER_RING, p.TEAL, p.STARLIGHT) + around(_screen(), 3), spin=-7.0, pivot=ZERO, walked=True
)
OUTER = Platform(_ring(*OUTER_RING, p.SILVER, p.MIDNIGHT), spin=4.0, pivot=ZERO, walked=True)

_RINGED = (
    _planet(2.6, "#a04880", "#e880a8", "#ffd0c0", "#e880a8", "#b858a0", "#803878")
    + annulus(3.4, 4.8, -0.05, 0.05, 12).turned(pitch=22).paint(Material("#ffd8a0", glow=0.6)).decor()
)
_BLUE = _planet(2.3, "#e8f8ff", "#2878e0", "#38c080", "#2878e0", "#30a8e8", "#e8f8ff")

_RAYS = around(gem(0.75, 4.6).turned(pitch=90).at(z=SUN + 0.1), 14).paint(p.CORONA).decor()

ARMATURES = (
    Platform(
        (armilla(7.4, 0.6, 28) + _RAYS.turned(pitch=90)).at(y=_SUN_HEIGHT).paint(p.BRASS),
        spin=24.0,
        pivot=ZERO,
    ),
    Platform(armilla(8.0, 0.6, 68).at(y=_SUN_HEIGHT).paint(p.BRASS), spin=-15.0, pivot=ZERO),
    _arm(_planet(1.6, "#a02820", "#e85830", "#c83828", "#f89060"), 12.0, 12.0, 110, 13.0),
    _arm(_BLUE, 17.0, 14.0, 250, -8.0),
    _arm(_RINGED, 23.5, 17.0, 140, 4.5),
)

WORKS = _cradle() + _heavens() + sphere(SUN, sides=20).at(y=_SUN_HEIGHT).paint(p.PLASMA)

# To touch the sun is to fall.
_ABYSS = block((-WALL, VOID - 6.0, -WALL), (WALL, VOID, WALL))
THE_VOID = Void((_ABYSS + sphere(SUN + 0.6, sides=12).at(y=_SUN_HEIGHT)).hidden())

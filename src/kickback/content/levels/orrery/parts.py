"""What an instrument is made of: flat rings, gears and engraved stars."""

from itertools import pairwise

from kickback.content.levels.kit.forms import decal, diamond, hoop, line, polygon, post, storey
from kickback.core.model import Model, around, group
from kickback.core.rng import Rng


def annulus(inner: float, outer: float, low: float, high: float, sides: int) -> Model:
    """It lies level. The radii are those of its corners."""
    (a, b, *_), (c, d, *_) = polygon(inner, sides), polygon(outer, sides)
    return around(storey([a, b, d, c], low, high), sides)


def gear(radius: float, teeth: int) -> Model:
    """It lies level, with its top at the origin."""
    depth = radius * 0.09
    tooth = post(radius * 3.4 / teeth, depth * 1.8, depth, top=(0.5, 1.0)).turned(pitch=90)
    arms = around(post(depth, depth * 0.6, radius * 1.7).at(y=-depth * 0.8), 3)
    rim = annulus(radius * 0.8, radius, -depth, 0.0, 12)
    return (rim + arms + around(tooth.at(0, -depth / 2, radius * 0.94), teeth)).decor()


def armilla(radius: float, width: float, tilt: float, segments: int = 16) -> Model:
    """A hoop about the origin, tipped up from level by `tilt`."""
    return hoop(radius, width * 0.45, width, segments=segments).turned(pitch=90 - tilt).decor()


def star(size: float) -> Model:
    return decal(diamond(size * 0.3, size)) + decal(diamond(size, size * 0.3))


def constellation(width: float, height: float, rng: Rng) -> Model:
    """On a wall, about the origin."""
    stars = [(width * (n / 4 - 0.5), height * rng.between(-0.5, 0.5)) for n in range(5)]
    figure = group(line(a, b, 0.06) for a, b in pairwise(stars))
    return (figure + group(star(rng.between(0.6, 1.3)).at(x, y, 0.02) for x, y in stars)).at(z=0.06)

"""Flags, bunting, canvas, trees and flowers. Only a tree's trunk is solid."""

from itertools import pairwise

from kickback.content.levels.kit.forms import decal, drum, polygon, post, rod, sheet
from kickback.content.levels.playground import palette as p
from kickback.core.material import Material
from kickback.core.model import Model, Shape, group
from kickback.core.shapes import lathe, prism

_GORES = 12
_BOUGHS = ((0.2, 0.58, 0.06), (-0.17, 0.61, -0.1))


def flag(height: float, colour: Material) -> Model:
    cloth = sheet([(0.0, -0.9), (1.9, -0.5), (0.0, 0.0)]).turned(yaw=-25).at(y=height).paint(colour)
    return rod(0.07, height).paint(p.WHITE) + cloth


def bunting(span: float) -> Model:
    """Sags from left to right. The pennants touch, and so need no cord."""
    count = round(span / 0.62)
    knots = [
        (span * (n / count - 0.5), -0.3 * span * n * (count - n) / count / count) for n in range(count + 1)
    ]
    return group(
        sheet([(x0, y0), ((x0 + x1) / 2, (y0 + y1) / 2 - 0.6), (x1, y1)]).paint(p.BUNTING[n % len(p.BUNTING)])
        for n, ((x0, y0), (x1, y1)) in enumerate(pairwise(knots))
    )


def striped(turned: Model, first: Material, second: Material) -> Model:
    """A `lathe` with pointed ends and an even number of sides. As loose gores, it would shade itself."""
    solid = turned.shapes[0].plain
    return Model([Shape(solid, solid, material=first, paints=[first, second] * (len(solid.faces) // 2))])


def big_top(radius: float, height: float, colour: Material) -> Model:
    """A striped roof with a valance, whose eaves are at the origin."""
    profile = [(0.0, -0.1 * radius), (radius, -0.14 * radius), (radius, 0.0), (0.0, height)]
    return striped(lathe(profile, sides=_GORES), colour, p.WHITE).decor()


def tree(height: float, leaves: Material, boughs: int = 2) -> Model:
    puff = lathe([(0.14, -0.2), (0.29, -0.06), (0.26, 0.12), (0.1, 0.24)], sides=6)
    side = lathe([(0.1, -0.14), (0.21, 0.02), (0.09, 0.16)], sides=5).turned(pitch=20, yaw=30)
    crown = puff.at(y=0.76) + group(side.at(*place) for place in _BOUGHS[:boughs])
    trunk = drum(0.045, 0.6, sides=5, top=0.6).at(y=-0.01).paint(p.BARK)
    return (trunk + crown.paint(leaves).decor()).scaled(height, height, height)


def flower_bed(length: float) -> Model:
    """Banked against a wall at Z = 0."""
    bank = prism([(0.0, 0.0), (0.8, 0.0), (0.8, 0.25), (0.0, 0.85)], length).paint(p.NEEDLES)
    kerb = post(length + 0.1, 0.28, 0.1).at(0, -0.02, 0.82).paint(p.WHITE)
    count, colours = round(length / 0.3), (p.PINK, p.WHITE, p.AMBER, p.RED, p.BLOSSOM)
    blooms = group(
        decal(polygon(0.19, 5))
        .turned(roll=23 * n)
        .at(length * ((n + 0.75) / (count + 0.5) - 0.5), 0.22 if n % 2 else -0.22, 0.03)
        .paint(colours[n % len(colours)])
        for n in range(count)
    )
    return (bank + kerb + blooms.turned(pitch=-53).at(0, 0.55, 0.4)).decor()

"""The cast iron and glass that the whole station repeats. Each part stands on the origin and faces +Z."""

from itertools import pairwise

from kickback.content.levels.kit.forms import (
    arc,
    band,
    decal,
    drum,
    gem,
    inlay,
    line,
    oblong,
    polygon,
    post,
    sheet,
)
from kickback.content.levels.pumpworks import palette as p
from kickback.core.material import Material
from kickback.core.model import IDENTITY, Frame, Model, group, mirror, row
from kickback.core.shapes import Pair, box
from kickback.core.vec import Vec3

_RIB = 0.5  # Thick.


def round_headed(width: float, height: float) -> list[Pair]:
    head = [(x, height - width / 2 + y) for x, y in reversed(arc(width, width / 2, 6))]
    return [(-width / 2, 0.0), (width / 2, 0.0), *head]


def window(width: float, height: float) -> Model:
    spring = height - width / 2
    bars = row(decal(oblong(0.14, spring)), 2, x=width / 3).at(y=spring / 2)
    bars += row(decal(oblong(width, 0.14)), 2, y=spring / 2).at(y=spring * 0.75)
    bars += mirror(line((0.0, spring), (width * 0.25, spring + width * 0.42), 0.14))
    return (
        decal(round_headed(width + 1.0, height + 0.9)).at(0, -0.4, 0.04).paint(p.CRIMSON)
        + decal(round_headed(width, height)).at(z=0.08).paint(p.GLASS)
        + bars.at(z=0.12).paint(p.DEEP_GREEN)
    )


def roundel(radius: float, glass: Material, petals: int = 8) -> Model:
    """About the origin."""
    petal = decal(
        [
            (0.0, radius * 0.2),
            (radius * 0.22, radius * 0.62),
            (0.0, radius * 0.86),
            (-radius * 0.22, radius * 0.62),
        ]
    )
    flower = group(petal.turned(roll=360.0 * n / petals) for n in range(petals))
    return (
        decal(polygon(radius * 1.1, 16)).at(z=0.05).paint(p.CRIMSON)
        + decal(polygon(radius * 0.94, 16)).at(z=0.09).paint(p.DEEP_GREEN)
        + flower.at(z=0.13).paint(glass)
        + decal(polygon(radius * 0.17, 8)).at(z=0.16).paint(p.BRASS)
    )


def culvert(width: float, height: float) -> Model:
    """A barred arch, with fire behind it."""
    bars = row(decal(oblong(0.22, height - width * 0.06)), 4, x=width / 5).at(0, height / 2, 0.12)
    return (
        decal(round_headed(width + 0.9, height + 0.5)).at(z=0.04).paint(p.CRIMSON)
        + decal(round_headed(width, height)).at(z=0.08).paint(p.FIRE)
        + bars.paint(p.SOOT)
    )


def column(radius: float, height: float) -> Model:
    capital = drum(radius, radius * 1.6, sides=6, top=1.9).at(y=height - radius * 1.6).paint(p.CRIMSON)
    collar = drum(radius * 1.2, radius * 0.4, sides=6).at(y=height - radius * 2.0).paint(p.BRASS)
    foot = drum(radius * 1.35, radius * 3.0, sides=6, top=0.85).paint(p.GREEN)
    return drum(radius, height, sides=6).paint(p.FLUTED) + (capital + collar + foot).decor()


def rib(span: float, rise: float, depth: float, segments: int = 8) -> Model:
    """An arch under a vault of those measures, from its springing. It has only the faces that can be seen."""
    outer, inner = arc(span, rise, segments), arc(span - 2 * depth, rise - depth, segments)
    pieces = []
    for (a, b), (c, d) in zip(pairwise(inner), pairwise(outer), strict=True):
        face = decal([a, b, d, c]).at(z=_RIB / 2)
        span_of = Vec3(b[0] - a[0], b[1] - a[1], 0.0)
        frame = Frame(span_of, IDENTITY.z, span_of.unit().cross(IDENTITY.z), Vec3(*a, 0.0))
        pieces += [face, face.scaled(z=-1.0), decal(oblong(1.0, _RIB)).at(x=0.5).placed(frame)]
    return group(pieces).paint(p.CRIMSON)


def vault(span: float, rise: float, near: float, far: float, lining: Material, segments: int = 8) -> Model:
    shell = band(arc(span, rise, segments), arc(span + 2.0, rise + 1.0, segments), near - far)
    return shell.at(z=(near + far) / 2).paint(lining)


def balustrade(length: float) -> Model:
    """From left to right. It stops nobody."""
    bays = max(round(length / 2.4), 1)
    pitch = length / bays
    lozenge = sheet([(0.0, 0.0), (0.3, 0.5), (0.0, 1.0), (-0.3, 0.5)])
    rail = box(length, 0.14, 0.16).at(y=1.05).paint(p.BRASS)
    return (row(lozenge, bays, x=pitch).paint(p.CRIMSON) + rail).decor()


def gas_lamp(height: float) -> Model:
    pole = post(0.26, height, 0.26, top=(0.4, 0.4)).paint(p.DEEP_GREEN)
    return (pole + gem(0.38, 0.9).at(y=height + 0.3).paint(p.GASLIGHT)).decor()


def pendant(drop: float) -> Model:
    """Hangs from the origin."""
    wire = drum(0.06, drop, sides=3).at(y=-drop).paint(p.DEEP_GREEN)
    shade = drum(1.1, 0.6, sides=6, top=0.0).at(y=-drop).paint(p.CRIMSON)
    return (wire + shade + gem(0.6, 1.0).at(y=-drop - 0.15).paint(p.GASLIGHT)).decor()


def chevron(size: float) -> Model:
    """On a wall, about the origin, pointing up."""
    arm = decal([(0.0, 0.0), (size, -size * 0.7), (size, -size * 0.3), (0.0, size * 0.4)])
    return mirror(arm).at(z=0.07).paint(p.FAST)


def floor_chevron(size: float) -> Model:
    return chevron(size).turned(pitch=-90)


def runner(width: float, near: float, far: float) -> Model:
    """A border of tiles along the floor."""
    field = inlay(oblong(width, near - far), 2).paint(p.TILE)
    return (inlay(oblong(width + 0.8, near - far)).paint(p.CRIMSON) + field).at(z=(near + far) / 2)

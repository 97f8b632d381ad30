"""The machinery of industry, and what is left lying round it."""

from collections.abc import Sequence
from itertools import pairwise

from kickback.content.levels.kit.forms import (
    decal,
    disc,
    drum,
    hoop,
    lancet,
    line,
    oblong,
    polygon,
    post,
    rod,
    spokes,
    strut,
    tube,
)
from kickback.content.levels.kit.steelwork import ladder
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import box, cylinder, lathe, sphere
from kickback.core.vec import Triple, vec


def pipe(path: Sequence[Triple], radius: float, metal: Material, joints: Material) -> Model:
    """A round main, with a flanged elbow at every bend and a flange at each end."""
    parts = [sphere(radius * 1.2, sides=6).at(*bend).paint(joints) for bend in path[1:-1]]
    for start, end in pairwise(path):
        parts.append(tube(start, end, radius).paint(metal))
        for here, there in ((start, end), (end, start)):
            way = (vec(there) - vec(here)).unit() * radius
            if here in path[1:-1]:
                parts.append(
                    tube(here, (vec(here) + way * 1.7).triple(), radius * 1.1, tip=1.25).paint(joints)
                )
            else:
                parts.append(tube(here, (vec(here) + way * 0.4).triple(), radius * 1.4).paint(joints))
    return group(parts).decor()


def valve(radius: float, metal: Material, wheel: Material) -> Model:
    """Fits a `pipe` of that radius which runs from left to right through the origin."""
    body = cylinder(1.4, 2.2, sides=6).turned(roll=90) + disc(0.4, 1.6, sides=4).at(z=1.6)
    handle = hoop(1.15, 0.3, 0.3, segments=8) + spokes(box(0.2, 1.2, 0.15).at(y=0.6), 4)
    return (body.paint(metal) + handle.at(z=2.4).paint(wheel)).scaled(radius, radius, radius).decor()


def tank(radius: float, height: float, shell: Material, trim: Material) -> Model:
    eaves = height - radius * 0.45
    body = lathe(
        [(radius, 0.0), (radius, eaves), (radius * 0.7, height - radius * 0.12), (radius * 0.2, height)],
        sides=12,
    )
    hoops = row(cylinder(radius + 0.06, 0.2, sides=12), 2, y=eaves * 0.45).at(y=eaves * 0.72)
    extras = (
        hoops + drum(radius + 0.25, 0.4, sides=12, top=0.95) + drum(radius * 0.2, 0.35, sides=6).at(y=height)
    )
    return body.paint(shell) + extras.paint(trim).decor() + ladder(eaves, trim).at(z=radius - 0.08)


def vent(size: float, metal: Material, inside: Material) -> Model:
    """A fan on a wall, about the origin. `inside` may glow."""
    blade = decal([(0.0, 0.0), (0.16, 0.36), (-0.12, 0.4)])
    face = (
        decal(polygon(0.43, 10)).at(z=0.17).paint(inside)
        + spokes(blade, 5).at(z=0.2)
        + disc(0.1, 0.14, sides=6).at(z=0.2)
    )
    return (box(1.0, 1.0, 0.15).at(z=0.075) + face).scaled(size, size).paint(metal).decor()


def chimney(radius: float, height: float, brick: Material, bands: Material, fire: Material) -> Model:
    """It narrows by a third, and its mouth glows."""
    rings = group(
        drum(radius * (1.0 - share / 3) + 0.05, height * 0.05, top=0.98).at(y=height * share)
        for share in (0.7, 0.82)
    )
    crown = drum(radius * 0.68, radius * 0.5, top=1.25).at(y=height - radius * 0.3)
    mouth = drum(radius * 0.7, 0.25).at(y=height + radius * 0.2).paint(fire)
    body = post(radius * 2.3, radius * 1.6, radius * 2.3, top=(0.88, 0.88)) + drum(radius, height, top=2 / 3)
    return body.paint(brick) + ((rings + crown).paint(bands) + mouth).decor()


def furnace(width: float, brick: Material, iron: Material, fire: Material) -> Model:
    """A hearth with a barred mouth, under a hood and a flue. It is half as tall again as it is wide."""
    mouth = decal(lancet(0.66, 0.62)).at(z=0.405).paint(iron) + decal(lancet(0.52, 0.52)).at(
        0, 0.04, 0.41
    ).paint(fire)
    bars = row(decal(oblong(0.03, 0.34)), 5, x=0.1).at(0, 0.2, 0.415) + line(
        (-0.26, 0.3), (0.26, 0.3), 0.03
    ).at(z=0.42)
    straps = row(mirror(post(0.1, 0.72, 0.1).at(x=0.47)), 2, z=0.74) + post(1.1, 0.08, 0.9).at(y=0.7)
    flue = drum(0.17, 0.4).at(y=1.05) + drum(0.17, 0.08, top=1.3).at(y=1.42)
    hood = post(1.0, 0.3, 0.8, top=(0.42, 0.5)).at(y=0.78).paint(iron)
    whole = post(1.0, 0.78, 0.8).paint(brick) + hood + mouth + (bars + straps + flue).paint(iron).decor()
    return whole.scaled(width, width, width)


def barrel(paint: Material, bands: Material) -> Model:
    """1.2 m tall."""
    hoops = row(cylinder(0.47, 0.09), 2, y=0.46).at(y=0.6)
    return drum(0.43, 1.2).paint(paint) + hoops.paint(bands).decor()


def container(length: float, sides: Material, frame: Material) -> Model:
    """For freight: 2.6 m tall and deep, with doors at its right end."""
    corners = row(mirror(post(0.24, 2.64, 0.24).at(x=length / 2 - 0.08)), 2, z=2.44)
    sills = row(row(box(length - 0.4, 0.2, 0.16), 2, y=2.42), 2, z=2.5).at(y=1.31)
    bolts = row(rod(0.05, 2.5), 4, z=0.5).at(length / 2 + 0.04, 0.05)
    return post(length, 2.6, 2.6).paint(sides) + (corners + sills + bolts).paint(frame).decor()


def floodlight(height: float, metal: Material, light: Material) -> Model:
    """Three lamps on a pole, tipped down toward +Z."""
    hood = post(0.35, 0.45, 0.3, top=(2.0, 2.0)).turned(pitch=90).paint(metal)
    lamps = row(hood + decal(oblong(0.6, 0.5)).at(z=0.47).paint(light), 3, x=0.8).turned(pitch=22)
    stand = drum(0.14, height, sides=4, top=0.6) + around(strut((0, 1.3, 0), (0, 0, 0.7), 0.06), 3)
    return ((stand + box(2.0, 0.14, 0.14).at(y=height)).paint(metal) + lamps.at(y=height)).decor()

"""What the cloister and the nave are both dressed with."""

from kickback.content.levels.ascent import palette as p
from kickback.content.levels.kit.forms import band, decal, diamond, drum, inlay, lancet, oblong, ogive, post
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import lathe


def stained_window(width: float, height: float, hue: int) -> Model:
    """On a wall: two lights and a star, in lead and ivory."""
    glass, other = p.GLASS[hue % 4], p.GLASS[(hue + 2) % 4]
    light = decal(lancet(width * 0.43, height * 0.76)).paint(glass)
    light += (
        row(decal(diamond(width * 0.3, height * 0.2)), 2, y=height * 0.3)
        .at(0, height * 0.35, 0.04)
        .paint(other)
    )
    star = decal(diamond(width * 0.5, height * 0.21)).at(y=height * 0.86).paint(other)
    frame = decal(lancet(width + 0.9, height + 1.0)).at(0, -0.4, 0.05).paint(p.IVORY)
    lead = decal(lancet(width, height)).at(z=0.1).paint(p.LEAD)
    return frame + lead + (mirror(light.at(width * 0.24, 0.15)) + star).at(z=0.15)


def stain(width: float, length: float, hue: int) -> Model:
    """The light of a `stained_window`, on the floor toward -Z."""
    lights = mirror(inlay(lancet(width * 0.43, length * 0.76)).at(x=width * 0.25)).paint(p.STAINS[hue % 4])
    return lights + inlay(diamond(width * 0.5, length * 0.2)).at(z=-length * 0.87).paint(
        p.STAINS[(hue + 2) % 4]
    )


def rib(span: float, rise: float, thickness: float) -> Model:
    """A pointed arch that springs from the origin's height, gilt underneath. It holds a hook."""
    inner, middle, outer = (ogive(span + 2 * out, rise + 1.2 * out, 4) for out in (-0.3, 0.0, thickness))
    return (
        band(middle, outer, thickness).paint(p.IVORY)
        + band(inner, middle, thickness * 0.6).paint(p.GOLD).decor()
    )


def pier(width: float, height: float) -> Model:
    """Set in a wall, too flat to stop a runner, under a pinnacle."""
    shaft = post(width, height, 0.8).paint(p.FLUTED) + post(width + 0.5, 0.7, 1.0).at(y=height - 0.7).paint(
        p.GOLD
    )
    spire = drum(width * 0.6, width * 3.2, sides=4, top=0.0).at(0, height, -1.2).paint(p.GOLD)
    return (shaft + spire).decor()


def candle(height: float) -> Model:
    flame = lathe([(0.13, 0.0), (0.0, 0.5)], sides=3).at(y=height).paint(p.FLAME)
    return (drum(0.11, height, sides=3).paint(p.WAX) + flame).decor()


def chevron(size: float) -> Model:
    """On a wall, pointing to +X."""
    stroke = decal([(-0.6, 0.0), (0.0, 0.0), (-0.7, 0.8), (-1.3, 0.8)]).at(x=0.6).scaled(size, size)
    return (stroke + stroke.scaled(y=-1.0)).paint(p.SHORTCUT)


def floor_chevron(size: float) -> Model:
    """Pointing to -Z."""
    return chevron(size).turned(roll=90).turned(pitch=-90).at(y=0.06)


def running_band(length: float, height: float) -> Model:
    """On a wall that is meant to be run along toward +X."""
    field = decal(oblong(length, height)).at(z=0.05).paint(p.JADE)
    hems = row(decal(oblong(length, 0.14)), 2, y=height).at(z=0.09).paint(p.SHORTCUT)
    count = max(int(length / 3.0), 1)
    return group((field, hems, row(chevron(0.9), count, x=length / count).at(z=0.09)))

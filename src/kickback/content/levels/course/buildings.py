"""Towers, gatehouses and pavilions, and what grows and hangs about them."""

from kickback.content.levels.course import palette as p
from kickback.content.levels.course.parts import crag, lip
from kickback.content.levels.kit import fittings
from kickback.content.levels.kit.forms import decal, dome, drum, gem, hoop, lancet, oblong, post, rod
from kickback.content.levels.kit.masonry import niche
from kickback.core.model import EMPTY, Model, around, mirror, row
from kickback.core.shapes import block, lathe, sphere


def cupola(radius: float, sides: int = 8) -> Model:
    eaves = drum(radius, radius * 0.18, sides=sides, top=1.15).paint(p.GOLD)
    finial = gem(radius * 0.09, radius * 0.9).at(y=radius * 1.75).paint(p.GOLD)
    return (eaves + dome(radius, sides=sides).at(y=radius * 0.18).paint(p.GLAZE) + finial).decor()


def turret(radius: float, low: float, high: float) -> Model:
    """It hangs in the air, and ends below in a point."""
    shaft = drum(radius, high - low).at(y=low).paint(p.MARBLE)
    foot = drum(radius, radius * 2.4, top=0.0).scaled(y=-1.0).at(y=low).paint(p.GLAZE)
    slit = decal(lancet(radius * 0.4, radius * 1.1)).at(0, high - radius * 1.6, radius * 0.93 + 0.02)
    return (
        shaft
        + foot.decor()
        + around(slit, 4).paint(p.LAPIS)
        + cupola(radius, 8 if radius > 2 else 6).at(y=high)
    )


def _clerestory(width: float, depth: float) -> Model:
    """High windows, on the front of a hall and on its back."""
    return around(row(decal(lancet(1.0, 2.2)), int(width / 3), x=3).at(z=depth / 2 + 0.03), 2).paint(p.LAPIS)


def hall(width: float, near: float, far: float, low: float, high: float, x: float = 0.0) -> Model:
    """A mass of wall under a cornice, on a rock of its own."""
    length = near - far
    walls = post(width, high - low, length).at(y=low).paint(p.ASHLAR)
    frieze = post(width + 0.1, 0.9, length + 0.1).at(y=high - 1.3).paint(p.TURQUOISE)
    cornice = post(width + 0.5, 0.45, length + 0.5).at(y=high - 0.4).paint(p.MARBLE)
    rock = crag(width, length, 3.0 + min(width, length) * 0.8).at(y=low)
    lights = _clerestory(width, length) + _clerestory(length, width).turned(yaw=90)
    trim = frieze + cornice + lights.at(y=high - 3.9)
    return (walls + (trim + rock).decor()).at(x, 0, (near + far) / 2)


def curtain(width: float, sill: float, lintel: float, height: float, depth: float = 0.6) -> Model:
    """A wall between turrets, too wide to jump round, with one opening. Its face is at Z = 0."""
    half, reach = width / 2, 7.5
    wall = mirror(block((half, -1.4, 0), (reach, height, -depth)))
    wall += block((-half, lintel, 0), (half, height, -depth))
    wall += block((-half, 0, 0), (half, sill, -depth)) if sill else EMPTY
    frame = mirror(block((half - 0.03, sill, 0.1), (half + 0.4, lintel, -depth - 0.1)))
    frame += block((-half - 0.4, lintel - 0.03, 0.1), (half + 0.4, lintel + 0.4, -depth - 0.1))
    coping = block((-reach, height, 0.25), (reach, height + 0.4, -depth - 0.25))
    frieze = decal(oblong(reach * 2, 0.7)).at(0, height - 0.55, 0.02).paint(p.TURQUOISE)
    blind = mirror(niche(1.1, 2.6, p.GLAZE, p.LAPIS).at((half + reach - 1.2) / 2, 0.6))
    towers = mirror(turret(1.7, -1.4, height + 1.8).at(reach + 0.8, 0, -depth / 2))
    edge = lip(width, -0.22, sill) if sill else EMPTY
    return wall.paint(p.ASHLAR) + (frame + coping).paint(p.GLAZE).decor() + frieze + blind + towers + edge


def _column(height: float, radius: float = 0.45) -> Model:
    shaft = drum(radius, height, sides=6, top=0.85).paint(p.MARBLE)
    capital = post(radius * 1.8, 0.5, radius * 1.8, top=(1.5, 1.5)).at(y=height - 0.5).paint(p.GLAZE)
    return shaft + capital.decor()


def pavilion(radius: float) -> Model:
    """A ring of columns under a dome."""
    height = radius * 1.5
    ring = around(_column(height, radius * 0.11).at(z=radius * 0.82), 6)
    return (ring + drum(radius, 0.5).at(y=height).paint(p.MARBLE) + cupola(radius).at(y=height + 0.5)).decor()


def orb(radius: float) -> Model:
    """A great lantern for the hook, afloat under a dome."""
    halo = hoop(radius * 1.35, 0.35, 0.5).paint(p.BEACON).decor()
    canopy = rod(0.25, radius * 2).paint(p.GOLD) + cupola(radius * 1.1).at(y=radius * 1.9)
    return sphere(radius, sides=10).paint(p.CORAL) + halo + canopy


def cypress(height: float) -> Model:
    profile = [(0.04, 0.06), (0.14, 0.25), (0.0, 1.0)]
    crown = lathe([(r * height, y * height) for r, y in profile], sides=5).paint(p.CYPRESS)
    return (crown + post(0.7, 0.55, 0.7, top=(1.3, 1.3)).paint(p.MARBLE)).decor()


def cherry(height: float) -> Model:
    puff = sphere(height * 0.3, sides=6).scaled(y=0.75)
    crown = puff.at(y=height) + around(puff.scaled(0.8, 0.8, 0.8).at(0, height * 0.8, height * 0.27), 3)
    return (drum(0.28, height, sides=4, top=0.4).paint(p.BARK) + crown.paint(p.BLOSSOM)).decor()


def avenue(tree: Model, width: float, near: float, far: float, count: int, y: float = 0.0) -> Model:
    """Two rows, `width` apart."""
    return mirror(row(tree, count, z=(near - far) / max(count - 1, 1)).at(width / 2, y, (near + far) / 2))


def banner(drop: float) -> Model:
    return fittings.banner(drop * 0.3, drop, p.SAIL, p.GOLD)


CYPRESS = cypress(5.0)
LAMP = fittings.lamp(3.2, p.GOLD, p.GATELIGHT)

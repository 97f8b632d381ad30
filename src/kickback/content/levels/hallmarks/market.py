"""The Yard's Sun Ring, and its stalls."""

from kickback.content.levels.hallmarks import yard as p
from kickback.content.levels.kit import fittings
from kickback.content.levels.kit.forms import band, drum, gem, hoop, post, rod
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import box, prism

_RING_HEIGHT = 11.0


def sun_ring() -> Model:
    """Two horns that hold a rayed ring, with an armillary and a crystal inside it."""
    inner = [(6.3, 0.0), (6.3, 3.0), (5.7, 5.4), (4.6, 7.2), (3.0, 8.6)]
    outer = [(8.2, 0.0), (7.8, 3.3), (7.0, 6.2), (5.7, 8.4), (3.7, 9.9)]
    horn = band(inner, outer, 1.5).paint(p.CREAM)
    stripe = band([(x - 0.05, y) for x, y in inner], [(x + 0.3, y) for x, y in inner], 1.62).paint(
        p.TEAL_TILES
    )
    foot = post(2.6, 1.5, 2.2, top=(0.85, 0.85), chamfer=0.1).at(x=7.2).paint(p.TERRACOTTA)

    ring = hoop(3.2, 0.9, 1.1, segments=16).paint(p.TERRACOTTA)
    neon = hoop(3.05, 0.2, 1.2, segments=16).paint(p.NEON)
    ray = drum(0.5, 1.0, sides=4, top=0.0)
    rays = group(ray.scaled(y=1.2 if n % 2 else 2.2).at(y=4.0).turned(roll=22.5 * n) for n in range(-4, 5))
    orbit = hoop(2.4, 0.2, 0.16, segments=10)
    armillary = mirror(orbit.turned(pitch=80).turned(roll=32)) + rays
    heart = gem(1.1, 3.8, sides=6).paint(p.NEON)
    crown = ring + heart + (neon + armillary.paint(p.GILT)).decor()
    return mirror(horn + foot + stripe.decor()) + crown.at(y=_RING_HEIGHT)


def stall(cloth: Material) -> Model:
    """A counter to duck behind and a stack to stand behind, under a tent that a Brute can walk beneath."""
    width, ridge, fall, reach = 4.9, 4.1, 0.7, 1.7
    counter = post(2.8, 1.15, 1.6).at(x=-0.7).paint(p.TIMBER)
    stack = post(1.4, 2.1, 1.6).at(x=1.4).paint(p.SANDSTONE)
    runner = box(2.0, 0.7, 1.68).at(-0.7, 0.83).paint(cloth)
    spices = group(
        drum(0.38, 0.45, sides=5, top=0.0).at(0.8 * n - 1.5, 1.18).paint(spice)
        for n, spice in enumerate((p.SAFFRON, p.RED_CLOTH, p.LEAF))
    )
    poles = around(row(rod(0.08, ridge - fall).at(z=reach - 0.3), 2, x=width - 0.3), 2).paint(p.TIMBER)
    tent = around(fittings.awning(width, reach, fall, 7, (cloth, p.LINEN)), 2).at(y=ridge)
    tent_top = prism([(-reach, ridge - fall), (0.0, ridge), (reach, ridge - fall)], width).hidden()
    light = gem(0.26, 0.55).at(-0.7, 3.2).paint(p.LAMPLIGHT)
    wares = runner + spices + light + fittings.jar(0.8, p.CREAM).at(1.4, 2.1)
    return counter + stack + wares.decor() + fittings.rug(5.4, 4.2, cloth, p.LINEN) + poles + tent + tent_top

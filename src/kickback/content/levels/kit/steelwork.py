"""The frames of industry: what spans, lifts and is walked on."""

from itertools import pairwise

from kickback.content.levels.kit.forms import decal, drum, gem, line, oblong, post, rod, sheet, strut
from kickback.content.levels.kit.masonry import railing
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import beam, box

_LINK = 0.42  # Metres of chain.
_RUNG = 0.4


def girder(length: float, depth: float, metal: Material) -> Model:
    """An I-beam from left to right. It collides as a plain bar."""
    flanges = row(box(length, depth * 0.12, depth * 0.7), 2, y=depth * 0.88)
    ribs = row(box(0.08, depth * 0.76, depth * 0.56), max(round(length / 2), 2), x=min(length - 0.2, 1.9))
    drawn = (flanges + ribs + box(length, depth * 0.76, depth * 0.12)).decor()
    return (drawn + box(length, depth, depth * 0.7).hidden()).at(y=depth / 2).paint(metal)


def truss(length: float, side: float, metal: Material) -> Model:
    """A square lattice that stands on the origin; turn it to span a gap. It stops bodies, but not shots."""
    bays, half = max(round(length / side), 1), side / 2
    joints = [(half if n % 2 else -half, length * n / bays) for n in range(bays + 1)]
    zigzag = group(line(a, b, side * 0.08) for a, b in pairwise(joints))
    chord = post(side * 0.13, length, side * 0.13).at(half, 0, half).decor()
    face = chord + (zigzag + zigzag.scaled(z=-1.0)).at(z=half)
    return (around(face, 4) + post(side, length, side).hidden()).paint(metal)


def catwalk(length: float, width: float, deck: Material, frame: Material, rails: Material) -> Model:
    """Runs from left to right, with its floor at the origin's height. Its railings stop nobody."""
    posts = max(round(length / 2), 1) + 1
    fence = railing(length - 0.2, 1.1, posts, rails) + box(length - 0.2, 0.05, 0.05).at(y=0.55).paint(rails)
    edge = (box(length, 0.4, 0.14).at(y=-0.16).paint(frame) + fence).at(z=width / 2).decor()
    joists = row(box(0.14, 0.2, width), posts, x=(length - 0.2) / (posts - 1)).at(y=-0.25)
    return box(length, 0.15, width).at(y=-0.075).paint(deck) + around(edge, 2) + joists.paint(frame).decor()


def ladder(height: float, metal: Material) -> Model:
    """On a wall, and only for show."""
    rungs = row(sheet(oblong(0.7, 0.07)), int(height / _RUNG), y=_RUNG).at(0, height / 2, 0.2)
    stile = post(0.08, height, 0.1).at(0.35, 0, 0.2) + row(box(0.06, 0.06, 0.2), 2, y=height - 0.6).at(
        0.35, height / 2, 0.1
    )
    return (rungs + mirror(stile)).paint(metal).decor()


def chain(drop: float, metal: Material) -> Model:
    """Hangs from the origin."""
    side = sheet([(0.07, -0.2), (0.15, -0.16), (0.15, 0.16), (0.07, 0.2)])
    link = side + sheet([(-0.15, 0.16), (0.15, 0.16), (0.0, 0.29)])
    link += link.turned(roll=180)
    return group(
        link.turned(yaw=45 + 90 * n).at(y=-_LINK * (n + 0.5)) for n in range(max(round(drop / _LINK), 1))
    ).paint(metal)


def crane(height: float, reach: float, paint: Material, metal: Material, light: Material) -> Model:
    """A tower with a jib toward +X, and a hook that hangs half way down."""
    tail, peak, hook = -reach * 0.38, (0.0, height + 3.2, 0.0), reach * 0.82
    jib = truss(reach - tail, 0.9, paint).turned(roll=-90).at(tail, height + 0.45)
    cab = box(1.7, 1.5, 1.5, top=(1.0, 1.15)).paint(paint) + decal(oblong(1.3, 0.7)).at(0, 0.2, 0.87).paint(
        light
    )
    stays = strut(peak, (hook, height + 0.9, 0), 0.05) + strut(peak, (tail + 0.5, height + 0.9, 0), 0.05)
    tackle = rod(0.04, height / 2) + box(0.5, 0.6, 0.3) + beam((0, -0.3, 0), (0.25, -0.9, 0), 0.14, 0.14)
    tackle += beam((0.3, -0.9, 0), (-0.35, -0.75, 0), 0.14, 0.14, tip=(0.3, 0.3))
    fittings = (
        drum(0.45, 2.3, sides=4, top=0.15).at(y=height + 0.9).paint(paint)
        + gem(0.22, 0.5).at(*peak).paint(light)
        + cab.at(0.4, height - 0.9, 1.0)
        + (stays + tackle.at(hook, height / 2) + box(1.6, 1.7, 1.3).at(tail + 0.7, height)).paint(metal)
    )
    return (
        post(3.0, 0.5, 3.0, top=(0.7, 0.7)).paint(metal) + truss(height, 1.3, paint) + jib + fittings.decor()
    )

"""What the Span is built from: floating hulls, the bridges between them, and the masts that stay those."""

from collections.abc import Collection
from itertools import pairwise

from kickback.content.levels.kit.forms import disc, drum, gem, hoop, inlay, oblong, post, storey, strut
from kickback.content.levels.span import palette as p
from kickback.content.levels.span.plan import Island
from kickback.core.material import Material
from kickback.core.model import Frame, Model, group, mirror, row
from kickback.core.shapes import beam, box, lathe, prism
from kickback.core.vec import UP, Triple, Vec3, vec

SOUTH_EAST, EAST, NORTH_EAST, NORTH, NORTH_WEST, WEST, SOUTH_WEST, SOUTH = range(8)
"""An island's sides."""

_BAY = 5.0  # Metres of bridge.


def laid(model: Model, start: Triple, end: Triple) -> Model:
    """Takes a model that runs from the origin to -Z, and shears it to join two points as far apart on a map."""
    span = vec(end) - vec(start)
    return model.placed(
        Frame(span.flat().unit().rightward(), UP, span * (-1.0 / span.flat_length()), vec(start))
    )


def chevron(size: float, paint: Material) -> Model:
    """On the floor, pointing to -Z."""
    arm = inlay([(0.0, 0.0), (size, -0.8 * size), (size, -0.35 * size), (0.0, 0.45 * size)], 4)
    return mirror(arm).paint(paint)


def hull(island: Island, walled: Collection[int] = ()) -> Model:
    """A deck on a tapering float, with a bulwark along those sides."""
    width, length = 2.0 * island.half_width, 2.0 * island.half_length
    depth = 2.0 + 0.3 * width
    deck = storey(island.outline(), -1.0, 0.0).paint(p.COPPER)
    rings = ((0.5, p.ENAMEL), (1.4, p.INK), (1.7, p.DECK))
    deck += group(
        inlay([(x, -z) for x, z in island.outline(inset)], layer + 1).paint(paint)
        for layer, (inset, paint) in enumerate(rings)
    )
    tiers = (
        lathe([(0.4, -0.5), (0.5, -0.16), (0.5, 0.0)]).paint(p.WHITE)
        + lathe([(0.36, -0.62), (0.41, -0.5)]).paint(p.PLATING)
        + lathe([(0.14, -1.0), (0.35, -0.62)]).paint(p.WHITE)
        + lathe([(0.0, -1.3), (0.11, -1.0)], sides=4).paint(p.ARC)
    )
    corners = island.outline()
    sides = list(pairwise([*corners, corners[0]]))
    walls = group(_bulwark(*sides[side]) for side in walled)
    return (deck + tiers.scaled(width, depth, length).at(y=-1.0).decor() + walls).at(*island.at())


def _bulwark(start: tuple[float, float], end: tuple[float, float]) -> Model:
    here, there = (start[0], 0.0, start[1]), (end[0], 0.0, end[1])
    length = vec(here).distance(vec(there))
    wall = post(0.5, 1.3, length).paint(p.WHITE) + box(0.8, 0.2, length + 0.3).at(y=1.4).paint(p.BURNISHED)
    count = max(round(length / 6.0), 1)
    ribs = row(post(1.0, 2.3, 0.5, top=(0.6, 1.0)).at(y=-1.0), count + 1, z=length / count).paint(p.COPPER)
    return laid((wall + ribs.decor()).at(z=-length / 2), here, there)


def gangway(start: Triple, end: Triple) -> Model:
    """A bridge between two copper trusses, which stop nobody."""
    length, half = vec(start).flat_distance(vec(end)), 2.6
    bays = round((length - 4.0) / _BAY)
    joints = [
        (half, 1.3 * (n % 2) - 0.1, -2.0 - (length - 4.0) * n / (2 * bays)) for n in range(2 * bays + 1)
    ]
    truss = group(strut(a, b, 0.13) for a, b in pairwise(joints)).paint(p.BURNISHED)
    truss += beam(joints[1], joints[-2], 0.26, 0.2).paint(p.ENAMEL)
    truss += box(0.4, 1.0, length - 3.0).at(half, -0.42, -length / 2).paint(p.COPPER)
    floor = box(2 * half, 0.6, length).at(y=-0.3).paint(p.DECK) + row(
        chevron(0.9, p.BURNISHED), bays - 1, z=_BAY
    )
    return laid(floor.at(z=-length / 2) + mirror(truss).decor(), start, end)


def girder(start: Triple, end: Triple) -> Model:
    """The beam: one great I-section, with nothing at its edges."""
    length = vec(start).flat_distance(vec(end))
    count = round(length / _BAY)
    flange = box(2.8, 0.4, length).at(y=-0.2).paint(p.PLATING) + inlay(oblong(0.5, length - 4.0)).paint(
        p.ENAMEL
    )
    web = box(0.5, 2.6, length).at(y=-1.7).paint(p.WHITE) + box(2.8, 0.4, length).at(y=-3.2).paint(p.COPPER)
    ribs = row(box(2.4, 2.6, 0.25).at(y=-1.7), count, z=_BAY).paint(p.ENAMEL)
    return laid((flange + (web + ribs).decor()).at(z=-length / 2), start, end)


def stay_mast(pier: Island, height: float, *bridges: tuple[Triple, Triple]) -> Model:
    """It leans out from the pier's far side, against a harp of cables to each bridge, given from the pier on."""
    out = 1.0 if pier.x > 0 else -1.0
    foot, head = vec(pier.at(out * 4.4, 0, -3)), vec(pier.at(out * 10, 0, height))
    mast = beam(foot.triple(), head.triple(), 1.8, 2.6, tip=(0.4, 0.35)).paint(p.WHITE)
    cap = beam(foot.lerp(head, 0.86).triple(), foot.lerp(head, 1.16).triple(), 1.3, 1.6, tip=(0.05, 0.05))
    collar = beam(foot.lerp(head, 0.14).triple(), foot.lerp(head, 0.24).triple(), 2.0, 2.7)
    cables = group(
        strut(
            foot.lerp(head, 0.42 + 0.11 * n).triple(),
            (vec(near).lerp(vec(far), 0.18 + 0.17 * n) + Vec3(out * 1.7, -0.3, 0.0)).triple(),
            0.1,
        )
        for near, far in bridges
        for n in range(5)
    )
    return mast + ((cap + collar).paint(p.COPPER) + cables.paint(p.CABLE)).decor()


def anchor(place: Triple, hung_from: float) -> Model:
    """A lit core in a copper ring, for the hook."""
    ring = hoop(2.3, 0.8, 0.6, segments=8).paint(p.BURNISHED)
    core = disc(2.4, 0.2).turned(roll=22.5).paint(p.INK) + gem(1.8, 4.0, sides=6).paint(p.ARC)
    hanger = strut((0, 3.0, 0), (0, hung_from - place[1], 0), 0.14).paint(p.CABLE)
    return (core + ring + hanger).at(*place)


def rib(z: float, half_span: float, crown: float) -> Model:
    """A parabolic arch across the room, from out of the cloud."""
    foot, count = -34.0, 14
    shares = [2.0 * n / count - 1.0 for n in range(count + 1)]
    knots = [(half_span * share, crown - (crown - foot) * share * share, z) for share in shares]
    steel = group(
        beam(a, b, 2.6, 2.2).paint(p.PLATING if n in (2, 6, 7, 11) else p.WHITE)
        for n, (a, b) in enumerate(pairwise(knots))
    )
    knuckles = group(box(2.6, 2.6, 3.1).at(*knot) for knot in knots[1:-1]).paint(p.COPPER).decor()
    rod = drum(0.7, 9.0, sides=4, top=0.0).paint(p.BURNISHED) + gem(0.6, 1.6).at(y=9).paint(p.LAMP)
    return steel + knuckles + rod.at(0, crown + 1, z).decor()


def lamp_mast(height: float = 6.5) -> Model:
    """It leans in toward -X."""
    pole = beam((0, 0, 0), (-0.8, height, 0), 0.45, 0.45, tip=(0.5, 0.5)).paint(p.ENAMEL)
    hood = drum(0.7, 0.5, sides=4, top=0.1).at(-1.1, height).paint(p.COPPER)
    return (pole + hood + gem(0.36, 0.9).at(-1.1, height - 0.2).paint(p.LAMP)).decor()


def engine(length: float) -> Model:
    """A ducted fan on an outrigger, which reaches to it from -X."""
    duct = lathe([(0.24, -0.5), (0.34, -0.1), (0.3, 0.4)]).paint(p.PLATING)
    duct += lathe([(0.32, 0.4), (0.32, 0.48), (0.2, 0.52)]).paint(p.ENAMEL)
    duct += lathe([(0.0, -0.95), (0.2, -0.5)], sides=6).paint(p.ARC)
    arm = prism([(-0.2, 0.0), (0.2, 0.0), (0.1, 0.16), (-0.1, 0.16)], 0.7).at(x=-0.55).paint(p.WHITE)
    return (duct + arm).scaled(length, length, length).decor()

"""A red and cream biplane with an open cockpit. Places are from its centre of mass, with its nose toward -Z."""

from kickback.content.levels.kit.forms import band, decal, disc, hoop, oblong, polygon, spokes, storey, tube
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror
from kickback.core.shapes import Pair, beam, block, box, lathe, prism
from kickback.core.trig import sin_cos_of_turns
from kickback.core.vec import Vec3

RED = Material("#e83830", shine=0.35)
CREAM = Material("#fcf0d4", shine=0.2)
NAVY = Material("#243868", shine=0.2)
GOLD = Material("#f8b828", shine=0.4)
CHROME = Material("#c8d4e8", shine=0.9)
IRON = Material("#343844", shine=0.4)
LEATHER = Material("#7c4428")
WOOD = Material("#b87838", shine=0.3)
LAMP = Material("#58f088", glow=1.0)
GLASS = Material("#b8e4f8", shine=1.0)

_SIDES = 12
_GIRTH = 0.52
_COCKPIT = (0.4, 1.4)
DIALS = [Vec3(x, y, _COCKPIT[0] + 0.028) for x, y in ((-0.15, 0.36), (0.0, 0.4), (0.15, 0.36))]
UPPER, LOWER = 1.12, -0.4  # The wings' heights.
TAIL = 3.05  # Where its surfaces are hinged.


def _barrel(*profile: Pair) -> Model:
    """Of (radius, z) points, from the front."""
    return lathe(profile, sides=_SIDES).turned(pitch=90)


def _aerofoil(front: float, back: float, inner: float, outer: float) -> Model:
    chord = back - front
    section = [(0.0, 0.0), (0.05, -0.035), (1.0, -0.02), (1.0, 0.02), (0.3, 0.085), (0.07, 0.055)]
    return prism([(front + z * chord, y) for z, y in section], outer - inner).at(x=(inner + outer) / 2)


def wing(span: float, front: float, back: float, cut_out: float = 0.0) -> Model:
    """The right half, with a notch for an aileron and a round tip. A cut-out at its root lets the pilot see up."""
    tip, notch = span - 0.45, back - 0.3
    round_end = [(tip, front), (tip + 0.28, front + 0.12), (span, front + 0.42)]
    round_end += [(span, back - 0.42), (tip + 0.28, back - 0.12), (tip, back)]
    stripes = ((1.5, 1.85, CREAM), (1.85, 2.1, RED), (2.1, 2.45, CREAM), (2.45, tip, RED))
    return (
        _aerofoil(front, back - cut_out, 0.0, 0.58).paint(CREAM)
        + _aerofoil(front, back, 0.58, 1.15).paint(RED)
        + _aerofoil(front, back, 1.15, 1.5).paint(NAVY)
        + group(_aerofoil(front, notch, inner, outer).paint(colour) for inner, outer, colour in stripes)
        + storey(round_end, -0.025, 0.045).paint(CREAM)
    )


def _cockpit() -> Model:
    front, back = _COCKPIT
    rim = [sin_cos_of_turns((step + 1.5) / _SIDES) for step in range(_SIDES - 2)]
    inner, outer = ([(x * reach, y * reach) for x, y in rim] for reach in (_GIRTH - 0.04, _GIRTH))
    shell = band(inner, outer, back - front).at(z=(front + back) / 2).paint(RED)
    padding = mirror(tube((0.36, 0.37, front), (0.36, 0.37, back), 0.04))
    seat = block((-0.26, -0.4, 0.7), (0.26, -0.28, 1.25)) + block(
        (-0.26, -0.3, 1.2), (0.26, 0.45, 1.36), chamfer=0.04
    )
    dash = disc(_GIRTH - 0.02, 0.02, sides=_SIDES).at(z=front + 0.01).paint(WOOD)
    dials = group(_dial().at(*place.triple()) for place in DIALS)
    lamps = mirror(decal(polygon(0.012, 6)).at(0.075, 0.3, front + 0.023)).paint(LAMP)
    stick = tube((0, -0.4, 0.55), (0, 0.1, 0.6), 0.018) + mirror(
        tube((0, 0.1, 0.6), (0.16, 0.1, 0.62), 0.014)
    )
    grips = mirror(tube((0.16, 0.08, 0.62), (0.16, 0.2, 0.62), 0.02))
    return shell + (padding + seat + grips).paint(LEATHER) + dash + dials + lamps + stick.paint(IRON)


def _dial() -> Model:
    """Its scale runs clockwise from the lower left, and ends in red."""
    mark = decal(oblong(0.005, 0.013)).at(y=0.042)
    scale = group(mark.turned(roll=135 - 30 * n).paint(RED if n > 7 else CREAM) for n in range(10))
    face = decal(polygon(0.053, 14)).at(z=-0.003).paint(NAVY) + scale.at(z=-0.0015)
    return decal(polygon(0.062, 14)).at(z=-0.005).paint(GOLD) + face


def nose() -> Model:
    cowl = _barrel((0.47, -1.86), (0.58, -1.72), (0.6, -1.45), (0.57, -1.2)).paint(CREAM)
    lip = hoop(0.4, 0.08, 0.08).turned(roll=15).at(z=-1.88).paint(GOLD)
    pots = spokes(box(0.11, 0.24, 0.05).at(y=0.27), 7).at(z=-1.88).paint(CHROME)
    return cowl + lip + pots + disc(0.42, 0.02, sides=_SIDES).at(z=-1.865).paint(IRON)


def _tapered(*profile: Pair) -> Model:
    """A length of the tail, which sweeps up."""
    return _barrel(*profile).at(z=-_COCKPIT[1]).turned(pitch=-4).at(z=_COCKPIT[1])


def fuselage() -> Model:
    front, back = _COCKPIT
    roundel = disc(0.25, 0.012, sides=14).paint(CREAM) + disc(0.18, 0.018, sides=14).paint(NAVY)
    roundel += disc(0.08, 0.024, sides=10).paint(GOLD)
    return (
        _barrel((0.55, -1.2), (0.54, -1.05)).paint(NAVY)
        + _barrel((0.54, -1.05), (_GIRTH, front)).paint(RED)
        + _cockpit()
        + _barrel((_GIRTH, back), (_GIRTH - 0.02, back + 0.06)).paint(RED)
        + _tapered((_GIRTH, back), (0.35, 2.15)).paint(RED)
        + _tapered((0.35, 2.15), (0.3, 2.37)).paint(CREAM)
        + _tapered((0.3, 2.37), (0.275, 2.47)).paint(NAVY)
        + _tapered((0.275, 2.47), (0.1, TAIL)).paint(RED)
        + lathe([(0.17, back), (0.19, back + 0.12), (0.03, 2.35)]).turned(pitch=97).at(y=0.67).paint(CREAM)
        + mirror(block((0.5, -0.09, -1.05), (0.528, 0.09, back)).paint(CREAM))
        + mirror(roundel.turned(yaw=90).at(0.53, 0.0, 0.85))
    )


def tailplane() -> Model:
    plan = [(0.0, 2.3), (0.95, 2.58), (1.25, 2.8), (1.28, TAIL), (0.0, TAIL)]
    fin = prism([(2.2, 0.3), (2.62, 1.02), (2.85, 1.2), (TAIL, 1.22), (TAIL, 0.15)], 0.06)
    return mirror(storey(plan, 0.15, 0.2)).paint(RED) + fin.paint(RED)


def _rigging() -> Model:
    struts = group(
        beam((2.25, LOWER, low), (2.35, UPPER, high), 0.035, 0.09)
        for low, high in ((-0.4, -0.75), (0.25, -0.15), (0.25, -0.75))
    )
    cabane = group(beam((0.36, 0.35, z), (0.62, UPPER, z - 0.1), 0.018, 0.04) for z in (-0.65, 0.0))
    wires = tube((0.5, LOWER, -0.3), (2.35, UPPER, -0.7), 0.008, sides=3)
    wires += tube((2.25, LOWER, -0.35), (0.62, UPPER, -0.7), 0.008, sides=3)
    legs = group(beam((0.25, -0.42, z), (0.86, -0.92, -0.72), 0.05, 0.1) for z in (-1.05, -0.4))
    pipe = tube((0.5, -0.22, -1.3), (0.62, -0.24, -0.62), 0.05)
    skid = beam((0.0, -0.05, 2.65), (0.0, -0.5, 2.9), 0.05, 0.05)
    return mirror(
        (struts + cabane).paint(CREAM) + (wires + pipe).paint(CHROME) + legs.paint(NAVY)
    ) + skid.paint(NAVY)


def wheel(radius: float) -> Model:
    width = radius * 0.3
    tyre = lathe(
        [(radius * 0.75, -width), (radius, -width / 2), (radius, width / 2), (radius * 0.75, width)], sides=12
    )
    hub = lathe([(0.0, -width * 1.5), (radius * 0.58, -width), (radius * 0.58, width), (0.0, width * 1.5)])
    valve = box(radius * 0.16, width * 2.7, radius * 0.16).at(x=radius * 0.36)
    return (tyre.paint(IRON) + hub.paint(CREAM) + valve.paint(RED)).turned(roll=90)


def propeller() -> Model:
    blade = box(0.09, 0.35, 0.04, top=(1.9, 0.8)).at(y=0.275) + box(0.171, 0.3, 0.03, top=(0.75, 0.7)).at(
        y=0.6
    )
    tip = box(0.128, 0.14, 0.02, top=(0.5, 0.7)).at(y=0.82).paint(GOLD)
    spinner = _barrel((0.0, -0.32), (0.11, -0.22), (0.18, -0.05), (0.19, 0.08)).paint(RED)
    return spokes((blade.paint(WOOD) + tip).turned(yaw=22), 2) + spinner


def aileron(span: float) -> Model:
    return block((-span / 2, -0.02, 0.0), (span / 2, 0.02, 0.3)).paint(NAVY)


NEEDLE = decal([(-0.006, -0.01), (0.006, -0.01), (0.0, 0.046)]).turned(roll=135).paint(CREAM)
ELEVATOR = mirror(
    storey([(0.08, 0.0), (1.28, 0.0), (1.15, 0.3), (0.85, 0.42), (0.3, 0.42)], -0.02, 0.02)
).paint(CREAM)
RUDDER = (
    prism([(0.0, 0.72), (0.52, 0.72), (0.45, 1.0), (0.25, 1.18), (0.0, 1.22)], 0.05).paint(CREAM)
    + prism([(0.0, 0.45), (0.52, 0.45), (0.52, 0.72), (0.0, 0.72)], 0.05).paint(NAVY)
    + prism([(0.0, 0.0), (0.3, 0.08), (0.52, 0.45), (0.0, 0.45)], 0.05).paint(CREAM)
)
UPPER_WING, LOWER_WING = wing(3.5, -1.0, 0.25, 0.8), wing(3.2, -0.6, 0.6)
WINDSCREEN = box(0.5, 0.24, 0.01, top=(0.7, 1.0)).turned(pitch=28).at(0.0, 0.6, 0.3).paint(GLASS)
BODY = (
    nose() + fuselage() + tailplane() + _rigging() + mirror(UPPER_WING.at(y=UPPER) + LOWER_WING.at(y=LOWER))
)

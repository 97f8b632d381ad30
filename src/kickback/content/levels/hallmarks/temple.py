"""What a mountain temple is built from. Each stands on the origin and faces +Z, unless it says otherwise."""

from itertools import pairwise

from kickback.content.levels.hallmarks import spire as p
from kickback.content.levels.kit import masonry
from kickback.content.levels.kit.forms import decal, drum, gem, oblong, panel, post, sheet, spindle, tube
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import box, lathe
from kickback.core.trig import DEGREE, yaw_of
from kickback.core.vec import Triple, vec

_RAIL = 0.55  # No higher than a step, since it stops nobody.
_FLAG_SPACING = 1.5


def four_corners(model: Model) -> Model:
    """The model, and its reflections in the other three quarters."""
    return mirror(model + model.scaled(z=-1.0))


def eaves(x: float, z: float, reach: float, rise: float) -> Model:
    """A skirt of tiles with upturned corners. It rises from the origin's height to a rectangle of x by z each way."""
    wide, deep = x + reach, z + reach
    tiles = post(2 * wide, rise, 2 * deep, top=(x / wide, z / deep)).paint(p.GOLD_TILES)
    soffit = post(2 * x, reach * 0.3, 2 * z, top=(wide / x, deep / z)).at(y=-0.22 - reach * 0.3)
    fascia = post(2 * wide, 0.22, 2 * deep).at(y=-0.22).paint(p.LACQUER)
    knee, curl = (wide - reach * 0.15, rise * 0.2, deep - reach * 0.15), 0.3 + reach * 0.3
    hip = tube((x, rise, z), knee, 0.2, sides=3)
    horn = tube(knee, (wide + curl, curl * 1.5, deep + curl), 0.16 + reach * 0.1, sides=3, tip=0.0)
    return tiles + (soffit.paint(p.SOFFIT) + fascia + four_corners(hip + horn).paint(p.GOLD)).decor()


def roof(x: float, z: float, reach: float, rise: float) -> Model:
    """`eaves`, under a steeper hip. Nothing stands on it."""
    ridge = min(x, z) - 0.15
    hip = post(2 * x, rise, 2 * z, top=(1 - ridge / x, 1 - ridge / z)).at(y=reach * 0.4)
    return (eaves(x, z, reach, reach * 0.4) + hip.paint(p.GOLD_TILES)).decor()


def finial(height: float) -> Model:
    profile = [(0.13, 0.0), (0.05, 0.16), (0.11, 0.28), (0.0, 1.0)]
    return spindle(profile, sides=5).scaled(height, height, height).paint(p.GOLD).decor()


def pillar(radius: float, height: float) -> Model:
    """Lacquered, with a bracket that spreads from left to right."""
    foot = post(radius * 2.7, 0.4, radius * 2.7, top=(0.8, 0.8)).paint(p.GRANITE)
    bracket = post(radius * 2, 0.8, radius * 1.6, top=(3.0, 1.0)).at(y=height - 0.8).paint(p.GOLD)
    return drum(radius, height, sides=6).paint(p.LACQUER) + (foot + bracket).decor()


def lantern(size: float = 1.0) -> Model:
    """Hangs from the origin."""
    globe = lathe([(0.0, -1.4), (0.46, -1.05), (0.46, -0.7), (0.0, -0.38)], sides=5).paint(p.LANTERN)
    cord = drum(0.12, 0.45, sides=3, top=0.0).at(y=-0.45).paint(p.INDIGO)
    return (globe + cord).scaled(size, size, size).decor()


def stone_lamp() -> Model:
    shaft = post(1.1, 1.5, 1.1, top=(0.55, 0.55)).paint(p.GRANITE)
    light = post(0.7, 0.6, 0.7).at(y=1.5).paint(p.LANTERN)
    cap = drum(1.1, 0.7, sides=4, top=0.0).at(y=2.1).paint(p.SNOW)
    return shaft + (light + cap).decor()


def window(width: float, height: float) -> Model:
    """Lit, in a dark frame that widens toward its foot, under a red lintel."""
    half = width / 2
    frame = decal([(-half - 0.45, -0.25), (half + 0.45, -0.25), (half + 0.2, height), (-half - 0.2, height)])
    panes = row(decal(oblong(half - 0.06, height - 0.2)), 2, x=half + 0.06).at(0, height / 2, 0.1)
    lintel = decal(oblong(width + 1.0, 0.4)).at(0, height + 0.15, 0.15).paint(p.LACQUER)
    return frame.at(z=0.05).paint(p.INDIGO) + panes.paint(p.PAPER) + lintel


def screen(width: float, height: float) -> Model:
    """Paper in a lattice, lit from behind."""
    bars = row(decal(oblong(0.1, height)), 3, x=width / 4) + row(decal(oblong(width, 0.1)), 3, y=height / 4)
    layers = (
        decal(oblong(width + 0.4, height + 0.4)).at(z=0.04).paint(p.INDIGO)
        + decal(oblong(width, height)).at(z=0.08).paint(p.PAPER)
        + bars.at(z=0.12).paint(p.INDIGO)
    )
    return layers.at(y=height / 2)


def frieze(length: float, studs: int) -> Model:
    """A crimson band with gold studs, which hangs from the origin's height."""
    stud = decal([(0.0, -0.42), (0.42, 0.0), (0.0, 0.42), (-0.42, 0.0)]).at(z=0.1).paint(p.GOLD)
    return (decal(oblong(length, 1.4)).at(z=0.05).paint(p.CRIMSON) + row(stud, studs, x=length / studs)).at(
        y=-0.7
    )


def rail(start: Triple, end: Triple, posts: int) -> Model:
    """A low balustrade between two points on a floor."""
    a, b = vec(start), vec(end)
    newel = drum(0.14, _RAIL + 0.4, sides=4, top=0.0).paint(p.GOLD)
    bar = tube(a.raised(_RAIL - 0.1).triple(), b.raised(_RAIL - 0.1).triple(), 0.08, sides=3).paint(p.LACQUER)
    return (bar + group(newel.at(*a.lerp(b, n / (posts - 1))) for n in range(posts))).decor()


def stairs(width: float, height: float, run: float) -> Model:
    edge = width / 2 - 0.1
    handrail = rail((edge, 0.4, run), (edge, height + 0.1, 0.4), 4)
    return masonry.stairs(width, height, run, p.LIMEWASH, p.WHITE_STONE, p.DARK_SLATE) + mirror(handrail)


def prayer_flags(start: Triple, end: Triple, sag: float) -> Model:
    """A line of them between two points."""
    span = vec(end) - vec(start)
    count = int(span.length() / _FLAG_SPACING)
    shares = [n / count for n in range(count + 1)]
    knots = [(span.flat_length() * s, span.y * s - 4 * sag * s * (1 - s)) for s in shares]
    flags = []
    for n, ((x0, y0), (x1, y1)) in enumerate(pairwise(knots)):
        x, y = x0 + (x1 - x0) * 0.7, y0 + (y1 - y0) * 0.7
        cloth = sheet([(x0, y0), (x0 + 0.1, y0 - 0.85), (x + 0.1, y - 0.85), (x, y)])
        cord = sheet([(x, y), (x, y - 0.1), (x1, y1)])
        flags += [cloth.paint(p.FLAGS[n % len(p.FLAGS)]), cord.paint(p.INDIGO)]
    return group(flags).turned(yaw=yaw_of(span) / DEGREE + 90).at(*start)


def snowy_pine(height: float) -> Model:
    """Only its trunk is solid."""
    tier = drum(1.0, 1.5, sides=6, top=0.0).paint(p.NEEDLES)
    tier += drum(0.76, 1.05, sides=3, top=0.0).turned(yaw=30).at(y=0.55).paint(p.SNOW)
    tiers = group(
        tier.scaled(size, size, size).turned(yaw=40 * n).at(y=0.17 + 0.19 * n)
        for n, size in enumerate((0.27, 0.23, 0.19, 0.15))
    )
    return (drum(0.045, 0.2, sides=4).paint(p.BARK) + tiers.decor()).scaled(height, height, height)


def drift(width: float, depth: float) -> Model:
    """Snow, too thin to hide a foot."""
    return drum(0.5, 0.14, sides=7, top=0.8).scaled(width, 1.0, depth).paint(p.SNOW).decor()


def stupa(height: float) -> Model:
    base = post(0.5, 0.16, 0.5, top=(0.9, 0.9)).paint(p.WHITE_STONE)
    step = post(0.47, 0.04, 0.47).at(y=0.16).paint(p.CRIMSON)
    bulb = lathe([(0.15, 0.2), (0.21, 0.38), (0.17, 0.47), (0.06, 0.52)], sides=8).paint(p.LIMEWASH)
    mast = drum(0.075, 0.4, sides=6, top=0.15).at(y=0.52) + gem(0.06, 0.14).at(y=0.93)
    return (base + bulb + (step + mast.paint(p.GOLD)).decor()).scaled(height, height, height)


def prayer_wheel() -> Model:
    """A bronze drum in a frame, as tall as a man."""
    barrel = drum(0.62, 1.3, sides=8).at(y=0.45).paint(p.BRONZE)
    belt = drum(0.65, 0.35, sides=8).at(y=0.92).paint(p.CRIMSON).decor()
    frame = post(1.7, 0.4, 1.2) + mirror(post(0.16, 1.6, 0.2).at(0.76, 0.4)).decor()
    canopy = panel([(-1.1, 2.0), (1.1, 2.0), (0.0, 2.55)], 1.3).paint(p.GOLD_TILES).decor()
    return barrel + belt + frame.paint(p.LACQUER) + canopy


def hall(x: float, height: float, z: float, walls: Material, bays: int) -> Model:
    """A house of the monastery, x by z each way, with a row of windows under its frieze."""

    def face(half: float, out: float, count: int) -> Model:
        windows = row(window(1.2, 2.0), count, x=2 * half / count).at(y=height - 4.6)
        return (windows + frieze(2 * half, count).at(y=height - 0.2)).at(z=out)

    flanks = around(face(z, x, max(1, int(bays * z / x))), 2).turned(yaw=90)
    cap = box(2 * x + 0.7, 0.5, 2 * z + 0.7).at(y=height).paint(p.SNOW)
    return (post(2 * x, height, 2 * z).paint(walls) + face(x, z, bays) + flanks + cap).decor()

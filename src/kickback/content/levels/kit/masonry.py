"""What buildings are made of, and the ways up them."""

from itertools import pairwise
from math import ceil

from kickback.content.levels.kit.forms import arc, band, decal, lancet, oblong, panel, post, rod
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import beam, box, prism, wedge

TALLEST_RISER = 0.35


def stairs(
    width: float, height: float, run: float, stone: Material, edging: Material, tile: Material
) -> Model:
    """Rises toward -Z and arrives above the origin. Tiled risers let the steps read in shade."""
    count = ceil(height / TALLEST_RISER)
    riser, tread = height / count, run / count
    steps = group(post(width, height - riser * n, tread).at(z=tread * (n + 0.5)) for n in range(count))
    facing = decal(oblong(width, riser * 0.7)).at(0, height - riser * 0.65, tread + 0.02)
    risers = group(facing.at(0, -riser * n, tread * n) for n in range(count))
    stringer = [(0.0, height + 0.1), (tread, height + 0.1), (run + 0.1, riser + 0.1), (run + 0.1, 0.0)]
    cheek = prism([*stringer, (0.0, 0.0)], 0.3).at(x=width / 2 - 0.1)
    return steps.paint(stone) + risers.paint(tile) + mirror(cheek).paint(edging).decor()


def slope(width: float, height: float, run: float, stone: Material, edging: Material) -> Model:
    """Rises toward -Z and arrives above the origin."""
    kerb = beam((width / 2 - 0.15, -0.12, run), (width / 2 - 0.15, height - 0.12, 0), 0.5, 0.4)
    return (
        wedge(width, height, run).at(0, height / 2, run / 2).paint(stone) + mirror(kerb).paint(edging).decor()
    )


def arch(span: float, spring: float, rise: float, top: float, depth: float, stone: Material) -> Model:
    """The wall above an opening, up to `top`. The curve leaves the jambs at `spring`."""
    curve = [(x, spring + y) for x, y in arc(span, rise, 6)]
    pieces = (panel([a, b, (b[0], top), (a[0], top)], depth) for a, b in pairwise(curve))
    return group(pieces).paint(stone)


def archivolt(span: float, spring: float, rise: float, width: float, depth: float, stone: Material) -> Model:
    """The moulding round an `arch` of the same measures. It laps the opening a little."""
    inner, outer = arc(span - 0.1, rise - 0.05, 6), arc(span + 2 * width, rise + width, 6)
    return band(inner, outer, depth).at(y=spring).paint(stone).decor()


def buttress(width: float, height: float, reach: float, stone: Material) -> Model:
    """Leans on a wall. Keep `reach` under half a metre, or a player's view goes into it."""
    profile = [(0.0, 0.0), (reach, 0.0), (reach * 0.7, height - reach * 1.5), (0.0, height)]
    return prism(profile, width).paint(stone).decor()


def niche(width: float, height: float, frame: Material, filling: Material) -> Model:
    """A shut door or a blind arch."""
    surround = decal(lancet(width + 0.5, height + 0.35)).at(z=0.08).paint(frame)
    return surround + decal(lancet(width, height)).at(z=0.11).paint(filling)


def window(width: float, height: float, frame: Material, light: Material, bars: Material) -> Model:
    """A lit `niche` with a cross of glazing bars."""
    cross = decal(oblong(0.09, height)).at(y=height / 2) + decal(oblong(width, 0.09)).at(y=height * 0.55)
    return niche(width, height, frame, light) + cross.at(z=0.14).paint(bars)


def beam_ends(count: int, spacing: float, timber: Material) -> Model:
    """Roof joists that poke through a wall."""
    return row(box(0.26, 0.26, 0.6).at(z=0.3), count, x=spacing).paint(timber).decor()


def merlons(count: int, spacing: float, depth: float, stone: Material) -> Model:
    """Pointed teeth for the top of a wall."""
    tooth = panel([(-0.65, 0.0), (0.65, 0.0), (0.0, 0.95)], depth)
    return row(tooth, count, x=spacing).paint(stone).decor()


def railing(length: float, height: float, bars: int, metal: Material) -> Model:
    """Runs from left to right, and stops nobody."""
    uprights = row(rod(0.07, height), bars, x=length / (bars - 1))
    return (uprights + box(length + 0.2, 0.1, 0.14).at(y=height)).paint(metal).decor()

"""What reactors, laboratories and night streets are made of."""

from functools import cache
from itertools import pairwise

from kickback.content.levels.kit.forms import (
    decal,
    disc,
    drum,
    gem,
    hoop,
    line,
    oblong,
    panel,
    post,
    spokes,
    strut,
)
from kickback.core.material import Material
from kickback.core.model import UNPAINTED, Model, around, group, mirror, row
from kickback.core.shapes import Pair, box, cylinder, lathe, prism

# Each stroke of a letter joins places on a numeric keypad: 7 is top left, and 3 is bottom right.
_STROKES = {
    "A": "1793 46", "B": "17954 5631", "C": "9713", "D": "178621", "E": "9713 45", "F": "971 45",
    "G": "971365", "H": "71 93 46", "I": "79 82 13", "J": "9314", "K": "71 943", "L": "713", "M": "17593",
    "N": "1739", "O": "17931", "P": "17964", "Q": "17931 53", "R": "17964 53", "S": "974631", "T": "79 82",
    "U": "7139", "V": "729", "W": "71539", "X": "73 91", "Y": "759 52", "Z": "7913",
    "0": "179319", "1": "782 13", "2": "796413", "3": "7931 56", "4": "746 93", "5": "9745621",
    "6": "971364", "7": "792", "8": "17931 46", "9": "647931", "-": "46", "<": "842 46", ">": "862 46", " ": "",
}  # fmt: skip
_ADVANCE = 0.85  # From one letter to the next, as a share of their height.


def pylon(height: float, shell: Material, metal: Material, light: Material) -> Model:
    """Three blades round a stack of coils, with a spark between their tips."""
    blade = prism([(0.07, 0.04), (0.17, 0.04), (0.13, 0.6), (0.075, 1.0)], 0.05)
    coils = row(cylinder(0.075, 0.025, sides=6), 5, y=0.1).at(y=0.45)
    core = drum(0.21, 0.06, sides=6, top=0.85) + drum(0.05, 0.75, sides=6)
    glow = (coils + gem(0.06, 0.2).at(y=0.9)).paint(light).decor()
    return (around(blade, 3).turned(yaw=60).paint(shell) + core.paint(metal) + glow).scaled(
        height, height, height
    )


def reactor_ring(radius: float, shell: Material, metal: Material, light: Material) -> Model:
    """Upright, about the origin. `radius` is that of its hole, which is clear."""
    clamp = box(0.2, 0.36, 0.36, top=(1.5, 0.8)).at(y=1.16).paint(metal)
    clamp += box(0.06, 0.2, 0.38).at(y=1.16).paint(light)
    lining = hoop(0.96, 0.04, 0.1).paint(light)
    return (hoop(1.0, 0.24, 0.24).paint(shell) + (spokes(clamp, 6) + lining).decor()).scaled(
        radius, radius, radius
    )


def console(width: float, shell: Material, metal: Material, light: Material) -> Model:
    """A desk of keys under a row of screens, worked from +Z."""
    desk = prism([(-0.4, 0.0), (0.25, 0.0), (0.5, 0.85), (-0.4, 1.15)], width).paint(shell)
    count = max(int(width / 0.9), 1)
    trace = [(-0.3, -0.1), (-0.12, -0.1), (-0.02, 0.16), (0.1, -0.16), (0.18, 0.0), (0.3, 0.0)]
    screen = box(0.84, 0.62, 0.1).paint(metal) + decal(oblong(0.74, 0.52)).at(z=0.06).paint(light)
    screen += group(line(a, b, 0.035) for a, b in pairwise(trace)).at(z=0.075).paint(metal)
    keys = row(decal(oblong(0.16, 0.12)), count * 3, x=0.27).at(z=0.015).paint(light)
    board = (decal(oblong(width - 0.15, 0.6)).paint(metal) + row(keys, 2, y=0.24)).turned(pitch=-71.6)
    return desk + board.at(0, 1.0, 0.1) + row(screen, count, x=0.9).at(0, 1.45, -0.3).decor()


def antenna(radius: float, shell: Material, metal: Material, light: Material) -> Model:
    """A dish that looks up toward +Z. For a plain aerial, see `fittings.mast`."""
    rim, hub = 0.26, 0.05
    petal = panel([(-hub, 0.18), (hub, 0.18), (rim * 1.06, 1.03), (-rim * 1.06, 1.03)], 0.04).turned(pitch=19)
    feed = spokes(strut((0, 0.85, 0.3), (0, 0, 0.95), 0.02), 3) + disc(0.24, 0.3, sides=6).at(z=-0.04)
    dish = spokes(petal, 12).paint(shell) + feed.paint(metal) + gem(0.09, 0.2).at(z=0.97).paint(light)
    mount = lathe([(0.42, 0.0), (0.12, 1.25)], sides=4).paint(metal)
    return (mount + dish.turned(pitch=-32).at(0, 1.35, 0.14).decor()).scaled(radius, radius, radius)


def gate(width: float, height: float, shell: Material, stripes: Material, light: Material) -> Model:
    """The frame round an opening of that size, which a `Door` or a `Barrier` can fill."""
    half = width / 2
    jamb = panel([(half, 0.0), (half + 1.4, 0.0), (half + 0.8, height), (half, height)], 1.4)
    haunch = panel([(half - 0.8, height), (half, height - 0.8), (half, height)], 1.2).paint(shell)
    edge = [
        (half + 0.22, 1.0),
        (half + 0.22, height - 0.7),
        (half - 0.7, height + 0.22),
        (0.0, height + 0.22),
    ]
    glow = group(line(a, b, 0.12) for a, b in pairwise(edge)).at(z=0.73).paint(light)
    shoe = post(1.5, 0.8, 1.5, top=(0.95, 1.0)).at(x=half + 0.7).paint(stripes)
    lintel = post(width + 1.6, 1.0, 1.4, top=(0.85, 1.0)).at(y=height) + mirror(jamb)
    crest = box(width * 0.5, 0.45, 1.5).at(y=height + 0.8).paint(stripes)
    return lintel.paint(shell) + (mirror(haunch + shoe + around(glow, 2)) + crest).decor()


def neon_sign(text: str, height: float, board: Material, letters: Material, border: Material) -> Model:
    """On a wall, about the origin. It can spell letters, digits, "-", and the arrows "<" and ">"."""
    if unknown := [letter for letter in text if letter.upper() not in _STROKES]:
        raise ValueError(f"a neon sign cannot spell {unknown[0]!r}")
    tubes = group(
        _tube(a, b).at(x=(n - (len(text) - 1) / 2) * _ADVANCE)
        for n, letter in enumerate(text.upper())
        for stroke in _STROKES[letter].split()
        for a, b in pairwise(stroke)
    )
    width = len(text) * _ADVANCE + 0.5
    corners = oblong(width, 1.7)
    frame = group(line(a, b, 0.06) for a, b in pairwise([*corners, corners[0]]))
    lit = (tubes.paint(letters) + frame.paint(border)).at(z=0.18)
    return (box(width + 0.3, 2.0, 0.15).at(z=0.075).paint(board) + lit).scaled(height, height).decor()


def stencil(text: str, height: float, ink: Material) -> Model:
    """A `neon_sign`'s letters alone: about the origin, and just in front of a wall at Z = 0."""
    lit = neon_sign(text, height, UNPAINTED, ink, UNPAINTED)
    return Model([shape for shape in lit.shapes if shape.material is ink]).at(z=-0.165)


@cache
def _tube(start: str, end: str) -> Model:
    """Thousands of letters share a few dozen."""
    return line(_key(start), _key(end), 0.12)


def _key(digit: str) -> Pair:
    up, across = divmod(int(digit) - 1, 3)
    return (across - 1) * 0.27, (up - 1) * 0.5

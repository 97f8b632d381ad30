"""What is hung on, stood beside and strung between buildings."""

from collections.abc import Sequence
from itertools import pairwise

from kickback.content.levels.kit.forms import (
    decal,
    diamond,
    drum,
    gem,
    inlay,
    oblong,
    polygon,
    post,
    rod,
    sheet,
)
from kickback.core.material import Material
from kickback.core.model import Model, around, group
from kickback.core.shapes import beam, box, lathe, prism
from kickback.core.trig import DEGREE, yaw_of
from kickback.sim.movement.pads import Pad


def lamp(height: float, metal: Material, light: Material) -> Model:
    """A lantern on a pole."""
    pole = drum(0.13, height, sides=4, top=0.45) + drum(0.48, 0.35, sides=4, top=0.0).at(y=height + 0.55)
    return (pole.paint(metal) + drum(0.2, 0.55, sides=4, top=1.6).at(y=height).paint(light)).decor()


def sconce(metal: Material, light: Material) -> Model:
    """A lantern on a wall."""
    hood = post(0.46, 0.2, 0.56, top=(0.3, 0.6)).at(0, 0.25, 0.24).paint(metal)
    return (hood + box(0.2, 0.5, 0.2, top=(1.6, 1.6)).at(z=0.28).paint(light)).decor()


def banner(width: float, drop: float, cloth: Material, emblem: Material) -> Model:
    """Hangs from the origin to a point, with a diamond on it."""
    half = width / 2
    outline = [(-half, 0.0), (-half, half - drop), (0.0, -drop), (half, half - drop), (half, 0.0)]
    device = decal(diamond(width * 0.6, width)).at(0, -drop * 0.45, 0.03) + box(width + 0.3, 0.12, 0.14)
    return (decal(outline).paint(cloth) + device.paint(emblem)).at(z=0.1).decor()


def lanterns(span: float, count: int, wire: Material, light: Material, flags: Sequence[Material]) -> Model:
    """A string that sags from left to right, with a pennant between each lantern and the next."""
    shares = [index / (count + 1) for index in range(count + 2)]
    knots = [(span * (share - 0.5), -0.2 * span * share * (1 - share)) for share in shares]
    parts = [gem(0.26, 0.5).at(x, y - 0.25).paint(light) for x, y in knots[1:-1]]
    for n, ((x0, y0), (x1, y1)) in enumerate(pairwise(knots)):
        x, y, slant = (x0 + x1) / 2, (y0 + y1) / 2, 0.35 * (y1 - y0) / (x1 - x0)
        pennant = sheet([(-0.35, -slant), (0.0, -0.85), (0.35, slant)]).at(x, y)
        cord = sheet([(x0, y0), (x1, y1), (x1, y1 + 0.05), (x0, y0 + 0.05)])
        parts += [pennant.paint(flags[n % len(flags)]), cord.paint(wire)]
    return group(parts).decor()


def rug(width: float, length: float, field: Material, border: Material) -> Model:
    return (
        inlay(oblong(width, length)).paint(border)
        + inlay(oblong(width - 0.6, length - 0.6), 2).paint(field)
        + inlay(diamond(width * 0.55, length * 0.6), 3).paint(border)
    )


def crate(size: float, boards: Material, braces: Material) -> Model:
    brace = decal(oblong(size * 1.25, size * 0.12)).turned(roll=45).at(0, size / 2, size / 2 + 0.03)
    return post(size, size, size).paint(boards) + around(brace, 4).paint(braces)


def awning(width: float, reach: float, fall: float, stripes: int, cloths: Sequence[Material]) -> Model:
    """Slopes down from the origin toward +Z, and ends in a hanging hem."""
    pitch = width / stripes
    stripe = prism([(0.0, 0.0), (reach, -fall), (reach, -fall - 0.28)], pitch)
    return group(
        stripe.at(x=(n + 0.5) * pitch - width / 2).paint(cloths[n % len(cloths)]) for n in range(stripes)
    ).decor()


def palm(height: float, lean: float, bark: Material, leaf: Material) -> Model:
    """Bends toward +X by `lean` metres."""
    waist, crown = (lean * 0.3, height * 0.55, 0.0), (lean, height, 0.0)
    trunk = beam((0, 0, 0), waist, 0.6, 0.6, tip=(0.7, 0.7)) + beam(waist, crown, 0.42, 0.42, tip=(0.7, 0.7))
    # Each frond is two flat spikes, foot to foot, bent where they meet.
    spike = drum(0.55, 1.0, sides=3, top=0.0).scaled(z=0.2)
    frond = (spike.scaled(y=1.8).turned(pitch=-118) + spike.scaled(y=2.5).turned(pitch=122)).at(0, 0.85, 1.59)
    fronds = around(frond, 5) + around(frond.scaled(0.85, 0.85, 0.85).turned(pitch=-32), 3).turned(yaw=36)
    return (trunk.paint(bark) + fronds.at(*crown).paint(leaf)).decor()


def jar(height: float, clay: Material) -> Model:
    profile = [(0.2, 0.0), (0.42, 0.6), (0.18, 1.0)]
    return lathe([(r * height, y * height) for r, y in profile], sides=6).paint(clay).decor()


def mast(height: float, metal: Material, light: Material) -> Model:
    """An aerial with a beacon."""
    yards = group(box(2.6 - 0.7 * n, 0.12, 0.12).at(y=height * (0.7 + 0.09 * n)) for n in range(3))
    return ((rod(0.16, height) + yards).paint(metal) + gem(0.35, 0.8).at(y=height).paint(light)).decor()


def jump_pad(pad: Pad, metal: Material, light: Material) -> Model:
    """What a `Pad` looks like, in its place: a lit plate with an arrow toward the target."""
    plate = drum(pad.radius + 0.45, 0.1, top=0.9) + inlay(polygon(pad.radius - 0.2, 8), 2).at(y=0.1)
    arrow = inlay([(-0.55, -0.45), (0.55, -0.45), (0.0, 0.75)], 3)
    glow = (inlay(polygon(pad.radius + 0.05, 8)) + arrow).at(y=0.1)
    heading = yaw_of(pad.target - pad.position) / DEGREE
    return (plate.paint(metal) + glow.paint(light)).turned(yaw=heading).at(*pad.position).decor()

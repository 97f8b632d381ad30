"""What is hung on, stood beside and strung between buildings."""

from collections.abc import Sequence
from itertools import pairwise

from kickback.content.levels.kit.forms import drum, gem, panel, post, rod
from kickback.core.material import Material
from kickback.core.model import Model, around, group
from kickback.core.shapes import beam, box, lathe, prism
from kickback.core.trig import DEGREE, yaw_of
from kickback.core.vec import Triple, vec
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
    diamond = gem(half * 0.85, width).turned(yaw=45).scaled(x=0.75, z=0.15).at(y=-drop * 0.5)
    bar = box(width + 0.3, 0.12, 0.14)
    return (panel(outline, 0.04).paint(cloth) + (diamond + bar).paint(emblem)).at(z=0.1).decor()


def lanterns(start: Triple, end: Triple, count: int, wire: Material, lights: Sequence[Material]) -> Model:
    """A sagging string of them."""
    sag = vec(start).distance(vec(end)) * 0.06
    shares = [index / (count + 1) for index in range(count + 2)]
    knots = [vec(start).lerp(vec(end), s).raised(-4 * sag * s * (1 - s)).triple() for s in shares]
    string = group(beam(a, b, 0.05, 0.05) for a, b in pairwise(knots))
    shade = gem(0.3, 0.62).at(y=-0.3)
    hung = group(shade.at(*knot).paint(lights[n % len(lights)]) for n, knot in enumerate(knots[1:-1]))
    return (string.paint(wire) + hung).decor()


def pipe(path: Sequence[Triple], width: float, metal: Material) -> Model:
    """Straight lengths, with a collar at every bend."""
    lengths = group(beam(a, b, width, width) for a, b in pairwise(path))
    collars = group(box(width * 1.4, width * 1.4, width * 1.4).at(*bend) for bend in path[1:-1])
    return (lengths + collars).paint(metal).decor()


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
    plate = drum(pad.radius + 0.45, 0.1, top=0.9) + drum(pad.radius - 0.2, 0.17)
    arrow = drum(0.8, 0.2, sides=3).scaled(x=0.8)
    glow = drum(pad.radius + 0.05, 0.14) + arrow
    heading = yaw_of(pad.target - pad.position) / DEGREE
    return (plate.paint(metal) + glow.paint(light)).turned(yaw=heading).at(*pad.position).decor()

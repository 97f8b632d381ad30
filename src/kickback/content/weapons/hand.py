"""The gloved hand that does everything, its poses, and the forearm behind it. In centimetres."""

from dataclasses import replace

from kickback.content.weapons.motion import CENTIMETRE
from kickback.content.weapons.parts import BRASS, GUNMETAL, either, spindle, tube
from kickback.core.hand import Digit, Hand, HandPose
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, rotation
from kickback.core.shapes import beam, box, lathe, prism
from kickback.core.vec import Triple, vec

GLOVE = Material("#4c3226", shine=0.35)
PAD = Material("#211c1e", shine=0.2)
ENAMEL = Material("#266a70", shine=0.55)  # No gun has it, so a hand stands out from what it holds.
SLEEVE = Material("#232c3a")

WRIST = (0, -0.2, 8.8)
KNUCKLES = ((-3.05, 0, 0.15), (-1.0, 0.15, -0.25), (1.05, 0, 0.1), (2.95, -0.3, 0.9))

# Where things lie in the hand.
GRASPED = (0, -3.2, 1.5)  # The middle of a handle,
CUPPED = (0, -1.5, 2.2)  # the underside of a fore-end,
PINCHED = (-2.3, -5.6, -1.9)  # and a knob, between the thumb and two fingers.

# fmt: off
#                  thumb              index            middle           ring             little
TRIGGER = HandPose((44, 6, 39, 47),  (15, 3, 60, 38), (0, 57, 78, 50), (0, 51, 81, 42), (0, 29, 73, 45), holds=True)
SQUEEZE = replace(TRIGGER, index=(16, 6, 70, 43))
GRIP = replace(TRIGGER, index=(22, 2, 8, 6))
CRADLE = HandPose( (14, 17, -4, 5),   (4, -4, 55, 26), (0, 20, 78, 21), (0, 41, 59, 4), (0, 53, 39, 12), holds=True)
PINCH = HandPose(  (42, 33, 6, 5),  (0, 18, 59, 29), (2, 20, 72, 23), (-5, 8, 52, 26), (-13, -2, 38, 22), holds=True)
FIST = HandPose(   (42, 34, 42, 56), (-3, 86, 98, 58), (0, 88, 100, 58), (2, 90, 100, 58), (5, 92, 96, 58), holds=True)
FLAT = HandPose(   (-8, 8, 8, 4),   (6, 4, 8, 4),    (1, 4, 8, 4),    (-4, 3, 8, 4),   (-11, 2, 8, 4), holds=True)
HOOK = HandPose(   (8, 0, 12, 18),    (12, 26, 54, 30), (2, 26, 54, 30), (-8, 26, 54, 30), (-20, 22, 50, 30), holds=True)
SPREAD = HandPose( (-2, -2, 0, -8), (15, -8, 8, 4),  (3, -4, 10, 5),  (-9, -3, 12, 6), (-24, -8, 12, 6))
RELAXED = HandPose((20, 22, 14, 14),    (5, 16, 26, 12), (0, 22, 34, 16), (-3, 28, 40, 18), (-8, 32, 44, 22))
FAN = HandPose(    (-4, 26, 10, 4),  (2, 6, 6, 4),    (0, 8, 8, 4),    (-1, 10, 10, 6), (-4, 12, 14, 8))
# fmt: on


def _in_metres(model: Model) -> Model:
    return model.scaled(CENTIMETRE, CENTIMETRE, CENTIMETRE)


def _bone(length: float, radius: float, tip: float) -> Model:
    """Leather, with round ends that fill the bends."""
    ends = [(tip * 0.55, -length - tip * 0.8), (tip, -length), (radius, 0), (radius * 0.6, radius * 0.75)]
    plain = [(0, -length - tip * 0.8), (tip, -length - tip * 0.2), (radius, radius * 0.4)]
    return either(lathe(ends, sides=8), lathe(plain, sides=6)).turned(pitch=90).paint(GLOVE)


def _plate(length: float, radius: float) -> Model:
    """Over the back of a bone."""
    return box(radius * 1.6, 0.55, length * 0.8, top=(0.6, 0.8)).at(0, radius * 0.85, -length * 0.52)


def _digit(root: Triple, turn: Triple, lengths: Triple, radii: tuple[float, float, float, float]) -> Digit:
    bones = [_bone(length, radii[number], radii[number + 1]) for number, length in enumerate(lengths)]
    bones[0] += _plate(lengths[0], radii[0] * 0.9).paint(ENAMEL)
    bones[1] += _plate(lengths[1], radii[1]).paint(ENAMEL).decor()
    bones[2] += _plate(lengths[2], radii[2] * 0.92).paint(BRASS).decor()
    return Digit(
        rotation(*turn, vec(root) * CENTIMETRE),
        [length * CENTIMETRE for length in lengths],
        [_in_metres(bone) for bone in bones],
    )


def _finger(knuckle: Triple, size: float) -> Digit:
    girth = 0.5 + 0.5 * size
    radii = (1.08 * girth, 1.0 * girth, 0.92 * girth, 0.84 * girth)
    return _digit(knuckle, (0, 0, 0), (4.7 * size, 2.9 * size, 1.9 * size), radii)


def _palm() -> Model:
    outline = [(-0.6, -4.0), (-0.9, -1), (0.3, 3.9), (5.5, 3.7), (9, 2.5), (9, -2.5), (5, -3.7)]
    leather = prism(outline, 2.3, chamfer=0.7).turned(roll=-90).at(y=-0.15).paint(GLOVE)
    back = box(6.8, 0.7, 3.2, top=(0.8, 0.8)).at(0, 1.3, 3.2).paint(ENAMEL)
    back += box(5.6, 0.6, 2.8, top=(0.8, 0.8)).at(0, 1.2, 6.3).paint(ENAMEL)
    studs = group(box(1.7, 0.9, 1.9, top=(0.55, 0.55)).at(x, y + 1.15, z + 0.3) for x, y, z in KNUCKLES)
    return leather + back + studs.paint(BRASS).decor()


def _thumb() -> Digit:
    """The ball of it moves with its first bone."""
    thumb = _digit((-2.2, -0.7, 7.0), (-8, 56, 84), (4.5, 3.3, 2.2), (1.65, 1.3, 1.15, 1.0))
    ball = prism([(1, 0), (-4.4, 0), (-3.4, -1.9), (-1, -2.6), (1, -1.6)], 2.3, chamfer=0.6).paint(GLOVE)
    return replace(thumb, bones=[thumb.bones[0] + _in_metres(ball), *thumb.bones[1:]])


HAND = Hand(
    palm=_in_metres(_palm()),
    digits=[
        _thumb(),
        *(_finger(knuckle, size) for knuckle, size in zip(KNUCKLES, (0.93, 1, 0.94, 0.76), strict=True)),
    ],
    trigger=TRIGGER,
    squeeze=SQUEEZE,
    grip=GRIP,
    fist=FIST,
    flat=FLAT,
    hook=HOOK,
    spread=SPREAD,
    relaxed=RELAXED,
)


def forearm(glow: Material, length: float = 75) -> Model:
    """From the wrist along +Z: a cuff, a plated vambrace, and a sleeve long enough to leave the widest screen."""
    cuff = spindle([(1.9, -1.6), (2.55, 0), (2.7, 3)]).paint(PAD)
    rim = tube(3.1, 1.8, 3, taper=0.95).paint(BRASS)
    vambrace = tube(3.85, 3, 18, taper=0.75).paint(GUNMETAL)
    plates = group(
        beam((0, y, z), (0, y + 0.75, z + 4.8), 2.6, 1.0, tip=(1.3, 1.0))
        for y, z in ((2.6, 3.2), (2.9, 7.6), (3.2, 12))
    )
    strip = beam((0, 2.85, 4.5), (0, 3.55, 15), 0.45, 0.4).turned(roll=52).paint(glow)
    buckle = box(0.6, 2.2, 2.4).at(4.0, 0, 17.5).paint(BRASS).decor()
    strap = tube(4.1, 16.6, 18.4).paint(GLOVE).decor()
    sleeve = spindle([(3.8, 18), (4.7, 21), (4.7 + (length - 21) / 54, length)]).paint(SLEEVE)
    return cuff + rim + plates.paint(ENAMEL) + mirror(strip) + buckle + strap + vambrace + sleeve

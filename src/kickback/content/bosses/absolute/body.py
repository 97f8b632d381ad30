"""A prizefighter cut from light, in two dark gauntlets. The right one sheathes a blade, in lengths that slide."""

from kickback.content.bosses.limbs import jointed
from kickback.content.enemies.parts import blade, shell
from kickback.content.levels.kit.forms import disc, gem, panel, spokes
from kickback.core.material import Material
from kickback.core.model import Model, around, mirror, row
from kickback.core.rig import Joint
from kickback.core.shapes import beam, box, cylinder, lathe, prism
from kickback.core.vec import Vec3

# At rest he is cool and no brighter than paint, so that even a white tell is a plain change.
LIGHT = Material("#c8d8f4", glow=0.85, shine=0.25)
DUSK = Material("#5070c8", glow=0.6)
RUNE = Material("#30d8ff", glow=2.6)
EYES = Material("#ff0008", glow=2.2)
NIGHT = Material("#171a3c", shine=0.6)
GOLD = Material("#f0b848", shine=0.8)

HEAD = Vec3(0.0, 2.7, -0.04)
FIST = Vec3(0.52, 1.2, 0.0)
TOES = Vec3(0.17, 0.08, -0.25)
ANKLE_HEIGHT = 0.14
LENGTHS = ("tang", "forte", "foible", "blade")  # Each slides out of the last.
SLIDE = 0.56  # Metres.
FEATHERS = 5

_SHOULDER, _ELBOW = (0.52, 2.36, 0.0), (0.52, 1.86, 0.02)
_HIP, _KNEE, _ANKLE = (0.17, 1.52, 0.0), (0.17, 0.86, -0.08), (0.17, ANKLE_HEIGHT, 0.03)


def _head() -> Model:
    skull = lathe([(0.07, 2.5), (0.15, 2.62), (0.175, 2.78), (0.1, 2.9)], sides=6).scaled(z=1.15).at(z=-0.03)
    jaw = blade((0, 2.7, -0.1), (0, 2.44, -0.19), 0.27, 0.2, belly=0.25)
    brow = blade((-0.02, 2.755, -0.23), (0.24, 2.9, 0.02), 0.07, 0.1, belly=0.35)
    socket = beam((0.0, 2.7, -0.205), (0.155, 2.745, -0.115), 0.05, 0.1).paint(NIGHT)
    eye = blade((0.015, 2.695, -0.24), (0.19, 2.765, -0.14), 0.075, 0.075, belly=0.55).paint(EYES)
    flames = (
        blade((0.1, 2.76, -0.02), (0.3, 3.04, 0.34), 0.12, 0.15)
        + blade((0.05, 2.8, -0.08), (0.13, 3.22, 0.24), 0.13, 0.17)
        + blade((0.08, 2.66, 0.04), (0.17, 2.84, 0.5), 0.12, 0.14)
    )
    crest = blade((0, 2.78, -0.18), (0, 3.32, 0.06), 0.12, 0.2)
    return (skull + jaw + crest + mirror(socket + eye + brow + flames)).paint(LIGHT)


def _torso() -> Model:
    core = shell((0, 2.5, 0.02), (0, 1.58, 0.02), 0.78, 0.44, tip=0.42).paint(DUSK)
    neck = cylinder(0.1, 0.22, sides=6).at(y=2.5).paint(NIGHT)
    breast = box(0.3, 0.32, 0.17, chamfer=0.05, top=(1.3, 1.1)).turned(yaw=-16, roll=10).at(0.21, 2.24, -0.14)
    belly = row(
        box(0.125, 0.115, 0.1, chamfer=0.025).turned(yaw=-14).at(0.074, 1.74, -0.105), 3, y=0.13, z=-0.02
    )
    flank = blade((0.43, 2.36, 0.05), (0.13, 1.66, 0.03), 0.24, 0.34)
    yoke = blade((0.04, 2.56, 0.08), (0.56, 2.38, 0.03), 0.2, 0.26)
    back = blade((0.2, 2.5, 0.16), (0.08, 1.75, 0.13), 0.36, 0.2)
    heart = gem(0.075, 0.3).at(0, 2.2, -0.23).paint(RUNE)
    return core + neck + heart + mirror(breast + belly + flank + yoke + back).paint(LIGHT)


def _gauntlet() -> Model:
    """A band of runes goes round it, and each knuckle is one."""
    sleeve = lathe([(0.155, 1.32), (0.215, 1.76), (0.17, 1.88)], sides=6).paint(NIGHT)
    cuffs = cylinder(0.232, 0.06, sides=6).at(y=1.78) + cylinder(0.185, 0.06, sides=6).at(y=1.38)
    strokes = beam((0, 1.43, -0.148), (0, 1.55, -0.163), 0.026, 0.02)
    strokes += gem(0.06, 0.15).scaled(z=0.4).at(0, 1.66, -0.178)
    fist = box(0.34, 0.3, 0.36, chamfer=0.06).at(y=1.22).paint(NIGHT)
    knuckles = row(box(0.16, 0.09, 0.062, chamfer=0.012).at(0.06, 1.09, -0.123), 4, z=0.082)
    thumb = box(0.11, 0.2, 0.15, chamfer=0.03).at(-0.17, 1.2, -0.11)
    seal = gem(0.09, 0.24).scaled(x=0.5).at(0.175, 1.24).paint(RUNE)
    spur = blade((0, 1.6, 0.16), (0, 2.16, 0.27), 0.1, 0.14)
    lit = (around(strokes, 6) + knuckles).paint(RUNE)
    return (sleeve + fist + lit + seal + (cuffs + thumb + spur).paint(GOLD)).at(x=FIST.x)


def _arm(side: str, *held: Joint) -> Joint:
    shoulder = lathe([(0.13, 2.12), (0.22, 2.34), (0.12, 2.52)], sides=6).at(x=0.54)
    biceps = shell((0.52, 2.26, 0.0), _ELBOW, 0.27, 0.3, tip=0.7)
    return jointed(_SHOULDER, (shoulder + biceps).paint(LIGHT), _ELBOW, _gauntlet(), side, *held)


def _sheathed(names: tuple[str, ...]) -> Joint:
    half = 0.125 - 0.008 * (len(LENGTHS) - len(names))
    point = 0.004 if len(names) == 1 else half - 0.008
    outline = [(-half, 1.76), (-point, 1.14), (point, 1.14), (half, 1.76)]
    edge = prism(outline, 0.03).paint(RUNE)
    spine = prism([(z * 0.45, y) for z, y in outline], 0.07).paint(LIGHT)
    rest = [_sheathed(names[1:])] if names[1:] else []
    return Joint(names[0], FIST.triple(), (edge + spine).at(x=FIST.x), rest)


def _leg() -> Joint:
    foot = (
        prism([(0.12, 0), (-0.32, 0), (-0.2, 0.1), (0.08, 0.24)], 0.16, chamfer=0.02).at(x=0.17).paint(NIGHT)
    )
    calf = shell((0.17, 0.9, -0.06), _ANKLE, 0.25, 0.3, tip=0.5).paint(LIGHT)
    wraps = row(cylinder(0.105, 0.05, sides=6, top=1.06).at(0.17, 0.24, 0.015), 2, y=0.09, z=-0.01).paint(
        GOLD
    )
    knee = blade((0.17, 0.62, -0.13), (0.17, 1.08, -0.2), 0.17, 0.13, belly=0.55).paint(DUSK)
    thigh = shell((0.17, 1.58, 0.0), _KNEE, 0.35, 0.4).paint(LIGHT)
    tasset = blade((0.22, 1.66, 0.0), (0.42, 0.92, -0.04), 0.2, 0.46).paint(NIGHT)
    stripe = blade((0.3, 1.58, 0.0), (0.45, 0.98, -0.04), 0.13, 0.12).paint(RUNE)
    shin = Joint("shin", _KNEE, calf + wraps + knee, [Joint("foot", _ANKLE, foot)])
    return Joint("thigh", _HIP, thigh + tasset + stripe, [shin])


def _feather(number: int) -> Joint:
    """Folded, they hang down his back like a robe."""
    x, z, length = 0.1 + 0.04 * number, 0.3 + 0.02 * number, 1.3 + 0.17 * number
    vane = blade((x, 2.36, z), (x, 2.36 - length, z), 0.32, 0.05, belly=0.6).paint(LIGHT)
    quill = blade((x, 2.2, z), (x, 2.2 - length, z), 0.07, 0.09, belly=0.7).paint(RUNE)
    return Joint(f"feather{number}", (x, 2.36, z), vane + quill)


def _belt() -> Model:
    """A champion's, with the sun for its plate."""
    strap = lathe([(0.31, 1.46), (0.25, 1.68)], sides=8).scaled(z=0.78).paint(NIGHT)
    rays = spokes(panel([(-0.04, 0.1), (0.04, 0.1), (0.0, 0.22)], 0.03), 8)
    plate = (disc(0.13, 0.06) + rays).paint(GOLD) + disc(0.07, 0.09).paint(RUNE)
    sash = panel([(-0.13, 1.5), (0.0, 0.86), (0.13, 1.5)], 0.04).at(z=-0.24).paint(NIGHT)
    return (
        strap
        + sash
        + plate.at(0, 1.57, -0.24)
        + mirror(disc(0.07, 0.04).turned(yaw=-55).at(0.22, 1.57, -0.13)).paint(GOLD)
    )


_WINGS = [wing for number in range(FEATHERS) for wing in _feather(number).pair()]
_CHEST = Joint(
    "chest",
    (0, 1.7, 0),
    _torso(),
    [Joint("head", (0, 2.52, 0), _head()), _arm("r", _sheathed(LENGTHS)), _arm("l"), *_WINGS],
)
BODY = Joint("root", (0, 1.55, 0), children=[Joint("hips", (0, 1.52, 0), _belt(), [_CHEST, *_leg().pair()])])

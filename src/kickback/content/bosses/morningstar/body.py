"""What the eclipse made of him: a black sun for a head, four arms, and a comet's tail in place of legs."""

from kickback.content.bosses.limbs import jointed
from kickback.content.enemies.parts import blade, shell
from kickback.content.levels.kit.forms import gem, hoop, spokes
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror
from kickback.core.rig import Joint
from kickback.core.shapes import cylinder, lathe, sphere
from kickback.core.vec import Vec3

STARLIGHT = Material("#28e8ff", glow=2.4)
PALE = Material("#d8ecff", glow=0.55, shine=0.25)  # What is left of the first form.
EYES = Material("#ff0008", glow=2.2)
VOID = Material("#07061a")
OBSIDIAN = Material("#1c1850", shine=0.7)
SILVER = Material("#a8b4e8", shine=0.85)

HEAD = Vec3(0.0, 3.86, -0.14)
STAR = Vec3(1.0, 1.3, 0.0)  # The middle of the right one.
NEEDLE_POINT = Vec3(0.46, 0.2, -0.12)
RAYS = 11
RAY_APART = 27.0  # Degrees.
TAIL = (("tail0", 2.1), ("tail1", 1.6), ("tail2", 1.12), ("tail3", 0.68))  # Each with its height.

_CORONA = (0.0, 3.8, 0.5)


def _head() -> Model:
    eye = blade((0.03, -0.06, -0.37), (0.3, 0.08, -0.24), 0.09, 0.09, belly=0.5).paint(EYES)
    horn = blade((0.3, 0.1, 0.0), (0.52, 0.86, 0.1), 0.13, 0.16).paint(SILVER)
    jaw = blade((0.24, -0.14, -0.14), (0.0, -0.62, -0.3), 0.14, 0.2).paint(SILVER)
    star = blade((0, 0.2, -0.3), (0, 0.95, -0.2), 0.14, 0.1) + blade(
        (-0.2, 0.44, -0.27), (0.2, 0.46, -0.25), 0.1, 0.1, 0.5
    )
    rim = hoop(0.36, 0.075, 0.05, segments=10) + star
    return (sphere(0.37, sides=10).paint(VOID) + rim.paint(STARLIGHT) + mirror(eye + horn + jaw)).at(*HEAD)


def _ray(number: int) -> Joint:
    """They lie close until he flares them."""
    length = 2.3 if number % 2 else 1.75
    vane = blade((0, 0.85, 0), (0, length, 0), 0.3, 0.07, belly=0.22).paint(PALE if number % 2 else OBSIDIAN)
    quill = blade((0, 0.9, 0), (0, length + 0.2, 0), 0.09, 0.12, belly=0.3).paint(STARLIGHT)
    return Joint(
        f"ray{number}", _CORONA, (vane + quill).turned(roll=RAY_APART * (number - RAYS // 2)).at(*_CORONA)
    )


def _torso() -> Model:
    """An open cage, with a star in it."""
    back = shell((0, 3.62, 0.2), (0, 2.1, 0.1), 1.3, 0.55, tip=0.22).paint(OBSIDIAN)
    ribs = group(
        blade((0.56 - 0.12 * n, 3.12 - 0.22 * n, 0.08), (0.1, 2.86 - 0.22 * n, -0.38 + 0.06 * n), 0.16, 0.13)
        for n in range(3)
    )
    breast = blade((0.85, 3.52, 0.0), (0.06, 3.12, -0.42), 0.5, 0.36, belly=0.45).paint(PALE)
    pauldron = (
        lathe([(0.42, -0.12), (0.36, 0.12), (0.0, 0.3)], sides=6)
        .turned(roll=-22)
        .at(0.98, 3.48)
        .paint(OBSIDIAN)
    )
    crescent = blade((0.9, 3.5, 0), (1.75, 4.2, 0.1), 0.24, 0.34).paint(PALE)
    crescent += blade((1.05, 3.42, 0), (1.8, 3.55, 0.05), 0.16, 0.24).paint(STARLIGHT)
    heart = gem(0.24, 0.8).at(0, 2.92, -0.2).paint(STARLIGHT)
    return back + heart + mirror(ribs.paint(SILVER) + breast + pauldron + crescent)


def _star_arm(side: str) -> Joint:
    """It ends in the mace that he is named for."""
    shoulder, elbow = (STAR.x, 3.35, 0.0), (STAR.x, 2.5, 0.02)
    upper = shell(shoulder, elbow, 0.36, 0.38, tip=0.6).paint(OBSIDIAN)
    haft = shell((STAR.x, 2.56, 0.02), (STAR.x, 1.55, 0.0), 0.4, 0.42, tip=0.5).paint(PALE)
    spur = blade((STAR.x, 2.25, 0.12), (STAR.x, 3.0, 0.4), 0.14, 0.18).paint(SILVER)
    spike = cylinder(0.13, 0.46, sides=4, top=0.0).at(y=0.55)
    spikes = around(spike.turned(pitch=62), 5) + around(spike.turned(pitch=118), 5).turned(yaw=36)
    star = sphere(0.39).paint(OBSIDIAN) + (spikes + spike.turned(pitch=180)).paint(STARLIGHT)
    return jointed(shoulder, upper, elbow, haft + spur + star.at(*STAR), side)


def _needle_arm(side: str) -> Joint:
    x, _, z = NEEDLE_POINT
    shoulder, elbow = (x, 2.62, z), (x, 1.98, z)
    upper = shell(shoulder, elbow, 0.2, 0.2, tip=0.7).paint(SILVER)
    guard = blade((x, 2.2, z), (x, 1.2, z), 0.22, 0.26).paint(OBSIDIAN)
    needle = blade((x, 1.7, z), NEEDLE_POINT.triple(), 0.11, 0.19, belly=0.25).paint(PALE)
    edge = blade((x, 1.6, z), (x, NEEDLE_POINT.y - 0.08, z), 0.14, 0.06, belly=0.25).paint(STARLIGHT)
    return jointed(shoulder, upper, elbow, guard + needle + edge, f"lower.{side}")


def _tail(number: int = 0) -> Joint:
    name, top = TAIL[number]
    girth = 0.44 - 0.09 * number
    plate = blade((0, top + 0.1, -girth * 0.35), (0, top - 0.72, -girth * 1.25), girth * 1.1, 0.14)
    plates = around(plate, 5).turned(yaw=36 * number).paint(PALE if number % 2 else OBSIDIAN)
    core = blade((0, top + 0.1, 0), (0, max(top - 0.85, 0.05), 0), girth * 1.1, girth * 1.1).paint(STARLIGHT)
    return Joint(name, (0, top, 0), plates + core, [_tail(number + 1)] if number + 1 < len(TAIL) else [])


_MOONS = around(gem(0.1, 0.42).at(1.25, 1.75).paint(STARLIGHT), 3) + around(
    gem(0.08, 0.3).at(-0.95, 1.3).paint(PALE), 3
)
_RING = (hoop(0.8, 0.1, 0.08).paint(SILVER) + spokes(gem(0.07, 0.2).at(y=0.85), 6).paint(STARLIGHT)).at(
    *_CORONA
)
_CHEST = Joint(
    "chest",
    (0, 2.15, 0),
    _torso(),
    [
        Joint("head", (0, 3.6, -0.1), _head()),
        Joint("corona", _CORONA, _RING, [_ray(number) for number in range(RAYS)]),
        *(arm(side) for arm in (_star_arm, _needle_arm) for side in "rl"),
    ],
)
BODY = Joint("root", (0, 2.15, 0), children=[_CHEST, _tail(), Joint("moons", (0, 1.5, 0), _MOONS, spin=0.5)])

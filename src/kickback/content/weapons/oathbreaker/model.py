"""The sword and the hands on it, in centimetres. It points along -Z from the right fist, with its flats to the sides."""

from dataclasses import replace

from kickback.content.weapons.hand import GRASPED, WRIST, forearm
from kickback.content.weapons.holding import GUN_ARM
from kickback.content.weapons.motion import frame_of
from kickback.content.weapons.parts import (
    BONE,
    BRASS,
    GUNMETAL,
    ORIGIN,
    SOOT,
    STAIN,
    STEEL,
    cell,
    pin,
    screw,
    spindle,
    tube,
)
from kickback.core.material import Material
from kickback.core.model import Model, group, row
from kickback.core.rig import Bend, Joint, Pose
from kickback.core.shapes import Pair, box, prism
from kickback.core.vec import Vec3, vec
from kickback.sim.combat.weapon import OFF_HAND

GLOW = Material("#ff2a5c", glow=2.2)
CELLS = 8
TIP = (0, 0, -104)

_HONED = Material("#c8ccd4", shine=0.95)
_SHOULDER, _POINT = -21.0, -88.0  # Where the edges begin, and where they turn in.
_LEFT_FIST = 10.4  # Behind the right.


def _both_edges(model: Model) -> Model:
    return model + model.scaled(y=-1)


def _lozenge(stations: list[Pair], thickness: float) -> Model:
    """A diamond in section, through (half its width, z)."""
    widest = max(half for half, _ in stations)
    solid = spindle(stations, sides=4).turned(roll=45)
    return solid.scaled(x=thickness / (2 * widest))


def _blade() -> Model:
    """Bright edges either side of a dark spine, which carries the fuller."""
    edges = _lozenge([(0, TIP[2]), (3.9, _POINT), (5.0, _SHOULDER - 3), (3.4, _SHOULDER + 2)], 1.5)
    spine = prism(
        [(-8, 2.9), (-26, 3.0), (-85, 2.1), (-96, 0), (-85, -2.1), (-26, -3.0), (-8, -2.9)], 1.6, chamfer=0.4
    )
    fuller = prism([(-22, 1.55), (-79, 1.2), (-83, 0), (-79, -1.2), (-22, -1.55)], 1.7).paint(SOOT)
    return edges.paint(_HONED) + spine.paint(GUNMETAL) + fuller + group(map(_cell, range(CELLS)))


def _cell(index: int) -> Model:
    """An arrowhead of light in a brass clip."""
    z, half = -23.5 - 7.0 * index, 1.15 - 0.045 * index
    lamp = prism([(z, half), (z - 4.4, half), (z - 5.8, 0), (z - 4.4, -half), (z, -half)], 1.95)
    clip = box(1.9, 2 * half + 1.3, 0.5).at(z=z + 0.5).paint(BRASS).decor()
    return lamp.paint(cell(GLOW, index + 1)) + clip


def _ricasso() -> Model:
    """Bone cheeks over the root of the blade, and a hook on each edge to catch another's."""
    cheek = prism([(-8, 2.5), (-16, 2.3), (-21.5, 0), (-16, -2.3), (-8, -2.5)], 2.7, chamfer=0.5).paint(BONE)
    cuts = row(box(2.76, 2.6, 0.18), 3, z=0.9).at(z=-15.4).paint(STAIN).decor()
    hook = prism([(-15, 2.8), (-19.5, 2.8), (-22.5, 6.8)], 1.1, chamfer=0.25).paint(BRASS)
    return cheek + cuts + screw(0.5, 2.9).at(z=-18.2) + _both_edges(hook)


def _cross() -> Model:
    """A broken ring between two swept wings, with a gem at its heart."""
    arm = prism([(-5.6, 0), (-9.4, 0), (-10.6, 9.5), (-8.2, 10.5)], 2.8, chamfer=0.5).paint(GUNMETAL)
    rib = prism([(-9.0, 2), (-10.2, 2), (-11.6, 9.6), (-10.2, 9.8)], 3.1, chamfer=0.3).paint(BRASS)
    talon = prism([(-8.0, 10.2), (-11.4, 9.0), (-18.5, 14.2), (-12.4, 13.6)], 2.0, chamfer=0.5).paint(BONE)
    band = box(3.3, 1.3, 4.0, chamfer=0.25).turned(pitch=-14).at(0, 9.8, -9.7).paint(BRASS)
    slit = box(2.9, 4.2, 0.5).turned(pitch=-11).at(0, 6.2, -8.4).paint(replace(GLOW, glow=1.4)).decor()
    boss = pin(3.7, 3.5, sides=8, bevel=0.5).paint(BRASS) + pin(2.7, 3.7, sides=8).paint(SOOT)
    gem = spindle([(0.7, -2.6), (2.1, -1.8), (2.1, 1.8), (0.7, 2.6)], sides=6).turned(yaw=90).paint(GLOW)
    return _both_edges(arm + rib + talon + band + slit) + (boss + gem).at(z=-8.6)


def _hilt() -> Model:
    grip = tube(1.75, -6, 16).scaled(y=1.2).paint(BONE)
    wire = row(tube(1.85, -0.15, 0.15), 9, z=2.2).scaled(y=1.2).at(z=5).paint(STAIN).decor()
    ferrules = group(tube(2.1, z, z + 1.1, bevel=0.25) for z in (-5.8, 15.2)).scaled(y=1.2).paint(BRASS)
    pommel = spindle([(1.6, 16), (3.1, 18), (3.1, 19.6), (1.2, 22)], sides=6).scaled(x=0.7).paint(GUNMETAL)
    jewel = pin(1.1, 4.1).at(z=18.8).paint(GLOW) + tube(0.2, -2.6, 0, taper=5, sides=6).at(z=24).paint(STEEL)
    return grip + wire + ferrules + pommel + jewel


SWORD = _blade() + _ricasso() + _cross() + _hilt()


def _fist(side: int, z: float) -> tuple[Bend, Vec3]:
    """A hand that is closed round the grip there, and its wrist."""
    turn = Bend(pitch=-82, roll=-90 * side)
    origin = Vec3(0.0, 0.0, z) - frame_of(turn).turn(vec(GRASPED))
    hand = turn._replace(x=origin.x, y=origin.y, z=origin.z)
    return hand, frame_of(hand).place(vec(WRIST))


def _forearm(name: str, wrist: Vec3, side: int) -> Joint:
    """At rest it rises along +Y, so that no pose bends it near a right angle."""
    model = forearm(GLOW).turned(pitch=-90, roll=-60 * side).at(*wrist.triple())
    return Joint(name, wrist.triple(), model)


(_RIGHT, RIGHT_WRIST), (_LEFT, LEFT_WRIST) = _fist(1, 0.0), _fist(-1, _LEFT_FIST)
HANDS: Pose = {"grip": _RIGHT, "hand": _LEFT}
ROOT = Joint(
    "gun",
    ORIGIN,
    SWORD,
    [
        _forearm(GUN_ARM, RIGHT_WRIST, 1),
        Joint("grip", ORIGIN, hand=1),
        Joint(
            OFF_HAND, ORIGIN, children=[Joint("hand", ORIGIN, hand=-1), _forearm("forearm", LEFT_WRIST, -1)]
        ),
    ],
)

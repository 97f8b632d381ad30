"""The sword and the hands on it, in centimetres. It points along -Z from the right fist, with its flats to the sides."""

from dataclasses import replace
from math import asin, atan2, degrees

from kickback.content.weapons.hand import GRASPED, TRIGGER, WRIST, forearm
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

GLOW = Material("#ff1440", glow=1.6)
CELLS = 8
CLASP = replace(TRIGGER, thumb=(46, 20, 44, 50), index=(2, 52, 78, 50))
TIP = (0, 0, -104)

_HONED = Material("#f0f4fa", shine=0.6)
_TEMPERED = Material("#687084", shine=0.95)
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
    bevels = _lozenge([(0, TIP[2] + 2.5), (3.4, _POINT), (4.4, _SHOULDER - 3), (3.0, _SHOULDER + 2)], 1.5)
    edges = _lozenge([(0, TIP[2]), (4.0, _POINT), (5.1, _SHOULDER - 3), (3.4, _SHOULDER + 2)], 0.4)
    spine = prism(
        [(-8, 2.9), (-26, 3.0), (-85, 2.1), (-96, 0), (-85, -2.1), (-26, -3.0), (-8, -2.9)], 1.6, chamfer=0.4
    )
    fuller = prism([(-22, 1.55), (-79, 1.2), (-83, 0), (-79, -1.2), (-22, -1.55)], 1.7).paint(SOOT)
    steel = edges.paint(_HONED) + bevels.paint(_TEMPERED)
    return steel + spine.paint(GUNMETAL) + fuller + group(map(_cell, range(CELLS)))


def _cell(index: int) -> Model:
    """An arrowhead of light in a brass clip."""
    z, half = -23.5 - 7.0 * index, 1.15 - 0.045 * index
    lamp = prism([(z, half), (z - 4.4, half), (z - 5.8, 0), (z - 4.4, -half), (z, -half)], 1.95)
    clip = box(1.9, 2 * half + 1.3, 0.5).at(z=z + 0.5).paint(BRASS).decor()
    return lamp.paint(replace(GLOW, shine=0.2, cell=index + 1)) + clip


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


def _edge_light(index: int) -> Model:
    """One length of a sheath of light, which is drawn over the edges and runs up them cell by cell."""
    near, far = (_SHOULDER - 3 + (_POINT - _SHOULDER + 3) * step / (CELLS - 1) for step in (index, index + 1))
    wide, narrow = (5.3 - 1.1 * step / (CELLS - 1) for step in (index, index + 1))
    outline = [(0.0, TIP[2] - 1.2) if index == CELLS - 1 else (narrow, far), (wide, near)]
    core = _lozenge(outline, 1.55).scaled(y=0.87).paint(replace(GLOW, cell=index + 1))
    return core + _lozenge(outline, 0.5).paint(Material("#ffc0cc", glow=3.0, cell=index + 1))


SWORD = _blade() + _ricasso() + _cross() + _hilt()
EDGES = group(map(_edge_light, range(CELLS)))


def _fist(side: int, z: float) -> Bend:
    """A hand that is closed round the grip there."""
    turn = Bend(pitch=-76, roll=-90 * side)
    origin = Vec3(0.0, 0.0, z) - frame_of(turn).turn(vec(GRASPED))
    return turn._replace(x=origin.x, y=origin.y, z=origin.z)


def _arm(side: int) -> Joint:
    """It turns about the grip. Joints at the wrist undo all the turns, so the forearm is aimed as the eye sees it."""
    name, wrist = _ARMS[side], _WRISTS[side].triple()
    aimed = Joint(f"{name}.aim", wrist, forearm(GLOW).turned(roll=-50 * side).at(*wrist))
    undone = Joint(f"{name}.unroll", wrist, children=[Joint(f"{name}.level", wrist, children=[aimed])])
    return Joint(name, ORIGIN, children=[Joint(f"{name}.hand", ORIGIN, hand=side), undone])


def arms_for(sword: Bend) -> Pose:
    """Each fist faces its shoulder, and each forearm points at its elbow."""
    pose: dict[str, Bend] = {}
    for side, name in _ARMS.items():
        level, toward = frame_of(sword._replace(roll=_PALMS_UP)), _SHOULDERS[side] - frame_of(sword).origin
        roll = _PALMS_UP + degrees(atan2(-toward.dot(level.x), toward.dot(level.y)))
        way = (_ELBOWS[side] - frame_of(sword._replace(roll=roll)).place(_WRISTS[side])).unit()
        pose |= {
            name: Bend(roll=roll - sword.roll),
            f"{name}.hand": _FISTS[side],
            f"{name}.unroll": Bend(roll=-roll),
            f"{name}.level": Bend(pitch=-sword.pitch),
            f"{name}.aim": Bend(degrees(-asin(way.y)), degrees(atan2(way.x, way.z)) - sword.yaw),
        }
    return pose


_PALMS_UP = -180.0  # The roll about which a fist's own is measured, so that it never spins the long way.
_ARMS = {1: GUN_ARM, -1: OFF_HAND}
_SHOULDERS = {1: Vec3(62.0, -50.0, 16.0), -1: Vec3(-30.0, -56.0, 16.0)}
_ELBOWS = {1: Vec3(50.0, -58.0, -16.0), -1: Vec3(-16.0, -62.0, -16.0)}
_FISTS = {1: _fist(1, 0.0), -1: _fist(-1, _LEFT_FIST)}
_WRISTS = {side: frame_of(hand).place(vec(WRIST)) for side, hand in _FISTS.items()}
ROOT = Joint("gun", ORIGIN, SWORD, [_arm(side) for side in _ARMS])

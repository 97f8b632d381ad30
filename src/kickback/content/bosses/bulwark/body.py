"""The Bulwark's body: a pressure vessel on short legs, which carries a whole sluice gate, winding gear and all."""

from kickback.content.enemies.parts import ARMOUR, BONE, IRON, STEEL, shell
from kickback.content.levels.kit.forms import disc, hoop, panel, spokes, tube
from kickback.core.material import Material
from kickback.core.model import group, mirror, row
from kickback.core.rig import Joint
from kickback.core.shapes import box, cylinder, lathe, prism
from kickback.core.vec import Vec3

GLOW = Material("#ff4a24", glow=2.4)
_RUST = Material("#701c28", shine=0.25)
_YELLOW = Material("#ffc414", shine=0.3)

SILL = (0.0, 0.15, -1.3)  # The gate tips about its foot.
HANDLE = Vec3(1.15, 2.0, -0.95)
PORTS = Vec3(0.0, 2.95, -1.6)
VISOR = Vec3(0.0, 3.5, -0.15)
_CORE = (0.0, 2.3, 1.3)

_RIVET = cylinder(0.085, 0.1, sides=5, top=0.5).turned(pitch=-90).paint(BONE)
_SLASH = panel([(-0.3, -0.22), (0.0, -0.22), (0.3, 0.22), (0.0, 0.22)], 0.05).paint(_YELLOW)
_PORT = disc(0.23, 0.3, sides=6).paint(IRON) + disc(0.15, 0.36, sides=6).paint(GLOW)
_LEAF = (
    box(3.2, 3.15, 0.24, chamfer=0.05).at(y=1.75).paint(_RUST)
    + group(
        box(3.2, 0.26, 0.4, chamfer=0.04).at(y=y).paint(ARMOUR) + row(_RIVET, 6, x=0.52).at(0, y, -0.24)
        for y in (1.0, 2.45)
    )
    + mirror(box(0.18, 1.9, 0.32).turned(roll=50).at(0.78, 1.72)).paint(ARMOUR)
    + mirror(box(0.18, 1.9, 0.32).turned(roll=-50).at(0.78, 1.72)).paint(ARMOUR)
    + disc(0.36, 0.46, sides=6).at(y=1.72).paint(STEEL)
    + box(3.2, 0.5, 0.34).at(y=0.5).paint(IRON)
    + row(_SLASH, 5, x=0.6).at(0, 0.5, -0.18)
    + row(cylinder(0.2, 0.3, sides=4, top=0.0).turned(pitch=180), 5, x=0.66).at(y=0.12).paint(STEEL)
    + row(_PORT, 5, x=0.6).at(0, PORTS.y, -0.08)
)
_GUIDE = (
    box(0.36, 3.9, 0.56, chamfer=0.06).at(1.72, 2.05).paint(STEEL)
    + row(_RIVET, 4, y=0.9).at(1.72, 1.9, -0.32)
    + box(0.5, 0.3, 0.66, chamfer=0.05).at(1.72, 4.05).paint(_YELLOW)
    + box(0.14, 0.5, 0.4).at(HANDLE.x, HANDLE.y, 0.25).paint(IRON)
)
_LINTEL = box(3.2, 0.2, 0.3).at(y=4.02).paint(IRON) + mirror(box(0.1, 0.7, 0.1).at(0.9, 3.65)).paint(STEEL)
_WHEEL = (hoop(0.44, 0.14, 0.14, segments=8) + spokes(box(0.95, 0.09, 0.09), 2)).paint(_YELLOW)
_WHEEL += disc(0.14, 0.24, sides=6).paint(GLOW)
_AXLE = (0.0, 4.62, SILL[2])
_GATE = Joint(
    "gate",
    SILL,
    (_LEAF + mirror(_GUIDE) + _LINTEL).at(z=SILL[2]),
    [Joint("wheel", _AXLE, _WHEEL.at(*_AXLE))],
)

# Its back is all light, to reward whoever gets there.
_IMPELLER = spokes(box(0.13, 0.55, 0.1).turned(roll=20).at(y=0.34), 6).paint(IRON)
_IMPELLER += disc(0.16, 0.2, sides=6).paint(BONE)
_STACK = (
    tube((0.6, 2.7, 0.75), (0.85, 3.75, 1.0), 0.2).paint(STEEL)
    + tube((0.83, 3.66, 0.98), (0.89, 3.92, 1.04), 0.27).paint(IRON)
    + tube((0.88, 3.9, 1.03), (0.9, 3.97, 1.05), 0.19).paint(GLOW)
)
_VESSEL = (
    lathe([(0.55, 1.45), (1.0, 1.85), (1.08, 2.65), (0.62, 3.15)]).at(z=0.25).paint(ARMOUR)
    + cylinder(1.1, 0.16).at(0, 1.9, 0.25).paint(STEEL)
    + cylinder(1.14, 0.16).at(0, 2.68, 0.25).paint(_RUST)
    + hoop(0.62, 0.17, 0.4, segments=8).at(*_CORE).paint(BONE)
    + disc(0.66, 0.16).at(*_CORE).paint(GLOW)
    + row(box(0.16, 0.55, 0.12), 3, x=0.26).at(0, 2.28, -0.74).paint(GLOW)  # Seen when the gate is down.
    + mirror(_STACK)
    + mirror(lathe([(0.52, -0.2), (0.48, 0.15), (0.2, 0.36)], sides=6).turned(roll=-25).at(1.25, 2.9, 0.2)).paint(BONE)
)  # fmt: skip
_HEAD = Joint(
    "head",
    (0, 3.1, 0),
    box(0.8, 0.62, 0.8, chamfer=0.1, top=(0.8, 0.8)).at(*VISOR).paint(IRON)
    + box(0.66, 0.16, 0.1).at(0, 3.62, -0.53).paint(GLOW)
    + box(0.9, 0.1, 0.5).at(0, 3.8, -0.4).paint(BONE),
)

_SHOULDER, _ELBOW, _WRIST = (1.25, 2.75, 0.2), (1.3, 1.95, 0.35), (1.3, 1.15, 0.1)
_HAND = Joint("hand", _WRIST, box(0.42, 0.42, 0.46, chamfer=0.08).at(1.3, 1.0, 0.1).paint(STEEL))
_FOREARM = Joint("forearm", _ELBOW, shell((1.3, 2.1, 0.38), _WRIST, 0.6, 0.62, 0.75).paint(_RUST), [_HAND])
_ARM = Joint("arm", _SHOULDER, shell(_SHOULDER, _ELBOW, 0.46, 0.48, 0.8).paint(IRON), [_FOREARM])

_HIP, _KNEE, _ANKLE = (0.62, 1.45, 0.25), (0.62, 0.9, -0.05), (0.62, 0.28, 0.3)
_BOOT = prism([(0.75, 0), (-0.35, 0), (-0.25, 0.2), (0.1, 0.42), (0.6, 0.42)], 0.66, chamfer=0.05).paint(IRON)
_BOOT += box(0.5, 0.12, 0.2).at(0, 0.2, 0.72).paint(_YELLOW)
_GREAVE = shell((0.62, 1.05, -0.1), _ANKLE, 0.6, 0.64, 0.75).paint(STEEL)
_SHIN = Joint("shin", _KNEE, _GREAVE, [Joint("foot", _ANKLE, _BOOT.at(x=0.62))])
_LEG = Joint("thigh", _HIP, shell((0.62, 1.6, 0.3), _KNEE, 0.62, 0.66, 0.8).paint(ARMOUR), [_SHIN])

_CHEST = Joint(
    "chest",
    (0, 1.6, 0.25),
    _VESSEL,
    [_HEAD, Joint("impeller", _CORE, _IMPELLER.at(*_CORE).at(z=0.13)), *_ARM.pair()],
)
_HIPS = Joint(
    "hips",
    (0, 1.45, 0.25),
    box(1.3, 0.5, 0.9, chamfer=0.12).at(0, 1.4, 0.25).paint(IRON),
    [_CHEST, *_LEG.pair()],
)
BODY = Joint("root", (0, 0, 0), children=[_HIPS, _GATE])

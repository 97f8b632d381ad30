"""The Courier's body: a tall racing hound in a hi-vis coat, with panniers and the key in a cage of light."""

from kickback.content.enemies.parts import ARMOUR, BONE, IRON, STEEL, blade, shell
from kickback.content.levels.kit.forms import drum, hoop, panel, post
from kickback.core.material import Material
from kickback.core.model import around, group, mirror
from kickback.core.rig import Joint
from kickback.core.shapes import beam, box

GLOW = Material("#ff2c9c", glow=3.0)
_HI_VIS = Material("#e4f818", glow=0.35, shine=0.2)
_REFLECTOR = Material("#f0f8ff", glow=0.6, shine=0.8)
_SATCHEL = Material("#ff7014", glow=0.2, shine=0.2)

_SKULL = (
    shell((0, 2.08, -1.02), (0, 2.0, -1.62), 0.52, 0.46, tip=0.6).paint(ARMOUR)
    + shell((0, 2.02, -1.45), (0, 1.93, -2.08), 0.3, 0.24, tip=0.55).paint(STEEL)  # The muzzle.
    + box(0.16, 0.13, 0.12, chamfer=0.03).at(0, 1.95, -2.08).paint(IRON)
    + blade((0, 2.28, -1.05), (0, 2.17, -1.85), 0.5, 0.16, belly=0.45).paint(_HI_VIS)  # A peaked cap.
    + mirror(blade((0.1, 2.06, -1.68), (0.29, 2.14, -1.2), 0.12, 0.13, belly=0.55).paint(GLOW))
    + mirror(blade((0.08, 1.94, -1.92), (0.09, 1.68, -1.95), 0.06, 0.08).paint(BONE))
)
_EAR = blade((0.17, 2.16, -1.14), (0.3, 2.9, -1.04), 0.26, 0.14).paint(ARMOUR)
_EAR += blade((0.19, 2.3, -1.18), (0.28, 2.74, -1.09), 0.12, 0.08).paint(GLOW)
_JAW = (
    shell((0, 1.86, -1.2), (0, 1.78, -1.98), 0.32, 0.16, tip=0.4).paint(IRON)
    + blade((0, 1.9, -1.25), (0, 1.84, -1.88), 0.2, 0.1).paint(GLOW)
    + mirror(blade((0.08, 1.79, -1.78), (0.1, 1.96, -1.82), 0.05, 0.07).paint(BONE))
)
_HEAD = Joint(
    "head",
    (0, 2.02, -1.12),
    _SKULL,
    [Joint("jaw", (0, 1.88, -1.26), _JAW), *Joint("ear", (0.18, 2.22, -1.13), _EAR).pair()],
)
_COLLAR = beam((0, 1.72, -0.89), (0, 1.83, -0.97), 0.5, 0.52, chamfer=0.04).paint(_SATCHEL)
_TAG = blade((0, 1.62, -1.14), (0, 1.32, -1.18), 0.2, 0.08, belly=0.5).paint(GLOW)
_NECK = shell((0, 1.42, -0.62), (0, 2.1, -1.18), 0.46, 0.52, tip=0.6).paint(IRON) + _COLLAR + _TAG

_COAT = box(0.92, 0.62, 1.15, chamfer=0.1, top=(0.72, 0.95)).at(0, 1.5, -0.28).paint(_HI_VIS)
_BANDS = group(box(0.96, 0.64, 0.13, chamfer=0.04, top=(0.72, 1)).at(0, 1.51, z) for z in (-0.36, 0.06))
_RIBS = (
    shell((0, 1.22, -0.98), (0, 1.4, 0.35), 0.74, 0.92, tip=0.45).paint(ARMOUR)
    + blade((0, 1.6, -0.92), (0, 0.86, -0.86), 0.52, 0.3).paint(_HI_VIS)  # The bib.
    + _COAT
    + _BANDS.paint(_REFLECTOR)
)

# Open, so that the key is seen to turn inside.
_CAGE = (
    drum(0.44, 0.16, top=0.9).paint(IRON)
    + drum(0.37, 0.1).at(y=0.16).paint(GLOW)
    + around(post(0.05, 0.95, 0.05).at(0.25, 0.16, 0.25), 4).paint(STEEL)
    + drum(0.37, 0.1).at(y=1.02).paint(GLOW)
    + drum(0.44, 0.2, top=0.45).at(y=1.12).paint(_HI_VIS)
)
_KEY = (
    hoop(0.08, 0.09, 0.08, segments=6).at(y=0.8)
    + post(0.08, 0.42, 0.08).at(y=0.3)
    + group(box(0.16, 0.07, 0.08).at(0.11, y) for y in (0.34, 0.48))
)
_CANISTER = Joint(
    "canister",
    (0, 1.8, 0),
    _CAGE.at(y=1.8),
    [Joint("key", (0, 2.4, 0), _KEY.at(y=1.8).paint(GLOW), spin=0.8)],
)

_BAG = box(0.26, 0.48, 0.6, chamfer=0.05).at(0.53, 1.42, 0.72).paint(_SATCHEL)
_BAG += box(0.29, 0.1, 0.62).at(0.53, 1.4, 0.72).paint(_REFLECTOR)
_BAG += box(0.16, 0.12, 0.06).at(0.53, 1.55, 1.03).paint(GLOW)  # A tail light: it is mostly seen from behind.
_LOINS = (
    shell((0, 1.45, 0.1), (0, 1.46, 0.7), 0.26, 0.26, tip=0.9).paint(GLOW)
    + shell((0, 1.4, 1.25), (0, 1.5, 0.45), 0.62, 0.52).paint(ARMOUR)
    + box(0.8, 0.14, 0.72, chamfer=0.04, top=(0.7, 0.9)).at(0, 1.72, 0.82).paint(_HI_VIS)
)
_PENNANT = (
    panel([(0.0, 0.0), (0.55, 0.2), (0.0, 0.4)], 0.03).turned(yaw=-60).at(0, 2.15, 1.95).paint(_SATCHEL)
)
_WHIP = beam((0, 1.7, 1.75), (0, 2.6, 1.98), 0.06, 0.06).paint(STEEL) + _PENNANT
_DOCK = shell((0, 1.5, 1.15), (0, 1.74, 1.8), 0.18, 0.18).paint(IRON)
_TAIL = Joint("tail", (0, 1.5, 1.18), _DOCK, [Joint("whip", (0, 1.72, 1.76), _WHIP)])

_SHOULDER, _ELBOW, _WRIST = (0.42, 1.36, -0.66), (0.42, 0.78, -0.34), (0.42, 0.14, -0.7)
_CLAW = Joint("claw", _WRIST, blade((0.42, 0.13, -0.54), (0.42, 0, -1.08), 0.3, 0.24).paint(BONE))
_FOREARM = shell((0.42, 0.88, -0.28), _WRIST, 0.2, 0.24).paint(IRON)
_FOREARM += beam((0.42, 0.45, -0.53), (0.42, 0.27, -0.63), 0.22, 0.24).paint(_HI_VIS)
_FORELEG = Joint(
    "arm",
    _SHOULDER,
    shell((0.44, 1.56, -0.78), _ELBOW, 0.28, 0.48, tip=0.4).paint(ARMOUR),
    [Joint("forearm", _ELBOW, _FOREARM, [_CLAW])],
)

_HIP, _KNEE, _HOCK = (0.33, 1.38, 0.98), (0.33, 0.86, 0.6), (0.33, 0.48, 1.24)
_PASTERN = (
    shell((0.33, 0.58, 1.28), (0.33, 0.05, 1.08), 0.18, 0.2).paint(IRON)
    + beam((0.33, 0.4, 1.21), (0.33, 0.22, 1.14), 0.21, 0.23).paint(_HI_VIS)
    + blade((0.33, 0.11, 1.2), (0.33, 0, 0.72), 0.26, 0.2).paint(BONE)
)
_SHIN = Joint(
    "shin", _KNEE, shell(_KNEE, _HOCK, 0.2, 0.27, tip=0.7).paint(IRON), [Joint("paw", _HOCK, _PASTERN)]
)
_HIND_LEG = Joint(
    "thigh", _HIP, shell((0.33, 1.58, 1.1), (0.33, 0.78, 0.55), 0.28, 0.58, tip=0.35).paint(ARMOUR), [_SHIN]
)

_HAUNCHES = Joint(
    "haunches",
    (0, 1.45, 0.25),
    _LOINS,
    [_TAIL, *_HIND_LEG.pair(), *Joint("bag", (0.42, 1.68, 0.72), _BAG).pair()],
)
BODY = Joint(
    "chest",
    (0, 1.4, -0.3),
    _RIBS,
    [Joint("neck", (0, 1.5, -0.7), _NECK, [_HEAD]), _CANISTER, _HAUNCHES, *_FORELEG.pair()],
)

"""The Harrier's body: fingered wings eight metres across, a turbine under each, and a forked tail."""

from kickback.content.enemies.parts import IRON, blade, shell
from kickback.content.levels.kit.forms import disc, tube
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.rig import Joint

GLOW = Material("#ffe018", glow=3.0)
STORM_STEEL = Material("#34507c", shine=0.5)
SLATE = Material("#18203c", shine=0.4)
SILVER = Material("#94b4d4", shine=0.3)
BRASS = Material("#c88428", shine=0.6)

LEVEL = 1.15  # The height of the wings.
FACE = (0.0, 1.35, -1.65)

Quill = tuple[float, float, float, float]


def _vanes(material: Material, width: float, *quills: Quill, lift: float = 0.0) -> Model:
    """Flat feathers, each from one (x, z) to another."""
    return group(
        blade((x, LEVEL + lift, z), (tip_x, LEVEL + lift - 0.06, tip_z), width, 0.11, belly=0.55)
        for x, z, tip_x, tip_z in quills
    ).paint(material)


_SKULL = (
    shell((0, 1.34, -1.2), (0, 1.36, -2.0), 0.74, 0.66, tip=0.62).paint(SILVER)
    + blade((0, 1.56, -2.15), (0, 1.66, -1.0), 0.62, 0.3, belly=0.45).paint(SLATE)  # The hood.
    + shell((0, 1.4, -1.9), (0, 1.34, -2.42), 0.36, 0.36, tip=0.6).paint(BRASS)  # The beak,
    + blade((0, 1.48, -2.3), (0, 0.98, -2.54), 0.22, 0.26, belly=0.35).paint(BRASS)  # and its hook.
    + blade((0, 1.62, -1.7), (0, 2.25, -0.55), 0.1, 0.3).paint(GLOW)
    + mirror(
        blade((0.14, 1.4, -2.12), (0.42, 1.5, -1.52), 0.17, 0.17, belly=0.5).paint(GLOW)  # An eye.
        + blade((0.16, 1.56, -1.8), (0.52, 2.0, -0.7), 0.14, 0.26).paint(SLATE)
        + blade((0.28, 1.25, -1.7), (0.72, 1.2, -0.85), 0.16, 0.42).paint(STORM_STEEL)  # The ruff.
    )
)
_JAW = blade((0, 1.14, -1.55), (0, 1.1, -2.32), 0.36, 0.18).paint(BRASS)
_JAW += blade((0, 1.22, -1.55), (0, 1.18, -2.15), 0.24, 0.1).paint(GLOW)
_HEAD = Joint("head", (0, 1.3, -1.2), _SKULL, [Joint("jaw", (0, 1.2, -1.6), _JAW)])

_HULL = (
    shell((0, 1.05, -1.05), (0, 1.1, 1.25), 1.3, 1.1, tip=0.35).paint(STORM_STEEL)
    + shell((0, 1.1, -0.7), (0, 1.32, -1.45), 0.66, 0.62, tip=0.8).paint(IRON)  # The neck.
    + blade((0, 0.98, -1.4), (0, 0.62, 0.8), 1.15, 0.8).paint(SILVER)  # The breast,
    + blade((0, 0.66, -1.15), (0, 0.36, 0.35), 0.36, 0.4).paint(GLOW)  # and the cell that it guards.
    + group(
        blade((0, 1.5, z), (0, 1.66 - 0.1 * z, z + 1.1), 0.8 - 0.3 * z, 0.26) for z in (-0.9, -0.3, 0.3)
    ).paint(SLATE)
)
_TAIL = _vanes(SILVER, 0.5, (0, 0.9, 0, 2.3)) + mirror(
    _vanes(STORM_STEEL, 0.4, (0.08, 0.9, 0.5, 2.6))
    + _vanes(SLATE, 0.36, (0.14, 0.9, 1.1, 3.4))
    + _vanes(GLOW, 0.13, (0.62, 2.1, 1.34, 4.1), lift=-0.04)
)
_FOOT = row(blade((0.38, 0.3, 0.42), (0.38, 0.0, -0.25), 0.13, 0.18), 3, x=0.16)
_FOOT += blade((0.38, 0.3, 0.3), (0.38, 0.02, 0.8), 0.13, 0.16)
_LEG = Joint(
    "leg",
    (0.38, 0.85, 0.1),
    shell((0.38, 0.9, 0.05), (0.38, 0.22, 0.36), 0.36, 0.44).paint(SLATE) + _FOOT.paint(BRASS),
)

_TURBINE = (
    tube((0, 0, -1.05), (0, 0, 0.35), 0.34, sides=8, tip=0.7).paint(SLATE)
    + disc(0.39, 0.2).at(z=-1.0).paint(BRASS)
    + disc(0.27, 0.1).at(z=-1.08).paint(GLOW)
    + blade((0, 0, 0.2), (0, 0, 1.3), 0.42, 0.42, belly=0.15).paint(GLOW)
).at(1.15, LEVEL - 0.36)

_SHOULDER, _ELBOW, _WRIST = (0.45, LEVEL, -0.45), (1.55, LEVEL, -0.75), (2.65, LEVEL, -1.05)
_FINGERS = (
    (2.6, -1.1, 4.5, -0.75),
    (2.6, -1.05, 4.4, -0.05),
    (2.6, -1.0, 4.05, 0.55),
    (2.55, -1.0, 3.5, 0.95),
)
_PINION = Joint(
    "pinion",
    _WRIST,
    _vanes(SLATE, 0.4, *_FINGERS)
    + _vanes(GLOW, 0.15, *((x + 0.5, z + 0.2, tx + 0.1, tz + 0.3) for x, z, tx, tz in _FINGERS[:3]))
    + shell((2.5, LEVEL, -1.08), (3.5, LEVEL, -0.85), 0.62, 0.26, tip=0.4).paint(STORM_STEEL)
    + blade((2.8, LEVEL, -1.0), (2.45, LEVEL, -1.85), 0.24, 0.2).paint(BRASS),  # The spur.
)
_FOREWING = Joint(
    "forewing",
    _ELBOW,
    shell((1.45, LEVEL, -0.72), (2.75, LEVEL, -1.08), 0.56, 0.34, tip=0.75).paint(STORM_STEEL)
    + _vanes(SILVER, 0.56, (1.65, -0.9, 1.85, 1.0), (2.0, -1.0, 2.4, 1.05), (2.35, -1.05, 2.95, 1.05))
    + _vanes(STORM_STEEL, 0.5, (1.75, -0.9, 1.95, 0.2), (2.25, -1.0, 2.6, 0.1), lift=0.09)
    + _vanes(GLOW, 0.12, (2.0, 0.0, 2.16, 1.3), (2.48, 0.0, 2.74, 1.3), lift=-0.03),
    [_PINION],
)
_WING = Joint(
    "wing",
    _SHOULDER,
    shell((0.3, LEVEL, -0.4), (1.65, LEVEL, -0.78), 0.85, 0.48, tip=0.65).paint(STORM_STEEL)
    + _vanes(SILVER, 0.58, (0.65, -0.6, 0.8, 0.85), (1.1, -0.75, 1.32, 0.95))
    + _vanes(SLATE, 0.6, (0.85, -0.8, 1.1, 0.3), lift=0.18)
    + _TURBINE,
    [_FOREWING],
)
BODY = Joint(
    "body", (0, 1.05, 0), _HULL, [_HEAD, Joint("tail", (0, LEVEL, 1.0), _TAIL), *_LEG.pair(), *_WING.pair()]
)

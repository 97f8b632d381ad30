"""The Core's colours and light: pale alloy and indigo under the moon, lit by cyan, with magenta for the way up."""

from kickback.core.air import Air, Motes
from kickback.core.material import Material
from kickback.core.vec import Vec3

IONS = Air(
    (
        Motes(colour="#50e8ff", size=0.016, amount=0.5, wind=Vec3(0.1, 0.9, 0.1), glow=2.4, streak=0.05),
        Motes(colour="#ff70d0", size=0.013, amount=0.15, wind=Vec3(-0.2, 0.5, 0.2), sway=0.6, glow=2.0),
    )
)

FLOOR = Material("#9098c4", "panels")
CRUCIBLE = Material("#8c98c8", "hexes")
TRACK = Material("#6470c0", "tread")
ALLOY = Material("#a4acdc", "panels")
TRIM = Material("#b8c0e8", "brushed")
INDIGO = Material("#7468c8", "panels")
CIRCUITS = Material("#5870c8", "circuit")
GRATING = Material("#8890c4", "tread")
CONCRETE = Material("#7078c0", "concrete")
FRAME = Material("#343888")
STRIPES = Material("#c8d4f8", "hazard")

CYAN = Material("#10d0ff", glow=2.0)
MAGENTA = Material("#ff20b0", glow=2.2)
PLASMA = Material("#38e8ff", "hexes", glow=2.6)
# Too faint to bloom, since they lie among the marks of attacks.
CYAN_LINE = Material("#20c8f0", glow=1.0)
SCREEN = Material("#48a8ff", glow=1.2)

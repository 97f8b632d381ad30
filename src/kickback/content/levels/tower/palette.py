"""Magenta, navy and chequered white. Cyan is kept for the fast lines."""

from kickback.core.air import Air, Motes
from kickback.core.material import Material
from kickback.core.vec import Vec3

NAVY = Material("#2c3488", "panels")
MIDNIGHT = Material("#191c54")
INFIELD = Material("#3440a0", "tiles")
TRACK = Material("#d8348c", "concrete")
MAGENTA = Material("#d8348c")
CONCRETE = Material("#e4e0f4", "concrete")
WHITE = Material("#f4f0fc")
SAND = Material("#e8a0b8", "sand")

NEON = Material("#ff40b8", glow=2.6)
FLOOD = Material("#fff0f8", glow=3.0)
DIAL = Material("#fff0f4", glow=1.0)
WINDOW = Material("#ff70c8", glow=1.0)
STREETLIGHT = Material("#ff40b8", glow=1.0)
FAST = Material("#38f0ff", glow=2.4)
FLAME = Material("#ffc840", glow=3.0)
CROWD = tuple(Material(colour, glow=0.7) for colour in ("#ff70c0", "#f4f0fc", "#7888ff", "#ffb070"))

CONFETTI = Air(
    tuple(
        Motes(
            colour=colour, size=0.04, amount=0.25, wind=Vec3(0.7, -0.9, 0.3), sway=0.5, flutter=1.0, glow=0.6
        )
        for colour in ("#ff60c0", "#ffffff")
    )
)

"""The Maw's colours: plum stone split by cold fire, and ivory teeth. Red, gold and white are for the fight."""

from kickback.core.air import Air, Motes
from kickback.core.material import Material
from kickback.core.vec import Vec3

# Spores rise from the cracks, and the roof drips.
SPORES = Air(
    (
        Motes(colour="#60f0ff", size=0.016, amount=0.55, wind=Vec3(0.1, 0.45, 0.0), glow=1.8, opacity=0.7),
        Motes(colour="#b8d8ff", size=0.008, amount=0.12, wind=Vec3(0.0, -9.0, 0.0), sway=0.0, streak=0.03),
    )
)

SLABS = (Material("#5c5498", "rock"), Material("#504c8c", "rock"), Material("#68589c", "rock"))
LEDGE = Material("#8468b0", "rock")
CLIFF = Material("#583c88", "basalt")
SLICK = Material("#5068b8", "ice")
WALL = Material("#70388c", "rock")
PALATE = Material("#6c3080", "rock", glow=0.25)
RIB = Material("#a860a8", "rock", glow=0.15)
GUM = Material("#c03880", "flesh", glow=0.2)
IVORY = Material("#ffe4d0", "plaster", glow=0.3)  # It keeps a little light, and so its shape, in shade.
BED = Material("#04040e")
WATER = Material("#102c68")
CRACK = Material("#28d8f0", glow=1.8)
EMBER = Material("#2890d8", glow=0.9)  # A crack that has nearly gone out.
VEIN = Material("#ff48b8", glow=1.6)
CRYSTAL = Material("#48e8ff", glow=1.5)
CORONA = Material("#ffb060", glow=2.6)
BEACON = Material("#60ffa8", glow=2.4)

"""The Zenith's colours: coral stone and gold round a floor of jade, under a peacock sky."""

from kickback.core.air import Air, Motes
from kickback.core.material import Material
from kickback.core.vec import Vec3

# Leaves from the gardens, and sparks from the corona.
GOLD_LEAF = Air(
    (
        Motes(colour="#ffc030", size=0.05, amount=0.16, wind=Vec3(0.9, -0.35, 1.6), sway=0.6, flutter=1.0, glow=0.7),
        Motes(colour="#ffd898", size=0.011, amount=0.4, wind=Vec3(0.3, 0.25, 1.1), glow=1.8, opacity=0.7),
    )
)  # fmt: skip

STONE = Material("#d88068", "ashlar")
FLUTED = Material("#eca488", "fluted")
IVORY = Material("#f4d4b8", "plaster")
PAVING = Material("#cc9484", "paving")
ROOT = Material("#a85860", "rock")
SHADE = Material("#184858")
ENAMEL = Material("#18909c", "mosaic")
GILT = Material("#f8a828", "brushed", glow=0.55)  # Shines even with the light behind it.

# The ring has no red, gold or white in it: those are for what is done there.
JADE = Material("#2c7884", "marble")
DEEP_JADE = Material("#1c5470", "marble")
PALE_JADE = Material("#449ca0", "marble")
VEIN = Material("#48b8c0", glow=0.5)

TURF = Material("#489c78", "grass")
IVY = Material("#208870", "leaves")
BARK = Material("#603848", "bark")
GOLD_LEAVES = Material("#ffb020", "leaves", glow=0.4)
RED_LEAVES = Material("#f86030", "leaves", glow=0.4)

COLOSSUS = Material("#1c4868", glow=0.3)
CLOUD = Material("#9858a0", glow=0.4)
DEEP = Material("#483078", glow=0.45)
NEAR_BANK = Material("#603c88", glow=0.45)
MIDDLE_BANK = Material("#884888", glow=0.45)
FAR_BANK = Material("#c85878", glow=0.5)
LINING = Material("#ffa860", glow=1.0)

FLAME = Material("#ffb048", glow=3.0)
SEAM = Material("#ffb040", glow=1.8)
BEACON = Material("#50f0e0", glow=2.4)

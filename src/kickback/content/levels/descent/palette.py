"""The Descent's colours and light. Its stone is violet throughout, and each floor has a colour of its own."""

from dataclasses import replace

from kickback.content.bosses.penitent.skies import VIGIL
from kickback.core.air import Air, Motes
from kickback.core.material import Material
from kickback.core.vec import Vec3

DAWN = replace(
    VIGIL, sun="#ffe4c0", sun_power=1.25, sky_light="#d0a8f0", bounce="#e0a0b8",
    zenith="#ffd8a0", sky="#ffa890", horizon="#8858c0", ridges="#402880", fog="#8850b8", fog_distance=130,
)  # fmt: skip
ARC_LIGHT = replace(DAWN, sun="#d0ecff", sun_power=1.1, sky_light="#a0b4f8", bounce="#8890d8", fog="#2848b8")
FIRELIGHT = replace(DAWN, sun="#ffc890", sun_power=0.9, sky_light="#9888e0", bounce="#e08868", fog="#883858")

UPDRAUGHT = Air(
    (
        Motes(colour="#ffb050", size=0.018, amount=0.5, wind=Vec3(0.1, 2.2, 0.1), glow=2.4, streak=0.05),
        Motes(colour="#f0e0f0", size=0.035, amount=0.25, wind=Vec3(0.2, -0.5, 0.1), flutter=0.9, glow=0.4),
    )
)

STONE = Material("#9884c8", "ashlar")
TRIM = Material("#d8c8ec", "plaster")
SHADE = Material("#382868")
IRON = Material("#403868", "brushed")
BRASS = Material("#f4b44c", "brushed")
DECK = Material("#9890b8", "tread")
LAMP = Material("#ffc860", glow=2.6)
WINDOW = Material("#ffb868", glow=1.0)  # Too faint to shed light, as there are hundreds.
LIFT = Material("#50ffe0", glow=2.2)

MARBLE = Material("#f0dce0", "chequer")
BRONZE = Material("#f8b040", "plain")
VERDIGRIS = Material("#38b8a8", "mosaic")
BANNER = Material("#d02858", "cloth")
ROSE = Material("#ff98b0", "mosaic", glow=1.3)

PLATING = Material("#6888c8", "panels")
GRATING = Material("#90a8d0", "grate")
STRIPES = Material("#f8c030", "hazard")
YELLOW = Material("#f8c030", "panels")
ARC = Material("#60d8ff", glow=2.6)

FIREBRICK = Material("#b87868", "brick")
CINDERS = Material("#8880a0", "cobbles")
FIRE = Material("#ff6a14", glow=2.6)
SLAG = Material("#ff5a20", "ash", glow=1.5)

CRYPT = Material("#409ca0", "ashlar")
FLAGS = Material("#78b0b0", "paving")
PALE = Material("#98d0c8", "plaster")
DEEP = Material("#185068")
GILT = Material("#e8c070", "brushed")
GLASS = Material("#40d8d0", "mosaic", glow=1.4)

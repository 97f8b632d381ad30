"""The Yard's colours and light: cream and terracotta, with teal as the one cool accent."""

from kickback.core.material import Material
from kickback.core.mood import Mood

SUNSET = Mood(
    sun_yaw=27,
    sun_height=19,
    sun="#ffc080",
    sun_power=2.3,
    sky_light="#9890dc",
    bounce="#d09078",
    zenith="#32308c",
    sky="#d8508c",
    horizon="#ffb45c",
    ridges="#6a3a84",
    fog="#ec8c80",
    fog_distance=190,
)

SAND = Material("#e8b07c", "sand")
PAVING = Material("#e6c498", "paving")
RED_PAVING = Material("#d08058", "tiles")
SANDSTONE = Material("#ecc08c", "brick")
CREAM = Material("#fbe6c0", "plaster")
OCHRE = Material("#f0b468", "plaster")
ROSE = Material("#ec9c80", "plaster")
TERRACOTTA = Material("#d46c44", "plaster")
TEAL_TILES = Material("#28b0a8", "tiles")
TEAL = Material("#1c9c98", "planks")
TIMBER = Material("#94583c", "planks")
BRASS = Material("#f0b048")
IRON = Material("#4c3448")
SHADE = Material("#583454")
LEAF = Material("#2c9070")

LINEN = Material("#fff0d8", "cloth")
RED_CLOTH = Material("#e0503c", "cloth")
TEAL_CLOTH = Material("#20b0a8", "cloth")
SAFFRON = Material("#ffb030", "cloth")

NEON = Material("#30f0e0", glow=3.0)
LAMPLIGHT = Material("#ffb858", glow=3.5)
WINDOW = Material("#ffa850", glow=1.3)

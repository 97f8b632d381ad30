"""The Yard's colours and light: cream and terracotta, with teal as the one cool accent."""

from dataclasses import replace

from kickback.content import moods
from kickback.core.material import Material

# The sun goes down over the low walls, and the moon comes up beside it.
SUNSET = replace(moods.SUNSET, sun_yaw=27, sun_height=19)
DUSK = replace(moods.DUSK, sun_yaw=31, sun_height=15)
NIGHT = replace(moods.NIGHT, sun_yaw=42, sun_height=27)

SAND = Material("#e8b07c", "sand")
PAVING = Material("#e2bc94", "paving")
RED_PAVING = Material("#d08058", "tiles")
SANDSTONE = Material("#e0ac7c", "brick")
CREAM = Material("#fbe6c0", "plaster")
OCHRE = Material("#f0b468", "plaster")
ROSE = Material("#ec9c80", "plaster")
TERRACOTTA = Material("#c85c3c", "plaster")
TEAL_TILES = Material("#30c4b0", "tiles")
TEAL_SCALES = Material("#30c4b0", "shingles")
MOSAIC = Material("#30c4b0", "mosaic")
TEAL = Material("#28c0ac", "planks")
TIMBER = Material("#b06c44", "planks")
BRASS = Material("#ffbc50")
IRON = Material("#4c3448")
SHADE = Material("#583454")
LEAF = Material("#2c9070")

LINEN = Material("#fff0d8", "cloth")
RED_CLOTH = Material("#e0503c", "cloth")
TEAL_CLOTH = Material("#20b0a8", "cloth")
SAFFRON = Material("#ffb030", "cloth")

GILT = Material("#ffa838", glow=0.9)  # Shines even with the sun behind it.
NEON = Material("#20f0d8", glow=2.6)
LAMPLIGHT = Material("#ffa040", glow=3.0)
WINDOW = Material("#ff9c48", glow=1.2)

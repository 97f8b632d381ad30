"""The Canal's colours and light: terracotta and turquoise on a clear morning. Aqua light marks the fast lines."""

from dataclasses import replace

from kickback.content import moods
from kickback.core.material import Material

# The sun is behind a runner's right shoulder, so that every bridge and gate ahead is lit.
MORNING = replace(
    moods.DAY, sun_yaw=-152, sun_height=40, sun="#ffe6bc", sun_power=1.4, sky_light="#9cc4f0", bounce="#e0b498",
    zenith="#1468d8", sky="#38c0f0", horizon="#fff0d0", ridges="#58a0c8", fog="#d0f0f4", fog_distance=620,
    cloud_cover=0.42, mountains=0.7,
)  # fmt: skip

PAVING = Material("#ecd4ac", "paving")
RED_PAVING = Material("#d8784c", "tiles")
BRICK = Material("#d46840", "brick")
STONE = Material("#f8ecd4", "ashlar")
TRIM = Material("#fff4e0")
GLAZE = Material("#18b4b4", "tiles")
MOSAIC = Material("#28c4bc", "mosaic")
COPPER = Material("#20c0b0", "shingles")
PANTILES = Material("#cc5430", "shingles")
TIMBER = Material("#8c5438", "planks")
WATER = Material("#08c4d4")

TERRACOTTA = Material("#e07448", "plaster")
CREAM = Material("#fce8c4", "plaster")
TURQUOISE = Material("#48ccc4", "plaster")
APRICOT = Material("#f8b068", "plaster")
CORAL = Material("#f08c70", "plaster")

TEAL = Material("#0c9098")
NAVY = Material("#143c74", "tiles")  # Only behind `FAST`.
RUST = Material("#c04828")
GLASS = Material("#24405c")
IRON = Material("#28384c")
BRASS = Material("#ffc050")
LEAF = Material("#309858")
BLOSSOM = Material("#f85890")

LINEN = Material("#fff4e0", "cloth")
RED_CLOTH = Material("#e85034", "cloth")
TEAL_CLOTH = Material("#14b4b0", "cloth")

LAMPLIGHT = Material("#ffd890", glow=1.0)
FAST = Material("#30ffe4", glow=2.2)

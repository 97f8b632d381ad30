"""The Sluice's colours and light: sea-green concrete and white water, with safety yellow as the accent."""

from dataclasses import replace

from kickback.content import moods
from kickback.core.material import Material

BRIGHT_CLOUD = replace(
    moods.OVERCAST, sun_yaw=-128, sun_height=54, sun="#fff6dc", sun_power=1.15, sky_light="#b4d0ec",
    bounce="#a8c8c0", zenith="#5c98c8", sky="#a4d0e4", horizon="#f8fcec", ridges="#4c8ca0", fog="#d8f0f0",
    fog_distance=520, cloud_cover=0.95, billow=0.9, cloud="#f4f8ff", mountains=1.4,
)  # fmt: skip

CONCRETE = Material("#4cb89c", "concrete")
DEEP = Material("#1c7c78", "concrete")
PALE = Material("#c8e4d4", "concrete")
PAVING = Material("#7cb0ac", "paving")
TILES = Material("#38a8a8", "tiles")
TREAD = Material("#54808c", "tread")
IRON = Material("#1c3c50")
PLATES = Material("#2c5c74", "panels")
STEEL = Material("#d8e8f0", "brushed")
YELLOW = Material("#ffc414")
SUNNY = Material("#ffc414", glow=0.35)  # Stays yellow in its own shade.
STRIPES = Material("#ffc414", "hazard")
WHITE = Material("#f8fcf4")
ROCK = Material("#6c94a0", "rock")
NEEDLES = Material("#1c7058", "leaves")

WATER = Material("#38c8d8")
LAKE = Material("#48b0c8")
TORRENT = Material("#78d8ec", glow=0.4)
FOAM = Material("#ffffff", glow=0.7)

DARE = Material("#ffd21c", glow=2.0)  # Marks every faster line.
LAMPLIGHT = Material("#e8fff4", glow=2.2)

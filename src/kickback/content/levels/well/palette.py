"""The Well's colours: deep blue glaze and brass, with glowing moss wherever there is a faster way."""

from dataclasses import replace

from kickback.content.levels.well.plan import CISTERN, HEAD, LOFT
from kickback.content.moods import NOON
from kickback.core.air import Air, Motes, Shaft
from kickback.core.material import Material
from kickback.core.vec import Vec3

# The sun stands over the well, and so reaches its floor.
ZENITH = replace(
    NOON, sun_yaw=120, sun_height=86, sun="#fff0c8", sun_power=1.25, sky_light="#b0c8f8", bounce="#b8c0d8",
    horizon="#e0f8e8", ridges="#5890b8", fog="#b8e0f0", cloud_cover=0.45, mesas=0.0, mountains=0.8,
)  # fmt: skip
DEPTHS = replace(
    ZENITH, sun_power=1.5, sky_light="#c0d4ff", bounce="#a8d0e0", fog="#1850a8", fog_distance=130
)

AIR = Air(
    (Motes(colour="#b8ff90", size=0.014, amount=0.5, wind=Vec3(0.0, 0.35, 0.0), glow=1.6, opacity=0.7),),
    tuple(
        Shaft(Vec3(0.0, top, 0.0), 4.0, top - foot + 4.0, 0.14)
        for top, foot in ((HEAD, LOFT), (LOFT, CISTERN), (CISTERN, 0.0))
    ),
)

GLAZE = Material("#2458d0", "tiles")
DEEP_GLAZE = Material("#1c3ca0", "tiles")
MID_GLAZE = Material("#3468d0", "tiles")
PALE_GLAZE = Material("#5898e8", "tiles")
TURQUOISE = Material("#30b8c8", "mosaic")
IVORY = Material("#e8e4d4", "tiles")
SHADE = Material("#142468")
BRASS = Material("#f0b040", "brushed")
GILT = Material("#f0a030", "brushed", glow=0.55)  # Overhead, where no sun reaches.
LAMP = Material("#ffd080", glow=2.4)
PANE = Material("#88e0ff", "mosaic", glow=1.0)
MOSS = Material("#48b050", "leaves", glow=0.35)
GLOW_MOSS = Material("#48f028", glow=1.9)
WATER = Material("#20c0b0")

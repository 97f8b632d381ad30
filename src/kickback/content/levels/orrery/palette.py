"""The Orrery's colours: walnut, brass and midnight enamel, lit from the middle by its sun."""

from dataclasses import replace

from kickback.core.air import Air, Motes
from kickback.core.material import Material
from kickback.core.mood import Mood, Moon
from kickback.core.vec import Vec3

FIRMAMENT = Mood(
    sun_yaw=140, sun_height=58, sun="#ffd8a8", sun_power=0.95, sky_light="#7480d8", bounce="#f09058",
    zenith="#0c1448", sky="#142878", horizon="#2870b8", ridges="#0c1450", fog="#141c60", fog_distance=700,
    sun_disc=None, moon=Moon(radius=13, colour="#70d8f0", phase=0.62, yaw=42, height=23),
    stars=1.0, aurora=0.5, cloud_cover=0.0, mountains=0.0,
)  # fmt: skip
CONJUNCTION = replace(FIRMAMENT, sky="#30207c", horizon="#9840a0", fog="#201860", sky_light="#847cd4")
SOLAR_STORM = replace(
    CONJUNCTION, sun="#ffc088", zenith="#1c0c40", sky="#581458", horizon="#e04838", fog="#381048",
    sky_light="#9878c4", aurora=1.0,
)  # fmt: skip

SOLAR_WIND = Air(
    (Motes(colour="#ffb040", size=0.016, amount=0.5, wind=Vec3(0.3, 1.1, 0.0), glow=2.6, streak=0.04),)
)

WALNUT = Material("#a05c38", "parquet")
MAHOGANY = Material("#682c28", "planks")
IVORY = Material("#f0e0c0", "marble")
FLUTED = Material("#f0e0c0", "fluted")
ENAMEL = Material("#203888", "marble")
MIDNIGHT = Material("#182460")
SILVER = Material("#c8c8d8", "marble")
TEAL = Material("#1890a0", "marble")
BRASS = Material("#e8a040", "brushed")
GILT = Material("#e89830", "brushed", glow=0.5)  # Overhead and far off, where no lamp reaches.
BRONZE = Material("#a05828", "brushed", glow=0.25)
STARLIGHT = Material("#a0e8ff", glow=1.0)
BEACON = Material("#50e0ff", glow=2.4)
PLASMA = Material("#ff8418", "flesh", glow=2.3)
CORONA = Material("#ff5008", glow=1.0)

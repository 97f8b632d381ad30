"""The Span's colours: white and copper steel, in a violet storm. Teal light marks the quick ways."""

from kickback.core.air import Air, Motes
from kickback.core.material import Material
from kickback.core.mood import Mood, SunDisc
from kickback.core.vec import Vec3

# The sun gets in under the storm from behind the left shoulder, so the steel shines against it.
SQUALL = Mood(
    sun_yaw=122, sun_height=27, sun="#ffe4c8", sun_power=1.35, sky_light="#8c84e4", bounce="#58b4c4",
    zenith="#1c0c50", sky="#50249c", horizon="#28d0c0", ridges="#2c2078", fog="#5858b8", fog_distance=520,
    sun_disc=SunDisc(radius=3, colour="#fff0d8", foot="#ffd0a0"),
    cloud_cover=0.85, billow=0.95, cloud="#8c60dc", mountains=0.0,
)  # fmt: skip
DRIZZLE = Air(
    (
        Motes(
            colour="#b8f0f0", size=0.011, amount=0.35, wind=Vec3(7.0, -9.0, 2.0), sway=0.0, glow=0.5,
            opacity=0.45, streak=0.05,
        ),
    )
)  # fmt: skip

WHITE = Material("#eceef4", "panels")
ENAMEL = Material("#f4f4f8")
DECK = Material("#8c90b8", "tread")
COPPER = Material("#cc7440", "brushed")
PLATING = Material("#c06838", "panels")
SAILCLOTH = Material("#e08848", "panels", glow=0.4)  # The sun is behind it.
BURNISHED = Material("#f08840", glow=0.25)
INK = Material("#34286c")
CABLE = Material("#e0e4f8", glow=0.35)

CLOUD = Material("#8878cc", glow=0.5)
THUNDERHEAD = Material("#50309c", glow=0.3)
CLOUD_SEA = Material("#14687c", glow=0.55)

ARC = Material("#20ffd0", glow=2.4)
LAMP = Material("#ffb060", glow=2.6)
LIGHTNING = Material("#c8fff8", glow=4.0)

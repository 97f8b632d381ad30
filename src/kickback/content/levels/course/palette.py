"""The course's colours and light: white and turquoise in the morning. Coral marks whatever is to be used."""

from kickback.core.material import Material
from kickback.core.mood import Mood

MORNING = Mood(
    sun_yaw=128,
    sun_height=33,
    sun="#fff0d4",
    sun_power=1.35,
    sky_light="#8cb0f4",
    bounce="#c8c0e0",
    zenith="#1450c8",
    sky="#38a4f4",
    horizon="#ffe4d0",
    ridges="#e8e4fc",
    fog="#c4dcfc",
    fog_distance=620,
)

MARBLE = Material("#f8f4ec", "plaster")
ASHLAR = Material("#ece6dc", "brick")
PAVING = Material("#e4dccc", "paving")
TURQUOISE = Material("#14b8c0", "tiles")
GLAZE = Material("#18c0c8")
LAPIS = Material("#1c5ca8", "plaster")
GOLD = Material("#ffc040", glow=0.35)
ROCK = Material("#8c88b8", "rock")
LAWN = Material("#6cc060", "grass")
CYPRESS = Material("#1c8468")
BLOSSOM = Material("#ffb0d0", glow=0.15)
BARK = Material("#6c5060")
SAIL = Material("#2058b8", "cloth")
CLOUD = Material("#f4f4ff", glow=0.3)
CLOUD_SEA = Material("#b8c8f4", glow=0.3)

CORAL = Material("#ff5a28", glow=0.45)
BEACON = Material("#ff7a30", glow=2.6)
GATELIGHT = Material("#40f8f0", glow=2.4)
FINISH = Material("#ffc838", glow=3.0)
WATER = Material("#20c8e0")
LAVA = Material("#ff5a10", glow=3.0)

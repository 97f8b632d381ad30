"""The Drowned Nave's colours: sea-green stone and verdigris, round an organ of warm copper."""

from dataclasses import replace

from kickback.content.levels.nave.plan import EAVES
from kickback.core.air import Air, Motes, Shaft
from kickback.core.material import Material
from kickback.core.mood import Mood, Moon
from kickback.core.vec import Vec3

# The eclipse hangs over the organ, and its light comes from behind a player's shoulder, so that the pipes shine.
EBB = Mood(
    sun_yaw=-158, sun_height=60, sun="#e4ffb0", sun_power=1.5, sky_light="#64a8d8", bounce="#48c0b8",
    zenith="#06304c", sky="#086870", horizon="#50e0a8", ridges="#0c5060", fog="#08687c", fog_distance=170,
    sun_disc=None, moon=Moon(radius=8, colour="#b8ffc8", phase=0.0, corona=1.0, yaw=0, height=41),
    stars=0.4, cloud_cover=0.0, mountains=0.0,
)  # fmt: skip
FLOW = replace(EBB, sun="#d0ffc0", sky_light="#60a0dc", sky="#085c7c", fog="#086084")
FLOOD = replace(
    FLOW, sun="#b8ffe0", sky_light="#6098e4", bounce="#48b8d0", zenith="#082858", sky="#0a5088",
    horizon="#38d0d0", fog="#08548c", stars=0.9,
)  # fmt: skip

AIR = Air(
    (
        Motes(colour="#b0ffe0", size=0.018, amount=0.5, wind=Vec3(0.0, 0.5, 0.0), glow=1.6, opacity=0.7),
        Motes(colour="#d0fff8", size=0.01, amount=0.1, wind=Vec3(0.0, -11.0, 0.0), glow=0.6, streak=0.04),
    ),
    tuple(
        Shaft(Vec3(x, EAVES + 9.0, z), radius, EAVES + 10.0, 0.24)
        for x, z, radius in ((14.0, 13.0, 2.2), (-5.0, 2.0, 1.8), (8.0, 6.0, 1.2))
    ),
)

STONE = Material("#347c84", "ashlar")
DEEP_STONE = Material("#246470", "ashlar")
WEEDY = Material("#1c5858", "rubble")  # As high as the water will come.
PEARL = Material("#d8f0d8", "plaster")
FLUTED = Material("#90c8bc", "fluted")
PAVING = Material("#90b8ac", "paving")
CHEQUER = Material("#98c0b4", "chequer")
BED = Material("#80e0d0", "tiles")
WEB = Material("#14546c", "brick", glow=0.2)
SHADE = Material("#0c3c4c")
VERDIGRIS = Material("#20b498", "brushed")
CASE = Material("#0c4450", "planks")
COPPER = Material("#e87038", "brushed", glow=0.35)
BRASS = Material("#ffb040", "brushed", glow=0.45)
KELP = Material("#48b848", glow=0.25)
WATER = Material("#08f0c8")
SPRAY = Material("#b0fff0", glow=1.5)
CANDLE = Material("#ffc070", glow=2.6)
GLIMMER = Material("#58ffd0", glow=1.7)

# Stained glass, from the deep up to the light.
GLASS = tuple(
    Material(colour, glow=1.0)
    for colour in ("#1050d0", "#0890e0", "#10c8d0", "#30e8a0", "#b0f070", "#ffe070")
)
FISH = Material("#ff7040", glow=1.0)

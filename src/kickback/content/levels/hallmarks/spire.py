"""The Spire's colours and light: crimson lacquer and gold roofs, among snow and blue slate."""

from dataclasses import replace

from kickback.core.material import Material
from kickback.core.mood import Mood, Moon, SunDisc

# The sun comes up beyond the balcony, and the moon goes down behind the palace.
FIRST_LIGHT = Mood(
    sun_yaw=-118, sun_height=14, sun="#ffb098", sun_power=1.5, sky_light="#a0a8f4", bounce="#c0a0d0",
    zenith="#20348c", sky="#7880d8", horizon="#ffa890", ridges="#6864b8", fog="#d8a0c8", fog_distance=420,
    sun_disc=SunDisc(radius=6.5, colour="#ffb070", foot="#ff6058", height=8),
    moon=Moon(radius=7, phase=1.25, yaw=42, height=31),
    stars=0.2, cloud_cover=0.45, billow=0.05, cloud="#ffb0b0", mountains=0.9,
)  # fmt: skip
SUNRISE = replace(
    FIRST_LIGHT, sun_yaw=-121, sun_height=18, sun="#ffc088", sun_power=1.8, sky_light="#a0b4f4", bounce="#d8b0c0",
    zenith="#2050b8", sky="#78b4e8", horizon="#ffb060", ridges="#9070b0", fog="#ffc4a0", fog_distance=520,
    sun_disc=SunDisc(radius=7, colour="#ffd070", foot="#ff8040", height=12),
    moon=Moon(radius=7, phase=1.25, yaw=45, height=28), stars=0.0, cloud="#ffc898",
)  # fmt: skip
MORNING = replace(
    SUNRISE, sun_yaw=-125, sun_height=24, sun="#ffdcac", sun_power=1.5, sky_light="#acc8f8", bounce="#d8ccd8",
    zenith="#1858cc", sky="#50b8f0", horizon="#fff0c0", ridges="#6888d8", fog="#b4d0f8", fog_distance=560,
    sun_disc=SunDisc(radius=5.5, colour="#fff4d0", foot="#ffd890", height=19),
    moon=Moon(radius=7, phase=1.25, yaw=48, height=25), cloud="#fff4e4",
)  # fmt: skip

SLATE = Material("#74a0b4", "paving")
DARK_SLATE = Material("#507ca8", "tiles")
GRANITE = Material("#b4bcd0", "ashlar")
LIMEWASH = Material("#e4dcd8", "plaster")
WHITE_STONE = Material("#d8d8e4", "ashlar")
CRIMSON = Material("#b8243c", "plaster")
LACQUER = Material("#dc2c34")
INDIGO = Material("#242c68")
SOFFIT = Material("#209890", "corrugated", glow=0.22)  # Painted rafters, which the sky never lights.
CEDAR = Material("#9c7468", "planks")
GOLD_TILES = Material("#ffb828", "corrugated", glow=0.15)
GOLD = Material("#ffc038", glow=0.45)  # Shines before the sun is on it.
BRONZE = Material("#d89040", glow=0.2)

SNOW = Material("#dce4f8", "snow")
ICE = Material("#80d0f4", "ice")
ROCK = Material("#6070a8", "rock")
PEAK = Material("#485898")
SNOWCAP = Material("#c4cff0")
CLOUD = Material("#b8bcec", glow=0.15)
NEEDLES = Material("#1c6860", "leaves")
BARK = Material("#584058", "bark")

FLAGS = tuple(
    Material(colour, glow=0.35) for colour in ("#2868e8", "#f8f8f8", "#e83038", "#20b068", "#ffc828")
)
SAFFRON = Material("#ffa820", "cloth")

PAPER = Material("#ff9c40", glow=1.2)
LANTERN = Material("#ff7830", glow=2.8)
JADE = Material("#40ffa0", glow=2.2)  # Marks whatever throws or carries.

"""The Playground's colours and light: painted games on a mown lawn, inside white walls, on a summer's day."""

from kickback.core.material import Material
from kickback.core.mood import Mood, SunDisc

# The sun is in the south west, behind the start's left shoulder.
SUMMER = Mood(
    sun_yaw=138, sun_height=46, sun="#fff0d0", sun_power=1.3, sky_light="#a4c0f4", bounce="#c4cca0",
    zenith="#1060dc", sky="#38b4f8", horizon="#d8f8f8", ridges="#68b0b8", fog="#a4d4f4", fog_distance=2300,
    sun_disc=SunDisc(radius=3.2, colour="#fffce8", foot="#fff4c8"),
    cloud_cover=0.42, billow=1.0, mountains=0.35,
)  # fmt: skip

LAWN = Material("#74c04c", "grass")
MOWN = Material("#62b448", "grass")
PATH = Material("#d4b48c", "paving")
SAND = Material("#f0d090", "sand")
WHITEWASH = Material("#f4eee0", "plaster")
STONE = Material("#d4ccc0", "ashlar")
TIMBER = Material("#d09858", "planks")
WHITE = Material("#fcf8f0")  # Lines, letters and posts.
NAVY = Material("#243868")  # Ironwork, and the frames of signs.
GRIP = Material("#ffd428", glow=0.2)  # Only on edges that hands can take.
JET = Material("#c8f4ff", glow=1.0)

# Each station has one, for its sign, its paint and its floor.
RED = Material("#ec4840")  # The parkour lane.
BLUE = Material("#3080ec")  # The trick course.
AMBER = Material("#f8a828")  # The toys, which stand out better on a floor of navy.
VIOLET = Material("#9860e0")  # The moving platform.
TEAL = Material("#18b8a4")  # Stairs, slopes, pillars and the low roof.
PINK = Material("#f468a8")  # The breaking yard.
AQUA = Material("#30c0ec")  # The pool.
ORANGE = Material("#f86c20")  # The lava.
BUNTING = (RED, AMBER, WHITE, TEAL, BLUE, PINK)

HILL = Material("#64b44c")
CRAG = Material("#9c9cb4")
FOLIAGE = Material("#349c4c")
BLOSSOM = Material("#f8a8c4")
NEEDLES = Material("#207c58")
BARK = Material("#8c6044")


def turf(colour: Material) -> Material:
    """A station's colour as a floor: chalkier, so that what stands on it shows."""
    chalky = [(3 * channel + 2 * 0xD8) // 5 for channel in bytes.fromhex(colour.colour[1:])]
    return Material(f"#{bytes(chalky).hex()}", "sand")


def painted(colour: Material) -> Material:
    """And as paint on boards."""
    return Material(colour.colour, "planks")

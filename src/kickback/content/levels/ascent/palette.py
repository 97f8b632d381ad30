"""The Ascent's colours: rose marble, ivory and gold in a clear morning, stained by glass."""

from dataclasses import replace

from kickback.content import moods
from kickback.core.air import Air, Motes
from kickback.core.material import Material
from kickback.core.vec import Vec3

# The sun is behind the climber's left shoulder, so that it lights every riser.
MORNING = replace(
    moods.DAWN, sun_yaw=-118, sun_height=44, sun="#ffe4c4", sun_power=1.2, sky_light="#9898e0", bounce="#d0a0a0",
    zenith="#1848c0", sky="#38a0e8", horizon="#ffd8c0", ridges="#8878c8", fog="#f0c8d8", fog_distance=620,
    moon=None, stars=0.0, cloud_cover=0.42, billow=0.9, cloud="#fff0e8",
)  # fmt: skip

PETALS = Air(
    (
        Motes(colour="#ff88a8", size=0.03, amount=0.3, wind=Vec3(0.9, -0.6, 0.2), flutter=1.0),
        Motes(colour="#ffd890", size=0.01, amount=0.4, wind=Vec3(0.0, 0.3, 0.0), glow=1.5, opacity=0.7),
    )
)

ROSE = Material("#d4848c", "ashlar")
DUSKY = Material("#843868", "ashlar")  # Behind the rose window, which shines the more for it.
ROSE_MARBLE = Material("#cc6078", "marble")
WINE = Material("#70285c", "marble")
IVORY = Material("#f8ecd8", "plaster")
FLUTED = Material("#f8ecd8", "fluted")
PAVING = Material("#c8b0a8", "marble")
INLAID_IVORY = Material("#e4d0bc", "marble")
GOLD = Material("#f4b038", "brushed", glow=0.25)
GILT = Material("#f8a830", glow=0.8)
CARPET = Material("#881848", "cloth")
LEAD = Material("#302058")
CYPRESS = Material("#287868", "leaves")
LAWN = Material("#70a880", "grass")

# The Cantor's floors have no red or gold in them: those are for what it does there.
LAPIS = Material("#4c60a8", "marble")
PALE_LAPIS = Material("#8090cc", "marble")

FLAME = Material("#ffb848", glow=3.0)
WAX = Material("#fff4dc", glow=0.6)
RUBY = Material("#e81848", "mosaic", glow=1.2)
SAPPHIRE = Material("#1850f0", "mosaic", glow=1.2)
AMBER = Material("#ff9820", "mosaic", glow=1.3)
VIOLET = Material("#7030e8", "mosaic", glow=1.2)
GLASS = (SAPPHIRE, RUBY, AMBER, VIOLET)
STAINS = tuple(
    Material(colour, "marble", glow=0.35) for colour in ("#88a8f8", "#f888a8", "#ffcc80", "#c098f0")
)

SHORTCUT = Material("#20f0b8", glow=2.2)  # Marks the trick lines, and nothing else.
JADE = Material("#108878", "mosaic", glow=0.6)

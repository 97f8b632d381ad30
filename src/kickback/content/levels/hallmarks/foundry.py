"""The Foundry's colours and light: cobalt steel and buff brick round the lava, with safety yellow as the accent."""

from dataclasses import replace

from kickback.content import moods
from kickback.core.material import Material

# The sky reddens with the works' own smoke. The sun stays put, over the skylights.
SHIFT = replace(
    moods.DAY, sun_yaw=112, sun_height=50, sun="#fff0d0", sun_power=1.7, sky_light="#c4ccfc", bounce="#ffb890",
    fog="#ffc8a0", fog_distance=520, cloud_cover=0.6, mountains=0.0, mesas=1.0, city=0.0,
)  # fmt: skip
SMOKE = replace(
    SHIFT, sun="#ffdca8", sky_light="#c0bcf4", zenith="#3050b8", sky="#a890d8", horizon="#ffd090", cloud="#ffd0a8",
    fog="#ffb080", fog_distance=460, cloud_cover=0.75,
)  # fmt: skip
FLOOD = replace(
    SHIFT, sun="#ffc080", sky_light="#d0c0f4", bounce="#ffa070", zenith="#682060", sky="#e84838", horizon="#ffb040",
    cloud="#ff9850", ridges="#582040", fog="#ff8040", fog_distance=380, cloud_cover=0.8,
)  # fmt: skip

FLOOR = Material("#848cb0", "concrete")
PLATES = Material("#5870ac", "tread")
SCORCHED = Material("#54384c", "cobbles")
BRICK = Material("#f0cca0", "brick")
RED_BRICK = Material("#c86448", "brick")
STONE = Material("#fcecd0", "plaster")
ROOFING = Material("#2c80dc", "corrugated")
COBALT = Material("#3468d8")
BLUE_PANELS = Material("#3c6cd0", "panels")
NAVY = Material("#283468")
IRON = Material("#484070", "panels")
COPPER = Material("#f09058", "brushed")
RIBS = Material("#c4e0f8")
STEEL = Material("#c8d8f0", "brushed")
BRASS = Material("#ffd090", glow=0.45)  # Shines even in the shade of the roof.
YELLOW = Material("#ffc828")
STRIPES = Material("#ffc828", "hazard")
SAND = Material("#e0b078", "sand")
TIMBER = Material("#d09860", "planks")

LAVA = Material("#ff5408", glow=3.5)
FIRE = Material("#ff6c14", glow=3.0)
HOT_METAL = Material("#ff5820", glow=1.0)  # Shines, and lights nothing.
LAMPLIGHT = Material("#ffe0a0", glow=2.4)
SIGNAL = Material("#50e8ff", glow=2.4)

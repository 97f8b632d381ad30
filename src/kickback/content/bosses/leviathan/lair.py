"""What the Leviathan knows of the Maw: its pool, its wells, and the light there as the fight turns."""

from dataclasses import replace

from kickback.core.mood import Mood
from kickback.core.trig import DEGREE, direction

POOL = 14.0  # Its radius, in metres.
RING = 35.0  # The floor is clear out to here.
WELLS = tuple(direction((30 + 60 * n) * DEGREE) * 25.0 for n in range(6))
FLOOD = 0.42  # Metres that the water rises by.
SEA = "#1878a8"

# There is no sky here, only gloom the colour of the fog.
STILL = Mood(
    sun_yaw=205, sun_height=52, sun="#ffc8b8", sun_power=0.5, sky_light="#7868e0", bounce="#40a8c8",
    zenith="#302078", sky="#402488", horizon="#482c98", ridges="#201458", fog="#482c98", fog_distance=130,
    sun_disc=None, cloud_cover=0.0, mountains=0.0,
)  # fmt: skip
HUNT = replace(
    STILL, sun="#a0d8ff", sun_power=0.35, sky_light="#5070e0", fog="#1c48a0",
    zenith="#142c80", sky="#183c94", horizon="#1c58a8",
)  # fmt: skip
# The flood mirrors this horizon. It is blue, so that what is marked on the water in red can be read.
DROWNED = replace(
    STILL, sun="#ffb070", sun_power=0.8, sky_light="#9078e8", bounce="#c06898", fog="#702888",
    zenith="#502088", sky="#6030a8", horizon="#40a8e8",
)  # fmt: skip

"""What the Leviathan knows of the Maw: its pool, its wells, and the light there as the fight turns."""

from dataclasses import replace

from kickback.core.mood import Mood
from kickback.core.trig import DEGREE, direction

POOL = 14.0  # Its radius, in metres.
RING = 35.0  # The floor is clear out to here.
WELLS = tuple(direction((30 + 60 * n) * DEGREE) * 25.0 for n in range(6))
FLOOD = 0.42  # Metres that the water rises by.
SEA = "#1878a8"

STILL = Mood(
    sun_yaw=205, sun_height=58, sun="#ffd0b0", sun_power=1.0, sky_light="#9080f0", bounce="#40a8c8",
    zenith="#060418", sky="#140c40", horizon="#3c2888", ridges="#201458", fog="#482c98", fog_distance=150,
    sun_disc=None, cloud_cover=0.0, mountains=0.0,
)  # fmt: skip
HUNT = replace(STILL, sun="#a0d8ff", sun_power=0.8, sky_light="#6080f0", fog="#1c48a0", horizon="#1c58a8")
# The flood mirrors this sky. It is blue, so that what is marked on it in red can be read.
DROWNED = replace(
    STILL, sun="#ffb070", sky_light="#a880f0", bounce="#c06898", fog="#702888",
    zenith="#3868e0", sky="#3860d0", horizon="#40a8e0",
)  # fmt: skip

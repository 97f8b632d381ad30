"""The dusk over its stadium, and the night that falls as it overclocks."""

from dataclasses import replace

from kickback.content import moods
from kickback.core.mood import SunDisc

FLOODLIT = replace(
    moods.DUSK, sun_yaw=140, sun_height=42, sun="#ffe0e8", sun_power=1.25, sky_light="#8c90f0", bounce="#c084c0",
    zenith="#141460", sky="#5c28a8", horizon="#ff5890", ridges="#281868", fog="#9848b0", fog_distance=520,
    sun_disc=SunDisc(radius=13, colour="#ffb060", foot="#ff3878", bands=1.0, yaw=-19, height=15),
    stars=0.4, mountains=0.0, city=1.0,
)  # fmt: skip
OVERCLOCKED = replace(
    FLOODLIT, sun="#f0e8ff", sky_light="#7888f0", zenith="#0c1050", sky="#301c90", horizon="#f02cb0", fog="#6c30a8",
    sun_disc=SunDisc(radius=13, colour="#ff7060", foot="#ff20a0", bands=1.0, yaw=-19, height=5),
    stars=1.0, cloud="#d048d0",
)  # fmt: skip

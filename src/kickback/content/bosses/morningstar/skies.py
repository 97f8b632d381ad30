"""The setting eclipse, from outside and from within."""

from dataclasses import replace

from kickback.core.mood import Mood, Moon, SunDisc

_LOW = 13.5  # Degrees. The light comes from higher and to one side, so that it reaches the floor.

LAST_LIGHT = Mood(
    sun_yaw=38, sun_height=23, sun="#ffc888", sun_power=1.65, sky_light="#88b0d8", bounce="#f0a080",
    zenith="#083058", sky="#107c94", horizon="#ff9430", ridges="#c86858", fog="#f88050", fog_distance=2200,
    sun_disc=SunDisc(radius=10.5, colour="#ffc070", foot="#ff9050", yaw=0, height=_LOW),
    moon=Moon(radius=11, colour="#ff9830", phase=0.0, corona=1.0, yaw=0, height=_LOW),
    stars=0.25, cloud_cover=0.4, billow=0.1, cloud="#ffb078", mountains=0.0,
)  # fmt: skip
WITHIN = replace(
    LAST_LIGHT, sun_yaw=-20, sun_height=48, sun="#ffc8d0", sun_power=1.15, sky_light="#8068b8", bounce="#f05868",
    zenith="#200830", sky="#700c40", horizon="#ff3838", fog="#901040", fog_distance=800,
    sun_disc=None, moon=Moon(radius=32, colour="#ff7860", phase=0.0, corona=1.0, yaw=0, height=19),
    stars=1.0, cloud_cover=0.0, cloud="#e03858",
)  # fmt: skip

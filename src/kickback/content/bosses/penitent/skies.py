"""The light in the Penitent's pit: as it is found, and once it has scourged itself."""

from dataclasses import replace

from kickback.content import moods

VIGIL = replace(
    moods.NIGHT, sun_yaw=170, sun_height=84, sun="#ffe8c0", sun_power=1.1, sky_light="#90b8d8", bounce="#7090b0",
    zenith="#ffe0b0", sky="#50a8c0", horizon="#206880", ridges="#104058", fog="#146880", fog_distance=110,
    moon=None, stars=0.0, aurora=0.0, cloud_cover=0.0, mountains=0.0,
)  # fmt: skip
PASSION = replace(VIGIL, sun="#ffc890", sky_light="#8c88e0", bounce="#b06098", fog="#682878")

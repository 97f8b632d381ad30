"""Named skies for any level or map. Vary one with `dataclasses.replace`."""

from dataclasses import replace

from kickback.core.mood import Mood, Moon, SunDisc

DAY = Mood(
    sun_yaw=-35, sun_height=48, sun="#ffe8c0", sun_power=1.4, sky_light="#98b0ec", bounce="#c8ac98",
    zenith="#1c54cc", sky="#40acec", horizon="#fff0cc", ridges="#6c80c0", fog="#d4e4f4", fog_distance=260,
    cloud_cover=0.5, billow=0.9,
)  # fmt: skip

DAWN = Mood(
    sun_yaw=-70, sun_height=14, sun="#ffd0a8", sun_power=1.6, sky_light="#98a4ec", bounce="#d8a4ac",
    zenith="#2c4cb0", sky="#90a0e8", horizon="#ffb898", ridges="#6c64b4", fog="#f4bcc0", fog_distance=240,
    sun_disc=SunDisc(radius=5, colour="#ffe8b0", foot="#ffb070"),
    moon=Moon(radius=3.5, phase=1.72, yaw=-25, height=27),
    stars=0.06, cloud_cover=0.5, billow=0.1, cloud="#ffd0b4", mountains=1.15,
)  # fmt: skip

NOON = Mood(
    sun_yaw=-20, sun_height=66, sun="#fff4dc", sun_power=1.3, sky_light="#90b4f0", bounce="#d0b498",
    zenith="#0c48cc", sky="#2098f0", horizon="#c8f4f8", ridges="#c07058", fog="#cce4f0", fog_distance=420,
    cloud_cover=0.35, billow=1.0, mountains=0.0, mesas=1.0,
)  # fmt: skip

SUNSET = Mood(
    sun_yaw=50, sun_height=20, sun="#ffc080", sun_power=1.9, sky_light="#988ce8", bounce="#d4907c",
    zenith="#32308c", sky="#d8508c", horizon="#ffb45c", ridges="#6a3a84", fog="#ec8c80", fog_distance=250,
    sun_disc=SunDisc(radius=8.5, colour="#ffc878", foot="#ff8438", bands=1.0),
    cloud_cover=0.5, billow=0.08, cloud="#ffb088",
)  # fmt: skip

DUSK = Mood(
    sun_yaw=-35, sun_height=22, sun="#ffa890", sun_power=1.4, sky_light="#8c84ec", bounce="#b87cac",
    zenith="#1c1868", sky="#6c38b8", horizon="#ff7888", ridges="#38247c", fog="#a858b0", fog_distance=260,
    sun_disc=SunDisc(radius=8.5, colour="#ff9860", foot="#ff4058", bands=1.0, height=10),
    stars=0.25, cloud_cover=0.45, billow=0.08, cloud="#ff8098",
)  # fmt: skip

NIGHT = Mood(
    sun_yaw=-35, sun_height=30, sun="#70a0ff", sun_power=0.9, sky_light="#4460e4", bounce="#5c50b8",
    zenith="#101858", sky="#1c389c", horizon="#3890d0", ridges="#182470", fog="#2c50ac", fog_distance=240,
    sun_disc=None, moon=Moon(radius=7, phase=0.8),
    stars=1.0, cloud_cover=0.3, billow=0.55, cloud="#6890e0",
)  # fmt: skip

NEON_CITY = replace(
    NIGHT, sun="#c0b0ff", sky_light="#7c70dc", bounce="#a858a8",
    zenith="#181050", sky="#48208c", horizon="#f04898", ridges="#20145c", fog="#8430a0",
    moon=Moon(radius=6, phase=0.3, colour="#c8fff8"),
    stars=0.5, billow=0.1, cloud="#d058b8", mountains=0.0, city=1.0,
)  # fmt: skip

BLOOD_MOON = Mood(
    sun_yaw=27, sun_height=24, sun="#ffa090", sun_power=1.1, sky_light="#7074d8", bounce="#a06888",
    zenith="#140e44", sky="#501c64", horizon="#e03c40", ridges="#2c1448", fog="#882c58", fog_distance=250,
    sun_disc=None, moon=Moon(radius=11, colour="#f8502c"),
    stars=0.6, cloud_cover=0.45, billow=0.08, cloud="#d84050",
)  # fmt: skip

ECLIPSE = Mood(
    sun_yaw=27, sun_height=27, sun="#ffd090", sun_power=0.95, sky_light="#5c68d0", bounce="#986c94",
    zenith="#100c3c", sky="#281c68", horizon="#ff7c38", ridges="#1c1444", fog="#70386c", fog_distance=250,
    sun_disc=SunDisc(radius=8.5, colour="#ffc070", foot="#ff9050"),
    moon=Moon(radius=9, colour="#ffa858", phase=0.0, corona=1.0),
    stars=0.5, cloud_cover=0.2, billow=0.05, cloud="#b85858",
)  # fmt: skip

FURNACE = Mood(
    sun_yaw=40, sun_height=28, sun="#ffb068", sun_power=1.6, sky_light="#9880c0", bounce="#f07840",
    zenith="#381840", sky="#a82c30", horizon="#ffa030", ridges="#401830", fog="#dc5c30", fog_distance=170,
    sun_disc=SunDisc(radius=6, colour="#ffb050", foot="#ff6020"),
    cloud_cover=0.8, billow=0.7, cloud="#e8683c", mountains=0.0, mesas=1.0, city=0.6,
)  # fmt: skip

OVERCAST = Mood(
    sun_yaw=-35, sun_height=52, sun="#f0f0e8", sun_power=0.65, sky_light="#b0c0e0", bounce="#a8a8b0",
    zenith="#4c6490", sky="#7894b8", horizon="#e4e8d8", ridges="#446480", fog="#b0c4d0", fog_distance=150,
    sun_disc=None, cloud_cover=1.0, billow=0.7, cloud="#c8d4e4",
)  # fmt: skip

STORM = replace(
    OVERCAST, sun_height=24, sun="#f8f0b0", sun_power=1.2, sky_light="#7890c0", bounce="#788c94",
    zenith="#182448", sky="#2c5470", horizon="#c8d890", ridges="#183048", fog="#588888",
    billow=0.9, cloud="#6890a0",
)  # fmt: skip

ICE = Mood(
    sun_yaw=60, sun_height=18, sun="#fff0e8", sun_power=1.35, sky_light="#90bcf8", bounce="#b8d4f0",
    zenith="#2050b8", sky="#68c4ec", horizon="#f0fcff", ridges="#88b0e8", fog="#d4ecfc", fog_distance=200,
    sun_disc=SunDisc(radius=2.8, colour="#ffffff", foot="#ffffff"),
    moon=Moon(radius=13, phase=0.36, colour="#e8f4ff", yaw=98, height=22),
    cloud_cover=0.3, billow=0.0, mountains=1.5,
)  # fmt: skip

AURORA = replace(
    NIGHT, sun="#a8e0f8", sky_light="#6088d4", bounce="#58989c",
    zenith="#0c1850", sky="#143880", horizon="#28a0b0", ridges="#204888", fog="#246898",
    moon=Moon(radius=4, phase=0.35), aurora=1.0, cloud_cover=0.0, mountains=1.3,
)  # fmt: skip

MOODS = {
    "dawn": DAWN,
    "day": DAY,
    "noon": NOON,
    "sunset": SUNSET,
    "dusk": DUSK,
    "night": NIGHT,
    "neon_city": NEON_CITY,
    "blood_moon": BLOOD_MOON,
    "eclipse": ECLIPSE,
    "furnace": FURNACE,
    "overcast": OVERCAST,
    "storm": STORM,
    "ice": ICE,
    "aurora": AURORA,
}

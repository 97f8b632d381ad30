"""The skies that a map can have."""

from dataclasses import replace

from kickback.core.mood import Mood

_DAY = Mood(
    sun_yaw=-35,
    sun_height=48,
    sun="#ffe8c0",
    sun_power=1.4,
    sky_light="#98b0ec",
    bounce="#c8ac98",
    zenith="#1c54cc",
    sky="#40acec",
    horizon="#fff0cc",
    ridges="#6c80c0",
    fog="#d4e4f4",
    fog_distance=260,
)

MOODS = {
    "day": _DAY,
    "sunset": replace(
        _DAY,
        sun_yaw=50,
        sun_height=27,
        sun="#ffc488",
        sun_power=1.8,
        sky_light="#a094e8",
        bounce="#d49880",
        zenith="#343498",
        sky="#e0608c",
        horizon="#ffbc64",
        ridges="#70408c",
        fog="#f09c88",
    ),
    "dusk": replace(
        _DAY,
        sun_height=38,
        sun="#ffd4b0",
        sun_power=1.45,
        sky_light="#9890f0",
        bounce="#c088b0",
        zenith="#201868",
        sky="#6840c0",
        horizon="#ff88a0",
        ridges="#40287c",
        fog="#9460c0",
    ),
    "night": replace(
        _DAY,
        sun="#c0d8ff",
        sun_power=1.0,
        sky_light="#8894e0",
        bounce="#9480b0",
        zenith="#101850",
        sky="#203c98",
        horizon="#40a8c8",
        ridges="#182868",
        fog="#3058a8",
    ),
}

_SKY_WORDS = {
    "night": ("night", "star", "moon", "galx", "galax", "space"),
    "dusk": ("dusk", "void", "purple", "storm"),
    "sunset": ("sunset", "dawn", "red", "orange", "orng", "fire", "hell"),
}


def mood_of_sky(texture: str) -> str:
    name = texture.lower()
    return next((mood for mood, words in _SKY_WORDS.items() if any(word in name for word in words)), "day")

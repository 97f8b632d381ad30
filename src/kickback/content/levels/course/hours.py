"""The road takes a day and a night: it leaves in the morning, and reaches the summit at dawn."""

from dataclasses import replace

from kickback.content import moods
from kickback.core.brush import Bounds
from kickback.core.mood import Mood, Moon, SunDisc
from kickback.core.vec import Triple, vec
from kickback.sim.level import Region

_FAR = 2000.0


def _aloft(mood: Mood, sun_yaw: float, sun_height: float) -> Mood:
    """The air is clear up here, and only the tallest peaks show."""
    return replace(mood, sun_yaw=sun_yaw, sun_height=sun_height, fog_distance=800, mountains=0.9, mesas=0.0)


def _region(mood: Mood, low: Triple, high: Triple, margin: float) -> Region:
    return Region(bounds=Bounds(vec(low), vec(high)), margin=margin, mood=mood)


MORNING = Mood(
    sun_yaw=128, sun_height=33, sun="#ffe6bc", sun_power=1.3, sky_light="#90acf0", bounce="#e0b8c0",
    zenith="#1450c8", sky="#38a4f4", horizon="#ffd0b0", ridges="#c8b8ec", fog="#9cc4fc", fog_distance=800,
    moon=Moon(radius=9, phase=1.55, yaw=-22, height=24), cloud_cover=0.45, billow=0.9, mountains=0.9,
)  # fmt: skip

_NOON = replace(_aloft(moods.NOON, 150, 55), ridges="#88a8f0", fog="#94ccfc")
_SUNSET = _aloft(moods.SUNSET, 196, 20)
_DUSK = _aloft(moods.DUSK, 200, 20)
_NIGHT = _aloft(moods.AURORA, 112, 28)
_DAWN = replace(
    _aloft(moods.DAWN, 24, 16), sun_disc=SunDisc(radius=7, colour="#ffe0a0", foot="#ff9860"), moon=None
)

# In the order that the road meets them. Each covers those before it.
HOURS = (
    _region(_NOON, (-_FAR, -_FAR, -_FAR), (_FAR, _FAR, -290), 90),  # The waterways.
    _region(_SUNSET, (330, -_FAR, -_FAR), (_FAR, _FAR, _FAR), 170),  # The forge.
    _region(_DUSK, (230, -_FAR, -150), (_FAR, _FAR, _FAR), 90),  # The ropes.
    _region(_NIGHT, (170, -_FAR, -230), (270, _FAR, _FAR), 75),  # The ferries and the belfry.
    _region(_DAWN, (150, 40, -330), (250, _FAR, -150), 60),  # The last flight.
)

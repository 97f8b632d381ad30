"""From behind the moon to the top of the sky, which changes with him. The first sky is his wave's own."""

from dataclasses import replace

from kickback.content.bosses.morningstar.skies import WITHIN
from kickback.core.mood import Moon
from kickback.sim.bosses.boss import Phase


def _moon(radius: float, corona: str) -> Moon:
    assert WITHIN.moon is not None
    return replace(WITHIN.moon, radius=radius, colour=corona)


_FALSE_DAWN = replace(
    WITHIN, sky_light="#a088d8", bounce="#e070a8", zenith="#1c0c50", sky="#702890", horizon="#ff6898",
    fog="#b83890", moon=_moon(27, "#ffb0e8"),
)  # fmt: skip
_DARK_NOON = replace(
    WITHIN, sun_power=1.45, sky_light="#88a0f0", bounce="#7080e8", zenith="#100c50", sky="#2428a0",
    horizon="#70a8ff", fog="#4050c8", moon=_moon(31, "#c8e8ff"),
)  # fmt: skip

OCCULTATION = Phase(
    name="Occultation",
    hint="Only white shows: dash from his maces, and run when his corona flares",
    below=1.0,
    rest=0.7,
    opening=("needle", "stitch", "flail"),
    moves=(
        ("needle", "stitch", "flail"),
        ("needle", "stitch", "needle", "pincer"),
        ("shears", "orbit", "stitch"),
        ("flail", "needle", "shears"),
        ("stitch", "shears", "nova"),
        ("comet", "shears", "stitch"),
        ("fall", "shears"),
    ),
)

RISING = Phase(
    name="Rising",
    hint="Parry his stars back, and step between the sunbeams",
    below=0.68,
    rest=0.6,
    haste=1.08,
    opening=("starfall", "dawn", "fall"),
    moves=(
        ("needle", "stitch", "orbit", "shears", "flail"),
        ("shears", "pincer", "needle", "stitch"),
        ("orbit", "stitch", "needle", "nova"),
        ("nova", "comet", "shears"),
        ("comet", "needle", "stitch", "pincer"),
        ("fall", "stitch", "shears"),
        ("starfall", "fall", "shears"),
        ("dawn", "fall", "needle"),
    ),
    mood=_FALSE_DAWN,
)

TOTALITY = Phase(
    name="Totality",
    hint="When he draws a sun: get in, get out, get in",
    below=0.34,
    rest=0.5,
    haste=1.18,
    opening=("totality", "shears", "pincer"),
    moves=(
        ("needle", "stitch", "needle", "stitch", "pincer", "shears"),
        ("shears", "flail", "stitch", "needle", "orbit", "stitch"),
        ("orbit", "needle", "stitch", "shears", "nova"),
        ("comet", "stitch", "needle", "flail", "shears"),
        ("fall", "needle", "stitch", "pincer"),
        ("dawn", "starfall", "fall"),
        ("totality", "shears", "stitch"),
    ),
    mood=_DARK_NOON,
)

PHASES = (OCCULTATION, RISING, TOTALITY)

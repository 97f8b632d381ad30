"""What each quality setting draws, and how the other settings of the picture change that."""

from dataclasses import dataclass, replace

from kickback.formats.settings import Settings


@dataclass(frozen=True, kw_only=True)
class Quality:
    bloom: bool  # Without it, each shader tone-maps its own pixels and the last pass is a copy.
    lit: bool  # Textures, crisp shadows, bounce, the light of shots and chamfered guns; without, a prelit level.
    fine: bool  # Surface relief, soft shadows, and the shadows of enemies.
    flashes: int  # How many short-lived lights shine at once, up to 4.
    shadow_size: int
    full_rigs: float  # How many times its own size away a rig still shows in full, at 720 lines.
    ambience: int  # Ash and dust, from 0 to 3.
    samples: int = 1
    anisotropy: int = 8
    crt: bool = False


QUALITIES = {
    "low": Quality(
        bloom=False, lit=False, fine=False, flashes=1, shadow_size=1024, full_rigs=5.0, ambience=1
    ),
    "medium": Quality(
        bloom=True, lit=True, fine=False, flashes=2, shadow_size=2048, full_rigs=8.0, ambience=2
    ),
    "high": Quality(
        bloom=True, lit=True, fine=True, flashes=4, shadow_size=4096, full_rigs=22.0, ambience=3, samples=4
    ),
}

_FACTORS = {"off": 1, "2x": 2, "4x": 4, "8x": 8, "16x": 16}
_AMBIENCES = {"off": 0, "low": 1, "medium": 2, "high": 3}


def quality_of(settings: Settings) -> Quality:
    """Whatever is `auto` is left as the quality has it."""
    quality = QUALITIES[settings.quality]
    return replace(
        quality,
        samples=_FACTORS.get(settings.antialiasing, quality.samples),
        anisotropy=_FACTORS.get(settings.anisotropy, quality.anisotropy),
        ambience=_AMBIENCES.get(settings.ambient_detail, quality.ambience),
        crt=settings.crt,
    )

"""What each quality setting draws."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Quality:
    bloom: bool  # Without it, each shader tone-maps its own pixels and the last pass is a copy.
    lit: bool  # Textures, crisp shadows, the light of shots and chamfered guns; without, a prelit level.
    fine: bool  # Multisampling and soft shadows.
    shadow_size: int
    full_rigs: float  # How many times its own size away a rig still shows in full, at 720 lines.


QUALITIES = {
    "low": Quality(bloom=False, lit=False, fine=False, shadow_size=1024, full_rigs=5.0),
    "medium": Quality(bloom=True, lit=True, fine=False, shadow_size=2048, full_rigs=8.0),
    "high": Quality(bloom=True, lit=True, fine=True, shadow_size=4096, full_rigs=22.0),
}

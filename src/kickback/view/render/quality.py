"""What each quality setting draws."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Quality:
    bloom: bool  # Without it, each shader tone-maps its own pixels and the last pass is a copy.
    textures: bool
    flashes: bool  # Whether shots and blasts light the level.
    shadow_size: int
    fine: bool  # Multisampling, soft shadows and full rigs further out.

    def defines(self) -> list[str]:
        flags = {"BLOOM": self.bloom, "TEXTURES": self.textures, "FLASHES": self.flashes, "FINE": self.fine}
        return [name for name, enabled in flags.items() if enabled]


QUALITIES = {
    "low": Quality(bloom=False, textures=False, flashes=False, shadow_size=1024, fine=False),
    "medium": Quality(bloom=True, textures=True, flashes=True, shadow_size=2048, fine=False),
    "high": Quality(bloom=True, textures=True, flashes=True, shadow_size=4096, fine=True),
}

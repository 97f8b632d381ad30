"""What a surface looks like, as plain data."""

from dataclasses import dataclass
from typing import Literal

Texture = Literal[
    "plain", "plaster", "paving", "brick", "ashlar", "tiles", "grid", "concrete", "marble", "chequer",
    "cobbles", "rubble", "shingles", "mosaic", "fluted", "planks", "parquet", "cloth",
    "panels", "brushed", "rust", "tread", "grate", "corrugated", "hexes", "circuit", "hazard",
    "sand", "dirt", "gravel", "rock", "basalt", "ash", "snow", "ice", "grass", "leaves", "bark", "flesh",
]  # fmt: skip


@dataclass(frozen=True)
class Material:
    colour: str  # "#rrggbb"
    texture: Texture = "plain"  # Levels only: rigs are never textured.
    glow: float = 0.0  # Self-lit: 1 is as bright as sunlit paint, and it blooms from about 2 (at most 8).
    shine: float = 0.0  # Rigs only: 0 is matt, 1 is polished metal.
    cell: int = 0  # Guns only: glows while at least this many rounds are loaded.

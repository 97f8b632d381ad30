"""What a surface looks like, as plain data."""

from dataclasses import dataclass
from typing import Literal

Texture = Literal[
    "plain", "plaster", "paving", "brick", "planks", "panels", "tiles", "cloth", "sand", "grid",
    "rock", "grass", "hazard",
]  # fmt: skip


@dataclass(frozen=True)
class Material:
    colour: str  # "#rrggbb"
    texture: Texture = "plain"  # Levels only: rigs are never textured.
    glow: float = 0.0  # Self-lit: 1 is as bright as sunlit paint, and it blooms from about 2 (at most 8).
    shine: float = 0.0  # Rigs only: 0 is matt, 1 is polished metal.
    cell: int = 0  # Guns only: glows while at least this many rounds are loaded.

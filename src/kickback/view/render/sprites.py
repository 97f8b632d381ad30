"""Birth records: all that the shaders need to play a particle or a ring out from start to end."""

from __future__ import annotations

from typing import Final, final

from librt.strings import BytesWriter

from kickback.core.vec import ZERO, Triple, Vec3
from kickback.view.render.packing import write_vector

LAYOUT: Final = "4f 4f 4f 4f /i"
RECORD_SIZE: Final = 64

# Shapes, as `sprite.glsl` numbers them. These face the eye and move by their vector:
GLOW: Final = 0.0
SMOKE: Final = 1.0
STAR: Final = 2.0
DIAMOND: Final = 3.0
HALO: Final = 4.0
# These stretch along it:
SPARK: Final = 5.0
TRACER: Final = 6.0
BEAM: Final = 7.0
# And these lie on a surface. A scorch's vector is the normal; a shadow lies level and moves.
SCORCH: Final = 8.0
SHADOW: Final = 9.0
# These are solid. A rope stretches along its vector; a shard moves by it, and tumbles.
ROPE: Final = 10.0
SHARD: Final = 11.0

# Shapes of `ring.glsl`.
WALL: Final = 0.0
BAND: Final = 1.0

LASTING: Final = -1.0
"""As a life: shown at full strength for as long as the record is drawn."""


@final
class Births:
    """Records that are born at one moment."""

    def __init__(self, time: float) -> None:
        self.time = time
        self._out = BytesWriter()

    def sprite(
        self,
        shape: float,
        position: Vec3,
        vector: Vec3,
        colour: Triple,
        life: float,
        size: float,
        end_size: float,
        gravity: float = 0.0,
        drag: float = 0.0,
    ) -> None:
        """Sizes are radii in metres."""
        write_vector(self._out, position.x, position.y, position.z, self.time)
        write_vector(self._out, vector.x, vector.y, vector.z, life)
        write_vector(self._out, colour[0], colour[1], colour[2], shape)
        write_vector(self._out, size, end_size, gravity, drag)

    def ring(
        self,
        shape: float,
        centre: Vec3,
        colour: Triple,
        life: float,
        radii: tuple[float, float],
        breadth: float,
        cover: float = 0.5,
        drift: Vec3 = ZERO,
    ) -> None:
        """`breadth` is a wall's height or a band's width, and `cover` how much it hides what is behind."""
        self.sprite(shape, centre, drift, colour, life, radii[0], radii[1], breadth, cover)

    def records(self) -> bytes:
        return self._out.getvalue()

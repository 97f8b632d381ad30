"""Birth records: all that the shaders need to play a particle or a ring out from start to end."""

from __future__ import annotations

from typing import Final, final

from librt.strings import BytesWriter

from kickback.core.vec import ZERO, Triple, Vec3
from kickback.view.render.packing import write_vector

Pair = tuple[float, float]

LAYOUT: Final = "4f 4f 4f 4f /i"
RECORD_SIZE: Final = 64

# Shapes, which the shaders are given by these names. In `sprite.glsl`, these face the eye and move by their vector:
GLOW: Final = 0.0  # A soft haze.
SMOKE: Final = 1.0
FIRE: Final = 2.0  # It cools into smoke.
BURST: Final = 3.0  # Spikes round a white core, which hollows out.
FLARE: Final = 4.0  # The same at a muzzle: it never shrinks for being near, and its gravity is a seed.
HOOP: Final = 5.0
ORB: Final = 6.0
# So do the three tells, which nothing else may use. They have an outline of ink, and stay legible far away.
STAR: Final = 7.0
DIAMOND: Final = 8.0
NO_ENTRY: Final = 9.0
# These stretch along their vector:
SPARK: Final = 10.0  # It flies by it too.
TRACER: Final = 11.0
NEEDLE: Final = 12.0  # Pointed at both ends.
BEAM: Final = 13.0  # Soft.
RAY: Final = 14.0  # Hard, with a white core.
ROPE: Final = 15.0
COLUMN: Final = 16.0
TONGUE: Final = 16.5  # Of flame, which licks upward.
# These are solid, and tumble.
SHARD: Final = 17.0
CASING: Final = 18.0
# This stretches too: a chain's link, which has a hole if its gravity is 1.
LINK: Final = 19.0

# Shapes of `mark.glsl`, which lie on a surface.
SHADOW: Final = 20.0  # It lies level, and moves by its vector.
HOLE: Final = 21.0  # Its vector is the normal,
SCORCH: Final = 22.0  # as is this one's.
CRACK: Final = 23.0
LANE: Final = 24.0  # Level, along its vector, with striped edges.
SKID: Final = 25.0  # Along its vector, with a tread.

# Shapes of `ring.glsl`.
WALL: Final = 30.0  # Upright, with teeth like flames.
BAND: Final = 31.0  # Flat, with a bright outer edge.
FENCE: Final = 32.0  # Flat, in hazard stripes.
SWELL: Final = 33.0  # Water that slopes from its first radius up to a foaming crest at its second.

CASING_GRAVITY: Final = 13.0  # m/s^2
BOUNCE_SECONDS: Final = 0.3

LASTING: Final = -1.0
"""As a life: shown at full strength for as long as the record is drawn."""


@final
class Births:
    """Records that are born at one moment."""

    def __init__(self, time: float, glare: float = 1.0) -> None:
        self.time = time
        self.glare = glare  # The share of their full strength that flashes among them may have.
        self.ends = time  # When the last of them has played out.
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
        self.ends = max(self.ends, self.time + life)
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
        radii: Pair,
        breadth: float,
        cover: float = 0.5,
        drift: Vec3 = ZERO,
    ) -> None:
        """`breadth` is a wall's height or a band's width, and `cover` how much it hides what is behind."""
        self.sprite(shape, centre, drift, colour, life, radii[0], radii[1], breadth, cover)

    def crack(self, start: Vec3, path: Vec3, normal: Vec3, glow: Triple, life: float, widths: Pair) -> None:
        """In a floor. `widths` are half its width at each end."""
        self.sprite(CRACK, start, path, glow, life, widths[0], widths[1], normal.x, normal.z)

    def skid(
        self, start: Vec3, path: Vec3, normal: Vec3, cover: float, life: float, half_width: float
    ) -> None:
        """On a floor. `cover` is how much of that it hides."""
        self.sprite(SKID, start, path, (cover, 0.0, 0.0), life, half_width, half_width, normal.x, normal.z)

    def lane(self, start: Vec3, path: Vec3, colour: Triple, half_width: float, filled: float) -> None:
        self.sprite(LANE, start, path, colour, LASTING, half_width, half_width, filled)

    def casing(
        self, start: Vec3, velocity: Vec3, colour: Triple, life: float, size: Pair, lands: float, skid: float
    ) -> None:
        """`size` is its radius and length. After `lands` seconds it bounces, with `skid` of its level speed."""
        self.sprite(CASING, start, velocity, colour, life, size[0], size[1] / 2.0, lands, skid)

    def records(self) -> bytes:
        return self._out.getvalue()

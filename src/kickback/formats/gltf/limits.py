"""What a file may ask for. Each is far above a game's model, and is checked before the work is done."""

from typing import Final

MOST_BYTES: Final = 128 << 20  # For the file, and again for its buffers and pictures.
MOST_JSON_BYTES: Final = 64 << 20  # Embedded buffers count here too.
MOST_JSON_BRACKETS: Final = 3_000_000  # Each becomes an object, some fifty times its size in the file.
MOST_NODES: Final = 20_000  # And as many each of materials, meshes, skins and animations.
MOST_JOINT_USES: Final = 250_000  # A skin's joints count for each primitive that it moves.
MOST_PICTURES: Final = 128
MOST_CHANNELS: Final = 200_000
MOST_PRIMITIVES: Final = 50_000  # These two count each copy of a mesh.
MOST_TRIANGLES: Final = 1_000_000
MOST_NUMBERS: Final = 50_000_000  # In accessors, which may overlap or have no bytes at all.
MOST_PIXELS: Final = 8192 * 8192  # In a picture,
MOST_PIXELS_IN_ALL: Final = 8 * MOST_PIXELS  # and in them all: 32 of 4,096 a side.
LARGEST: Final = 1e9  # Of any number.

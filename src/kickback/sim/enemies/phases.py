"""An enemy's phases. Plain numbers, since a thousand enemies test them several times a tick."""

from typing import Final

SPAWNING: Final = 0
MOVING: Final = 1
WINDING_UP: Final = 2
STRIKING: Final = 3
RECOVERING: Final = 4
STUNNED: Final = 5
# Only a boss has the rest, and nothing hurts it in them.
RALLYING: Final = 6
FALLING: Final = 7
SPRINTING: Final = 8  # These two are the strides of a race.
LEAPING: Final = 9

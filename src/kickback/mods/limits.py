"""What one script may use. docs/lua.md gives the same figures."""

from kickback.formats.errors import InputError

INSTRUCTIONS = 2_000_000  # In a tick, over all of its hooks,
FIRST_INSTRUCTIONS = 10_000_000  # and in the tick in which it begins.
SECONDS = 0.5  # Of either, for the few instructions that are slow.
STEADY_SECONDS = 0.01  # In tick after tick,
OVERRUN = 1.0  # until it has taken so many more in all.
MEGABYTES = 16

# What calls to the game cost, in instructions.
CALL = 150
SEARCH = 1_500
SPAWN = 5_000

BODIES = 500
ALL_BODIES = 1_200  # In the level, whoever made them.
ENEMIES = 300
ENEMIES_A_TICK = 50
BODIES_A_TICK = 300
BODIES_AT_A_POINT = 64  # In a tick. Each meets all the others, so 500 would take the engine seconds.
BLASTS_A_TICK = 16
JOBS = 1_000  # Hooks, timers and regions.
MARKERS = 100
ACTIONS = 16
TEXTS = 24
MEMORIES = 100  # For the whole of its mod.
LETTERS = 200  # In a text or a printed line. The rest is cut.
TONES = 64  # Different ones, since each is synthesized.
SOUNDS_A_TICK = 8  # The rest go unheard,
LINES_A_SECOND = 60  # and unprinted.

FARTHEST = 10_000.0  # Metres along each axis.
FASTEST = 200.0  # m/s


def allow(count: int, most: int, things: str) -> None:
    if count > most:
        raise InputError(f"the limit is {most:,} {things}")

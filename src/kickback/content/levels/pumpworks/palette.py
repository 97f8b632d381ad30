"""The Pumpworks' colours: bottle-green tile, cream brick and crimson iron, by lava and gaslight on a green night."""

from dataclasses import replace

from kickback.content import moods
from kickback.core.material import Material

# The sky never shows, so nothing is in it that would cost time to draw.
NIGHT_SHIFT = replace(
    moods.NIGHT, sun_yaw=20, sun_height=60, sun="#b8f0e0", sun_power=0.7, sky_light="#acd0cc", bounce="#ffb888",
    fog="#1c6860", fog_distance=330, moon=None, stars=0.0, cloud_cover=0.0, mountains=0.0,
)  # fmt: skip

TILE = Material("#188058", "tiles")
GREEN = Material("#147050")
DEEP_GREEN = Material("#0c4438")
BOARDS = Material("#2c8c70", "planks")
BRICK = Material("#f8e8c0", "brick")
CREAM = Material("#fcf0d0")
FLUTED = Material("#fcf0d0", "fluted")
CHEQUER = Material("#f0e0c0", "chequer")
FLAGS = Material("#e0d0b0", "paving")
DECK = Material("#e8d8b0", "tread")
GLAZE = Material("#fff0d0", "tiles")
CRIMSON = Material("#cc1c3c")
PLATES = Material("#c02040", "panels")
BRASS = Material("#ffc050", glow=0.5)
SOOT = Material("#283838")
COAL = Material("#344450", "basalt")

LAVA = Material("#ff5408", glow=3.2)
FIRE = Material("#ff7018", glow=2.8)
GASLIGHT = Material("#ffe8b0", glow=2.4)
GLASS = Material("#2078a8", glow=0.8)
AMBER = Material("#ffb040", glow=1.0)
FAST = Material("#80ffe0", glow=2.4)  # It marks the quick lines, and nothing else.

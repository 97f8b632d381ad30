"""The Reliquary's own colours: gold and porphyry, under a sky that is upside down, with its light at the top."""

from dataclasses import replace

from kickback.core.air import Air, Motes
from kickback.core.material import Material
from kickback.core.mood import Mood, SunDisc
from kickback.core.vec import Vec3

VIGIL = Mood(
    sun_yaw=-140, sun_height=52, sun="#ffe4b8", sun_power=1.45, sky_light="#b8a8e8", bounce="#c088e8",
    zenith="#ffd890", sky="#b060b8", horizon="#38208c", ridges="#30b8d8", fog="#38208c", fog_distance=270,
    sun_disc=SunDisc(radius=9, colour="#fffbe8", foot="#fffbe8", height=84),
    stars=0.5, cloud_cover=0.0, cloud="#ffd0b0", mountains=0.0,
)  # fmt: skip
LAUDS = replace(VIGIL, sun_yaw=-200, zenith="#c8fff0", sky="#4890d0", sun="#f8f4d8", ridges="#c040c8")
COMPLINE = replace(
    VIGIL, sun_yaw=-250, zenith="#ffb870", sky="#d04070", horizon="#481470", fog="#481470", sun="#ffd0a0",
    ridges="#7848f0",
)  # fmt: skip

# Everything loose falls upward.
UPDRAUGHT = Air(
    (
        Motes(colour="#ffd890", size=0.014, amount=0.5, wind=Vec3(0.2, 1.4, 0.0), glow=2.0, streak=0.03),
        Motes(colour="#c8a8f8", size=0.05, amount=0.14, wind=Vec3(-0.3, 0.7, 0.2), sway=0.6, flutter=1.0, glow=0.4),
    )
)  # fmt: skip

PORPHYRY = Material("#8858a8", "marble")
FLAGS = Material("#c8b0d0", "paving")
IVORY = Material("#f4e4d4", "fluted")
BEDROCK = Material("#8868b8", "rock", glow=0.12)
DEEP_ROCK = Material("#6050b0", "basalt", glow=0.18)
GILT = Material("#f8b038", glow=0.5)
CASKET = Material("#ffb830", glow=0.9)
LEAD = Material("#281858")
PITCH = Material("#140c30")

SEAM = Material("#ffc050", glow=1.9)  # Where each was torn.
SIGIL = Material("#50f0e0", glow=1.8)
UNDERTOW = Material("#9858ff", glow=2.2)
FLAME = Material("#ffb048", glow=3.0)

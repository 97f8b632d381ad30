"""How each material answers feet and bullets, and which material each texture is."""

from dataclasses import replace

from kickback.content.sounds.drones import GRIND, HISS, RUMBLE, SCREECH, WAKE
from kickback.content.sounds.moves import BUCKLES
from kickback.core.sound import (
    GLASS,
    STEEL,
    STONE,
    WOOD,
    Click,
    Group,
    Layer,
    Noise,
    Ring,
    Sound,
    Surface,
    Thump,
    Tone,
)

_STEP = Sound(Group.BODY, level=-35, variants=4)
_LAND = Sound(Group.BODY, level=-27, drive=2, variants=2)
_IMPACT = Sound(Group.WORLD, level=-27, drive=2.5)
_HEEL_AND_TOE = (0.0, 0.035)


def _surface(body: Ring, grit: Noise, scrape: Sound, *debris: Layer) -> Surface:
    """`body` and `grit` are as a step stirs them. A landing wakes lower modes, and a bullet higher ones."""
    return Surface(
        step=_STEP.of(Thump(150, 70, 0.07, gain=0.7), body, replace(grit, at=_HEEL_AND_TOE)),
        land=_LAND.of(
            Thump(140, 48, 0.14, gain=0.7),
            replace(body, pitch=body.pitch * 0.72, decay=body.decay * 1.5),
            replace(grit, end_pitch=grit.end_pitch * 0.5, decay=grit.decay * 1.8, gain=grit.gain * 1.5),
            BUCKLES,
        ),
        impact=_IMPACT.of(
            Click(grit.pitch * 1.5, gain=0.7),
            replace(body, pitch=body.pitch * 2, gain=body.gain * 1.6),
            replace(grit, pitch=grit.pitch * 1.5, decay=grit.decay * 1.6),
            *debris,
        ),
        scrape=scrape,
    )


SURFACES = {
    "stone": _surface(
        Ring(310, 0.07, STONE, gain=0.7),
        Noise(1900, 900, 0.06, octaves=3, gain=0.35),
        GRIND,
        Ring(2400, 0.03, STONE, at=(0.07, 0.12), gain=0.2),  # Chips fall.
    ),
    "metal": _surface(
        Ring(520, 0.2, STEEL),
        Noise(3600, 2400, 0.025, gain=0.3),
        SCREECH,
        Tone(3400, 1500, 0.2, buzz=0.3, at=0.02, rise=0.02, gain=0.2),  # A ricochet.
    ),
    "wood": _surface(
        Ring(190, 0.11, WOOD, gain=1.6),
        Noise(1100, 700, 0.03, gain=0.3),
        RUMBLE,
        Noise(2600, 1800, 0.1, at=0.015, gain=0.25, flutter=90),  # Splinters.
    ),
    "sand": _surface(
        Ring(120, 0.04, STONE, gain=0.4),
        Noise(1700, 2800, 0.1, rise=0.012, octaves=3, gain=0.6, flutter=140),
        HISS,
        Thump(260, 90, 0.07),
    ),
    "grass": _surface(
        Ring(140, 0.04, STONE, gain=0.4),
        Noise(4200, 6000, 0.1, rise=0.025, octaves=1.5, gain=0.4, flutter=37),
        HISS,
        Thump(220, 80, 0.08),
    ),
    "cloth": _surface(
        Ring(160, 0.05, WOOD, gain=0.6),
        Noise(600, 350, 0.06, rise=0.006, gain=0.5),
        HISS,
        Noise(1500, 3000, 0.06, at=0.02, gain=0.2, flutter=170),  # It tears.
    ),
    "snow": _surface(
        Ring(110, 0.04, STONE, gain=0.3),
        Noise(800, 1400, 0.1, rise=0.015, hold=0.03, octaves=0.9, gain=0.8, flutter=75),
        HISS,
        Thump(200, 90, 0.06, gain=0.6),
    ),
    "glass": _surface(
        Ring(1350, 0.13, GLASS, gain=0.8),
        Noise(5200, 4200, 0.02, gain=0.3),
        SCREECH,
        Ring(4300, 0.07, GLASS, at=(0.05, 0.11, 0.19), gain=0.4),  # Shards.
    ),
    "water": _surface(
        Ring(420, 0.05, (1.0, 1.7, 2.9), at=0.04, gain=0.4),  # Bubbles.
        Noise(900, 3400, 0.16, rise=0.004, octaves=2.5, gain=0.9, flutter=43),
        WAKE,
        Tone(500, 1300, 0.06, buzz=0, at=(0.03, 0.13), gain=0.5),
    ),
}

_TEXTURES = {
    "stone": "plain plaster paving brick ashlar tiles grid concrete marble chequer cobbles rubble mosaic fluted "
    "shingles rock basalt",
    "metal": "panels brushed rust tread grate corrugated hexes circuit hazard",
    "wood": "planks parquet bark",
    "sand": "sand dirt gravel ash",
    "grass": "grass leaves",
    "cloth": "cloth flesh",
    "snow": "snow",
    "glass": "ice",
}
TEXTURE_SURFACES = {texture: SURFACES[name] for name, each in _TEXTURES.items() for texture in each.split()}

"""Strings, brass, voices and the great drums: the second act's band."""

from kickback.core.score import Shape, Struck, Synth
from kickback.core.sound import STEEL, Click, Noise, Ring, Thump

# fmt: off

_WOOD = ((290, 5), (480, 3), (1100, 4), (1600, -4), (3700, 4))  # A fiddle's body.

# Strings.
STRINGS = Synth(
    level=-37.5, voices=3, detune=11, width=0.95, cutoff=3600, sweep=-1.0, sweep_time=0.3, body=_WOOD, attack=0.16,
    release=0.35, vibrato=13, reverb=0.6,
)
SPICCATO = Synth(
    level=-37, voices=2, detune=10, width=0.8, cutoff=2000, sweep=1.4, sweep_time=0.04, body=_WOOD, attack=0.008,
    sustain=0.3, decay=0.12, release=0.06, gate=0.8, reverb=0.4,
)
VIOLIN = Synth(
    level=-31, voices=2, detune=5, width=0.3, cutoff=4600, sweep=-0.9, sweep_time=0.08, body=_WOOD, attack=0.04,
    sustain=0.85, release=0.14, vibrato=27, scoop=0.35, reverb=0.5, echo=0.15,
)
HARP = Synth(
    level=-37, shape=Shape.PULSE, pan=-0.35, cutoff=650, sweep=2.4, sweep_time=0.07, attack=0.002, sustain=0.0,
    decay=0.9, release=0.7, reverb=0.55, echo=0.15,
)
HARPSICHORD = Synth(
    level=-37, shape=Shape.PULSE, ranks=((1, 1.0), (2, 0.7)), voices=2, detune=3, width=0.5, pan=-0.2, cutoff=3600,
    sweep=1.4, sweep_time=0.03, body=((850, 3), (4400, 5)), attack=0.001, sustain=0.08, decay=0.4, release=0.05,
    reverb=0.3,
)
MUSIC_BOX = Struck(
    level=-37, pitch=440, pan=0.35, reverb=0.5, echo=0.2,
    layers=(Ring(440, 1.1, (1.0, 1.003, 2.0)), Ring(440, 0.14, (6.27, 17.5), gain=0.25), Click(5200, gain=0.1)),
)

# Winds.
HORN = Synth(
    level=-30.5, voices=2, detune=6, width=0.45, cutoff=1500, sweep=-1.7, sweep_time=0.045, resonance=1.1, drive=1.4,
    body=((450, 4),), attack=0.025, sustain=0.8, release=0.1, gate=0.94, vibrato=9, scoop=0.45, reverb=0.5, echo=0.1,
)
TROMBONES = Synth(
    level=-33, voices=3, detune=8, width=0.7, cutoff=2100, sweep=-2.6, sweep_time=0.06, resonance=1.4, drive=2.6,
    body=((600, 4), (1200, 4)), bottom=70, top=5200, attack=0.015, sustain=0.7, release=0.09, gate=0.9, scoop=0.6,
    reverb=0.42,
)
PIPES = Synth(
    level=-38.5, shape=Shape.SINE, voices=2, detune=4, width=0.9, cutoff=8000, attack=0.05, release=0.3, reverb=0.95,
    ranks=((1, 1.0), (2, 0.8), (3, 0.5), (4, 0.55), (6, 0.35), (8, 0.35), (12, 0.2), (16, 0.18)),
)

# Voices.
SOPRANO = Synth(
    level=-31.5, voices=2, detune=4, width=0.25, cutoff=1500, body=((620, 9), (1050, 9), (1800, -8), (3400, 12)),
    top=4600, attack=0.06, sustain=0.9, release=0.2, vibrato=34, scoop=0.5, reverb=0.75, echo=0.25,
)
MONKS = Synth(
    level=-35, voices=3, detune=11, width=0.7, cutoff=1700, body=((430, 12), (800, 11), (1500, -8), (2300, 7)),
    top=3200, bottom=80, attack=0.07, release=0.22, gate=0.95, vibrato=11, scoop=0.6, reverb=0.7,
)

# Basses.
PEDALS = Synth(
    level=-32, shape=Shape.SINE, ranks=((1, 1.0), (2, 0.75), (3, 0.35), (4, 0.3), (6, 0.12)), cutoff=900, drive=1.2,
    attack=0.02, sustain=0.8, release=0.08, gate=0.94,
)
REESE = Synth(
    level=-30.5, ranks=((1, 1.0), (2, 0.3)), voices=2, detune=17, width=0.15, cutoff=480, sweep=-1.3, sweep_time=0.1,
    resonance=1.8, drive=2.5, bottom=40, top=1900, attack=0.006, release=0.04, gate=0.96,
)

# Drums.
WAR_DRUM = Struck(level=-29.5, drive=2.2, bottom=48, width=0.4, reverb=0.5, layers=(
    Thump(135, 62, 0.45), Ring(118, 0.35, (1.0, 1.59, 2.14, 2.65), gain=0.45), Noise(700, 300, 0.09, gain=0.5),
    Click(1300, gain=0.4),
))
CHAIN = Struck(level=-41, drive=2, pan=-0.4, width=0.7, reverb=0.35, layers=(
    Ring(3900, 0.06, STEEL, at=(0, 0.023, 0.052, 0.09)), Noise(6400, 5000, 0.16, octaves=1.3, flutter=38),
))
GONG = Struck(level=-35, drive=1.5, width=0.9, bottom=60, reverb=0.5, layers=(
    Ring(96, 2.6, (1.0, 1.52, 2.09, 2.71, 3.38, 4.6, 5.9)), Noise(900, 2200, 2.0, rise=0.25, octaves=2.6, gain=0.4),
))
TAMBOURINE = Struck(level=-43, drive=1.5, pan=0.45, width=0.5, reverb=0.25, layers=(
    Ring(5400, 0.12, (1.0, 1.27, 1.53, 1.9), at=(0, 0.013)), Noise(9000, 8000, 0.11, octaves=1.0),
))

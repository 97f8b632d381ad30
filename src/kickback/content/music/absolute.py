"""A title fight at sunset: a breakbeat, and the act's motif thrown as a combination.

He is fought by ear, so nothing here rings, tolls or sounds a short note twice. Its tunes are held and slurred.
"""

from dataclasses import replace

from kickback.content.music.drums import BUILD, CRASH, HALF_TIME, SNARE_FILL
from kickback.content.music.instruments import CHOIR, SAW_LEAD, WIDE_PAD
from kickback.content.music.orchestra import HORN, REESE, STRINGS
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Struck, Synth, Track
from kickback.core.sound import Click, Noise, Thump

# The low note and its octave, the double note and the ting, and the decibels that the band gives up at each.
_CUES = ((190, -6), (380, -9), (905, -7), (3136, -9))
# Tuned between the low note and its octave, where the kit's own would pass for it.
TIGHT_SNARE = Struck(level=-30, drive=2.4, bottom=220, width=0.4, reverb=0.25, layers=(
    Thump(330, 270, 0.08), Click(5200, gain=0.5), Noise(6200, 5200, 0.17, octaves=2.0, gain=1.2),
))  # fmt: skip


def making_room(synth: Synth) -> Synth:
    return replace(synth, body=(*synth.body, *_CUES))


BAND = {
    "snare": Part(TIGHT_SNARE, Track.DRUMS),
    "pad": Part(making_room(WIDE_PAD), Track.HARMONY, gain=0.5),
    "strings": Part(making_room(STRINGS), Track.HARMONY, gain=-1.5),
    "choir": Part(making_room(CHOIR), Track.HARMONY, gain=-1.5),
    "bass": Part(making_room(REESE), Track.BASS, 2),
    "lead": Part(making_room(replace(SAW_LEAD, gate=1.0, attack=0.02)), Track.LEAD, gain=-2.5),
    "horn": Part(making_room(HORN), Track.LEAD, 3, gain=-7),
}

THEME = """1' - - 7 - - 5 6 | /5 - - - - - 3 5 | 6 - - 1' - - 3' - | /2' - - - - - . 5 |
           4' - - 3' - - 1' 6 | /3' - - - 1' - 5 - | 6 - - 2' - - 4' 3' | /2' - - - - - . ."""
FLIGHT = """6 - 1' - 4' - - 3' | - - 2' - 7 - 2' - | /5' - - - - 3' 2' 7 | /1' - - - - - . 6 |
            2' - - 4' - - 6' - | /5' - - 3' - - 7 - | 1' - - 4' - - 6' - | /5' - - - - - . ."""
STARE = "1' | 7 | 5 - - 6 | /5 | 3' | 2' | 7 - - 1' | /2'"
FOOTWORK = {
    "kick": "x... .... ..x. .... | x... .... ..x. .o..", "snare": ".... x..o .o.. x... | .... x..o .o.o x..o",
    "hat": "x.xo x.xo x.xo x.xo",
}  # fmt: skip
FLURRY = {
    "kick": "x.x. .... ..xx .... | x.x. .... ..x. ....", "snare": ".... x..x .o.. x..o | .o.. x..x .o.. ..x.",
    "open": ".x .. .x ..", "shaker": "xoxo xoxo xoxo xoxo",
}  # fmt: skip

A = Section("I | iii | vi | V | IV | I | ii | V").of(
    FOOTWORK, CRASH, pad="X", bass="R - - - - R - -", lead=THEME
)
B = A.over("IV | V | iii | vi | ii | iii | IV | V").of(
    FLURRY, strings="A B C D", bass="R - - R - - F, -", lead=FLIGHT
)
CLINCH = Section("vi | V | iii | V | vi | V | iii | Vsus").of(
    HALF_TIME, CRASH, choir="X", pad="X?", bass="R", lead=STARE
)

SCORE = piece(
    "D major", 170, BAND, "guard jab flight clinch counter combination aloft judgment", pump=0.5,
    guard=A.ending(SNARE_FILL),
    jab=A.of(horn="T", strings="C - D -", shaker="xoxo xoxo xoxo xoxo").ending(SNARE_FILL),
    flight=B.ending(SNARE_FILL),
    clinch=CLINCH.softer(1).ending(BUILD),
    counter=CLINCH.of(FLURRY, horn=STARE, pad="X", bass="R - - R - - R -").softer(0.7).ending(SNARE_FILL),
    combination=A.of(FLURRY, horn=THEME, strings="A B C D").softer(0.5).ending(SNARE_FILL),
    aloft=B.of(HALF_TIME, choir="X", horn="F", bass="R").softer(0.5).ending(BUILD),
    judgment=B.of(horn=FLIGHT, choir="X", clap=". x . x").softer(1).ending(SNARE_FILL),
)  # fmt: skip

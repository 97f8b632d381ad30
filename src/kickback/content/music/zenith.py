"""Above the clouds, at last: a wide waltz for harp and strings, in which the act's motif turns to the major."""

from kickback.content.music.absolute import TIGHT_SNARE, making_room
from kickback.content.music.drums import CRASH
from kickback.content.music.instruments import CHOIR, ROUND_BASS
from kickback.content.music.orchestra import (
    HARP,
    HORN,
    MUSIC_BOX,
    SOPRANO,
    STRINGS,
    TAMBOURINE,
    VIOLIN,
    WAR_DRUM,
)
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Track

BAND = {  # The Absolute opens to it, so it leaves room for his cues.
    "snare": Part(TIGHT_SNARE, Track.DRUMS),
    "strings": Part(making_room(STRINGS), Track.HARMONY, gain=-1),
    "harp": Part(making_room(HARP), Track.HARMONY, 4),
    "choir": Part(making_room(CHOIR), Track.HARMONY, 4, gain=-2),
    "celesta": Part(MUSIC_BOX, Track.HARMONY, 5),
    "timpano": Part(WAR_DRUM, Track.DRUMS, gain=-3),
    "jingle": Part(TAMBOURINE, Track.DRUMS),
    "bass": Part(making_room(ROUND_BASS), Track.BASS, 2),
    "violin": Part(making_room(VIOLIN), Track.LEAD, gain=-1.5),
    "horn": Part(making_room(HORN), Track.LEAD, 3, gain=-6),
    "singer": Part(making_room(SOPRANO), Track.LEAD, 4, gain=-2),
}

RISE = "1' - - - 7 - | 5 - - - 6 - | 5 - - - 3 5 | /6 - - - . 3 | "
THEME = RISE + "4 - 6 - 1' - | /3' - - - 2' - | 1' - - 2' 3' - | /5 - - - . ."
HOME = RISE + "4 - 6 - 4' - | /3' - - - 2' - | /1' | - - - - . ."
GLORY = """3' - - - 2' 3' | /6' - - - 5' 4' | 5' - - - 3' - | /2' - - - . 5 |
           4' - - - 3' 2' | 3' - 1' - 6 - | 1' - - 2' 3' 4' | /2' - - - - ."""
WALTZ = {
    "kick": "x. .. .. | x. .. .x",
    "rim": ". x x",
    "shaker": "xo xo xo",
    "ride": "x . o",
    "timpano": "x | .*3",
}
SWEEP = {
    "kick": "x. .x .. | x. .x .x", "snare": ".... .... x..o", "rim": ".", "hat": "x.xo x.xo x.xo", "jingle": ". x x",
    "timpano": "x | .",
}  # fmt: skip
ROLL = {"timpano": "o.o. oooo xoxx", "swell": "x"}

A = Section("IV7 | V | iii7 | vi | ii7 | V | I | I7").of(
    WALTZ, CRASH, strings="X", harp="A, C, A B C B", bass="R - - - F, -", violin=THEME, celesta=". | . D C"
)
AGAIN = A.of(violin=HOME, horn="T | F", harp="A,B,C,A BCDC BAC,B,", jingle=". . x")
B = AGAIN.over("vi | IV | I | V | ii | vi | IV | Vsus").of(
    SWEEP, violin=GLORY, choir="X", bass="R - - R F, R"
)
STILL = Section("IV9 | IV9 | I7 | I7 | ii9 | vi7 | IV7 | Vsus").of(
    kick="x | .", shaker="xo oo xo", ride="x", choir="X", strings="X?", harp="A, . C . B .", bass="R",
    celesta="1' - 7 | 5 - 6 | 5 | . | 4 - 3 | 1 - 2 | 1 | .", singer=". | . . 3 | /5 | - - 7 | /6 | - - 5 | 6 - 1' | /2'",
)  # fmt: skip

SCORE = piece(
    "Db major", 110, BAND, "ascent garden glory still song hands corona", beats=3, pump=0.12,
    ascent=A.softer(1.5),
    garden=AGAIN.softer(0.7).ending(ROLL),
    glory=B.softer(0.7).ending(ROLL),
    still=STILL.ending(ROLL),
    song=A.of(SWEEP, violin="F'? | T'?", singer=THEME, choir="X?").softer(0.5).ending(ROLL),
    hands=B.of(horn=GLORY, celesta="D C B", crash="x | .*3").softer(1).ending(ROLL),
    corona=AGAIN.of(SWEEP, singer=HOME, horn=HOME, choir="X", celesta=HOME).softer(2),
)  # fmt: skip

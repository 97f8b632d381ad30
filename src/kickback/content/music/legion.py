"""A thousand on the march: low guitars on a flattened second, under a choir and a tolling bell."""

from kickback.content.music.drums import BUILD, CRASH, GALLOP, HALF_TIME, SNARE_FILL, TOM_FILL
from kickback.content.music.instruments import CHOIR, CHUG, DRIVEN_BASS, GREAT_BELL, ORGAN, PLUCK, SCREAMER
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Track

BAND = {
    "choir": Part(CHOIR, Track.HARMONY),
    "organ": Part(ORGAN, Track.HARMONY, gain=-1),
    "arp": Part(PLUCK, Track.HARMONY),
    "toll": Part(GREAT_BELL, Track.HARMONY, gain=-2),
    "bass": Part(DRIVEN_BASS, Track.BASS, 2, gain=-2.5),
    "guitar": Part(CHUG, Track.BASS, 2, gain=-0.5),
    "lead": Part(SCREAMER, Track.LEAD, gain=-0.5),
    "twin": Part(SCREAMER, Track.LEAD, gain=-5),
}

RIFF = "1.11 .11. 2!-.1 .11. | 1.11 .11. 3!--2! --7,!-"
CHUGGING, DRIVING = "R!.RR ..R. R!.RR ..R.", "R!-RR R-RR R!-RR R-RR"
THEME = """1 - - 5 - - 6 5 | 3 - - - 2 - 1 - | 1 - - 6 - - 7 6 | /4 - - - 2 - 4 - |
           5 - - /1' - - 2' 1' | 7 - 5 - 3 - 5 - | 6 - - 4 - - 2 - | 4 - 3 - /2 - - -"""
THIRDS = """3 - - 1' - - 1' 7 | 5 - - - 4 - 3 - | 3 - - 1' - - 2' 1' | /7 - - - 4 - 7 - |
            1' - - /3' - - 4' 3' | 2' - 1' - 5 - 1' - | 2' - - 6 - - 4 - | 7 - 5 - /4 - - -"""
HYMN = """1' - - - 6 - 1' - | /3' - - - - 2' 1' 7 | 1' - - - 5 - - - | 7 - - - . 5 6 7 |
          1' - - - 6 - 1' - | 3' - - - /4' - 3' - | 2' - - - 1' - 7 - | 6 - - - /2' - - -"""

MARCH = Section("i*8").of(
    HALF_TIME, CRASH, kick="x . x . | x... .... x..x ..x.", pedal="..xx .xx. ...x .xx. | ..xx .xx. .... ....",
    bass=RIFF, guitar=RIFF, toll="1 | .",
    organ="1 | - | 1 | -", choir="5, | - | 6, | 5,", arp="1..5, ..1. 2..5, ..1. | 1..5, ..1. 3..2 ..7,.",
    lead=". | . | 1' - - - /2' - - - | /1' - - - - - . . | . | . | 5 - - - /6 - - - | /5 - - - 3 - 2 -",
)  # fmt: skip
A = Section("i | i | VI | vii | i | i | II | vii").of(
    GALLOP,
    CRASH,
    bass=CHUGGING,
    guitar=CHUGGING,
    organ="X",
    toll="1 | .*3",
    arp="A C D A C D B C",
    lead=THEME,
)
B = A.over("iv | VI | i | III | iv | VI | vii | II").of(
    kick="x x x x", pedal=".xxx .xxx .xxx .xxx", hat=".", ride="x!x x!x x!x x!x", crash="x | .",
    bass=DRIVING, guitar=DRIVING, choir="X", organ=".", arp="ACDC BCDC ACDC EDCB", lead=HYMN,
)  # fmt: skip
DIRGE = Section("i | II | i | vii | i | II | VI | vii").of(
    CRASH, kick="x . . x . . . .", snare=". . x .", low="..xx .... ..x. x.x.", anvil=". . . x", choir="X", organ="X",
    toll="R", bass="R - - R - - - .", guitar="R! - - R! - - - .",
    lead="1 - - 5 | 6 - - - | 5 - 3 - | 2 - - . | 1 - - 5 | 6 - /2' - | 1' - - - | 7 - /2' -",
)  # fmt: skip

SCORE = piece(
    "C phrygian", 144, BAND, "march a twin b dirge host peak", pump=0.3,
    march=MARCH.ending(TOM_FILL),
    a=A.ending(SNARE_FILL),
    twin=A.of(twin=THIRDS, open=".x .x .x .x").ending(TOM_FILL),
    b=B.softer(1).ending(SNARE_FILL),
    dirge=DIRGE.softer(3.5).ending(BUILD),
    host=A.of(twin=THIRDS, choir="X?", anvil=". x . x", bass=DRIVING, guitar=DRIVING).softer(0.5).ending(SNARE_FILL),
    peak=B.of(organ="X'?", twin="T", clap=". x . x").softer(1.3).ending(TOM_FILL),
)  # fmt: skip

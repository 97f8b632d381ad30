"""Open sky at speed: a breakbeat, glassy arpeggios and a tune that keeps climbing."""

from kickback.content.music.drums import BREAKBEAT, BUILD, CRASH, HALF_TIME, SNARE_FILL, TOM_FILL
from kickback.content.music.instruments import BELLS, GLASS, GROWLING_BASS, KEYS, SAW_LEAD, WIDE_PAD
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Track

BAND = {
    "pad": Part(WIDE_PAD, Track.HARMONY),
    "keys": Part(KEYS, Track.HARMONY),
    "arp": Part(GLASS, Track.HARMONY, 5, gain=-1),
    "bells": Part(BELLS, Track.HARMONY, 5),
    "bass": Part(GROWLING_BASS, Track.BASS, 2),
    "lead": Part(SAW_LEAD, Track.LEAD),
    "sparkle": Part(GLASS, Track.LEAD, 5, gain=1),
}

CLIMB = """3 - 5 1' - 5 3 5 | 2' - - 7 - 5 - . | 3 - 6 1' - 6 3' 2' | 1' - - 6 - 4 - . |
           3 - 5 1' - 5 3' 4' | /5' - - 2' - 7 - 2' | """
ASKING = CLIMB + "1' - 6 1' - 4' 3' 1' | /2' - - - - - . ."
ANSWER = CLIMB + "1' - 6 1' 2' - 7 2' | /1' - - - - - . ."
VISTA = """6 - - - 1' - /3' - | 2' - - - - 1' 7 1' | 7 - - - 5 - /2' - | 1' - - - - 7 6 5 |
           4 - - - 6 - /1' - | 7 - - - 2' - /4' - | 3' - - - - - 2' 1' | 2' - - - . 5 4 2"""

A = Section("I | V | vi | IV | I | V | IV | Vsus V").of(
    BREAKBEAT,
    CRASH,
    pad="X",
    arp="A, C, A B C, B A C,",
    lead=ASKING,
    bass="R--- --R- ..R- ---- | R-R- ---- ..R- R'-R-",
)
HOME = A.over("I | V | vi | IV | I | V | IV V | I").of(
    lead=ANSWER, shaker="xoxo xoxo xoxo xoxo", arp="A,C,AB CBAC, B,C,AB DCBA"
)
B = HOME.over("IV7 | V | iii7 | vi | ii7 | V | I9 | V").of(
    lead=VISTA, ride="x x x x", clap=". x . x", keys="X - . X - . X -", bass="R - R R' - R F R"
)
GLIDE = Section("vi7 | IV7 | I9 | V | vi7 | IV7 | I9 | V").of(
    HALF_TIME, CRASH, pad="X", bass="R", keys="X - - X - - - .",
    bells="3 - 6 1' | 6 | 3 - 5 1' | 7 | 3 - 6 1' | 3' - 1' 6 | 5 - 3 5 | 2",
    lead=". | . . 3? 4? | /5? | - - . . | . | . . 6? 7? | /1'? | 7? - - .",
)  # fmt: skip
RISE = GLIDE.over("ii7 | iii7 | IV | V | vi | IV | Vsus | V").of(
    kick="x x x x", snare=". x . x", open=".x .x .x .x", bass=".R .R .R .R", arp="A,B,C,A B,C,AB C,ABC ABCD", bells=".",
    lead="""2 - 4 6 - 4 2 4 | 3 - 5 7 - 5 3 5 | 4 - 6 1' - 6 4 6 | 5 - 7 2' - 7 5 7 |
            3' - 1' - | 4' - 1' - | 2' | /5' - - .""",
)  # fmt: skip

SCORE = piece(
    "E major", 168, BAND, "a home b glide rise again peak last", pump=0.4,
    a=A.ending(SNARE_FILL),
    home=HOME.ending(TOM_FILL),
    b=B.ending(SNARE_FILL),
    glide=GLIDE.softer(2),
    rise=RISE.softer(1).ending(BUILD),
    again=A.of(sparkle=ASKING, keys="X - . X - . X -", open=". . . . . . . x").ending(SNARE_FILL),
    peak=B.of(sparkle=VISTA, bells="R' | ."),
    last=HOME.of(sparkle=ANSWER, ride="x x x x", clap=". x . x").ending(TOM_FILL),
)  # fmt: skip
